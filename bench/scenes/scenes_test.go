//go:build !js

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func play(t *testing.T, query string) *drowsetest.Game {
	t.Helper()
	return drowsetest.Run(t, drowse.Config{}, setup, drowsetest.Options{URL: "?" + query})
}

func TestAMixedCrowdSharesItsDrawCalls(t *testing.T) {
	for _, query := range []string{"variant=sprite", "variant=sprite&sort=y", "variant=fast", "variant=fast&sort=y", "variant=vector&sort=y"} {
		t.Run(query, func(t *testing.T) {
			g := play(t, "scene=crowd&n=10000&fx=mixed&"+query)
			g.Advance(time.Second / 4)
			var work drowsetest.Counts
			allocations := testing.AllocsPerRun(1, func() { work = g.Count(func() { g.Advance(time.Second / 6) }) })
			if work.Frames < 9 || work.DrawCalls > 2*work.Frames || allocations > 0 {
				t.Errorf("%d frames took %d draw calls and %v allocations", work.Frames, work.DrawCalls, allocations)
			}
		})
	}
}

func TestTheVectorCrowdDoesTheSameWork(t *testing.T) {
	for _, order := range []string{"", "&sort=y"} {
		own, vector := play(t, "scene=crowd&n=3000&variant=fast"+order), play(t, "scene=crowd&n=3000&variant=vector"+order)
		own.Advance(20 * time.Second)
		vector.Advance(20 * time.Second)
		if d := picture.Compare(own.Picture(), vector.Picture(), 0); d.Off > 0 {
			t.Errorf("with %q, the pictures differ: %v", order, d)
		}
	}
}

func TestEachOfTheCrowdsMaterialsShows(t *testing.T) {
	for _, variant := range []string{"sprite", "fast"} {
		before := 0
		for i, n := range []string{"1", "2", "3", "4", "5"} {
			query := "scene=crowd&variant=" + variant + "&n=" + n
			changed := picture.Compare(play(t, query).Picture(), play(t, query+"&fx=mixed").Picture(), 2).Off
			if (changed > before) != (i > 0) {
				t.Errorf("%s: materials change %d pixels, and %d without the last sprite", query, changed, before)
			}
			before = changed
		}
	}
}

func TestAnEffectThatDoesNotFitIsAnError(t *testing.T) {
	for query, want := range map[string]string{
		"scene=crowd&fx=bloom": "the crowd has no fx=bloom; it has mixed",
		"scene=crowd&sort=x":   "the crowd has no sort=x; it has y",
		"fx=mixed":             "the office has no fx=mixed; it has bloom and lights",
		"sort=y":               "the office has no sort=y",
		"scene=texts&sort=y":   "the scene texts has no sort=y",
		"scene=texts&fx=bloom": "it has none",
	} {
		var err error
		drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
			err = setup(app)
			return nil
		}, drowsetest.Options{URL: "?" + query})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", query, err, want)
		}
	}
}

func TestTheOfficeWithAnEffectCostsWhatChanged(t *testing.T) {
	// The least share of the pixels that each changes. Bloom shows only beside what is bright.
	for fx, percent := range map[string]int{"bloom": 3, "lights": 90} {
		t.Run(fx, func(t *testing.T) {
			idle := play(t, "scene=office-idle&fx="+fx)
			idle.AssertAsleep()
			if d := picture.Compare(idle.Picture(), play(t, "scene=office-idle").Picture(), 3); d.Off < d.Pixels*percent/100 {
				t.Errorf("the effect hardly shows: %v", d)
			}
			g := play(t, "scene=office-one&fx="+fx)
			g.Advance(time.Second / 4)
			var work drowsetest.Counts
			allocations := testing.AllocsPerRun(1, func() { work = g.Count(func() { g.Advance(time.Second / 6) }) })
			if work.Frames < 9 || work.Pixels > work.Frames*1280*720/4 || allocations > 0 {
				t.Errorf("%d frames repainted %d pixels, with %v allocations", work.Frames, work.Pixels, allocations)
			}
		})
	}
}

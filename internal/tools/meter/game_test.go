//go:build !js

package meter

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestGameInsideAPage(t *testing.T) {
	browsertest.SkipIfShort(t)
	game, err := site.Build(t.Context(), site.Options{Package: "./testdata/game", Fast: true})
	if err != nil {
		t.Fatal(err)
	}
	var sites Sites
	defer sites.Close()
	url, err := sites.serve("game", func() (http.Handler, error) { return game, nil })
	if err != nil {
		t.Fatal(err)
	}
	b, _ := launch(t)

	const blocked = "a callback blocked"
	for query, want := range map[string]string{
		"in=element&die=block&after=500ms": blocked,
		"in=shadow&die=overflow&after=0s":  "stack",
		"in=frame&die=panic":               "panic: no level 9\n\nat ",
		"in=foreign&die=block&after=0s":    blocked,
		"in=tidy&die=overflow":             "stack",
		"in=old":                           "an old failure",
	} {
		t.Run("dies/"+query, func(t *testing.T) {
			o := quick()
			o.Window = time.Minute
			_, err := b.Measure(t.Context(), url+"?"+query, o)
			if err == nil || !strings.HasPrefix(err.Error(), "the game died: ") || !strings.Contains(err.Error(), want) {
				t.Errorf("error %v, want one with %q", err, want)
			}
		})
	}

	o := quick()
	o.Hold = []string{"ArrowRight"}
	for _, place := range []string{"alert", "shadow&below", "frame&below", "foreign&below"} {
		t.Run("gets the key/"+place, func(t *testing.T) {
			v := busy(t, b, url+"?in="+place, o).Values
			if v[IntervalMedian] <= 0 || v[RAFRate] <= 0 || v[DrawCalls] <= 0 || v[FirstFrame] <= 0 || v[WasmMemory] <= 0 {
				t.Errorf("the game stood still: %v", v)
			}
		})
	}

	t.Run("gets the key/crowded", func(t *testing.T) {
		// The other canvas ends the wait, so only the warm-up gives the game time to load.
		o := o
		for o.Warmup = time.Second; o.Warmup < time.Minute; o.Warmup *= 3 {
			if s, err := b.Measure(t.Context(), url+"?in=crowded", o); err == nil && s.Values[DrawCalls] > 0 {
				return
			}
		}
		t.Error("the game stood still")
	})

	t.Run("has lost its script", func(t *testing.T) {
		hello, err := site.Build(t.Context(), site.Options{Package: "../../../examples/hello", Fast: true})
		if err != nil {
			t.Fatal(err)
		}
		pageOnly := http.NewServeMux()
		pageOnly.Handle("/{$}", hello)
		url, err := sites.serve("hello", func() (http.Handler, error) { return pageOnly, nil })
		if err == nil {
			_, err = b.Measure(t.Context(), url, quick())
		}
		if err == nil || !strings.HasPrefix(err.Error(), "the game died: The game could not start") {
			t.Errorf("error %v", err)
		}
	})

	t.Run("is kept from the key", func(t *testing.T) {
		if _, err := b.Measure(t.Context(), url+"?in=jealous", o); !errors.Is(err, errNotHeld) {
			t.Errorf("error %v", err)
		}
	})
}

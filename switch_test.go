//go:build !js

package drowse_test

import (
	"image"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func TestEverySwitchChangesTheCostAndNotThePicture(t *testing.T) {
	type cost struct {
		drowsetest.Counts
		visited, cached, unblended int
	}
	play := func(switches string) (cost, *image.RGBA) {
		w := startTown(t, geom.V(200, 130), false, switches)
		crowd := w.app.NewLayer()
		crowd.SetPos(geom.V(100, 50))
		far := scatter(crowd, 900)[899]
		r := w.record()
		c := cost{Counts: w.Count(func() {
			w.app.SetBackground(blue)
			w.walk(10, geom.V(1, 0))
			far.Move(geom.V(1, 0))
			w.Advance(10 * refresh)
		})}
		c.visited, c.cached, c.unblended = w.engine().Store.Visited, w.cacheBytes(), r.unblended
		return c, w.Picture()
	}
	dearer := map[string]func(on, off cost) bool{
		"batching":       func(on, off cost) bool { return off.DrawCalls > 5*on.DrawCalls },
		"culling":        func(on, off cost) bool { return off.Bytes > on.Bytes },
		"cached-culling": func(on, off cost) bool { return off.visited > on.visited },
		"caches":         func(on, off cost) bool { return on.cached > 0 && off.cached == 0 },
		"partial":        func(on, off cost) bool { return off.Pixels == off.Frames*200*130 && on.Pixels < off.Pixels/2 },
		"sliding":        func(on, off cost) bool { return off.Pixels > 2*on.Pixels },
		"opaque":         func(on, off cost) bool { return on.unblended > 0 && off.unblended == 0 },
		"skipping":       func(on, off cost) bool { return on.Frames < on.Ticks && off.Frames == off.Ticks },
		"sleep":          func(on, off cost) bool { return on.Ticks == 12 && off.Ticks == 20 },
	}
	for name := range strings.SplitSeq(core.Switches, ",") {
		if name == "physics-sleep" { // a game passes it on
			continue
		}
		base := map[string]string{"caches": "sliding"}[name] // sliding leaves caches nothing to save
		on, want := play(base)
		off, got := play(base + "," + name)
		if dearer[name] == nil || !dearer[name](on, off) {
			t.Errorf("%s: on costs %+v, and off %+v", name, on, off)
		}
		if d := picture.Compare(got, want, 2); d.Off > 0 {
			t.Errorf("%s: %v", name, d)
		}
	}
}

func TestAnUnknownSwitchIsRefused(t *testing.T) {
	app := start(t).engine()
	equal(t, "error", app.SetOff(" caches , "), nil)
	if err := app.SetOff("partial,cache"); err == nil || !strings.Contains(err.Error(), `"cache"`) || !strings.Contains(err.Error(), core.Switches) {
		t.Error(err)
	}
	equal(t, "off", [2]bool{app.IsOff("caches"), app.IsOff("partial")}, [2]bool{true, false})
}

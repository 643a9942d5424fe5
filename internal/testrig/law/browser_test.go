//go:build !js

package law

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const ask = `window.ask = (name, data) => new Promise((done) => {
	const stop = game.on("done", () => { stop(); done(); });
	game.send(name, String(data));
})`

// TestInChromium gives the seeds a quarter of the themes each in turn, since a page is slow to open.
func TestInChromium(t *testing.T) {
	for _, seed := range seeds(t) {
		for i, theme := range Themes {
			if uint64(i/2%4) != (seed+seed/4)%4 {
				continue
			}
			t.Run(fmt.Sprintf("%s/seed=%d", theme.Name, seed), func(t *testing.T) { playInChromium(t, theme, seed, seed%2 == 1 && !theme.Slanted) })
		}
	}
}

func playInChromium(t *testing.T, theme Theme, seed uint64, upright bool) {
	query := fmt.Sprintf("theme=%s&seed=%d&upright=%s", theme.Name, seed, map[bool]string{true: "1"}[upright])
	page := browsertest.Play(t, "./play", browsertest.Options{Query: query, Width: int(theme.Size.X), Height: int(theme.Size.Y), Script: ask})
	var world *World
	twin := drowsetest.Run(t, Config, func(app *drowse.App) error {
		world = Serve(app, theme, seed, upright)
		return nil
	}, drowsetest.Options{Size: theme.Size})
	const stretch = 13
	script := theme.Script(seed, ServedSteps)
	compared, slanted := 0, 100
	if theme.Name == "batches" { // its few items could all spin wrongly within a hundredth of the pixels
		slanted = 500
	}
	// A seed may begin with blank or scaled pictures, so it plays on until one has been compared.
	for from := 0; from < 3*stretch || compared == 0 && from+stretch <= ServedSteps; from += stretch {
		page.Eval(fmt.Sprintf(`(async () => { for (let i = %d; i < %d; i++) await ask("step", i) })()`, from, from+stretch), nil)
		for step := from; step < from+stretch; step++ {
			twin.Send("step", strconv.Itoa(step))
			twin.Step()
		}
		twin.Settle()
		page.WaitQuiet()
		patched := page.Screenshot()
		// A stale picture that the forced tick mends differs from the redraw too.
		page.WaitFrames(1, func() { page.Eval(`ask("tick").then(() => ask("redraw"))`, nil) })
		// A scratch target's edge cuts slanted quads, and a GPU rounds their new corners.
		recut := !upright && slices.ContainsFunc(script[:from+stretch], Step.Isolates)
		if d := picture.Compare(patched, page.Screenshot(), 0); d.Off > 0 && !recut || d.Off > d.Pixels/2000 {
			t.Errorf("step %d differs from a forced tick and a full redraw: %v", from+stretch, d)
		}
		// The browser, and not the renderer, enlarges a smaller canvas. It also has fonts of its own.
		if want := twin.Picture(); want.Rect == patched.Rect && !world.HasText {
			// Rasterizers may disagree on a pixel whose center lies on a slanted edge.
			if d := picture.Compare(patched, want, 3); d.Off > 0 && upright || d.Off > d.Pixels/slanted {
				t.Errorf("step %d differs from the software renderer's: %v", from+stretch, d)
			}
		} else if !world.HasText {
			continue
		}
		if !picture.IsBlank(patched) {
			compared++
		}
	}
	if compared == 0 {
		t.Error("nothing was compared: every picture was blank, or not of the software renderer's size")
	}
}

//go:build !js

package law

import (
	"bytes"
	"fmt"
	"image"
	"strconv"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const ask = `window.ask = (name, data) => new Promise((done) => {
	const stop = game.on("done", () => { stop(); done(); });
	game.send(name, String(data));
})`

func TestInChromium(t *testing.T) {
	for _, seed := range seeds(t) {
		upright := seed%2 == 0
		t.Run(fmt.Sprintf("seed=%d", seed), func(t *testing.T) {
			query := fmt.Sprintf("seed=%d&upright=%s", seed, map[bool]string{true: "1"}[upright])
			page := browsertest.Play(t, "./play", browsertest.Options{Query: query, Width: Width, Height: Height, Script: ask})
			twin := drowsetest.Run(t, Config, func(app *drowse.App) error {
				Serve(app, seed, upright)
				return nil
			}, drowsetest.Options{Size: geom.V(Width, Height)})
			const stretch = 12
			compared := 0
			// A seed may begin with blank or scaled pictures, so it plays on until one has been compared.
			for from := 0; from < 4*stretch || compared == 0 && from < 40*stretch; from += stretch {
				page.Eval(fmt.Sprintf(`(async () => { for (let i = %d; i < %d; i++) await ask("step", i) })()`, from, from+stretch), nil)
				for frame := from; frame < from+stretch; frame++ {
					twin.Send("step", strconv.Itoa(frame))
					twin.Step()
				}
				page.WaitQuiet()
				patched := page.Screenshot()
				page.WaitFrames(1, func() { page.Eval(`ask("redraw")`, nil) })
				if d := picture.Compare(patched, page.Screenshot(), 0); d.Off > 0 {
					t.Errorf("frame %d differs from a full redraw: %v", from+stretch, d)
				}
				// The browser, and not the renderer, enlarges a smaller canvas.
				if want := twin.Picture(); want.Rect == patched.Rect {
					// Rasterizers may disagree on a pixel whose center lies on a slanted edge.
					if d := picture.Compare(patched, want, 3); d.Off > 0 && upright || d.Off > d.Pixels/100 {
						t.Errorf("frame %d differs from the software renderer's: %v", from+stretch, d)
					}
					if !isBlank(patched) {
						compared++
					}
				}
			}
			if compared == 0 {
				t.Error("nothing was compared: every picture was blank, or not of the software renderer's size")
			}
			t.Logf("compared %d pictures with the software renderer's", compared)
		})
	}
}

// isBlank reports whether each pixel equals the next.
func isBlank(img *image.RGBA) bool { return bytes.Equal(img.Pix[4:], img.Pix[:len(img.Pix)-4]) }

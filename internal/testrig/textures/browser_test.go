//go:build !js

package textures

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const script = `
window.ask = (name, data) => new Promise((done) => {
	const stop = game.on("done", () => { stop(); done(); });
	game.send(name, data);
});
window.context = (what, event) => new Promise((done) => {
	const canvas = document.querySelector("canvas");
	window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
	canvas.addEventListener(event, () => setTimeout(done), { once: true });
	loser[what]();
});`

// pair is the same game in Chromium and in software.
type pair struct {
	*browsertest.Page
	twin *drowsetest.Game
}

func (p pair) send(name, data string) {
	p.Eval(fmt.Sprintf("ask(%q, %q)", name, data), nil)
	p.twin.Send(name, data)
	p.twin.Settle()
}

func (p pair) lose()    { p.Eval(`context("loseContext", "webglcontextlost")`, nil) }
func (p pair) restore() { p.Eval(`context("restoreContext", "webglcontextrestored")`, nil) }

// compare allows a few pixels to differ more, since rasterizers may disagree on one whose center lies on a slanted edge.
func (p pair) compare(t *testing.T, when string, strays int) {
	t.Helper()
	p.WaitQuiet()
	d := picture.Compare(p.Screenshot(), p.twin.Picture(), 3)
	t.Logf("%s: %v", when, d)
	if d.Off > strays {
		t.Errorf("%s, the picture differs from the software renderer's: %v", when, d)
	}
}

func (p pair) survivesLoss(t *testing.T) {
	t.Helper()
	before := p.Screenshot()
	p.lose()
	p.WaitFrames(1, p.restore)
	p.WaitQuiet()
	if d := picture.Compare(p.Screenshot(), before, 0); d.Off > 0 {
		t.Errorf("after a lost context the picture differs: %v", d)
	}
}

func TestWebGLDrawsAsTheSoftwareRenderer(t *testing.T) {
	const width, height, ratio = 256, 192, 1.25
	assets := t.TempDir()
	if err := WriteRingFont(assets); err != nil {
		t.Fatal(err)
	}
	url := browsertest.Serve(t, browsertest.Build(t, site.Options{Package: "./play", Assets: []string{assets}}))
	p := pair{
		browsertest.Open(t, url, browsertest.Options{Width: width, Height: height, Ratio: ratio, Script: script}),
		drowsetest.Run(t, Config, Serve, drowsetest.Options{Assets: os.DirFS(assets), Size: geom.V(width, height), PixelRatio: ratio}),
	}
	p.WaitFirstFrame()
	t.Run("mipmaps", func(t *testing.T) {
		p.send("scene", "mipmaps")
		for step := range 3 {
			p.send("step", "")
			p.compare(t, fmt.Sprint("at step ", step), 0)
		}
		p.survivesLoss(t)
	})
	t.Run("rotated tiles", func(t *testing.T) {
		p.send("scene", "rotated tiles")
		p.send("step", "")
		p.compare(t, "at an angle", 0)
	})
	t.Run("stamps", func(t *testing.T) {
		const slanted = 40 // ten for each rotated stamp
		p.send("scene", "stamps")
		for step := range 3 {
			p.send("step", "")
			p.compare(t, fmt.Sprint("at step ", step), slanted)
			p.survivesLoss(t)
		}
		p.lose()
		p.send("step", "")
		p.WaitFrames(1, p.restore)
		p.compare(t, "after stamps and a checkpoint without a context", slanted)
		p.AssertAsleep()
	})
	t.Run("loaded fields", func(t *testing.T) {
		p.send("scene", "loaded fields")
		for step := range 3 {
			p.send("step", "")
			p.compare(t, fmt.Sprint("at step ", step), 0)
		}
	})
	t.Run("made fields", func(t *testing.T) {
		p.send("scene", "made fields")
		p.WaitQuiet()
		plain := p.Screenshot()
		p.send("step", "")
		p.WaitQuiet()
		// The plain font snaps to whole pixels, so the edges may differ by one.
		field := p.Screenshot()
		if d, weight := picture.Compare(field, plain, 0), ink(field)/ink(plain); d.Off == 0 || d.Off > int(ink(plain))/3 || weight < 0.98 || weight > 1.02 {
			t.Errorf("the field has %.3f of the font's %.0f pixels of ink: %v", weight, ink(plain), d)
		}
	})
}

// ink returns the area that is white.
func ink(img *image.RGBA) (pixels float64) {
	background := float64(Config.Background >> 16)
	for i := 0; i < len(img.Pix); i += 4 {
		pixels += (float64(img.Pix[i]) - background) / (255 - background)
	}
	return pixels
}

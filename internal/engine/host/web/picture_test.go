//go:build !js

package web_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/host/web/testdata/pictures"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// soft runs a scene on the software renderer, as the lab does in the browser.
func soft(t *testing.T, name string) *drowsetest.Game {
	config := drowse.Config{Background: 0x0000ff, Filter: drowse.FilterNearest}
	setup := func(app *drowse.App) error { return pictures.Setup(app, name) }
	return drowsetest.Run(t, config, setup, drowsetest.Options{Assets: pictures.Assets(), Size: geom.V(320, 240)})
}

func compare(t *testing.T, what string, got, want *image.RGBA, tolerance int) {
	t.Helper()
	if got.Rect != want.Rect {
		t.Fatalf("%s: the picture is %v, want %v", what, got.Rect, want.Rect)
	}
	var wrong image.Rectangle
	worst := 0
	for i := range got.Pix {
		if d := max(int(got.Pix[i])-int(want.Pix[i]), int(want.Pix[i])-int(got.Pix[i])); d > tolerance {
			x, y := i%got.Stride/4, i/got.Stride
			wrong, worst = wrong.Union(image.Rect(x, y, x+1, y+1)), max(worst, d)
		}
	}
	if worst > 0 {
		t.Errorf("%s: the picture is off by up to %d in %v", what, worst, wrong)
	}
}

func decodeHex(t *testing.T, digits string) *image.RGBA {
	t.Helper()
	file, _ := hex.DecodeString(digits)
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("%.100q: %v", digits, err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func TestBlendModesMatchTheSoftwareRenderer(t *testing.T) {
	const tolerance = 4 // dodge and burn divide, which enlarges the rounding of premultiplied colors
	compare(t, "blends", play(t, options{Query: "picture=blends"}).picture(), soft(t, "blends").Picture(), tolerance)
}

func TestAnUnpaddedTilesetHasNoSeams(t *testing.T) {
	l := play(t, options{Query: "picture=seams"})
	for i, ratio := range []float64{1, 1.25, 1.5, 3} {
		// The device pixels are whole, so that none shows the page, and odd where they can be.
		l.resize([]int{201, 204, 202, 101}[i], []int{151, 148, 150, 77}[i], ratio)
		for _, view := range []string{"0.37 1", "-3.5 0.73", "7.77 2.31"} {
			for _, filter := range []drowse.Filter{drowse.FilterLinear, drowse.FilterNearest} {
				l.ask("view", fmt.Sprint(view, " ", filter))
				picture := l.Screenshot()
				if _, count := extent(picture, green); count != len(picture.Pix)/4 {
					t.Errorf("ratio %v, shift and zoom %s, filter %d: %d pixels are not the tile's", ratio, view, filter, len(picture.Pix)/4-count)
				}
			}
		}
	}
}

// walked returns the rich scene after its walk, and checks that it is as rich as the tests need.
func walked(t *testing.T) *drowsetest.Game {
	g := soft(t, "rich")
	g.Send("walk", "")
	g.Settle()
	withCaches := g.TextureBytes()
	if err := inspect.Off(g.App, "caches"); err != nil {
		t.Fatal(err)
	}
	g.Settle()
	const page = 4 * 2048 * 2048
	if without := g.TextureBytes(); without < 2*page || withCaches <= without {
		t.Fatalf("the scene should use two atlas pages and a cache, but has %d bytes, and %d without caches", withCaches, without)
	}
	return g
}

func TestEverythingReturnsAfterLostContexts(t *testing.T) {
	browsertest.SkipIfShort(t)
	g := walked(t)
	l := play(t, options{Query: "picture=rich"})
	l.ask("walk", "")
	want := l.picture()
	compare(t, "against the software renderer", want, g.Picture(), 3)

	for i := range 3 {
		l.do("await spy.loseContext()")
		if i == 1 {
			if got := l.ask("png", ""); !strings.Contains(got, "try again later") {
				t.Errorf("without a context, PNG gives %.60q", got)
			}
			l.AssertAsleep()
		}
		if i == 2 { // a snapshot comes before the game has heard of the new context
			l.do(`addEventListener("webglcontextrestored", () => game.send("png"), { capture: true })`)
		}
		l.do("await spy.restoreContext()")
		compare(t, fmt.Sprint("after loss ", i+1), l.picture(), want, 0)
	}
	l.do("await spy.loseContext()")
	l.resize(333, 211, 1.5)
	l.do("await spy.restoreContext()")
	l.WaitQuiet()
	l.resize(320, 240, 1)
	compare(t, "after a resize and back", l.picture(), want, 0)

	g.Send("png", "")
	g.Settle()
	answers := g.Received("answer")
	compare(t, "the texture's PNG", decodeHex(t, l.ask("png", "")), decodeHex(t, answers[len(answers)-1]), 2)
	l.AssertAsleep()
}

func TestAContextLostWhileLoading(t *testing.T) {
	for _, restoredInTime := range []bool{true, false} {
		handler, open := gated(labSite(t), "green.png")
		l := visit(t, browsertest.Serve(t, handler), options{Query: "load=green.png"})
		l.WaitFor("spy.gl")
		l.do("await spy.loseContext()")
		if restoredInTime {
			l.do("await spy.restoreContext()")
		}
		open()
		l.do("await game.ready")
		if !restoredInTime {
			l.do("await spy.restoreContext()")
		}
		l.shows(green, hero(0))
	}
}

func TestScrollingKeepsPointersAndPicturesExact(t *testing.T) {
	for _, ratio := range []float64{1.25, 1.5} {
		t.Run(fmt.Sprint(ratio), func(t *testing.T) {
			l := play(t, options{Query: "picture=rich", Ratio: ratio})
			click := func() {
				l.Click(100, 52)
				l.WaitFor("game.log.length")
				l.expect("game.log.splice(0)", "100.0,52.0")
			}
			const slid = `document.querySelector("canvas").style.transform !== ""`
			l.ask("walk", "")
			want := l.picture()
			l.KeyDown("Space")
			l.do(`window.scrolled = game.ask("scroll")`)
			l.WaitFor(slid)
			click()
			click()
			l.KeyUp("Space")
			l.do("await scrolled")
			compare(t, "on the slid canvas", l.picture(), want, 0)
			l.expect(slid, "true")
			click()
		})
	}
}

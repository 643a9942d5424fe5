//go:build !js

package crossbrowser

import (
	"image"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

// Each browser has its own fonts, so text is left out of the pictures that are compared.
const (
	hideLetters = `Object.assign(CanvasRenderingContext2D.prototype, {
		fillText() {},
		measureText: (text) => new Proxy({}, { get: (_, metric) => (metric === "width" ? 6 * text.length : 6) }),
	});`
	hideHTML = `addEventListener("load", () => { document.styleSheets[0].insertRule("#panels, button { opacity: 0 !important }") });`
)

// restsChanged returns the picture at rest, which must differ from before.
func restsChanged(t *testing.T, p tab, before *image.RGBA) *image.RGBA {
	t.Helper()
	after := atRest(p)
	if picture.Compare(after, before, 3).Off == 0 {
		t.Error("the input changed nothing")
	}
	return after
}

func walkRight(p tab) {
	p.WaitFrames(4, func() { p.KeyDown("ArrowRight") })
	p.KeyUp("ArrowRight")
}

func TestHello(t *testing.T) {
	asInChromium(t, 0, func(t *testing.T, p tab) *image.RGBA {
		play(p, serve(t, build(t, "../../../examples/hello")))
		start := atRest(p)
		walkRight(p)
		restsChanged(t, p, start)
		return start
	})
}

func TestOffice(t *testing.T) {
	asInChromium(t, 0, func(t *testing.T, p tab) *image.RGBA {
		play(p, serve(t, build(t, "../../../examples/office"), hideLetters, hideHTML))
		start := atRest(p)
		p.WaitFrames(1, func() { p.Click(width/2-64, height/2) }) // a slow browser arrives in very few
		clicked := restsChanged(t, p, start)
		walkRight(p)
		restsChanged(t, p, clicked)
		return start
	})
}

func TestCrowd(t *testing.T) {
	asInChromium(t, slantedEdges, func(t *testing.T, p tab) *image.RGBA {
		play(p, serve(t, build(t, "../../../examples/crowd"), hideLetters, hideHTML))
		title := atRest(p)
		p.WaitFrames(4, func() { press(p, "Enter") }) // Play has the keyboard
		press(p, "Escape")
		restsChanged(t, p, title)
		return title
	})
}

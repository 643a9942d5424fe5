//go:build !js

package crossbrowser

import (
	"image"
	"testing"
)

// inkOf shows a black label, and returns the box around it and how much ink it has, in whole pixels.
func inkOf(t *testing.T, p tab) (box image.Rectangle, ink int) {
	p.Navigate(serve(t, build(t, "../../../text/testdata/page")))
	p.WaitFirstFrame()
	do(p, `game.send("show", [{ Text: "Hello, wörld", Pos: { X: 20, Y: 20 }, Family: "Noto Sans", Style: { Size: 40 } }])`)
	p.WaitQuiet()
	img := atRest(p)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			dark := 255 - int(img.RGBAAt(x, y).G)
			ink += dark
			if dark > 127 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box, ink / 255
}

func TestTextHasChromiumsSizeAndWeight(t *testing.T) {
	wantBox, wantInk := inkOf(t, chromium.open(t))
	if wantBox.Dx() < 150 {
		t.Fatalf("in Chromium the text covers %v", wantBox)
	}
	in(t, append([]browser{resistingFirefox}, others...), func(t *testing.T, p tab) {
		box, ink := inkOf(t, p)
		if !box.In(wantBox.Inset(-3)) || !wantBox.In(box.Inset(-3)) || ink < wantInk*85/100 || ink > wantInk*115/100 {
			t.Errorf("the text has %d pixels of ink in %v, and in Chromium %d in %v", ink, box, wantInk, wantBox)
		}
	})
}

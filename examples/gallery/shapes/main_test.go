//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestShapes(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
}

func TestZoomingAnywhereEndsOnAShape(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws 45 pictures")
	}
	g := gallerytest.Run(t, config, setup)
	for i := range 9 * 5 {
		at := geom.V(1+637*(i%9)/8, 1+357*(i/9)/4)
		g.MoveMouse(at)
		for _, wheel := range []float32{9000, -9000} {
			g.Wheel(geom.V(0, wheel))
			g.Step()
		}
		picture, drawn := g.Picture(), 0
		for p := 0; p < len(picture.Pix); p += 4 {
			if picture.Pix[p] != 0x1f {
				drawn++
			}
		}
		if zoom := g.App.Camera().Zoom(); zoom != 4 || drawn < 1000 {
			t.Errorf("at %v, a zoom of %v shows %d pixels of shapes", at, zoom, drawn)
		}
	}
}

func TestAPinchZoomsAboutItsMiddle(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	camera, star := g.App.Camera(), geom.V(545, 105)
	g.Pinch(star, 50, 150)
	if camera.Zoom() != 3 || camera.ToScreen(star).Dist(star) > 2 {
		t.Errorf("the zoom is %v and the star at %v, want 3 and %v", camera.Zoom(), camera.ToScreen(star), star)
	}
	g.AssertAsleep()
}

//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestTexture(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Click(geom.V(420, 180))
	g.Check()
}

func TestEveryCornerCanBeDrawnOn(t *testing.T) {
	if testing.Short() {
		t.Skip("twelve sprites that fill the screen are slow in software")
	}
	g := gallerytest.Run(t, config, setup)
	for _, corner := range []geom.Vec{{X: 3, Y: 3}, {X: 630, Y: 10}, {X: 20, Y: 350}, {X: 636, Y: 340}} {
		g.Click(corner)
		if g.ColorAt(corner) == config.Background {
			t.Errorf("a click at %v draws nothing", corner)
		}
	}
}

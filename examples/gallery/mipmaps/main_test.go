//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestMipmaps(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
	before := g.App.Camera().Zoom()
	g.Swipe(geom.V(100, 100), geom.V(300, 100))
	if zoom := g.App.Camera().Zoom(); zoom < 5*before {
		t.Errorf("a swipe zooms from %v to %v", before, zoom)
	}
}

//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestFields(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
	g.Swipe(geom.V(10, 100), geom.V(630, 100))
	if zoom := g.App.Camera().Zoom(); zoom < 3 {
		t.Errorf("a swipe zooms to %v", zoom)
	}
}

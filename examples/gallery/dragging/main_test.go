//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestDragging(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Drag(geom.V(300, 180), geom.V(304, 115))
	g.Check()
}

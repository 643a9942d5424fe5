//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestPanel(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Drag(geom.V(300, 200), geom.V(300, 172))
	g.Drag(geom.V(490, 320), geom.V(500, 326))
	g.Check()
}

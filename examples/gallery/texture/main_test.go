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

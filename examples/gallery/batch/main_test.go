//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestBatch(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.MoveMouse(geom.V(450, 150))
	g.Settle()
	g.Check()
}

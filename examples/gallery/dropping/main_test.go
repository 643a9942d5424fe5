//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestDropping(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Activate("Gem")
	g.Activate("To keep")
	g.Settle()
	g.Drag(geom.V(170, 280), geom.V(150, 100))
	g.Settle()
	g.Click(geom.V(220, 280))
	g.MoveMouse(geom.V(250, 60))
	g.Check()
}

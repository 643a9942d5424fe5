//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestIsometric(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Click(geom.V(448, 212)) // across the ford
	g.Settle()
	if mouse, _ := g.App.Pick(geom.V(448, 200)); mouse.Size() != geom.V(48, 48) {
		t.Error("the mouse did not arrive")
	}
	g.MoveMouse(geom.V(256, 180))
	g.Check()
}

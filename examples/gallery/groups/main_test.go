//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestGroups(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.MoveMouse(geom.V(420, 100))
	g.Check()
}

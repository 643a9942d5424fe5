//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestLights(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.MoveMouse(geom.V(400, 250))
	g.Advance(time.Second / 10)
	g.Check()
}

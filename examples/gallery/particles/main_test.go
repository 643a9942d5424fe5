//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestParticles(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Advance(time.Second / 3)
	g.Click(geom.V(410, 150))
	g.Advance(time.Second / 2)
	g.Check()
}

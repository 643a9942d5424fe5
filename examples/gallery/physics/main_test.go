//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestPhysics(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Settle()
	g.Click(geom.V(50, 140))
	g.Click(geom.V(600, 120))
	g.Advance(time.Second / 2)
	g.Click(geom.V(450, 60))
	g.Click(geom.V(150, 40))
	g.Advance(time.Second / 4)
	g.Check()
}

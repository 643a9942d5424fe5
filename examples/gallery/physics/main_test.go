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
	g.Click(geom.V(150, 40))
	g.Advance(time.Second / 6)
	g.Click(geom.V(450, 100))
	g.Advance(time.Second / 4)
	g.Check()
}

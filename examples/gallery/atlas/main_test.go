//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestAtlas(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Click(geom.V(490, 280))
	g.Advance(time.Second / 2)
	g.Check()
}

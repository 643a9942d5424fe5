//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestMaterials(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Click(geom.V(76, 195))
	g.Advance(time.Second / 5)
	g.Check()
}

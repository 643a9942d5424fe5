//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestRotation(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.HoldFinger(geom.V(600, 180), 450*time.Millisecond)
	g.Settle()
	g.Check()
}

//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestMeshes(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Advance(1400 * time.Millisecond)
	g.Check()
}

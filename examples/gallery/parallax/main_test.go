//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestParallax(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyRight, 2*time.Second)
	g.Check()
}

//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestTweens(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Advance(650 * time.Millisecond)
	g.Check()
}

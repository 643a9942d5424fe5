//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestBlending(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
}

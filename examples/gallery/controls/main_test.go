//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestControls(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Activate("Name")
	g.Type("Hazel")
	g.Tap(drowse.KeyEscape)
	for range 3 {
		g.Activate("Feed")
	}
	g.Check()
}

//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestSorting(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyRight, time.Second*3/4)
	g.Check()
}

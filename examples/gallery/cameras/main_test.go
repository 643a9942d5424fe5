//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestCameras(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyLeft, time.Second)
	g.Settle()
	g.Check()
}

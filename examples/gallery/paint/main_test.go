//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestPaint(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyUp, 850*time.Millisecond)
	g.Check()
}

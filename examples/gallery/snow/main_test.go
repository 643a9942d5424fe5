//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestSnow(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	if work := g.Count(func() { g.Advance(time.Second) }); work.Bytes >= 1500 {
		t.Errorf("a second of snow uploaded %d bytes", work.Bytes)
	}
	g.Check()
}

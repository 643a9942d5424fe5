//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestTimers(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	if frames := g.Count(func() { g.Advance(37500 * time.Millisecond) }).Frames; frames != 37 {
		t.Errorf("%d frames in 37 seconds", frames)
	}
	g.Check()
}

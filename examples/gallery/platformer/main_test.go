//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestPlatformer(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Settle()
	g.Press(drowse.KeyRight)
	for _, ms := range []time.Duration{520, 830, 720} { // over the crate, up the cliff, and off it
		g.Advance(ms * time.Millisecond)
		g.Tap(drowse.KeySpace)
	}
	g.Advance(time.Second / 4)
	g.AssertPicture("picture")
	g.Release(drowse.KeyRight)
	g.AssertIdleBehavior()
}

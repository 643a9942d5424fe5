//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestAnimation(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyRight, 420*time.Millisecond)
	g.Press(drowse.KeyRight)
	g.Advance(time.Second / 8)
	g.AssertPicture("picture")
	g.Release(drowse.KeyRight)
	g.AssertIdleBehavior()
}

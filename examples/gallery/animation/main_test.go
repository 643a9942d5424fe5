//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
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

func TestAFingerLeadsTheMouse(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	mouse := g.SpriteAt(geom.V(200, 270))
	g.HoldFinger(geom.V(500, 100), 3*time.Second)
	if want := geom.V(500, 296); mouse.Pos() != want {
		t.Errorf("the mouse is at %v, want %v", mouse.Pos(), want)
	}
	g.AssertIdleBehavior()
}

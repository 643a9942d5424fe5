//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestSorting(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyRight, time.Second*3/4)
	g.Check()
}

func TestAFingerLeadsTheMouse(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	mouse := g.SpriteAt(geom.V(272, 190))
	g.HoldFinger(geom.V(400, 100), 3*time.Second)
	if want := geom.V(400, 100); mouse.Pos() != want {
		t.Errorf("the mouse is at %v, want %v", mouse.Pos(), want)
	}
	g.AssertIdleBehavior()
}

//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestStamps(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
}

func TestTheFogStaysCleared(t *testing.T) {
	if testing.Short() {
		t.Skip("a long walk is slow in software")
	}
	g := gallerytest.Run(t, config, setup)
	corner := geom.V(620, 20)
	foggy := g.ColorAt(corner)
	g.HoldFinger(corner, time.Second)
	g.HoldFinger(geom.V(400, 300), time.Second)
	cleared := g.ColorAt(corner)
	g.LoseContext()
	if cleared == foggy || g.ColorAt(corner) != cleared {
		t.Errorf("the corner is %06x in the fog, %06x after a visit and %06x after a lost context", foggy, cleared, g.ColorAt(corner))
	}
}

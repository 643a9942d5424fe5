//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestLists(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.MoveMouse(geom.V(100, 100))
	g.Wheel(geom.V(0, 66*41_230+20))
	for _, y := range []int{24, 90, 156, 90, 222, 288, 24, 222, 156} {
		g.Click(geom.V(325, y))
	}
	g.Advance(time.Second)
	g.Check()
}

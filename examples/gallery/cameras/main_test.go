//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestCameras(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyLeft, time.Second)
	g.Settle()
	g.Check()
}

func TestFingersWalkAndZoom(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	camera := g.App.Camera()
	g.Pinch(geom.V(200, 200), 100, 150)
	g.Settle()
	if camera.Zoom() != 1.5 || camera.Pos() != geom.V(800, 500) {
		t.Errorf("after a pinch, the camera is at %v with a zoom of %v", camera.Pos(), camera.Zoom())
	}
	g.HoldFinger(geom.V(20, 180), time.Second)
	g.Settle()
	if camera.Pos().Dist(geom.V(800-240, 500)) > 10 {
		t.Errorf("after a second's walk to the left, the camera is at %v", camera.Pos())
	}
}

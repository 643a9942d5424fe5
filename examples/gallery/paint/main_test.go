//go:build !js

package main

import (
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestPaint(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Hold(drowse.KeyUp, 850*time.Millisecond)
	g.Check()
}

func TestTheKnobGoesToThePointersAngle(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	onDial := func(fraction, radius float32) geom.Vec {
		return geom.V(320, 165).Add(geom.Polar((0.8+1.4*fraction)*math.Pi, radius))
	}
	for _, fraction := range []float32{0.2, 0, 0.95, 0.05, 0.5, 1.1, -0.1, 0.8} { // the gap goes to the nearer end
		g.Click(onDial(fraction, 90))
		knob := onDial(geom.Clamp(fraction, 0, 1), 119)
		for _, side := range []geom.Vec{{X: 15}, {X: -15}, {Y: 15}, {Y: -15}} {
			if g.ColorAt(knob.Add(side)) != 0xfff4dc {
				t.Fatalf("after a press at %v of the dial, the knob is not at %v", fraction, knob)
			}
		}
	}
}

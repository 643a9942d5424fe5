//go:build !js

package main

import (
	"math"
	"slices"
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

func onDial(fraction, radius float32) geom.Vec {
	return geom.V(320, 165).Add(geom.Polar((0.8+1.4*fraction)*math.Pi, radius))
}

func knobIsAt(g gallerytest.Game, fraction float32) bool {
	return !slices.ContainsFunc([]geom.Vec{{X: 15}, {X: -15}, {Y: 15}, {Y: -15}}, func(side geom.Vec) bool {
		return g.ColorAt(onDial(fraction, 119).Add(side)) != 0xfff4dc
	})
}

func TestTheKnobGoesToThePointersAngle(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, radius := range []float32{20, 90, 160} {
		for _, fraction := range []float32{0.2, 0, 0.95, 0.05, 0.5, 1, 0.8} {
			g.Click(onDial(fraction, radius))
			if !knobIsAt(g, fraction) {
				t.Errorf("the knob is not at %v after a press %v from the middle", fraction, radius)
			}
		}
	}
	for _, fraction := range []float32{1.1, -0.1} {
		g.Click(onDial(fraction, 90))
		if !knobIsAt(g, geom.Clamp(fraction, 0, 1)) {
			t.Errorf("a press at %v, in the gap, does not go to the nearer end", fraction)
		}
	}
}

func TestADragStaysAtTheEndThatItRanInto(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, path := range [][]float32{
		{0.2, -0.1, -0.3, -0.6, -0.3, 0.1},
		{0.8, 1.1, 1.3, 1.6, 1.3, 0.9},
	} {
		for _, fraction := range path {
			g.Touch(1, onDial(fraction, 119))
			g.Step()
			if !knobIsAt(g, geom.Clamp(fraction, 0, 1)) {
				t.Errorf("the knob is lost at %v of the drag %v", fraction, path)
			}
		}
		g.Lift(1)
		g.Step()
	}
}

func TestAPressOffTheDialDoesNothing(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, at := range []geom.Vec{{X: 208, Y: 300}, {X: 264, Y: 285}, {X: 320, Y: 280}, {X: 376, Y: 300}, {X: 40, Y: 40}, {X: 600, Y: 165}} {
		g.Drag(at, onDial(0.8, 119))
		if !knobIsAt(g, 0.3) {
			t.Fatalf("a drag from %v moved the knob", at)
		}
	}
}

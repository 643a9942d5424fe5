//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestTweens(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Advance(650 * time.Millisecond)
	g.Check()
}

func TestAClickReplaysAtAnyMoment(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Step()
	dot := g.SpriteAt(geom.V(182, 55))
	for _, ms := range []time.Duration{700, 1600, 2400, 2700, 4000} { // out, waiting, back, at rest
		g.Click(geom.V(20, 20))
		g.Advance(ms * time.Millisecond)
		g.Click(geom.V(20, 20))
		for _, want := range []float32{350, 520, 520} {
			g.Advance(750 * time.Millisecond)
			if dot.Pos().Dist(geom.V(want, 55)) > 15 {
				t.Errorf("after a click at %d ms, the linear dot is at %v, want x = %v", ms, dot.Pos(), want)
			}
		}
	}
}

//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestMasks(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
}

func TestEachCardAnswersAFinger(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for name, at := range map[string]geom.Vec{"wood": geom.V(40, 120), "cheese": geom.V(420, 70), "letters": geom.V(148, 228), "pair": geom.V(555, 270)} {
		before := g.ColorAt(at)
		g.Swipe(at.Sub(geom.V(12, 0)), at)
		g.Advance(time.Second / 4)
		if g.ColorAt(at) == before {
			t.Errorf("a finger does not change the %s", name)
		}
	}
	g.AssertIdleBehavior()
}

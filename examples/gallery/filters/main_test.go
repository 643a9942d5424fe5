//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestFilters(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Check()
}

func TestACardFillsTheScreenUntilTheNextClick(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	sepiaCard, gap := geom.V(570, 290), geom.V(257, 180)
	g.Click(sepiaCard)
	if r, _, b, _ := g.ColorAt(gap).RGBA(); r <= b {
		t.Errorf("the screen is %06x, which is not brown", g.ColorAt(gap))
	}
	g.AssertAsleep()
	g.Click(sepiaCard)
	g.Check()
}

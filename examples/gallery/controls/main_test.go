//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestControls(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Activate("Name")
	g.Type("Hazel")
	g.Tap(drowse.KeyEscape)
	for range 3 {
		g.Activate("Feed")
	}
	g.Check()
}

func TestTabGoesOnFromAFullBelly(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Tab()
	g.Tab()
	for range 5 {
		g.Tap(drowse.KeyEnter)
	}
	if belly, next := g.Controls()[1].Percent, g.Tab(); belly != 100 || next != "Nap" {
		t.Errorf("the belly is at %d%% and Tab goes to %q, want 100%% and Nap", belly, next)
	}
}

func TestTheControlsFitAFinger(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, frame := range []geom.Vec{{X: 362, Y: 330}, {X: 292, Y: 330}} { // in the gallery's page on phones
		g.Resize(frame, 1)
		for _, c := range g.Controls() {
			if height := g.App.ScreenToPage(c.Rect.Max).Y - g.App.ScreenToPage(c.Rect.Min).Y; c.Role != "progressbar" && height < 44 {
				t.Errorf("%s is %v px high in a frame of %v", c.Name, height, frame)
			}
		}
	}
}

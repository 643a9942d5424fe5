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
	g.AssertPicture("care")
	g.Activate("Looks")
	g.SetValue("Size", 0.9)
	g.AssertPicture("looks")
	for range 4 {
		g.Tab()
	}
	g.Tap(drowse.KeySpace)
	if all := g.Controls(); !all[len(all)-1].Checked || !all[len(all)-1].Focused {
		t.Errorf("after the change of theme, the checkbox is %+v", all[len(all)-1])
	}
	g.Check()
}

func TestTabGoesOnFromAFullBelly(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for range 3 {
		g.Tab()
	}
	for range 5 {
		g.Tap(drowse.KeyEnter)
	}
	if belly, next := g.Controls()[5].Percent, g.Tab(); belly != 100 || next != "Nap" {
		t.Errorf("the belly is at %d%% and Tab goes to %q, want 100%% and Nap", belly, next)
	}
}

func TestTheControlsFitAFinger(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, frame := range []geom.Vec{{X: 362, Y: 330}, {X: 292, Y: 330}} { // in the gallery's page on phones
		g.Resize(frame, 1)
		for _, page := range []string{"Care", "Looks"} {
			g.Activate(page)
			for _, c := range g.Controls() {
				height := g.App.ScreenToPage(c.Rect.Max).Y - g.App.ScreenToPage(c.Rect.Min).Y
				if c.Role != "progressbar" && c.Role != "text" && height < 44 {
					t.Errorf("%s is %v px high in a frame of %v", c.Name, height, frame)
				}
			}
		}
	}
}

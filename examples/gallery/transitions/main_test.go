//go:build !js

package main

import (
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestTransitions(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Activate("Dissolve")
	g.Advance(750 * time.Millisecond)
	g.Check()
}

func TestEveryButtonLeadsBack(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	night := slices.Clone(g.Picture().Pix)
	for _, pair := range [][2]string{{"Fade", "Wipe"}, {"Dissolve", "Fade"}, {"Menu", "Resume"}} {
		for i, button := range pair {
			g.Activate(button)
			g.AssertAsleep()
			if back := slices.Equal(g.Picture().Pix, night); back != (i == 1) {
				t.Errorf("after %s in %v, showing the first picture is %v", button, pair, back)
			}
		}
	}
}

//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestSound(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for _, note := range []string{"Do", "Mi", "High do"} {
		g.Activate(note)
	}
	if sounds := g.Sounds(); len(sounds) != 3 || sounds[2].Rate != 2 {
		t.Errorf("played %+v, want three notes up to the octave", sounds)
	}
	g.AssertIdleBehavior()

	// The picture is of the next visit, which has the count.
	gallerytest.Run(t, config, g.Storage().With(setup)).Check()
}

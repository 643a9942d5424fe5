//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestScenes(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Advance(time.Second)
	g.Tap(drowse.KeySpace)
	g.AssertAsleep()
	g.AssertPicture("picture")
	g.Activate("Resume")
	g.AssertIdleBehavior()
}

func TestWhatPausesAlsoResumes(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	for name, press := range map[string]func(){
		"Space":                 func() { g.Tap(drowse.KeySpace) },
		"Escape":                func() { g.Tap(drowse.KeyEscape) },
		"Tab and Enter":         func() { g.Tab(); g.Tap(drowse.KeyEnter) },
		"a click":               func() { g.Click(geom.V(20, 20)) },
		"a click on the button": func() { g.Click(geom.V(320, 185)) },
	} {
		for _, want := range []bool{true, false} {
			press()
			g.Advance(time.Second)
			if g.App.Paused() != want {
				t.Fatalf("after %s, paused is %v", name, !want)
			}
		}
	}
}

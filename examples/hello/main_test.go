//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

func TestWalksAndSleeps(t *testing.T) {
	g := drowsetest.Run(t, config, setup, drowsetest.Options{Size: geom.V(480, 200)})
	g.Hold(drowse.KeyRight, time.Second/2)
	g.AssertAsleep()
	g.AssertNotStalled(time.Second)
	hero, found := g.App.Pick(geom.V(360, 100))
	if !found || hero.Pos().Round() != geom.V(360, 100) {
		t.Fatal("the hero is not 120 pixels right of the middle")
	}
	g.AssertPicture("walked")
}

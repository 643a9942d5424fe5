//go:build !js

// Package gallerytest is the test that all of the gallery's examples share.
package gallerytest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/gallery/internal/catalog"
	"github.com/drowse-engine/drowse/geom"
)

// Game is a running example.
type Game struct {
	*drowsetest.Game
	t *testing.T
}

// Run starts the example in the working directory.
func Run(t *testing.T, config drowse.Config, setup func(*drowse.App) error) Game {
	t.Helper()
	return Game{drowsetest.Run(t, config, setup, drowsetest.Options{}), t}
}

// Drag moves the mouse from one point to another with its button down.
func (g Game) Drag(from, to geom.Vec) {
	g.MoveMouse(from)
	g.Press(drowse.MouseLeft)
	g.Step()
	g.MoveMouse(to)
	g.Step()
	g.Release(drowse.MouseLeft)
	g.Step()
}

// Check compares the canvas with the picture that the gallery shows. It then runs the example
// without input, and fails unless the example ticks as often as the catalog says.
func (g Game) Check() {
	g.t.Helper()
	g.AssertPicture("picture")
	g.AssertIdleBehavior()
}

// AssertIdleBehavior is Check without the picture.
func (g Game) AssertIdleBehavior() {
	g.t.Helper()
	dir, err := os.Getwd()
	i := catalog.Index(filepath.Base(dir))
	if i < 0 {
		g.t.Fatalf("the catalog has no example for the folder %q (%v)", dir, err)
	}
	g.Advance(5 * time.Second)
	ticks := g.Count(func() { g.Advance(time.Second) }).Ticks
	switch idle := catalog.All[i].Idle; {
	case idle == catalog.Sleeps:
		g.AssertAsleep()
		g.AssertNotStalled(time.Second / 4)
	case idle == catalog.WakesOnTimer && (ticks < 1 || ticks > 10), idle == catalog.StaysAwake && ticks < 59:
		g.t.Errorf("the catalog says %q, but it ticks %d times a second", idle, ticks)
	}
}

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
	t     *testing.T
	check func(*drowsetest.Game)
}

// Mirror also draws each example somewhere else, unless it is nil. It returns a check for each of the example's pictures.
var Mirror func(*testing.T, *drowse.App) (check func(*drowsetest.Game))

// Run starts the example in the working directory, on a canvas of the size of the gallery's pictures.
func Run(t *testing.T, config drowse.Config, setup func(*drowse.App) error) Game {
	t.Helper()
	g := Game{t: t}
	g.Game = drowsetest.Run(t, config, func(app *drowse.App) error {
		if Mirror != nil {
			g.check = Mirror(t, app)
		}
		return setup(app)
	}, drowsetest.Options{Size: geom.V(640, 360)})
	return g
}

// AssertPicture compares the canvas, and its mirror, with a picture in testdata.
func (g Game) AssertPicture(name string) {
	g.t.Helper()
	g.Game.AssertPicture(name)
	if g.check != nil {
		g.check(g.Game)
	}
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

// Swipe is Drag with a finger.
func (g Game) Swipe(from, to geom.Vec) {
	g.Touch(1, from)
	g.Step()
	g.Touch(1, to)
	g.Step()
	g.Lift(1)
	g.Step()
}

// HoldFinger keeps a finger on a point for a while.
func (g Game) HoldFinger(at geom.Vec, d time.Duration) {
	g.Touch(1, at)
	g.Advance(d)
	g.Lift(1)
	g.Step()
}

// SpriteAt returns the topmost sprite at a point of the screen, and ends the test if there is none.
func (g Game) SpriteAt(screen geom.Vec) drowse.Sprite {
	g.t.Helper()
	sprite, found := g.App.Pick(screen)
	if !found {
		g.t.Fatalf("there is no sprite at %v", screen)
	}
	return sprite
}

// ColorAt returns the color of a pixel.
func (g Game) ColorAt(screen geom.Vec) drowse.Color {
	return drowse.ColorOf(g.Picture().At(int(screen.X), int(screen.Y)))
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
	if g.check != nil {
		return // a mirror changes nothing about it, and would draw hundreds of frames
	}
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

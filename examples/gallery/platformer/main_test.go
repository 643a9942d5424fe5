//go:build !js

package main

import (
	"bytes"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
	"github.com/drowse-engine/drowse/geom"
)

func TestPlatformer(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Settle()
	g.Press(drowse.KeyRight)
	g.Advance(800 * time.Millisecond)
	g.Tap(drowse.KeySpace) // onto the ledge, and from there down to the slope
	g.Advance(900 * time.Millisecond)
	g.AssertPicture("picture")
	g.Release(drowse.KeyRight)
	g.AssertIdleBehavior()
}

// start returns the game and the mouse, which stands on the ground.
func start(t *testing.T) (gallerytest.Game, drowse.Sprite) {
	g := gallerytest.Run(t, config, setup)
	g.Settle()
	return g, g.SpriteAt(geom.V(80, 278))
}

func TestEveryWayToJump(t *testing.T) {
	g, mouse := start(t)
	ground := mouse.Pos().Y
	for name, jump := range map[string]func(){
		"Space": func() { g.Tap(drowse.KeySpace) },
		"Up":    func() { g.Tap(drowse.KeyUp) },
		"W":     func() { g.Tap(drowse.KeyW) },
		"a tap": func() { g.HoldFinger(geom.V(580, 320), 0) },
	} {
		jump()
		g.Advance(time.Second / 3)
		if height := ground - mouse.Pos().Y; height < 100 {
			t.Errorf("%s jumps %v high", name, height)
		}
		g.Settle()
	}
}

func TestThePadsRun(t *testing.T) {
	g, mouse := start(t)
	from := mouse.Pos()
	g.HoldFinger(geom.V(165, 320), time.Second)
	g.HoldFinger(geom.V(55, 320), time.Second/2)
	g.Settle()
	if want := from.Add(geom.V(runSpeed/2, 0)); mouse.Pos().Dist(want) > 10 {
		t.Errorf("the mouse is at %v, want %v", mouse.Pos(), want)
	}
}

// route takes every coin. Each leg runs to a column of the map, and starts with a jump if the number is negative.
var route = []float32{6, -6, 9, -10, -10, 11, -14, 16, 17, -23, 29, -29, -30, 34, -36, -37, -37, 38, 41, 42.4, 43, -45, 47, -47}

func TestTheLastCoinEndsTheGameAndItPlaysAgain(t *testing.T) {
	g, mouse := start(t)
	beginning := g.Picture()
	for round := range 2 {
		for _, column := range route {
			if len(g.Controls()) > 0 {
				t.Fatalf("round %d ended before column %v", round, column)
			}
			if column < 0 {
				g.Tap(drowse.KeyW)
			}
			key, x := drowse.KeyRight, 32*max(column, -column)+16
			if x < mouse.Pos().X {
				key = drowse.KeyLeft
			}
			g.Press(key)
			for i := 0; i < 300 && mouse.Pos().Dist(geom.V(x, mouse.Pos().Y)) > 4; i++ {
				g.Step()
			}
			g.Release(key)
			g.Advance(time.Second)
		}
		g.Advance(time.Second)
		g.AssertAsleep()
		if c := g.Controls(); len(c) != 1 || c[0].Name != "Play again" {
			t.Fatalf("round %d ends at %v with the controls %v", round, mouse.Pos(), c)
		}
		g.Tap(drowse.KeyEnter)
		g.Settle()
		if !bytes.Equal(g.Picture().Pix, beginning.Pix) {
			t.Fatalf("after round %d, the game does not look as it did at the beginning", round)
		}
	}
}

func TestKeysPlayAgainAfterAClickBesideTheCard(t *testing.T) {
	g, _ := start(t)
	for _, key := range []drowse.Key{drowse.KeyEnter, drowse.KeySpace} {
		restarts := 0
		showEnding(g.App, func() { restarts++ })
		g.Tap(key) // too early
		g.Advance(2 * time.Second)
		button := g.Controls()[0].Rect
		if got := g.ColorAt(button.At(geom.V(0.08, 0.5))); got != 0xffcb57 {
			t.Errorf("the button's color is %v, want gold", got)
		}
		g.Click(geom.V(20, 340))
		g.Tap(key)
		if restarts != 1 {
			t.Errorf("%s restarted %d times", key, restarts)
		}
	}
}

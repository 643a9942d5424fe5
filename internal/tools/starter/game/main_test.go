//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
)

// start runs the game with no browser, on a clock that the test moves.
func start(t *testing.T) (*game, *drowsetest.Game) {
	g := new(game)
	return g, drowsetest.Run(t, config, g.setup, drowsetest.Options{})
}

func TestWalksCollectsAndSleeps(t *testing.T) {
	g, play := start(t)
	from := g.hero.sprite.Pos()
	play.Hold(drowse.KeyRight, time.Second)
	play.AssertAsleep()
	if walked := g.hero.sprite.Pos().X - from.X; walked < speed*0.9 {
		t.Errorf("the hero walked %v pixels in a second, want %v", walked, speed)
	}
	if g.stars.score == 0 {
		t.Error("the hero passed the first star without taking it")
	}
}

func TestWallsStopTheHero(t *testing.T) {
	g, play := start(t)
	play.Hold(drowse.KeyLeft, 5*time.Second)
	play.AssertAsleep()
	if x := g.hero.sprite.Pos().X; x < 0 {
		t.Errorf("the hero left the map, at x = %v", x)
	}
}

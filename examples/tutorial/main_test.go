//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
)

func TestDashRechargesAsleep(t *testing.T) {
	g := drowsetest.Run(t, config, setup, drowsetest.Options{})
	g.Tap(drowse.KeySpace)
	g.Settle()
	if work := g.Count(func() { g.Advance(time.Minute) }); work.Frames != 1 {
		t.Errorf("recharging took %d frames, want 1", work.Frames)
	}
	g.AssertAsleep()
	g.AssertNotStalled(5 * time.Second)
	g.AssertPicture("start")
}

func TestWinAndPlayAgain(t *testing.T) {
	g := drowsetest.Run(t, config, setup, drowsetest.Options{})
	for _, place := range places {
		g.Touch(1, place)
		g.Advance(2 * time.Second)
		g.Lift(1)
	}
	g.Activate("Play again")
	g.AssertAsleep()
	g.AssertPicture("start")
}

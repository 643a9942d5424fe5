package drowsetest_test

import (
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
)

func TestTheWallClockMovesWithTheTestAndJumps(t *testing.T) {
	start := time.Date(2031, time.March, 4, 23, 0, 0, 0, time.FixedZone("east", 3600))
	var seen []time.Duration
	g := drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		note := func() { seen = append(seen, app.WallTime().Sub(start).Round(time.Second)) }
		note()
		app.Every(time.Minute, note)
		return nil
	}, drowsetest.Options{WallTime: start})
	g.Advance(61 * time.Second)
	g.JumpWallTime(time.Hour)
	g.Advance(time.Minute)
	g.JumpWallTime(-2 * time.Hour)
	g.Advance(time.Minute)
	if want := []time.Duration{0, time.Minute, 62 * time.Minute, -57 * time.Minute}; !slices.Equal(seen, want) {
		t.Errorf("the game saw %v, want %v", seen, want)
	}

	g.SetWallTime(start)
	g.App.SetPaused(true)
	g.SetHidden(true)
	g.Advance(2 * time.Hour)
	if got := g.App.WallTime().Format(time.DateTime); got != "2031-03-05 01:00:00" {
		t.Errorf("after two paused and hidden hours it is %s", got)
	}
}

func TestTheWallClockStartsAtAFixedDate(t *testing.T) {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{})
	g.AssertAsleep()
	if got := g.App.WallTime().Format("2006-01-02 15:04 MST"); got != "2030-01-01 12:00 UTC" {
		t.Errorf("it is %s", got)
	}
	g.JumpWallTime(time.Hour)
	if !g.Asleep() {
		t.Error("a jump woke the game")
	}
}

package main

import (
	"time"

	"github.com/drowse-engine/drowse"
)

const (
	// beat is how often the counter goes up. The game sleeps between beats.
	beat = 100 * time.Millisecond
	// A longer gap than awayAfter counts as time away.
	awayAfter = 30 * time.Second
	saveEvery = 10 * time.Second
)

// clock remembers how far the harbor has been brought, on the scene's clock and on the wall clock.
type clock struct {
	ticker      *drowse.Task
	scene, kept time.Duration // kept is the scene's time at the last save
	wall        time.Time
}

func (g *game) resumeClock(lastPlayed time.Time) {
	g.clock.scene, g.clock.wall = g.app.Now(), lastPlayed
	g.catchUp(g.app.WallTime().Sub(lastPlayed))
	g.scheduleBeat()
	g.screen.refresh()
}

// scheduleBeat keeps a timer only while there is something to count and someone to see it.
func (g *game) scheduleBeat() {
	switch wanted := g.harbor.Buildings() > 0 && g.app.Status().Visible; {
	case !wanted:
		g.clock.ticker.Stop()
	case !g.clock.ticker.Active():
		g.clock.ticker = g.app.Every(beat, g.onBeat)
	}
}

func (g *game) onBeat() {
	_, before := g.harbor.Star()
	g.passTime()
	g.screen.refresh()
	// A star that comes or goes is enough for one frame to repaint.
	if _, after := g.harbor.Star(); after == before && !g.app.Status().ReducedMotion {
		g.screen.scenery.animate()
	}
	if g.app.Now()-g.clock.kept >= saveEvery {
		g.saveProgress()
	}
}

// statusChanged runs when the tab is hidden or shown, among other times. A hidden tab may be closed without notice.
func (g *game) statusChanged() {
	g.passTime()
	g.saveProgress()
	g.scheduleBeat()
	g.screen.refresh()
}

func (g *game) passTime() { g.catchUp(g.app.Now() - g.clock.scene) }

// catchUp brings the harbor to the present. Only the wall clock notices a laptop's sleep, but the player
// can set it back, so it measures nothing but absences.
func (g *game) catchUp(elapsed time.Duration) {
	wall := g.app.WallTime()
	gap := max(wall.Sub(g.clock.wall), elapsed)
	g.clock.scene, g.clock.wall = g.app.Now(), wall
	if gap < awayAfter {
		g.harbor.Advance(elapsed)
	} else if light := g.harbor.Away(gap); light > 0 {
		g.saveProgress()
		g.welcomeBack(gap, light)
	}
}

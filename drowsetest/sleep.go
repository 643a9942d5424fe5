package drowsetest

import (
	"slices"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Asleep reports whether the game wants neither a frame nor a timer.
func (g *Game) Asleep() bool {
	_, due := g.nextTickAt()
	return !due
}

// resting is like Asleep, but ignores timers and animations that are not due yet.
func (g *Game) resting() bool {
	return g.Asleep() || g.engine.Stats.Deadline && g.tickedAt+g.engine.Stats.Wait > g.now && !g.pending()
}

// Settle lets time pass until the game stops asking for frames, though timers and animations may
// still be waiting. If that takes more than a minute, it fails the test, and says why.
func (g *Game) Settle() {
	g.t.Helper()
	if !g.restBy(g.now + time.Minute) {
		g.t.Fatalf("the game did not come to rest in a minute: %s", g.traceCauses())
	}
}

// restBy runs the ticks that the game asks for, and reports whether it came to rest before a time had passed.
func (g *Game) restBy(end time.Duration) bool {
	g.t.Helper()
	for !g.resting() {
		if g.now > end {
			return false
		}
		g.now, _ = g.nextTickAt()
		g.tick()
	}
	return true
}

// AssertAsleep settles the game, and fails the test if a timer or an animation would wake it.
func (g *Game) AssertAsleep() {
	g.t.Helper()
	g.Settle()
	if !g.Asleep() {
		g.t.Fatalf("the game is not asleep: %s", g.engine.Stats.Next[0])
	}
}

// AssertNotStalled finds logic that needs ticks but does not ask for them, such as a countdown on
// Dt. It lets d pass, forces a tick at each refresh that the game would have slept through, and
// fails if a forced tick changes the scene. Timers and animations run as usual.
//
// Things may move meanwhile. Only a sleeping game can stall, so d starts once the game has come to
// rest, or after a minute if it does not.
func (g *Game) AssertNotStalled(d time.Duration) {
	g.t.Helper()
	g.restBy(g.now + time.Minute)
	for end := g.now + d; g.now < end; {
		g.now += g.interval
		forced := g.resting()
		g.trace()
		if forced && (!g.resting() || g.engine.Stats.Drew) {
			g.t.Fatalf("the game slept with work left to do, and would stall in a browser; use After, Every or While: %s", g.causes())
		}
		g.restBy(end + time.Minute)
	}
}

// traceCauses runs one more step, to learn which callback changes the scene.
func (g *Game) traceCauses() string {
	for end := g.now + time.Second; g.now < end; {
		g.now += g.interval
		g.trace()
		if g.engine.Stats.Steps > 0 {
			break
		}
	}
	return g.causes()
}

func (g *Game) trace() {
	was := g.engine.Trace
	g.engine.Trace = true
	g.tick()
	g.engine.Trace = was
}

// causes lists why the game wants another tick or, if those causes are vague, why the last tick ran.
func (g *Game) causes() string {
	for _, causes := range [...][]loop.Cause{g.engine.Stats.Next, g.engine.Stats.Causes} {
		var lines []string
		for _, cause := range causes {
			vague := cause.What == "scene changed" || cause.What == "waiting for a step" || cause.What == "woken from outside" || cause.What == "grace period"
			if line := cause.String(); !vague && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		if len(lines) > 0 {
			return strings.Join(lines, "; ")
		}
	}
	return "scene changed"
}

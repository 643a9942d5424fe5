package drowsetest

import "time"

// defaultWallTime is far from a midnight, so that a test crosses one only if it means to.
var defaultWallTime = time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)

// SetWallTime changes what App.WallTime returns. No time passes for the game, and it does not wake.
func (g *Game) SetWallTime(t time.Time) {
	g.loads.Wait()
	g.wallClock.Set(t)
}

// JumpWallTime moves App.WallTime by d, as when a laptop has slept or, if d is negative, when the player sets
// the clock back. No time passes for the game, and it does not wake.
func (g *Game) JumpWallTime(d time.Duration) { g.SetWallTime(g.wallClock.Now().Add(d)) }

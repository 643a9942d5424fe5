package loop

import "time"

const (
	// gracePeriod is two pixels at 20 pixels a second: the longest that a rounded position
	// stays the same, which is when it turns around.
	gracePeriod = 100 * time.Millisecond
	// graceBudget bounds the idle ticks between prompted changes, or a fast timer
	// would keep the game at the screen's rate forever.
	graceBudget = 500 * time.Millisecond
)

// Grace keeps a game awake for a moment after its last change. An update that rounds a position
// changes nothing in some steps, and in more of them on a faster screen. Only the game's start
// and input begin a grace period, so timers and animations do not pay for it.
type Grace struct{ left, budget time.Duration }

// Begin starts the period anew.
func (g *Grace) Begin() { g.left, g.budget = gracePeriod, graceBudget }

// Active reports whether the game should stay awake.
func (g *Grace) Active() bool { return g.left > 0 && g.budget > 0 }

// Step accounts for a tick that stepped through some time. A tick is prompted if something
// other than the updates may have made its change, such as a timer.
func (g *Grace) Step(stepped time.Duration, changed, prompted bool) {
	switch {
	case !g.Active():
	case changed && prompted:
		g.left = gracePeriod
	case changed:
		g.Begin()
	case prompted:
		g.left -= stepped
	default:
		g.left -= stepped
		g.budget -= stepped
	}
}

package core

import "time"

// WallClock is the source of an app's date and time.
type WallClock struct{ Now func() time.Time }

// WallClockOf returns an app's wall clock, which a test may replace before the set-up. It is not a field
// of the App or the host: one that mentions time.Time would add its formatting, 20 kB, to every game.
func WallClockOf(a *App) *WallClock {
	return PerApp(a, func() *WallClock { return &WallClock{systemTime} })
}

// systemTime strips the monotonic reading. Sub would prefer that, and it may stop while the device sleeps.
func systemTime() time.Time { return time.Now().Round(0) }

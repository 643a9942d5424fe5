// Package loop keeps time for the engine: clocks with timers, the pace of ticks, and
// the causes of each. It reads no real clock, and arms nothing itself.
package loop

import (
	"math"
	"slices"
	"time"
)

// Clock is a scene's time. It runs on while the game sleeps.
type Clock struct {
	Speed  float64
	Paused bool
	// Suspended stops the clock on behalf of the engine, apart from the game's own Paused.
	Suspended bool

	now    time.Duration
	timers timerHeap
	due    []*Timer
}

// Timer calls a function at a time of its clock.
type Timer struct {
	Cause  Cause
	clock  *Clock
	at     time.Duration
	period time.Duration
	fn     func()
	order  uint64 // among timers of the same time, the one that was queued first fires first
	index  int    // in the heap, or -1
}

// Now returns the clock's time.
func (c *Clock) Now() time.Duration { return c.now }

// Running reports whether time passes on the clock.
func (c *Clock) Running() bool { return !c.Paused && !c.Suspended && c.Speed > 0 }

// Advance lets real time pass.
func (c *Clock) Advance(elapsed time.Duration) {
	if c.Running() {
		c.now += time.Duration(math.Round(float64(elapsed) * c.Speed))
	}
}

// Until returns the real time until the clock reads t, or false if the clock is stopped.
func (c *Clock) Until(t time.Duration) (time.Duration, bool) {
	if !c.Running() {
		return 0, false
	}
	const longest = 1000 * time.Hour
	return time.Duration(math.Ceil(min(float64(max(t-c.now, 0))/c.Speed, float64(longest)))), true
}

// Start arms a timer. A period of zero fires once.
func (c *Clock) Start(delay, period time.Duration, cause Cause, fn func()) *Timer {
	t := &Timer{Cause: cause, clock: c, at: c.now + min(max(delay, 0), math.MaxInt64/2), period: period, fn: fn}
	c.timers.push(t)
	return t
}

// Stop cancels the timer.
func (t *Timer) Stop() {
	if t.fn != nil && t.index >= 0 {
		t.clock.timers.remove(t)
	}
	t.fn = nil
}

// Reset arms the timer again, for a time of its clock. Unlike Start, it does not allocate.
func (t *Timer) Reset(at time.Duration, fn func()) {
	t.Stop()
	t.at, t.fn = at, fn
	t.clock.timers.push(t)
}

// Active reports whether the timer will fire again.
func (t *Timer) Active() bool { return t.fn != nil }

// Fire calls the timers that are due, earliest first, and passes each one's cause to fired. A timer that
// has missed several periods fires once, and keeps its phase.
func (c *Clock) Fire(fired func(Cause)) {
	for t := c.timers.first(); t != nil && t.at <= c.now && c.Running(); t = c.timers.first() {
		c.due = append(c.due, t)
		c.timers.remove(t)
	}
	for _, t := range c.due {
		fn := t.fn
		switch {
		case fn == nil || t.index >= 0: // an earlier one stopped or reset it
			continue
		case !c.Running(): // an earlier one paused the clock
			c.timers.push(t)
			continue
		case t.period > 0:
			t.at += ((c.now-t.at)/t.period + 1) * t.period
			c.timers.push(t)
		default:
			t.fn = nil
		}
		fired(t.Cause)
		fn()
	}
	clear(c.due)
	c.due = c.due[:0]
}

// Next returns the earliest timer and the real time until it, or nil.
func (c *Clock) Next() (*Timer, time.Duration) {
	t := c.timers.first()
	if t == nil || !c.Running() {
		return nil, 0
	}
	wait, _ := c.Until(t.at)
	return t, wait
}

// StopAll cancels every timer.
func (c *Clock) StopAll() {
	for _, t := range slices.Concat(c.timers.items, c.due) {
		t.fn = nil
	}
	c.timers.items = nil
}

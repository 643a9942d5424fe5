//go:build !js

package desktop

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/platform"
)

const (
	// longestSleep is how long events may go unread. They are not lost.
	longestSleep = 50 * time.Millisecond
	timerJitter  = time.Millisecond
)

// schedule says when the next tick runs. All times are on the window's clock.
type schedule struct {
	// wanted is true if an event or a change asks for a tick.
	wanted bool
	// deadline is when a timer or an animation asks for one, or platform.Never.
	deadline time.Duration
	// earliest is the frame cap, and refresh is when the screen can take another frame.
	earliest, refresh time.Duration
	started, ticking  bool
}

// due returns when the next tick runs, or platform.Never. A hidden game draws nothing, so nothing paces it.
func (s *schedule) due(hidden bool) time.Duration {
	at := s.deadline
	if s.wanted {
		at = 0
	}
	if at == platform.Never || hidden {
		return at
	}
	return max(at, s.paced())
}

// paced returns the first time at which a tick may run.
func (s *schedule) paced() time.Duration { return max(s.earliest, s.refresh) }

// loop blocks in the window's wait whenever the game has nothing to do.
func (h *Host) loop() {
	h.schedule.started, h.schedule.wanted = true, true
	for !h.over.Load() {
		h.schedule.wanted = h.schedule.wanted || h.woken.Load()
		due, now := h.schedule.due(h.state.hidden()), h.Window.Now()
		switch {
		case due == platform.Never:
			h.wait(platform.Never)
		case due > now+longestSleep || due > max(now, h.schedule.paced()) || due > now && h.state.hidden():
			h.wait(due - now)
		case due > now: // no event could bring the tick forward
			h.Window.Sleep(due - now)
			fallthrough
		default:
			h.wait(0)
			h.tick(due)
		}
		h.Window.Present()
	}
	h.sayGoodbye()
}

func (h *Host) wait(limit time.Duration) {
	if poll := h.input.poll; poll != nil {
		if again := poll(); again != platform.Never && (limit == platform.Never || again < limit) {
			limit = again
		}
	}
	h.Window.Wait(limit)
}

// tick runs the tick that was due at some time.
func (h *Host) tick(due time.Duration) {
	s, now, interval := &h.schedule, h.Window.Now(), h.Window.Interval()
	if s.ticking || h.over.Load() {
		return
	}
	// A late tick does not delay the next. One that is barely late is told that it is on time, so that steps are even.
	slot := now
	if due >= s.refresh && due <= now && now-due < interval/2 {
		slot = due
	}
	if now-slot < timerJitter {
		now = slot
	}
	h.watchBattery(now)
	s.ticking, s.wanted = true, false
	h.woken.Store(false)
	next := h.app.Tick(now)
	for _, fn := range h.onTick {
		fn()
	}
	s.ticking, s.refresh, s.deadline = false, slot+interval, platform.Never
	// The engine counts on a tick coming at the first screen refresh after its wait.
	s.earliest = slot + (next.Earliest+interval-1)/interval*interval
	if next.Wait != platform.Never {
		s.deadline = now + next.Wait
	}
}

// sayGoodbye hides the game for a last tick, as closing a tab does. That is when a game saves.
func (h *Host) sayGoodbye() {
	h.mu.Lock()
	failed := h.err != nil
	h.mu.Unlock()
	if !failed {
		h.setState(h.state.window | platform.Hidden)
		h.app.Tick(h.Window.Now())
	}
}

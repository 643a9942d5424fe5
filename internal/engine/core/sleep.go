package core

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// KeepAwakeForCallback asks for another tick on behalf of the running update.
func (a *App) KeepAwakeForCallback() {
	cause := loop.Cause{What: "KeepAwake in the callback"}
	if a.current != nil {
		cause.Site = a.current.Cause.Site
	}
	a.KeepAwake(cause)
}

// KeepAwake asks for another tick after the running one.
func (a *App) KeepAwake(cause loop.Cause) { a.awake = addCause(a.awake, cause) }

// stayAwake gathers the reasons for another tick.
func (a *App) stayAwake(steps int) {
	if a.touched() { // by an after-draw callback
		a.sync()
	}
	for _, s := range a.scenes {
		s.stayAwake()
	}
	if a.changed || a.PendingWork() {
		for _, cause := range a.Stats.changingCallbacks {
			a.KeepAwake(cause)
		}
		if len(a.awake) == 0 {
			a.KeepAwake(loop.Cause{What: "scene changed"})
		}
	}
	a.changed = false
	if a.hadInput || a.input.Held() {
		a.KeepAwake(loop.Cause{What: "input"})
	}
	if steps == 0 { // only a step can show that nothing changes
		a.KeepAwake(loop.Cause{What: "waiting for a step"})
	}
	if a.power.downscaled && len(a.awake) == 0 {
		a.KeepAwake(loop.Cause{What: "sharp frame at rest"})
	}
	if a.off["sleep"] {
		a.KeepAwake(loop.Cause{What: "sleep is switched off"})
	}
}

// decide says when the next tick is wanted, counting from the last, and notes why.
func (a *App) decide() platform.Next {
	stats, earliest := &a.Stats, a.pacer.Earliest()
	stats.Next, stats.Deadline, stats.Wait = append(stats.Next[:0], a.awake...), false, 0
	a.pacer.End(len(a.awake) > 0)
	if len(a.awake) > 0 {
		return platform.Next{Wait: earliest, Earliest: earliest}
	}
	a.power.streak = 0 // frames with sleep between them do not count as continuous motion
	wait, cause := a.deadline()
	if wait == platform.Never {
		return platform.Next{Wait: platform.Never, Earliest: earliest}
	}
	wait += a.now - a.tickedAt
	stats.Next, stats.Deadline, stats.Wait = append(stats.Next, cause), true, wait
	return platform.Next{Wait: max(wait, earliest), Earliest: earliest}
}

// deadline returns the time until the first timer or visible animation is due, or Never.
func (a *App) deadline() (wait time.Duration, cause loop.Cause) {
	wait, invisible := platform.Never, a.invisible()
	consider := func(d time.Duration, c loop.Cause) {
		if wait == platform.Never || d < wait {
			wait, cause = d, c
		}
	}
	for _, s := range a.scenes {
		if timer, d := s.clock.Next(); timer != nil {
			consider(d, timer.Cause)
		}
	}
	if d, c, ok := a.players.next(a, invisible); ok {
		consider(d, c)
	}
	if !invisible {
		if d, ok := a.Store.NextFlip(); ok {
			consider(d, loop.Cause{What: "tile animation"})
		}
	}
	return wait, cause
}

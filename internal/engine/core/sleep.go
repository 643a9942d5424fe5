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
func (a *App) stayAwake(step time.Duration, steps int) {
	a.pinTargets()   // the frame may have changed the render scale
	if a.touched() { // by an after-draw callback
		a.sync()
	}
	changed, input, grace := a.changed || a.newPixels || a.PendingWork(), a.hadInput || a.input.Held(), false
	for _, s := range a.scenes {
		grace = s.stayAwake(step*time.Duration(steps), changed, input || a.hadMessage) || grace
	}
	if changed {
		for _, cause := range a.Stats.changingCallbacks {
			a.KeepAwake(cause)
		}
		if len(a.awake) == 0 {
			a.KeepAwake(loop.Cause{What: "scene changed"})
		}
	}
	a.changed = false
	if input {
		a.noteUser() // an update may have reported it
		a.KeepAwake(loop.Cause{What: "input"})
	}
	a.checkAway()
	if a.shading != nil {
		a.shading.stayAwake(a)
	}
	if steps == 0 { // only a step can show that nothing changes
		a.KeepAwake(loop.Cause{What: "waiting for a step"})
	}
	if grace && len(a.awake) == 0 {
		a.KeepAwake(loop.Cause{What: "grace period"})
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
	a.presence.awaited = false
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
	a.presence.awaited = cause == awayCause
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
	if !invisible {
		if d, c, ok := a.nextAnimation(); ok {
			consider(d, c)
		}
		if d, ok := a.Store.NextFlip(); ok {
			consider(d, loop.Cause{What: "tile animation"})
		}
		if a.shading != nil {
			if d, ok := a.shading.deadline(a); ok {
				consider(d, timedShader)
			}
		}
	}
	if d, ok := a.awayDeadline(); ok && wait != platform.Never && !invisible {
		consider(d, awayCause)
	}
	for _, s := range a.scenes {
		for _, clock := range [...]*loop.Clock{&s.realClock, &s.clock} {
			if timer, d := clock.Next(); timer != nil {
				consider(d, timer.Cause)
			}
		}
	}
	return wait, cause
}

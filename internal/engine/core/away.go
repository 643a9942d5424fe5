package core

import (
	"cmp"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
)

const defaultAwayAfter = time.Minute

var awayCause = loop.Cause{What: "the user being away"}

// presence tracks whether the user is away. Input only notes the time. A still picture gains
// nothing from the limits, so the game wakes for them only in place of an animation's next frame.
type presence struct {
	seenAt  time.Duration
	away    bool
	awaited bool // the game sleeps until the user counts as away
}

// NoteInput tells the app of input that did not arrive as an event, such as a pushed stick.
func (a *App) NoteInput() { a.hadInput = true }

func (a *App) noteUser() {
	a.presence.seenAt = a.now
	if a.presence.away {
		a.presence.away = false
		a.applyLimits()
	}
}

// untilAway returns the time until the user counts as away, or false if that would change nothing.
func (a *App) untilAway() (time.Duration, bool) {
	policy := &a.power.policy
	if a.presence.away || policy.Away == (Limits{}) {
		return 0, false
	}
	return max(cmp.Or(policy.AwayAfter, defaultAwayAfter)-(a.now-a.presence.seenAt), 0), true
}

// checkAway runs after a tick has drawn.
func (a *App) checkAway() {
	wait, ok := a.untilAway()
	if !ok || wait > 0 {
		return
	}
	if a.power.limits(a.state, true).resolution() != a.power.active.resolution() {
		if !a.Stats.Drew && !a.presence.awaited {
			return // an idle tick must not change the picture
		}
		a.KeepAwake(awayCause)
	}
	a.presence.away = true
	a.applyLimits()
}

// awayDeadline returns the time until the user's absence slows the animations, if it will.
func (a *App) awayDeadline() (time.Duration, bool) {
	wait, ok := a.untilAway()
	return wait, ok && a.power.limits(a.state, true).animationSpeed() != a.power.active.animationSpeed()
}

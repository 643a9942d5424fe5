package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Changes are found by comparing. The store compares records with what was last drawn, and the
// settings tracker compares everything else. This file asks both.

// sync finds and accepts the changes since the last sync, under the cameras as they are now.
func (a *App) sync() {
	call(&a.BeforeSync)
	a.pinTargets()
	a.updateViews()
	a.newPixels = a.newPixels || a.Store.Repainted()
	records := a.Store.Sync()
	if a.React != nil && a.React() {
		records = a.Store.Sync() || records
	}
	settings := a.settings.sync(a)
	a.changed = a.changed || records || settings
	if a.afterMoves != nil {
		a.afterMoves(a.Store)
	}
	if a.shading != nil {
		a.shading.afterSync(a)
	}
}

// touched reports whether sync may find something.
func (a *App) touched() bool { return a.Store.Touched() || a.settings.differ(a) }

// changedInTick reports whether anything may have changed since the last tick ended.
func (a *App) changedInTick() bool { return a.changed || a.touched() }

// PendingWork reports whether an optional package has a change that no node shows.
func (a *App) PendingWork() bool {
	return slices.ContainsFunc(a.WakeIf, func(pending func() bool) bool { return pending() })
}

// Changed reports, between ticks, whether something has changed that needs a tick.
func (a *App) Changed() bool { return a.changedInTick() || a.newPixels || a.PendingWork() }

// ChangedOutsideTick brings the clocks up to now, and reports whether code outside a tick has
// changed something or set a timer. A browser asks after each run of the game's goroutines, so
// that a change made without Post still reaches the screen.
func (a *App) ChangedOutsideTick(now time.Duration) bool {
	if a.ticks == 0 || a.running.active.Load() {
		return false
	}
	a.advanceClocks(now, 0)
	return a.newTimer || a.Changed()
}

// callTraced calls each callback and, under Trace, notes those that changed something.
func (a *App) callTraced(list *loop.List[func()]) {
	list.Each(func(task *loop.Task, fn func()) {
		before := a.fingerprint()
		fn()
		a.noteIfChanged(task, before)
	})
}

// fingerprint differs between two calls if something changed in between. It is 0 without Trace.
func (a *App) fingerprint() uint64 {
	if !a.Trace {
		return 0
	}
	return a.Store.Fingerprint() + a.settings.version(a)
}

func (a *App) noteIfChanged(task *loop.Task, before uint64) {
	if a.fingerprint() != before {
		a.Stats.changingCallbacks = append(a.Stats.changingCallbacks, loop.Cause{What: "scene changed by the callback", Site: task.Cause.Site})
	}
}

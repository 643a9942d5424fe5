package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Tick runs the game once, draws what changed, and says when it should run again.
func (a *App) Tick(now time.Duration) (next Next) {
	a.running.run(func() { next = a.tick(now) })
	return next
}

func (a *App) tick(now time.Duration) Next {
	a.Stats.begin(now - a.tickedAt)
	if a.ticks++; a.ticks == 1 {
		a.Stats.note(loop.Cause{What: "first frame"})
		a.now = now
	}
	a.awake = a.awake[:0]
	started := a.stopwatch()

	step, steps := a.pacer.Begin(now)
	a.advanceClocks(now)
	a.tickedAt = a.now
	hadInput := a.handleEvents()
	a.runPosts()
	for _, s := range a.scenes {
		s.clock.Fire(a.Stats.note)
	}
	a.players.finish(a)

	if a.invisible() {
		a.sync() // frees what was removed; the damage waits
		a.changed = false
	} else {
		a.Stats.Steps = steps
		a.update(step, steps)
		a.Stats.Update = a.stopwatch() - started
		a.draw()
		a.Stats.Render = a.stopwatch() - started - a.Stats.Update
		a.stayAwake(hadInput, steps)
	}
	a.Stats.end()
	next := a.decide()
	a.newTimer = false
	call(&a.OnTick)
	return next
}

// Idle is for a test, which may touch the game between ticks. It brings the clocks up to
// now, and returns what the last tick would have, given the timers that there are now.
func (a *App) Idle(now time.Duration) Next {
	a.advanceClocks(now)
	if earliest := a.pacer.Earliest(); a.Stats.Deadline && a.now-a.tickedAt >= a.Stats.Wait {
		return Next{Wait: max(a.Stats.Wait, earliest), Earliest: earliest} // an animation would skip the frame that is due
	}
	return a.decide()
}

// ChangedOutsideTick brings the clocks up to now, and reports whether code outside a tick has changed
// the scene or set a timer. A browser asks around each run of the game's goroutines, so that
// one which forgot to use Post still reaches the screen.
func (a *App) ChangedOutsideTick(now time.Duration) bool {
	if a.ticks == 0 || a.running.active.Load() {
		return false
	}
	a.advanceClocks(now)
	return a.newTimer || a.Changed()
}

func (a *App) advanceClocks(now time.Duration) {
	if now > a.now {
		for _, s := range a.scenes {
			s.clock.Advance(now - a.now)
		}
		a.now = now
	}
}

func (a *App) invisible() bool { return a.state&(Hidden|Offscreen|ContextLost) != 0 }

func (a *App) stopwatch() time.Duration {
	if !a.Trace {
		return 0
	}
	return a.Host.Stopwatch()
}

func (a *App) update(step time.Duration, steps int) {
	dt := float32(step.Seconds())
	for range steps {
		scenes, blocked := a.scenes, false
		// Settled beforehand, so that the key which ends a pause does not also reach the game.
		for _, s := range slices.Backward(scenes) {
			s.input.blocked, blocked = blocked || !s.clock.Running(), blocked || s.modal
		}
		for _, s := range slices.Backward(scenes) {
			s.step(dt)
		}
		a.input.EndStep()
	}
	a.layOut()
	for _, s := range a.scenes {
		s.follow(dt * float32(steps))
	}
	for _, t := range a.textures {
		t.follow(dt * float32(steps))
	}
	if a.Changed() {
		a.hoverAgain()
	}
	for _, s := range a.scenes {
		a.callTraced(&s.beforeDraw)
	}
	a.sync()
}

func (a *App) callTraced(list *loop.List[func()]) {
	list.Each(func(task *loop.Task, fn func()) {
		before := a.fingerprint()
		fn()
		a.noteIfChanged(task, before)
	})
}

func (a *App) fingerprint() uint64 {
	if !a.Trace {
		return 0
	}
	return a.Store.Fingerprint()
}

// noteIfChanged notes a callback that has changed the scene.
func (a *App) noteIfChanged(task *loop.Task, before uint64) {
	if a.fingerprint() != before {
		a.Stats.changers = append(a.Stats.changers, loop.Cause{What: "scene changed by the callback", Site: task.Cause.Site})
	}
}

// sync lets the store find its changes, under the cameras as they are now.
func (a *App) sync() {
	call(&a.BeforeSync)
	a.updateViews()
	a.changed = a.Store.Sync() || a.changed
}

// Changed reports whether the scene may have changed since the last tick ended.
func (a *App) Changed() bool { return a.changed || a.Store.Touched() }

// KeepAwake asks for another tick on behalf of the running handler.
func (a *App) KeepAwake() {
	cause := loop.Cause{What: "KeepAwake in the callback"}
	if a.current != nil {
		cause.Site = a.current.Cause.Site
	}
	a.keepAwake(cause)
}

func (a *App) keepAwake(cause loop.Cause) { a.awake = addCause(a.awake, cause) }

// stayAwake gathers the reasons for another tick.
func (a *App) stayAwake(hadInput bool, steps int) {
	if a.Store.Touched() { // by an after-draw callback
		a.sync()
	}
	for _, s := range a.scenes {
		s.stayAwake()
	}
	if a.changed {
		for _, cause := range a.Stats.changers {
			a.keepAwake(cause)
		}
		if len(a.awake) == 0 {
			a.keepAwake(loop.Cause{What: "scene changed"})
		}
	}
	a.changed = false
	if hadInput || a.input.Held() {
		a.keepAwake(loop.Cause{What: "input"})
	}
	if steps == 0 { // only a step can show that nothing changes
		a.keepAwake(loop.Cause{What: "waiting for a step"})
	}
	if a.power.downscaled && len(a.awake) == 0 {
		a.keepAwake(loop.Cause{What: "sharp frame at rest"})
	}
	if a.off["sleep"] {
		a.keepAwake(loop.Cause{What: "sleep is switched off"})
	}
}

// decide says when the next tick is wanted, counting from the last, and notes why.
func (a *App) decide() Next {
	stats, earliest := &a.Stats, a.pacer.Earliest()
	stats.Next, stats.Deadline, stats.Wait = append(stats.Next[:0], a.awake...), false, 0
	if a.pacer.End(len(a.awake) > 0); len(a.awake) > 0 {
		return Next{Wait: earliest, Earliest: earliest}
	}
	a.power.streak = 0 // frames with sleep between them are not motion
	wait, cause := a.deadline()
	if wait == Never {
		return Next{Wait: Never, Earliest: earliest}
	}
	wait += a.now - a.tickedAt
	stats.Next, stats.Deadline, stats.Wait = append(stats.Next, cause), true, wait
	return Next{Wait: max(wait, earliest), Earliest: earliest}
}

// deadline returns the time until the first timer or visible animation is due, or Never.
func (a *App) deadline() (wait time.Duration, cause loop.Cause) {
	wait, invisible := Never, a.invisible()
	consider := func(d time.Duration, c loop.Cause) {
		if wait == Never || d < wait {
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

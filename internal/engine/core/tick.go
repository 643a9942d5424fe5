package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Tick runs the game once, draws what changed, and says when it should run again.
func (a *App) Tick(now time.Duration) (next platform.Next) {
	a.running.run(func() { next = a.tick(now) })
	return next
}

func (a *App) tick(now time.Duration) platform.Next {
	a.Stats.begin(now - a.tickedAt)
	a.ticks++
	if a.ticks == 1 {
		a.Stats.note(loop.Cause{What: "first frame"})
		a.now, a.presence.seenAt = now, now
	}
	a.awake, a.hadInput, a.hadMessage = a.awake[:0], false, false
	started, visited := a.stopwatch(), a.Store.Visited

	step, steps := a.pacer.Begin(now)
	a.advanceClocks(now, a.pacer.Lost)
	a.tickedAt = a.now
	causes := len(a.Stats.Causes)
	a.handleEvents()
	a.runPosts()
	for _, s := range a.scenes {
		s.realClock.Fire(a.Stats.note)
		s.clock.Fire(a.Stats.note)
	}
	a.prompted = len(a.Stats.Causes) > causes
	if a.hadInput || a.input.Held() {
		a.noteUser()
	}

	if a.invisible() {
		a.sync() // frees what was removed; the damage waits
		a.changed, a.newPixels = false, false
	} else {
		a.Stats.Steps = steps
		a.update(step, steps)
		a.Stats.Update = a.stopwatch() - started
		a.draw()
		a.Stats.Render = a.stopwatch() - started - a.Stats.Update
		a.stayAwake(step, steps)
	}
	if a.updatePlacers != nil {
		a.updatePlacers()
	}
	a.Stats.end()
	next := a.decide()
	a.Stats.Visited = a.Store.Visited - visited
	a.newTimer = false
	call(&a.AfterTick)
	return next
}

// Idle is for a test, which may change the game between ticks. It advances the clocks to now,
// and returns what the last tick would return with the timers that exist now.
func (a *App) Idle(now time.Duration) platform.Next {
	a.advanceClocks(now, 0)
	if earliest := a.pacer.Earliest(); a.Stats.Deadline && a.now-a.tickedAt >= a.Stats.Wait {
		return platform.Next{Wait: max(a.Stats.Wait, earliest), Earliest: earliest} // an animation would skip the frame that is due
	}
	return a.decide()
}

// advanceClocks leaves the lost time off the scenes' own clocks, so that timers slow down with the steps.
func (a *App) advanceClocks(now, lost time.Duration) {
	if now > a.now {
		for _, s := range a.scenes {
			s.clock.Advance(max(now-a.now-lost, 0))
			s.decorations.Advance(now - a.now)
			s.realClock.Advance(now - a.now)
		}
		a.now = now
	}
}

func (a *App) invisible() bool {
	return a.state&(platform.Hidden|platform.Offscreen|platform.ContextLost) != 0
}

func (a *App) stopwatch() time.Duration {
	if !a.Trace {
		return 0
	}
	return a.Host.Scheduler.Stopwatch()
}

// stepClock reads the clock by which steps of a fixed length are timed. It stands still if the ticks are not in real time.
func (a *App) stepClock() time.Duration {
	if !a.Host.RealTime {
		return 0
	}
	return a.Host.Scheduler.Stopwatch()
}

func (a *App) update(step time.Duration, steps int) {
	dt := float32(step.Seconds())
	if a.pacer.Fixed == 0 {
		a.runSteps(dt, steps)
	} else {
		started := a.stepClock()
		a.runSteps(dt, steps)
		a.pacer.Stepped(a.stepClock() - started)
	}
	if a.stepHooks != nil {
		a.stepHooks.show(steps)
	}
	a.layOut()
	for _, s := range a.scenes {
		s.follow(dt, steps)
	}
	for _, t := range a.textures {
		t.follow(dt, steps)
	}
	a.pinTargets() // for HTML that is placed before the frame is drawn
	a.refreshHover()
	for _, s := range a.scenes {
		a.callTraced(&s.beforeDraw)
	}
	a.sync()
}

func (a *App) runSteps(dt float32, steps int) {
	for range steps {
		scenes, blocked := a.scenes, false
		// Decided before any update runs, so that the key which ends a pause does not also reach the game.
		for _, s := range slices.Backward(scenes) {
			s.input.blocked, blocked = blocked || !s.clock.Running(), blocked || s.modal
		}
		hooks := a.stepHooks
		if hooks != nil {
			hooks.beginStep()
		}
		for _, s := range slices.Backward(scenes) {
			s.step(dt)
		}
		if hooks != nil {
			hooks.endStep()
		}
		a.input.EndStep()
	}
}

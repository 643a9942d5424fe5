package engine

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/loop"
)

// Tick runs the game once, draws what changed, and says when it should run again.
func (a *App) Tick(now time.Duration) Next {
	a.inTick.Store(true)
	defer a.inTick.Store(false)
	a.ticks++
	a.Stats.begin(a.awake)
	a.awake = a.awake[:0]
	started := a.stopwatch()

	elapsed, step, steps := a.pacer.Begin(now)
	for _, s := range a.scenes {
		s.clock.Advance(elapsed)
	}
	hadInput := a.handleEvents()
	a.runPosts()
	for _, s := range a.scenes {
		s.clock.Fire(a.Stats.note)
	}
	a.players.finish(a)

	unseen := a.state&(Hidden|Offscreen|ContextLost) != 0
	if unseen {
		a.sync() // frees what was removed; the damage waits
		a.changed = false
	} else {
		a.update(step, steps)
		a.Stats.Update = a.stopwatch() - started
		a.draw()
		a.Stats.Render = a.stopwatch() - started - a.Stats.Update
		a.stayAwake(hadInput, steps)
	}
	next := a.decide(unseen)
	call(&a.OnTick)
	return next
}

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
		for i := len(scenes) - 1; i >= 0; i-- {
			s := scenes[i]
			s.input.blocked, blocked = blocked, blocked || s.modal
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
	if a.Store.Touched() {
		a.hoverAgain()
	}
	for _, s := range a.scenes {
		s.beforeDraw.Each(func(task *loop.Task, fn func()) {
			before := a.fingerprint()
			fn()
			a.blame(task, before)
		})
	}
	a.sync()
}

func (a *App) fingerprint() uint64 {
	if !a.Trace {
		return 0
	}
	return a.Store.Fingerprint()
}

// blame notes a callback that has changed the scene.
func (a *App) blame(task *loop.Task, before uint64) {
	if a.fingerprint() != before {
		a.Stats.changers = append(a.Stats.changers, loop.Cause{What: "scene changed by the callback", Site: task.Cause.Site})
	}
}

// sync lets the store find its changes, under the cameras as they are now.
func (a *App) sync() {
	call(&a.BeforeSync)
	a.aim()
	a.changed = a.Store.Sync() || a.changed
}

// KeepAwake asks for another tick on behalf of the running handler.
func (a *App) KeepAwake() {
	cause := loop.Cause{What: "KeepAwake in the callback"}
	if a.current != nil {
		cause.Site = a.current.Cause.Site
	}
	a.keepAwake(cause)
}

func (a *App) keepAwake(cause loop.Cause) { a.awake = addCause(a.awake, cause) }

func addCause(causes []loop.Cause, cause loop.Cause) []loop.Cause {
	const most = 16
	if len(causes) == most || slices.Contains(causes, cause) {
		return causes
	}
	return append(causes, cause)
}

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
	if a.power.softened && len(a.awake) == 0 {
		a.keepAwake(loop.Cause{What: "sharp frame at rest"})
	}
	if a.off["sleep"] {
		a.keepAwake(loop.Cause{What: "sleep is switched off"})
	}
}

func (a *App) decide(unseen bool) Next {
	a.pacer.End(len(a.awake) > 0)
	if len(a.awake) > 0 {
		a.Stats.Next = append(a.Stats.Next, a.awake...)
		return Next{Wait: a.pacer.Earliest(), Earliest: a.pacer.Earliest()}
	}
	wait, cause := Never, loop.Cause{}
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
	if d, c, ok := a.players.next(a, unseen); ok {
		consider(d, c)
	}
	if !unseen {
		if d, ok := a.Store.NextCycle(); ok {
			consider(d, loop.Cause{What: "tile animation"})
		}
	}
	if wait == Never {
		return Next{Wait: Never, Earliest: a.pacer.Earliest()}
	}
	a.awake = append(a.awake, cause)
	a.Stats.Next, a.Stats.Deadline, a.Stats.Wait = append(a.Stats.Next, cause), true, wait
	return Next{Wait: max(wait, a.pacer.Earliest()), Earliest: a.pacer.Earliest()}
}

package core

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
)

type update struct {
	fn       func(dt float32) (again bool)
	addedAt  int   // the tick that added it, and does not run it
	busy     *bool // if not nil and true, it keeps the game awake
	untraced bool  // it is listed as a cause anyway, so its changes need no tracing
}

func (s *Scene) addUpdate(cause loop.Cause, u update) *loop.Task {
	s.mustBeOpen()
	u.addedAt = s.app.ticks
	return s.updates.Add(cause, u)
}

// OnUpdate calls fn in every step.
func (s *Scene) OnUpdate(fn func(dt float32)) *loop.Task {
	s.grace.Begin()
	return s.addUpdate(loop.CauseHere("OnUpdate"), update{fn: func(dt float32) bool { fn(dt); return true }})
}

// ReadInput calls fn in every step. Unlike OnUpdate it gives no grace period, since fn moves nothing by itself.
func (s *Scene) ReadInput(cause loop.Cause, fn func(dt float32)) *loop.Task {
	return s.addUpdate(cause, update{busy: new(bool), fn: func(dt float32) bool { fn(dt); return true }})
}

// Ticks counts the ticks.
func (a *App) Ticks() int { return a.ticks }

// ReadFirst calls fn in every step before the updates, so that it can consume input.
func (s *Scene) ReadFirst(fn func(dt float32)) { s.readFirst = fn }

// While calls fn in every step, and keeps the game awake, until it returns false.
func (s *Scene) While(cause loop.Cause, fn func(dt float32) bool) *loop.Task {
	busy := true
	return s.addUpdate(cause, update{fn: fn, busy: &busy, untraced: true})
}

// Simulate advances something that knows when it is at rest.
func (s *Scene) Simulate(cause loop.Cause, advance func(dt float32) bool, onWake func(func())) *loop.Task {
	a, busy := s.app, true
	onWake(func() {
		busy = true
		if !a.running.active.Load() {
			a.Host.Scheduler.Wake()
		}
	})
	return s.addUpdate(cause, update{busy: &busy, untraced: true, fn: func(dt float32) bool {
		if busy {
			busy = false
			started := a.stepClock()
			busy = advance(dt) || busy
			if a.pacer.Fixed == 0 { // or else the whole step is timed
				a.pacer.Stepped(a.stepClock() - started)
			}
			a.KeepAwake(cause) // callbacks that ran earlier in this step have yet to see the result
		}
		return true
	}})
}

func (s *Scene) step(dt float32) {
	a := s.app
	s.stepped = s.clock.Running()
	if s.readFirst != nil && s.stepped {
		s.readFirst(dt)
	}
	s.updates.Each(func(task *loop.Task, u update) {
		if u.addedAt == a.ticks || !s.clock.Running() {
			return
		}
		var before uint64
		if !u.untraced {
			before = a.fingerprint()
		}
		a.current = task
		a.prompted = a.prompted || u.busy != nil && *u.busy
		if !u.fn(dt * float32(s.clock.Speed)) {
			task.Stop()
		}
		a.current = nil
		if !u.untraced {
			a.noteIfChanged(task, before)
		}
	})
}

// stayAwake asks for a tick for each busy update, and reports whether the others are in their
// grace period. That waits while the scene is stopped, so that a mover goes on after a pause.
func (s *Scene) stayAwake(stepped time.Duration, changed, input bool) (grace bool) {
	a := s.app
	if input {
		s.grace.Begin()
	}
	if !s.clock.Running() {
		return false
	}
	if !input {
		const slowest = 0.1 // slow motion makes the period longer, within reason
		s.grace.Step(time.Duration(float64(stepped)*min(max(s.clock.Speed, slowest), 1)), changed, a.prompted)
	}
	s.updates.Each(func(task *loop.Task, u update) {
		if u.busy == nil {
			grace = s.grace.Active()
		} else if *u.busy {
			a.KeepAwake(task.Cause)
		}
	})
	return grace
}

// After calls fn once after delay or, with a period, again and again.
func (s *Scene) After(cause loop.Cause, delay, period time.Duration, fn func()) *loop.Task {
	s.mustBeOpen()
	s.app.newTimer = true
	return loop.TaskOf(s.clock.Start(delay, period, cause, fn))
}

// AfterRealTime calls fn once after delay, whatever the scene's clock does.
func (s *Scene) AfterRealTime(cause loop.Cause, delay time.Duration, fn func()) *loop.Task {
	s.mustBeOpen()
	s.app.newTimer = true
	return loop.TaskOf(s.realClock.Start(delay, 0, cause, fn))
}

// OnMessage calls fn for each message of a name from the page.
func (s *Scene) OnMessage(name string, fn func(data string)) *loop.Task {
	s.mustBeOpen()
	return s.messages.Add(loop.Cause{}, func(got, data string) {
		if got == name {
			fn(data)
		}
	})
}

func (s *Scene) deliver(name, data string) {
	s.messages.Each(func(_ *loop.Task, fn func(name, data string)) { fn(name, data) })
}

func (s *Scene) hook(list *loop.List[func()], fn func()) *loop.Task {
	s.mustBeOpen()
	return list.Add(loop.CauseHere("callback"), fn)
}

// BeforeDraw calls fn in every visible tick, after the cameras have moved.
func (s *Scene) BeforeDraw(fn func()) *loop.Task { return s.hook(&s.beforeDraw, fn) }

// AfterDraw calls fn after each drawn frame.
func (s *Scene) AfterDraw(fn func()) *loop.Task { return s.hook(&s.afterDraw, fn) }

// OnResize calls fn when the screen's rectangle changes.
func (s *Scene) OnResize(fn func()) *loop.Task { return s.hook(&s.onResize, fn) }

// OnState calls fn when the app's State changes.
func (s *Scene) OnState(fn func()) *loop.Task { return s.hook(&s.onState, fn) }

// OnClose calls fn as the scene closes.
func (s *Scene) OnClose(fn func()) *loop.Task { return s.hook(&s.onClose, fn) }

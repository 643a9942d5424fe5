package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Tick is one step of a scene.
type Tick struct {
	// Dt is the length of the step in seconds. It is above zero, and never includes time spent asleep.
	Dt float32
	// Input is the state of the keys and pointers.
	Input *Input
}

// KeepAwake asks for another tick even if this one changes nothing.
func (t Tick) KeepAwake() { t.Input.inner().Scene().App().KeepAwakeForCallback() }

// Task is a registered callback. It ends when Stop is called, or with its scene or sprite.
type Task loop.Task

// Stop ends the task. It does nothing for nil, or for a task that has ended.
func (t *Task) Stop() { (*loop.Task)(t).Stop() }

// Active reports whether the callback may be called again.
func (t *Task) Active() bool { return (*loop.Task)(t).Active() }

func (s *Scene) tick(dt float32) Tick { return Tick{Dt: dt, Input: (*Input)(s.inner().Input())} }

// OnUpdate calls fn in each step, from the next tick on and in the order of registration.
// It does not keep the game awake by itself. But from its start, and after input, the game sleeps only
// once nothing has changed for a tenth of a second, so fn may round what it moves.
func (s *Scene) OnUpdate(fn func(Tick)) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().OnUpdate(func(dt float32) { fn(s.tick(dt)) }))
}

// While is OnUpdate for work that comes to an end: it keeps the game awake until fn returns false.
// The inspector and test failures show the name as the reason for staying awake.
func (s *Scene) While(name string, fn func(Tick) (again bool)) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().While(loop.CauseHere(name+" started"), func(dt float32) bool { return fn(s.tick(dt)) }))
}

// Simulation is something that knows when it is at rest, such as a physics world.
type Simulation interface {
	// Advance simulates dt seconds, and reports whether there is more to do.
	Advance(dt float32) (awake bool)
	// OnWake sets the function to call when there is something to do again.
	OnWake(func())
}

// Simulate advances sim in each step, in order of registration among the OnUpdate callbacks. It
// keeps the game awake for as long as sim is awake. If sim is too slow for the machine, the game's time
// slows down, so that its frame rate does not collapse.
func (s *Scene) Simulate(name string, sim Simulation) *Task {
	must(sim != nil, "the simulation is nil")
	return (*Task)(s.inner().Simulate(loop.CauseHere(name+" started"), sim.Advance, sim.OnWake))
}

// After calls fn once, when d has passed on the scene's clock. The game may sleep meanwhile.
func (s *Scene) After(d time.Duration, fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().After(loop.CauseHere("After set"), d, 0, fn))
}

// AfterRealTime is like After, but counts real time: it also fires while the scene is paused or at
// speed 0, so it can end a hit-stop.
func (s *Scene) AfterRealTime(d time.Duration, fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().AfterRealTime(loop.CauseHere("AfterRealTime set"), d, fn))
}

// Every calls fn each time that d has passed, at most once per tick. Missed calls are not made up for.
func (s *Scene) Every(d time.Duration, fn func()) *Task {
	must(fn != nil, nilCallback)
	d = max(d, time.Millisecond)
	return (*Task)(s.inner().After(loop.CauseHere("Every set"), d, d, fn))
}

// Post wakes the game and calls fn in its next tick, even in a hidden tab. Any goroutine may call
// it. If the scene has closed by then, fn is dropped.
func (s *Scene) Post(fn func()) {
	must(fn != nil, nilCallback)
	s.inner().App().Post(func() {
		if !s.inner().Closed() {
			fn()
		}
	})
}

// OnMessage calls fn each time that the page calls game.send(name, data). Data that is not a string
// arrives as JSON.
func (s *Scene) OnMessage(name string, fn func(data string)) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().OnMessage(name, fn))
}

// BeforeDraw calls fn in each tick while the game is visible, even if the scene is paused. It runs
// after the updates have run and the cameras have moved.
func (s *Scene) BeforeDraw(fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().BeforeDraw(fn))
}

// AfterDraw calls fn after each frame that was drawn. Use it to position HTML elements over sprites.
func (s *Scene) AfterDraw(fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().AfterDraw(fn))
}

// OnResize calls fn when [Scene.Screen] has changed.
func (s *Scene) OnResize(fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().OnResize(fn))
}

// OnStatus calls fn when [App.Status] may have changed.
func (s *Scene) OnStatus(fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().OnState(fn))
}

// OnClose calls fn as the scene closes, before anything is freed.
func (s *Scene) OnClose(fn func()) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(s.inner().OnClose(fn))
}

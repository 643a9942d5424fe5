package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Scene is layers, cameras, a clock and handlers that end together. Its fields are all
// unexported, as drowse.Scene is defined on it.
type Scene struct {
	stage
	app           *App
	clock         loop.Clock
	input         Input
	modal         bool
	hidden        bool
	closed        bool
	bitmaps       []*scene.Bitmap
	movingBatches []movingBatch // batches that the GPU moves
	movedAt       time.Duration
	epoch         time.Duration // their time counts from here, to keep it precise as a float32

	updates    loop.List[update]
	messages   loop.List[func(name, data string)]
	beforeDraw loop.List[func()]
	afterDraw  loop.List[func()]
	onResize   loop.List[func()]
	onState    loop.List[func()]
	onClose    loop.List[func()]
}

type update struct {
	fn       func(dt float32) (again bool)
	addedAt  int   // the tick that added it, and does not run it
	busy     *bool // if not nil and true, it keeps the game awake
	untraced bool  // it names itself as a cause, so its changes need no tracing
}

// NewScene adds a scene above the others.
func (a *App) NewScene() *Scene {
	s := &Scene{app: a}
	s.clock.Speed, s.input.scene = 1, s
	s.init(s, &a.screen.mapping, &Camera{})
	a.scenes = append(slices.Clip(a.scenes), s)
	return s
}

// App returns the game that the scene belongs to.
func (s *Scene) App() *App { return s.app }

// Clock returns the scene's time.
func (s *Scene) Clock() *loop.Clock { return &s.clock }

// Input returns the scene's view of keys and pointers.
func (s *Scene) Input() *Input { return &s.input }

// SetClock pauses or scales the scene's time.
func (s *Scene) SetClock(paused bool, speed float64) {
	const slowest, fastest = 1e-6, 1e3 // so that Dt is above zero, and the clock does not overflow
	if speed = min(speed, fastest); !(speed >= slowest) {
		speed = 0
	}
	if s.clock.Paused != paused || s.clock.Speed != speed {
		s.clock.Paused, s.clock.Speed = paused, speed
		s.app.Store.Stir()
	}
}

// SetModal keeps input from the scenes below.
func (s *Scene) SetModal(modal bool) {
	if s.modal != modal {
		s.modal = modal
		s.app.Store.Stir() // what the mouse hovers over may be out of reach now
	}
}

// Raise puts the scene above the others.
func (s *Scene) Raise() {
	s.mustBeOpen()
	if a := s.app; a.scenes[len(a.scenes)-1] != s {
		a.scenes = append(a.scenesWithout(s), s)
		a.Store.Stir()
	}
}

func (a *App) scenesWithout(s *Scene) []*Scene {
	return slices.DeleteFunc(slices.Clone(a.scenes), func(other *Scene) bool { return other == s })
}

// SetHidden stops or resumes drawing the scene.
func (s *Scene) SetHidden(hidden bool) {
	if s.hidden != hidden {
		s.hidden = hidden
		s.app.Store.Stir()
	}
}

// Reachable reports whether pointers and keys get to the scene's sprites and controls.
func (s *Scene) Reachable() bool {
	at := slices.Index(s.app.scenes, s)
	return at >= 0 && !s.hidden && !s.clock.Paused && !slices.ContainsFunc(s.app.scenes[at+1:], func(above *Scene) bool { return above.modal })
}

// Closed reports whether Close was called.
func (s *Scene) Closed() bool { return s.closed }

func (s *Scene) mustBeOpen() {
	if s.closed {
		panic("drowse: this scene is closed")
	}
}

// Close frees everything that was made through the scene. The main scene is only emptied.
func (s *Scene) Close() {
	if s.closed {
		return
	}
	a := s.app
	a.mu.Lock()
	s.closed = true
	bitmaps := s.bitmaps
	s.bitmaps = nil
	a.mu.Unlock()

	s.onClose.Each(func(task *loop.Task, fn func()) {
		task.Stop()
		fn()
	})
	s.removeLayers()
	for _, t := range a.textures {
		if t.scene == s {
			t.Free()
		}
	}
	for _, b := range bitmaps {
		b.Free()
	}
	s.clock.StopAll()
	s.updates.StopAll()
	s.messages.StopAll()
	for _, list := range [...]*loop.List[func()]{&s.beforeDraw, &s.afterDraw, &s.onResize, &s.onState} {
		list.StopAll()
	}
	a.Store.Stir()
	if s == a.main {
		a.mu.Lock()
		s.closed = false
		a.mu.Unlock()
		s.init(s, &a.screen.mapping, s.Camera())
		s.clock.Paused, s.clock.Speed, s.modal, s.hidden = false, 1, false, false
		return
	}
	a.scenes = a.scenesWithout(s)
}

func (s *Scene) addUpdate(what string, u update) *loop.Task {
	s.mustBeOpen()
	u.addedAt = s.app.ticks
	s.app.Store.Stir()
	return s.updates.Add(causeHere(what), u)
}

// OnUpdate calls fn in every step.
func (s *Scene) OnUpdate(fn func(dt float32)) *loop.Task {
	return s.addUpdate("OnUpdate", update{fn: func(dt float32) bool { fn(dt); return true }})
}

// While calls fn in every step, and keeps the game awake, until it returns false.
func (s *Scene) While(name string, fn func(dt float32) bool) *loop.Task {
	busy := true
	return s.addUpdate(name+" started", update{fn: fn, busy: &busy, untraced: true})
}

// Simulate advances something that knows when it is at rest.
func (s *Scene) Simulate(name string, advance func(dt float32) bool, onWake func(func())) *loop.Task {
	busy := true
	onWake(func() {
		if busy = true; !s.app.running.active.Load() {
			s.app.Store.Stir()
		}
	})
	return s.addUpdate(name+" started", update{busy: &busy, untraced: true, fn: func(dt float32) bool {
		if busy {
			busy = false
			busy = advance(dt) || busy
			s.app.Store.Stir() // handlers that ran earlier have yet to see the result
		}
		return true
	}})
}

func (s *Scene) step(dt float32) {
	a := s.app
	s.updates.Each(func(task *loop.Task, u update) {
		if u.addedAt == a.ticks || !s.clock.Running() {
			return
		}
		var before uint64
		if !u.untraced {
			before = a.fingerprint()
		}
		a.current = task
		if !u.fn(dt * float32(s.clock.Speed)) {
			task.Stop()
		}
		if a.current = nil; !u.untraced {
			a.noteIfChanged(task, before)
		}
	})
}

func (s *Scene) stayAwake() {
	if !s.clock.Running() {
		return
	}
	s.updates.Each(func(task *loop.Task, u update) {
		if u.busy != nil && *u.busy {
			s.app.keepAwake(task.Cause)
		}
	})
}

// After calls fn once after delay or, with a period, again and again.
func (s *Scene) After(what string, delay, period time.Duration, fn func()) *loop.Task {
	s.mustBeOpen()
	s.app.newTimer = true
	return loop.TaskOf(s.clock.Start(delay, period, causeHere(what), fn))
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
	return list.Add(causeHere("callback"), fn)
}

// BeforeDraw calls fn in every visible tick, after the cameras have moved.
func (s *Scene) BeforeDraw(fn func()) *loop.Task {
	s.app.Store.Stir()
	return s.hook(&s.beforeDraw, fn)
}

// AfterDraw calls fn after each drawn frame.
func (s *Scene) AfterDraw(fn func()) *loop.Task { return s.hook(&s.afterDraw, fn) }

// OnResize calls fn when the screen's rectangle changes.
func (s *Scene) OnResize(fn func()) *loop.Task { return s.hook(&s.onResize, fn) }

// OnState calls fn when the app's State changes.
func (s *Scene) OnState(fn func()) *loop.Task { return s.hook(&s.onState, fn) }

// OnClose calls fn as the scene closes.
func (s *Scene) OnClose(fn func()) *loop.Task { return s.hook(&s.onClose, fn) }

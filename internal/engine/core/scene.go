package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Scene is layers, cameras, a clock and handlers that end together. Its fields are all
// unexported, as drowse.Scene is defined on it.
type Scene struct {
	stage
	sceneSettings
	app         *App
	clock       loop.Clock
	decorations loop.Clock // has no timers
	realClock   loop.Clock // is never paused or scaled
	grace       loop.Grace
	input       Input
	closed      bool
	stepped     bool // its clock ran in the last step
	bitmaps     []*scene.Bitmap
	motion      gpuMotion
	shaderTime  *scene.Time // nil until the first shader

	readFirst  func(dt float32)
	updates    loop.List[update]
	messages   loop.List[func(name, data string)]
	beforeDraw loop.List[func()]
	afterDraw  loop.List[func()]
	onResize   loop.List[func()]
	onState    loop.List[func()]
	onClose    loop.List[func()]
}

// sceneSettings is compared to notice changes, so no field may hold NaN.
type sceneSettings struct {
	modal, hidden  bool
	shaderInterval time.Duration // between two values of shaderTime; 0 for every frame
}

// NewScene adds a scene above the others.
func (a *App) NewScene() *Scene {
	s := &Scene{app: a}
	s.input.scene, s.realClock.Speed = s, 1
	s.SetClock(false, 1)
	s.init(s, &a.screen.mapping, &Camera{})
	a.scenes = append(slices.Clip(a.scenes), s)
	return s
}

// App returns the game that the scene belongs to.
func (s *Scene) App() *App { return s.app }

// Clock returns the scene's time.
func (s *Scene) Clock() *loop.Clock { return &s.clock }

// DecorationClock returns the time of tile and looping animations. It follows the scene's clock,
// but the power policy may slow or stop it.
func (s *Scene) DecorationClock() *loop.Clock { return &s.decorations }

// animationClock returns the clock that an animation plays by. The game may be waiting for
// one that plays once or has events, so those are essential too.
func (s *Scene) animationClock(essential bool) *loop.Clock {
	if essential {
		return &s.clock
	}
	return &s.decorations
}

// Input returns the scene's view of keys and pointers.
func (s *Scene) Input() *Input { return &s.input }

// SetClock pauses or scales the scene's time.
func (s *Scene) SetClock(paused bool, speed float64) {
	const slowest, fastest = 1e-6, 1e3 // so that Dt is above zero, and the clock does not overflow
	speed = min(speed, fastest)
	if !(speed >= slowest) {
		speed = 0
	}
	s.clock.Paused, s.clock.Speed = paused, speed
	s.tuneClocks()
}

// tuneClocks applies the app's settings to the scene's time.
func (s *Scene) tuneClocks() {
	a := s.app
	s.clock.Suspended = a.pauseWhileHidden && a.state&(platform.Hidden|platform.Offscreen) != 0 && s != a.realTime
	s.decorations.Paused = !s.clock.Running()
	s.decorations.Speed = s.clock.Speed * a.power.active.animationSpeed()
}

// SetModal keeps input from the scenes below.
func (s *Scene) SetModal(modal bool) { s.modal = modal }

// Raise puts the scene above the others.
func (s *Scene) Raise() {
	s.mustBeOpen()
	if a := s.app; a.scenes[len(a.scenes)-1] != s {
		a.scenes = append(a.scenesWithout(s), s)
	}
}

// PlaceOver moves a scene to just above another, unless it is higher already, or either has been closed.
func PlaceOver(s, other *Scene) {
	a := s.app
	if at, otherAt := slices.Index(a.scenes, s), slices.Index(a.scenes, other); at >= 0 && at < otherAt {
		a.scenes = slices.Insert(a.scenesWithout(s), otherAt, s)
	}
}

func (a *App) scenesWithout(s *Scene) []*Scene {
	return slices.DeleteFunc(slices.Clone(a.scenes), func(other *Scene) bool { return other == s })
}

// Hidden reports whether SetHidden has stopped drawing the scene.
func (s *Scene) Hidden() bool { return s.hidden }

// SetHidden stops or resumes drawing the scene.
func (s *Scene) SetHidden(hidden bool) { s.hidden = hidden }

// Reachable reports whether pointers and keys get to the scene's sprites and controls.
func (s *Scene) Reachable() bool {
	at := slices.Index(s.app.scenes, s)
	return at >= 0 && !s.hidden && !s.clock.Paused && !slices.ContainsFunc(s.app.scenes[at+1:], func(above *Scene) bool { return above.modal })
}

// ScenesAbove returns how many scenes get input before this one.
func (s *Scene) ScenesAbove() int { return len(s.app.scenes) - 1 - slices.Index(s.app.scenes, s) }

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
	s.realClock.StopAll()
	s.readFirst = nil
	s.updates.StopAll()
	s.messages.StopAll()
	for _, list := range [...]*loop.List[func()]{&s.beforeDraw, &s.afterDraw, &s.onResize, &s.onState} {
		list.StopAll()
	}
	if s == a.main {
		a.mu.Lock()
		s.closed = false
		a.mu.Unlock()
		s.init(s, &a.screen.mapping, s.Camera())
		s.sceneSettings = sceneSettings{}
		s.SetClock(false, 1)
		return
	}
	a.scenes = a.scenesWithout(s)
}

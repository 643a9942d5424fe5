package ext

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// RealTime returns an empty scene that no game can reach, so its clock is never paused or scaled.
func RealTime(app *drowse.App) *drowse.Scene { return (*drowse.Scene)(appOf(app).RealTime()) }

// While is Scene.While with the cause that the inspector shows.
func While(s *drowse.Scene, cause loop.Cause, fn func(dt float32) (again bool)) *drowse.Task {
	return (*drowse.Task)(sceneOf(s).While(cause, fn))
}

// ReadInput is Scene.OnUpdate for a callback that only answers input, and so needs no grace period after it.
func ReadInput(s *drowse.Scene, cause loop.Cause, fn func(drowse.Tick)) *drowse.Task {
	in, _ := Input(s)
	return (*drowse.Task)(sceneOf(s).ReadInput(cause, func(dt float32) { fn(drowse.Tick{Dt: dt, Input: in}) }))
}

// After is Scene.After with the cause that the inspector shows.
func After(s *drowse.Scene, cause loop.Cause, d time.Duration, fn func()) *drowse.Task {
	return (*drowse.Task)(sceneOf(s).After(cause, d, 0, fn))
}

// KeepAwake asks for another tick after the running one.
func KeepAwake(app *drowse.App, cause loop.Cause) { appOf(app).KeepAwake(cause) }

// NoteInput says, inside a tick, that the user did something which the engine has not seen as an event.
func NoteInput(app *drowse.App) { appOf(app).NoteInput() }

// BeforeSync calls fn each time just before the engine looks for changes, so that what fn
// repaints is part of the same frame.
func BeforeSync(app *drowse.App, fn func()) *drowse.Task {
	return (*drowse.Task)(appOf(app).BeforeSync.Add(loop.Cause{}, fn))
}

// AfterTick calls fn at the very end of each tick. It must not change the scene.
func AfterTick(app *drowse.App, fn func()) *drowse.Task {
	return (*drowse.Task)(appOf(app).AfterTick.Add(loop.Cause{}, fn))
}

// WakeIf has pending asked near the end of each tick, and whenever code has run outside a tick.
// If it returns true, another tick follows. It is for state that no node shows.
func WakeIf(app *drowse.App, pending func() bool) {
	a := appOf(app)
	a.WakeIf = append(a.WakeIf, pending)
}

// Package inputs is the part of package ext for optional packages that add to a game's input.
package inputs

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/input"
)

func appOf(app *drowse.App) *core.App { return (*core.Scene)(app.Scene).App() }

// SceneOf returns the scene whose view of the input this is, and whether a modal scene or a pause blocks it.
func SceneOf(in *drowse.Input) (scene *drowse.Scene, blocked bool) {
	inner := (*core.Input)(in)
	return (*drowse.Scene)(inner.Scene()), inner.Blocked()
}

// ReadFirst has fn called in each step of a scene before its updates, until it closes. A scene has one such function.
func ReadFirst(s *drowse.Scene, fn func(drowse.Tick)) {
	inner := (*core.Scene)(s)
	inner.ReadFirst(func(dt float32) { fn(drowse.Tick{Dt: dt, Input: (*drowse.Input)(inner.Input())}) })
}

// SetKey presses or releases a key inside a tick, for a device whose buttons count as keys.
func SetKey(app *drowse.App, key drowse.Key, down bool) {
	appOf(app).SetKey(string(key), input.Device, down)
}

// SetDerivedKey is SetKey for what is no button, such as a stick's direction. Input.AnyPressed ignores it.
func SetDerivedKey(app *drowse.App, key drowse.Key, down bool) {
	appOf(app).SetKey(string(key), input.Derived, down)
}

// Held reports whether a key or a mouse button is down now. Input.Down also counts a tap that is over.
func Held(in *drowse.Input, key drowse.Key) bool {
	return (*core.Input)(in).State().Button(string(key)).Held
}

// Ticks returns a number that is different in each tick.
func Ticks(app *drowse.App) int { return appOf(app).Ticks() }

// Trackpad returns the logarithm of the scale by which a trackpad was pinched since the last step, and where
// the mouse is, if it is over the canvas.
func Trackpad(in *drowse.Input) (logScale float32, mouse geom.Vec, inside bool) {
	state := (*core.Input)(in).State()
	return state.Pinch, state.Mouse.Pos, state.Mouse.Inside
}

// Dragged returns how far the pointer of Input.Pointer moved since the last step while it was pressed, by the left
// or the middle button. It is zero if a node's handler captured the press.
func Dragged(in *drowse.Input) geom.Vec {
	if p := (*core.Input)(in).State().Primary(); !p.Taken {
		return p.Dragged
	}
	return geom.Vec{}
}

// ReclaimDrags gives Input the presses on nodes of a camera's world that have turned into a drag or a pinch.
// Such a pointer's Delta is then all of its way. A node keeps a drag that has moved it, or that it takes.
func ReclaimDrags(c *drowse.Camera) { (*core.Camera)(c).ReclaimDrags() }

// LockMouse says, inside a tick, whether the host has locked the mouse.
func LockMouse(app *drowse.App, locked bool) { appOf(app).LockMouse(locked) }

// Pushed reports whether an analog value from 0 to 1 counts as a held button. It is released at a lower
// value than it is pressed at, so that a trembling thumb presses it only once.
func Pushed(value float32, wasPushed bool) bool { return value >= 0.5 || wasPushed && value >= 0.35 }

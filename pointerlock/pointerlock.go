// Package pointerlock hides the mouse and keeps it in the game, for aiming and steering without edges.
//
// While the mouse is locked, Input.Pointer has its movement in Delta and its buttons as usual. Its position
// stands still, and it reaches no node.
//
// Under go test a request is granted after any click or key press, and Escape ends the lock.
package pointerlock

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Status says whether the mouse is locked.
type Status uint8

// The statuses.
const (
	// Unlocked is the status at first, after Release, and after the player has pressed Escape or left the window.
	Unlocked Status = iota
	Locked
	// Refused means that the mouse is unlocked because the browser turned the last request down.
	Refused
)

type lock struct {
	app       *drowse.App
	device    device.PointerLock
	status    Status
	listeners loop.List[func(Status)]
}

func lockOf(app *drowse.App) *lock {
	return ext.PerApp(app, func() *lock {
		l := &lock{app: app, device: ext.Devices(app).PointerLock}
		if l.device != nil {
			l.device.Listen(l.post)
		}
		return l
	})
}

func (l *lock) post(locked, refused bool) {
	status := Unlocked
	if locked {
		status = Locked
	} else if refused {
		status = Refused
	}
	l.app.Post(func() {
		if !refused && locked == (l.status == Locked) {
			return
		}
		l.status = status
		inputs.LockMouse(l.app, locked)
		l.listeners.Each(func(_ *loop.Task, fn func(Status)) { fn(status) })
	})
}

// Request asks the browser to lock the mouse, and [OnChange] reports its answer. Browsers agree only just after
// a click or a key press, so call it from OnClick or on Pressed.
func Request(app *drowse.App) {
	if l := lockOf(app); l.device != nil {
		l.device.Set(true)
	} else {
		l.post(false, true)
	}
}

// Release unlocks the mouse.
func Release(app *drowse.App) {
	if l := lockOf(app); l.device != nil {
		l.device.Set(false)
	}
}

// StatusOf returns whether the mouse is locked.
func StatusOf(app *drowse.App) Status { return lockOf(app).status }

// OnChange calls fn when the mouse is locked or unlocked, and for each refusal, until the scene closes.
func OnChange(scene *drowse.Scene, fn func(Status)) *drowse.Task {
	if fn == nil {
		panic("pointerlock: the callback is nil")
	}
	task := lockOf(scene.App()).listeners.Add(loop.Cause{}, fn)
	scene.OnClose(task.Stop)
	return (*drowse.Task)(task)
}

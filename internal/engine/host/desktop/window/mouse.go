//go:build drowse_desktop && !js

package window

import (
	"runtime"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// buttons is in the engine's order.
var buttons = []glfw.MouseButton{glfw.MouseButtonLeft, glfw.MouseButtonMiddle, glfw.MouseButtonRight}

type mouse struct {
	pos     geom.Vec // in CSS pixels; it stays while the mouse is locked
	held    [3]bool
	outside bool
	hidden  bool
	locked  bool
	travel  [2]float64 // of a locked mouse, which may grow past what a float32 holds exactly
}

// wheelStep returns the CSS pixels for one of GLFW's units. That is a notch, or ten points of a Mac's trackpad.
func wheelStep() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 100
}

func (w *window) toCSS(x, y float64) geom.Vec { return geom.V(x, y).Scale(w.pixelsPerUnit / w.ratio) }

func (w *window) point(kind platform.EventKind, button int) {
	w.listener.Event(platform.Event{Kind: kind, ID: input.MouseID, Button: button, Pos: w.pos})
}

func (w *window) listenToMouse() {
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		if w.locked {
			w.listener.Event(platform.Event{Kind: platform.MouseMotion, Pos: w.toCSS(x-w.travel[0], y-w.travel[1])})
			w.travel = [2]float64{x, y}
			return
		}
		w.pos = w.toCSS(x, y)
		w.point(platform.PointerMove, 0)
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		i, down := slices.Index(buttons, button), action == glfw.Press
		if i < 0 || w.held[i] == down {
			return
		}
		w.held[i] = down
		if down && runtime.GOOS == "darwin" && !w.locked { // a window without the focus has heard of no move
			w.pos = w.toCSS(w.glfw.GetCursorPos())
		}
		if down {
			w.point(platform.PointerDown, i)
		} else {
			w.point(platform.PointerUp, i)
			w.leave()
		}
	})
	w.glfw.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		w.outside = !entered
		w.leave()
	})
	w.glfw.SetScrollCallback(func(_ *glfw.Window, x, y float64) {
		w.listener.Event(platform.Event{Kind: platform.Wheel, Pos: geom.V(-x*wheelStep(), -y*wheelStep())})
	})
}

// leave waits for the end of a drag, which goes on outside the window.
func (w *window) leave() {
	if w.outside && w.held == [3]bool{} && !w.locked {
		w.point(platform.PointerGone, 0)
	}
}

func (w *window) LockMouse(on bool) {
	w.locked = on
	w.applyCursorMode()
	w.travel[0], w.travel[1] = w.glfw.GetCursorPos()
}

func (w *window) applyCursorMode() {
	mode := glfw.CursorNormal
	if w.locked {
		mode = glfw.CursorDisabled
	} else if w.hidden {
		mode = glfw.CursorHidden
	}
	w.glfw.SetInputMode(glfw.CursorMode, mode)
}

//go:build !js

package editor

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// drag is a selection that the mouse is making.
type drag struct {
	// clicks is 1, 2 or 3 for one by letters, words or paragraphs, and 0 while there is none.
	clicks int
	// from and to are what the press selected, which stays selected.
	from, to int
	mouse    geom.Vec // in the box
}

// Press begins a selection with the first, second or third click in a row. Extend keeps the selection's other end.
// The point is in CSS pixels.
func (e *Editor) Press(p geom.Vec, clicks int, extend bool) {
	e.drag = drag{clicks: clicks, from: e.anchor, to: e.anchor, mouse: e.box.Locate(p)}
	if !extend {
		from, to := e.unitAtMouse()
		e.drag.from, e.drag.to = from.at, to.at
	}
	e.Pull()
}

// Drag follows the mouse, if it is making a selection.
func (e *Editor) Drag(p geom.Vec) {
	if e.drag.clicks > 0 {
		e.drag.mouse = e.box.Locate(p)
		e.Pull()
	}
}

// Release ends the selection.
func (e *Editor) Release() { e.drag = drag{} }

// Pulling reports whether the mouse is held beyond text that is scrolled away. Pull must then be called at intervals.
func (e *Editor) Pulling() bool {
	if e.drag.clicks == 0 || (geom.Rect{Max: e.box.Room()}).Contains(e.drag.mouse) {
		return false
	}
	_, caret := e.dragged()
	return caret.at != e.caret.at
}

// Pull selects up to the mouse, which scrolls if that is outside the box.
func (e *Editor) Pull() { e.selectRange(e.dragged()) }

func (e *Editor) dragged() (anchor int, caret spot) {
	from, to := e.unitAtMouse()
	if from.at < e.drag.from {
		return e.drag.to, from
	}
	to.at = max(to.at, e.drag.to)
	return e.drag.from, to
}

// unitAtMouse returns the spot, the word or the paragraph under the mouse.
func (e *Editor) unitAtMouse() (from, to spot) {
	e.settle()
	r := e.topRow()
	r, _ = e.below(r, int(math.Floor(float64((e.drag.mouse.Y+e.scroll.hidden)/r.LineHeight))))
	nearest, letter := r.spotAt(e.drag.mouse.X - e.left(r.block))
	switch e.drag.clicks {
	case 1:
		return nearest, nearest
	case 2:
		from.at, to.at = e.wordAround(letter)
	default:
		from.at, to.at = e.paragraphAround(letter)
	}
	to.back = true
	return from, to
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
)

// widget is what sliders, checkboxes, choices and tab bars have in common.
type widget struct {
	box
	group   drowse.Group
	theme   Theme
	control *control
	area    shape.Shape // transparent, so that the gaps between the parts take the pointer too
	ring    ring
	// natural returns the size that fits the content.
	natural func() geom.Vec
}

// begin makes the group that the parts go into.
func (w *widget) begin(parent drowse.Parent, theme *Theme, size geom.Vec) {
	w.group, w.theme, w.origin = parent.NewGroup(), themeFor(parent.Scene(), theme), centerOrigin
	w.join(w.group.Node, size)
	w.area, w.ring.parent = shape.New(w.group, shape.Figure{}), w.group
}

// finish makes the control, once all the parts are there.
func (w *widget) finish(traits device.Traits, activate func(), natural func() geom.Vec, draw func()) (Control, fitted) {
	control := newControl(w.group.Node, w.area.Node, traits, activate)
	w.control, w.natural = control.c, natural
	w.redraw = func() {
		w.area.SetFigure(shape.Rect(w.rect()).Fill(drowse.Transparent))
		draw()
		w.control.Changed()
	}
	w.control.redrawRing = w.redraw
	w.fit()
	control.OnState(func(State) { w.redraw() })
	return control, fitted{sized{w.group.Node, &w.box}, w}
}

// fit follows a change of the content.
func (w *widget) fit() {
	size := sizeOr(w.requested, w.natural().Round())
	if w.heightFor != nil {
		size.Y = w.heightFor(size.X)
	}
	w.resize(size)
	w.redraw()
}

// heightAround returns the height of a widget whose text is as high as given.
func (w *widget) heightAround(text float32) float32 {
	return sizeOr(w.requested, geom.V(0, max(text+w.theme.TextSize/2, w.theme.height())).Round()).Y
}

// textColor is that of the labels beside the parts.
func (w *widget) textColor() drowse.Color {
	if w.control.Disabled {
		return w.theme.Muted
	}
	return w.theme.Text
}

// onPart makes a part that is clicked on its own. Its hovers and presses still count as the control's.
func (w *widget) onPart(part drowse.Node, hovering *int, click func()) {
	part.OnPointer(func(e drowse.PointerEvent) {
		switch e.Gesture {
		case drowse.GestureClick:
			if !w.control.Disabled {
				click()
			}
			return
		case drowse.GestureEnter:
			*hovering++
		case drowse.GestureLeave:
			*hovering = max(*hovering-1, 0)
		default:
		}
		w.control.handlePointer(e)
		if w.group.Alive() {
			w.redraw()
		}
	})
}

// partState returns the state of a part that some pointers are over.
func (w *widget) partState(hovering int) State {
	state := w.control.state()
	if hovering == 0 {
		state.Hovered, state.Pressed = false, false
	}
	return state
}

// fitted is sized for a widget, whose content decides what the game leaves open.
type fitted struct {
	sized
	of *widget
}

// SetSize changes the width and height. A zero width or height fits the content.
func (f fitted) SetSize(size geom.Vec) {
	f.checkedBox().request(size)
	f.of.fit()
}

// shrunkAround returns a rectangle of the given size around a center, shrunk in proportion to fit limit.
func shrunkAround(center, size, limit geom.Vec) geom.Rect {
	if size.X > limit.X {
		size = size.Scale(max(limit.X, 0) / size.X)
	}
	if size.Y > limit.Y {
		size = size.Scale(max(limit.Y, 0) / size.Y)
	}
	corner := center.Sub(size.Scale(0.5)).Round()
	return geom.Rect{Min: corner, Max: corner.Add(size)}
}

// columnOf returns the part of r between two values of x. It is never inside out.
func columnOf(r geom.Rect, left, right float32) geom.Rect {
	r.Min.X, r.Max.X = left, max(left, right)
	return r
}

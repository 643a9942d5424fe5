package overlay

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Focus gives e keyboard focus as soon as e is focusable.
func (o *Overlay) Focus(e *Element) { o.pendingFocus, o.pendingBlur = e, false }

// Blur returns keyboard focus from e to the game.
func (o *Overlay) Blur(e *Element) {
	if o.pendingFocus == e {
		o.pendingFocus = nil
	}
	if o.focused == e {
		o.pendingBlur = true
	}
	o.covered = slices.DeleteFunc(o.covered, func(other *Element) bool { return other == e })
}

// Current returns the element that is about to get the focus, or else the one that has it, or nil.
func (o *Overlay) Current() *Element {
	for _, e := range [...]*Element{o.pendingFocus, o.sentFocus, o.focused} {
		if e != nil && e.onPage() && (e.TakesFocus() || e == o.focused) {
			return e
		}
	}
	return nil
}

// FocusWithin reports whether the current element, or one that waits below a modal scene, is on a node or inside it.
func (o *Overlay) FocusWithin(node drowse.Node) bool {
	if e := o.Current(); e != nil && e.inside(node) {
		return true
	}
	return slices.ContainsFunc(o.covered, func(e *Element) bool { return e.inside(node) })
}

func (e *Element) inside(group drowse.Node) bool {
	for n := e.node; n.Alive(); n = n.Parent().Node {
		if n == group {
			return true
		}
	}
	return false
}

// Focusable returns the elements of a scene at which Tab stops, in that order.
func (o *Overlay) Focusable(scene *drowse.Scene) []*Element {
	return slices.DeleteFunc(slices.Clone(o.onPage), func(e *Element) bool { return e.scene != scene || !e.focusable() })
}

func (o *Overlay) moveFocus(to *Element) {
	from := o.focused
	if to != nil {
		o.sentFocus = nil
	}
	if from == to {
		return
	}
	o.focused = to
	if to != nil {
		o.last = to
	}
	if from != nil {
		from.Changed() // it may have waited to be moved in the Tab order
	}
	// What the game asked of the old element must not undo the user's later move.
	o.pendingBlur = false
	if from != nil && from == o.pendingFocus && from.onPage() {
		o.pendingFocus = nil
	}
	if from != nil && from.node.Alive() {
		from.OnFocus(false)
	}
	if to != nil && to.node.Alive() {
		to.OnFocus(true)
	}
}

// noteLeaving remembers an element that leaves the page with the focus. Either a modal scene has come over it, or it has gone.
func (o *Overlay) noteLeaving(e *Element) {
	if e != o.focused && e != o.sentFocus || o.pendingBlur {
		return
	}
	switch state := ext.StateOf(e.scene); {
	case state.Reachable:
		if !o.lost {
			o.Lose(e)
		}
	case !state.Closed && !state.Hidden && state.Above > 0 && !slices.Contains(o.covered, e):
		o.covered = append(o.covered, e)
	}
}

// Lose says that the focus was, or was meant to be, on an element that can no longer have it.
func (o *Overlay) Lose(e *Element) {
	if o.pendingFocus == e {
		o.pendingFocus = nil
	}
	o.last, o.lost = e, e.overlay != nil
}

// LastPlace returns where on the page the focus last was, if that was in a scene.
func (o *Overlay) LastPlace(scene *drowse.Scene) geom.Rect {
	if o.last == nil || o.last.scene != scene {
		return geom.Rect{}
	}
	return o.last.lastRect
}

// uncover gives the focus back to such an element when its scene can be reached again, unless it has gone elsewhere.
func (o *Overlay) uncover() {
	for at, e := range slices.Backward(o.covered) {
		if state := ext.StateOf(e.scene); !state.Closed && !state.Reachable {
			continue
		}
		o.covered = slices.Delete(o.covered, at, at+1)
		switch {
		case o.Current() != nil:
		case e.focusable():
			o.pendingFocus = e
		default:
			o.Lose(e)
		}
	}
}

// flushFocus sends the page what the game has asked of the focus.
func (o *Overlay) flushFocus() {
	o.uncover()
	if o.pendingBlur {
		o.pendingBlur, o.sentFocus = false, nil
		o.page.Focus(0)
	}
	if e := o.pendingFocus; e != nil && (e.focusable() || !e.node.Alive()) {
		o.pendingFocus = nil
		if e.node.Alive() {
			o.page.Focus(e.id)
			if e != o.focused {
				o.sentFocus = e
			}
		}
	}
	if o.lost && o.Lost != nil && o.Current() == nil {
		o.Lost(o.last.scene)
	}
	o.lost = false
}

// Package overlay keeps an HTML element over each control of a game, so that the browser supplies
// focus, text editing and the accessibility tree.
package overlay

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Overlay is the elements of one app.
type Overlay struct {
	// Hovered is the element under the mouse, or nil.
	Hovered *Element

	page         device.Controls
	elements     []*Element // in Tab order
	lastID       int
	focused      *Element
	pendingFocus *Element // gets the focus once it is focusable
	pendingBlur  bool
	handCursor   bool
}

// Of returns the app's overlay. On a host without a controls device, controls work only by pointer.
func Of(app *drowse.App) *Overlay {
	return ext.PerApp(app, func() *Overlay {
		o := &Overlay{page: ext.Devices(app).Controls}
		if o.page != nil {
			o.page.Listen(func(event device.ControlEvent, id int, text string) {
				app.Post(func() {
					ext.NoteInput(app)
					o.deliver(event, id, text)
				})
			})
			ext.AfterTick(app, o.flush)
			ext.WakeIf(app, o.pending)
		}
		return o
	})
}

// DrawsText reports whether the page draws the text of a box that is being edited.
func (o *Overlay) DrawsText() bool { return o.page != nil && o.page.DrawsText() }

// Add keeps e over node until the node is removed. Tab visits the top scene first, and the elements of
// one scene in the order in which they were added.
func (o *Overlay) Add(node drowse.Node, e *Element) {
	if o.page == nil {
		return
	}
	o.lastID++
	e.id, e.node = o.lastID, node
	above := ext.StateOf(node.Scene()).Above
	at := len(o.elements)
	for ; at > 0; at-- {
		if other := o.elements[at-1].node; other.Alive() && ext.StateOf(other.Scene()).Above <= above {
			break
		}
	}
	o.elements = slices.Insert(o.elements, at, e)
}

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
}

func (o *Overlay) deliver(event device.ControlEvent, id int, text string) {
	var e *Element
	if at := slices.IndexFunc(o.elements, func(e *Element) bool { return e.id == id }); at >= 0 && o.elements[at].node.Alive() {
		e = o.elements[at]
	}
	switch {
	case event == device.Focused:
		o.moveFocus(e)
	case e == nil:
	case event == device.Edited:
		e.edit(text)
	// An earlier event of this tick may have made the element unusable.
	case !e.Disabled && e.reachable():
		e.OnActivate()
	}
}

func (o *Overlay) moveFocus(to *Element) {
	from := o.focused
	if from == to {
		return
	}
	o.focused = to
	if from != nil && from.node.Alive() {
		from.OnFocus(false)
	}
	if to != nil && to.node.Alive() {
		to.OnFocus(true)
	}
}

// pending reports whether a change has yet to be sent to the page.
func (o *Overlay) pending() bool {
	moveFocus := o.pendingBlur || o.pendingFocus != nil && o.pendingFocus != o.focused && o.pendingFocus.focusable()
	return moveFocus || slices.ContainsFunc(o.elements, func(e *Element) bool { return e.Content != e.flushed || !e.node.Alive() })
}

// flush brings the page up to date. It must not change the scene, as the tick is over.
func (o *Overlay) flush() {
	previous := 0
	for _, e := range o.elements {
		o.update(e, previous)
		e.flushed = e.Content
		if e.onPage() {
			previous = e.id
		}
	}
	o.elements = slices.DeleteFunc(o.elements, func(e *Element) bool { return !e.node.Alive() })
	if o.pendingBlur {
		o.pendingBlur = false
		o.page.Focus(0)
	}
	if e := o.pendingFocus; e != nil && (e.focusable() || !e.node.Alive()) {
		o.pendingFocus = nil
		if e.node.Alive() {
			o.page.Focus(e.id)
		}
	}
	if handCursor := o.Hovered != nil && o.Hovered.focusable(); handCursor != o.handCursor {
		o.handCursor = handCursor
		o.page.SetHand(handCursor)
	}
}

func (o *Overlay) update(e *Element, previous int) {
	place := placeOf(e)
	fresh := e.place.Rect.Empty()
	if place.Rect.Empty() {
		e.place = (device.Place{})
		if !fresh {
			o.page.Remove(e.id)
		}
		return
	}
	if fresh {
		o.page.Insert(e.id, previous, e.Role)
		e.sent.Text, e.sent.Percent = "", 0
	}
	if fresh || e.Traits != e.sent.Traits {
		e.sent.Traits = e.Traits
		o.page.Describe(e.id, &e.Traits)
	}
	if place != e.place {
		e.place = place
		o.page.Place(e.id, place)
	}
	if e.Text != e.sent.Text {
		e.sent.Text = e.Text
		o.page.SetText(e.id, e.Text)
	}
	if e.Percent != e.sent.Percent {
		e.sent.Percent = e.Percent
		o.page.SetPercent(e.id, e.Percent)
	}
}

// placeOf rounds to whole CSS pixels, so that a smaller movement writes nothing.
func placeOf(e *Element) device.Place {
	if !e.node.Alive() {
		return device.Place{}
	}
	rect := ext.ReachableRect(e.node)
	place := device.Place{Rect: geom.Rect{Min: rect.Min.Round(), Max: rect.Max.Round()}}
	if e.Role == device.Textbox {
		percent := 100 * ext.PlacementOf(e.node).Matrix.Y.Len()
		place.Scale = cmp.Or(float32(int(percent+0.5)), 1) / 100
	}
	return place
}

// Package overlay keeps an HTML element over each control of a game, so that the browser supplies
// focus, text editing and the accessibility tree.
package overlay

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Overlay is the elements of one app.
type Overlay struct {
	// Hovered is the element under the mouse, or nil.
	Hovered *Element

	page         device.Controls
	elements     map[int]*Element // by id
	onPage       []*Element       // in Tab order
	dirty        []*Element
	lastID       int
	focused      *Element
	pendingFocus *Element // gets the focus once it is focusable
	pendingBlur  bool
	handCursor   bool
}

// Of returns the app's overlay. On a host without a controls device, controls work only by pointer.
func Of(app *drowse.App) *Overlay {
	return ext.PerApp(app, func() *Overlay {
		o := &Overlay{page: ext.Devices(app).Controls, elements: map[int]*Element{}}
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
	e.overlay, e.id, e.node, e.scene = o, o.lastID, node, node.Scene()
	o.elements[e.id] = e
	e.Changed()
	ext.OnPlace(node, e.locate)
	node.OnRemove(func() {
		delete(o.elements, e.id)
		e.next = device.Place{}
		e.Changed()
	})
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
	e := o.elements[id]
	switch {
	case event == device.Focused:
		o.moveFocus(e)
	case e == nil:
	case event == device.Edited, event == device.Stepped:
		e.receive(event, text)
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

// pending reports whether a change has yet to be sent to the page.
func (o *Overlay) pending() bool {
	moveFocus := o.pendingBlur || o.pendingFocus != nil && o.pendingFocus != o.focused && o.pendingFocus.focusable()
	return moveFocus || slices.ContainsFunc(o.dirty, func(e *Element) bool { return e.Content != e.flushed || !e.node.Alive() })
}

// flush brings the page up to date. It must not change the scene, as the tick is over.
func (o *Overlay) flush() {
	for _, e := range o.dirty {
		o.update(e)
		e.flushed, e.dirty = e.Content, false
	}
	clear(o.dirty)
	o.dirty = o.dirty[:0]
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

func (o *Overlay) update(e *Element) {
	place := e.next
	fresh := e.place.Rect.Empty()
	if place.Rect.Empty() {
		e.place = (device.Place{})
		if !fresh {
			at := slices.Index(o.onPage, e)
			o.onPage = slices.Delete(o.onPage, at, at+1)
			o.page.Remove(e.id)
		}
		return
	}
	if fresh {
		o.insert(e)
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

func (o *Overlay) insert(e *Element) {
	at, previous := o.tabIndex(e), 0
	if at > 0 {
		previous = o.onPage[at-1].id
	}
	o.onPage = slices.Insert(o.onPage, at, e)
	o.page.Insert(e.id, previous, &e.Traits)
}

// tabIndex returns where an element belongs in onPage.
func (o *Overlay) tabIndex(e *Element) int {
	first := -1 // of the same scene
	for at, other := range slices.Backward(o.onPage) {
		if other.scene == e.scene {
			if other.id < e.id {
				return at + 1
			}
			first = at
		}
	}
	if first >= 0 {
		return first
	}
	above, at := ext.StateOf(e.scene).Above, len(o.onPage)
	for at > 0 && ext.StateOf(o.onPage[at-1].scene).Above > above {
		at--
	}
	return at
}

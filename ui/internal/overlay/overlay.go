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

	// The hooks are nil until the part of package ui that needs them is used.

	// Locate appends the node's place in its layout to path, and returns the element of the outermost scroll view around it, or nil.
	Locate func(node drowse.Node, path []uint32) (_ []uint32, holder *Element)
	// Reveal scrolls a node into view.
	Reveal func(drowse.Node)
	// TakeClick may use a click that was meant for a control.
	TakeClick func(control drowse.Node) (taken bool)
	// Lost is told after a tick in which the element with the focus has gone. It must not change the scene.
	Lost func(*drowse.Scene)
	// Leave receives an arrow key that a text box has no use for.
	Leave func(field drowse.Node, key drowse.Key)
	// Attend is told when a pointer or the focus comes to a control or leaves it, for tooltips.
	Attend func(node drowse.Node, by Attention, came bool)

	page         device.Controls
	elements     map[int]*Element // by id
	onPage       []*Element       // in Tab order
	dirty        []*Element
	lastID       int
	focused      *Element
	pendingFocus *Element   // gets the focus once it is focusable
	sentFocus    *Element   // the page has been told to focus it, and has yet to confirm
	covered      []*Element // they had the focus when a modal scene came over them
	last         *Element   // had the focus last
	lost         bool       // it has gone in this tick
	pendingBlur  bool
	handCursor   bool
}

// Attention is what has come to a control.
type Attention int

// The kinds of attention.
const (
	ByPointer Attention = iota
	ByFocus
)

// Of returns the app's overlay. On a host without a controls device, controls work only by pointer.
func Of(app *drowse.App) *Overlay {
	return ext.PerApp(app, func() *Overlay {
		o := &Overlay{page: ext.Devices(app).Controls, elements: map[int]*Element{}, Attend: func(drowse.Node, Attention, bool) {}}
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
// one scene in the order in which they were added, except that those in a layout follow it.
func (o *Overlay) Add(node drowse.Node, e *Element) {
	if o.page == nil {
		return
	}
	o.lastID++
	e.overlay, e.id, e.node, e.scene = o, o.lastID, node, node.Scene()
	o.elements[e.id] = e
	e.Changed()
	e.placer = ext.OnPlace(node, e.locate)
	node.OnRemove(func() {
		delete(o.elements, e.id)
		e.next = device.Place{}
		e.Changed()
	})
}

// NextSerial returns a number that orders something after all the elements so far.
func (o *Overlay) NextSerial() uint32 {
	o.lastID++
	return uint32(o.lastID)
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

// pending reports whether a change has yet to be sent to the page.
func (o *Overlay) pending() bool {
	moveFocus := o.pendingBlur || o.pendingFocus != nil && o.pendingFocus != o.focused && o.pendingFocus.focusable()
	return moveFocus || slices.ContainsFunc(o.dirty, func(e *Element) bool { return e.Content != e.flushed || !e.node.Alive() })
}

// flush brings the page up to date. It must not change the scene, as the tick is over.
func (o *Overlay) flush() {
	// In Tab order, each new element goes to the end of its scene's, which is found at once.
	slices.SortFunc(o.dirty, func(a, b *Element) int { return slices.Compare(a.order, b.order) })
	for _, e := range o.dirty {
		o.update(e)
		e.flushed, e.dirty = e.Content, false
	}
	clear(o.dirty)
	o.dirty = o.dirty[:0]
	o.flushFocus()
	if handCursor := o.Hovered != nil && o.Hovered.focusable() && !o.Hovered.Disabled; handCursor != o.handCursor {
		o.handCursor = handCursor
		o.page.SetHand(handCursor)
	}
}

func (o *Overlay) update(e *Element) {
	place := e.next
	fresh := e.place.Rect.Empty()
	if place.Rect.Empty() {
		if !fresh {
			o.noteLeaving(e)
			o.remove(e)
		}
		return
	}
	// Moving an element in the page would take its focus away.
	if !fresh && !slices.Equal(e.order, e.sentOrder) && e != o.Current() {
		o.remove(e)
		fresh = true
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
		e.place, e.lastRect = place, place.Rect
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

func (o *Overlay) remove(e *Element) {
	at := slices.Index(o.onPage, e)
	o.onPage, e.place = slices.Delete(o.onPage, at, at+1), device.Place{}
	if o.sentFocus == e {
		o.sentFocus = nil
	}
	o.page.Remove(e.id)
}

func (o *Overlay) insert(e *Element) {
	e.sentOrder = append(e.sentOrder[:0], e.order...)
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
			if slices.Compare(other.sentOrder, e.order) < 0 {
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

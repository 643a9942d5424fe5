// Package overlay keeps an element of the page over each control of a game, so that the
// browser supplies focus, text editing and the accessibility tree.
package overlay

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Page holds the elements. Its methods are called only for what has changed.
type Page interface {
	// Insert adds an element after another, or first for 0.
	Insert(id, after int, role Role)
	Remove(id int)
	Describe(id int, traits *Traits)
	Place(id int, place Place)
	SetText(id int, text string)
	SetPercent(id, percent int)
	// Focus gives an element the keyboard, or the canvas for 0.
	Focus(id int)
	// SetHand shows the cursor that means "can be clicked".
	SetHand(on bool)
}

// Event is what the user did to an element.
type Event int

// The events. internal/engine/host/web/ui has the same numbers.
const (
	// Focused has the id 0 when no element has the keyboard.
	Focused Event = iota
	Activated
	Edited
)

// Overlay is the elements of one app.
type Overlay struct {
	// Hovered is the element under the mouse, or nil.
	Hovered *Element

	app      *core.App
	page     Page
	elements []*Element // in Tab order
	lastID   int
	focused  *Element
	wanted   *Element // is to be focused once it can be
	blur     bool
	hand     bool
}

// Of returns the app's overlay. The first call gives it its page.
func Of(app *core.App, newPage func(*Overlay) Page) *Overlay {
	return core.Part(app, func() *Overlay {
		o := &Overlay{app: app}
		o.page = newPage(o)
		app.OnTick.Add(loop.Cause{}, o.flush)
		return o
	})
}

// Page returns the page that the overlay writes to.
func (o *Overlay) Page() Page { return o.page }

// Add keeps e over node until that is removed. Tab visits the top scene first, and the
// elements of one scene in the order in which they were added.
func (o *Overlay) Add(node scene.Ref, e *Element) {
	o.lastID++
	e.id, e.node = o.lastID, node
	above := core.LayerOf(node).Scene().ScenesAbove()
	at := len(o.elements)
	for ; at > 0; at-- {
		if other := o.elements[at-1].node; other.Alive() && core.LayerOf(other).Scene().ScenesAbove() <= above {
			break
		}
	}
	o.elements = slices.Insert(o.elements, at, e)
	o.Changed()
}

// Changed asks for a tick, for a change that the canvas does not show.
func (o *Overlay) Changed() { o.app.Store.Stir() }

// Focus gives e the keyboard as soon as it is focusable.
func (o *Overlay) Focus(e *Element) {
	if o.wanted != e && (o.focused != e || o.blur) {
		o.Changed()
	}
	o.wanted, o.blur = e, false
}

// Blur hands the keyboard from e back to the game.
func (o *Overlay) Blur(e *Element) {
	if o.wanted == e {
		o.wanted = nil
	}
	if o.focused == e {
		o.blur = true
		o.Changed()
	}
}

// Current returns the element that has the keyboard, or nil.
func (o *Overlay) Current() *Element { return o.focused }

// Elements returns those that are on the page, in order.
func (o *Overlay) Elements() []*Element {
	return slices.DeleteFunc(slices.Clone(o.elements), func(e *Element) bool { return !e.onPage() })
}

// Post delivers an event in the next tick.
func (o *Overlay) Post(event Event, id int, text string) {
	o.app.Post(func() { o.deliver(event, id, text) })
}

func (o *Overlay) deliver(event Event, id int, text string) {
	var e *Element
	if at := slices.IndexFunc(o.elements, func(e *Element) bool { return e.id == id }); at >= 0 && o.elements[at].node.Alive() {
		e = o.elements[at]
	}
	switch {
	case event == Focused:
		o.moveFocus(e)
	case e == nil:
	case event == Edited:
		e.edit(text)
	// An earlier event of this tick may have put the element out of reach.
	case !e.Disabled && e.node.Shown() && core.LayerOf(e.node).Scene().Reachable():
		e.OnActivate()
	}
}

func (o *Overlay) moveFocus(to *Element) {
	from := o.focused
	if from == to {
		return
	}
	if o.focused = to; from != nil && from.node.Alive() {
		from.OnFocus(false)
	}
	if to != nil && to.node.Alive() {
		to.OnFocus(true)
	}
}

// flush brings the page up to date. It must not change the scene, as the tick is over.
func (o *Overlay) flush() {
	previous := 0
	for _, e := range o.elements {
		if o.update(e, previous); e.onPage() {
			previous = e.id
		}
	}
	o.elements = slices.DeleteFunc(o.elements, func(e *Element) bool { return !e.node.Alive() })
	if o.blur {
		o.blur = false
		o.page.Focus(0)
	}
	if e := o.wanted; e != nil && (e.Focusable() || !e.node.Alive()) {
		if o.wanted = nil; e.node.Alive() {
			o.page.Focus(e.id)
		}
	}
	if hand := o.Hovered != nil && o.Hovered.Focusable(); hand != o.hand {
		o.hand = hand
		o.page.SetHand(hand)
	}
}

func (o *Overlay) update(e *Element, previous int) {
	place := o.placeOf(e)
	fresh := e.place.Rect.Empty()
	if place.Rect.Empty() {
		if e.place = (Place{}); !fresh {
			o.page.Remove(e.id)
		}
		return
	}
	if fresh {
		o.page.Insert(e.id, previous, e.Role)
		e.sent.text, e.sent.percent = "", 0
	}
	if fresh || e.Traits != e.sent.traits {
		e.sent.traits = e.Traits
		o.page.Describe(e.id, &e.Traits)
	}
	if place != e.place {
		e.place = place
		o.page.Place(e.id, place)
	}
	if e.Text != e.sent.text {
		e.sent.text = e.Text
		o.page.SetText(e.id, e.Text)
	}
	if e.Percent != e.sent.percent {
		e.sent.percent = e.Percent
		o.page.SetPercent(e.id, e.Percent)
	}
}

// placeOf rounds to whole CSS pixels, so that a smaller movement writes nothing.
func (o *Overlay) placeOf(e *Element) Place {
	if !e.node.Alive() {
		return Place{}
	}
	rect := core.ReachableRect(e.node)
	place := Place{Rect: geom.Rect{Min: rect.Min.Round(), Max: rect.Max.Round()}}
	if e.Role == Textbox {
		layer, matrix := core.LayerOf(e.node), e.node.Matrix()
		from, to := layer.ToScreen(geom.Vec{}), layer.ToScreen(matrix.Y.Scale(100))
		percent := o.app.ToElement(to).Dist(o.app.ToElement(from))
		place.Scale = cmp.Or(float32(int(percent+0.5)), 1) / 100
	}
	return place
}

// Stale reports whether an element would move, come or go in the next tick.
func (o *Overlay) Stale() bool {
	return slices.ContainsFunc(o.elements, func(e *Element) bool {
		place := o.placeOf(e)
		return place != e.place && (!place.Rect.Empty() || !e.place.Rect.Empty())
	})
}

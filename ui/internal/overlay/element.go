package overlay

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Element is the HTML element that represents a node. Its owner writes the exported fields and calls
// Changed, and the page is updated at the end of the tick.
type Element struct {
	Content

	// OnActivate is for a button's click and a text box's Enter. A progress bar has no callbacks.
	OnActivate func()
	OnFocus    func(focused bool)
	OnEdit     func()
	// OnValue receives the value that a screen reader has given a slider or a tab list, and OnStep its keys.
	OnValue func(value float32)
	OnStep  func(key drowse.Key)
	// Refresh, if set, may write the content whenever the node may have changed on the page.
	Refresh func()

	// Owner is the control that the element belongs to, or nil.
	Owner any

	overlay *Overlay // nil on a host without a page
	scene   *drowse.Scene
	dirty   bool         // it is in overlay.dirty
	next    device.Place // where it belongs at the end of this tick
	placer  ext.Placer

	hidden           bool
	lastRect         geom.Rect // where it last was on the page
	order, sentOrder []uint32
	waiting          map[*Element]bool // for a scroll view, the elements in it that are off the page because it is

	id      int
	node    drowse.Node
	place   device.Place // its Rect is empty while the page has no element
	sent    Content      // what the page's element holds
	flushed Content      // the content as of the last tick, even if the page has no element
}

// Content is everything that an element sends to the page, except its position.
type Content struct {
	device.Traits
	Text    string
	Percent int
}

// Changed has the end of the tick compare the element with the page's.
func (e *Element) Changed() {
	if e.overlay != nil && !e.dirty {
		e.dirty = true
		e.overlay.dirty = append(e.overlay.dirty, e)
	}
}

// Node returns the node that the element lies over.
func (e *Element) Node() drowse.Node { return e.node }

// SetHidden keeps the element off the page, or lets it back.
func (e *Element) SetHidden(hidden bool) {
	if e.hidden != hidden && e.overlay != nil {
		e.hidden = hidden
		e.placer.Refresh()
	}
}

// locate finds the element's place. It rounds to whole CSS pixels, so that a smaller movement writes nothing.
func (e *Element) locate() (onPage bool) {
	var rect geom.Rect
	if !e.hidden {
		rect = e.enclosed(ext.ReachableRect(e.node))
	}
	e.next = device.Place{Rect: geom.Rect{Min: rect.Min.Round(), Max: rect.Max.Round()}}
	if e.Role == device.Textbox {
		percent := 100 * ext.PlacementOf(e.node).Matrix.Y.Len()
		e.next.Scale = cmp.Or(float32(int(percent+0.5)), 1) / 100
	}
	if e.Refresh != nil && !rect.Empty() {
		e.Refresh()
	}
	e.Changed()
	return !rect.Empty()
}

func (e *Element) focusable() bool { return e.onPage() && e.TakesFocus() }

func (e *Element) onPage() bool { return e.node.Alive() && !e.hidden && !e.place.Rect.Empty() }

func (e *Element) reachable() bool {
	return !e.hidden && !ext.AppearanceOf(e.node).Hidden && ext.StateOf(e.node.Scene()).Reachable
}

// receive handles an Edited or a Stepped event.
func (e *Element) receive(event device.ControlEvent, text string) {
	usable := !e.Disabled && e.reachable()
	switch {
	case e.Role == device.Textbox && event == device.Stepped:
		if usable && e.overlay.Leave != nil {
			e.overlay.Leave(e.node, drowse.Key(text))
		}
	case e.Role == device.Textbox:
		e.edit(text)
	case event == device.Stepped:
		if usable {
			e.OnStep(drowse.Key(text))
		}
	default:
		value, err := strconv.ParseFloat(text, 32)
		if err != nil {
			return
		}
		// A slider's element has moved already, and must move back if the control refuses the value.
		if e.Role == device.Slider {
			e.sent.Value = float32(value)
			e.Changed()
		}
		if usable {
			e.OnValue(float32(value))
		}
	}
}

// edit receives the text that the page's element now holds.
func (e *Element) edit(text string) {
	before, text := e.Text, e.Fit(text)
	e.Text = text
	// Keep what was typed between a submit and the game's clearing of the box.
	if added, ok := strings.CutPrefix(text, e.sent.Text); ok && before != e.sent.Text {
		e.Text = e.Fit(before + added)
	}
	e.sent.Text = text
	e.Changed()
	if e.Text != before {
		e.OnEdit()
	}
}

// Announce has a screen reader say a text.
func (o *Overlay) Announce(text string) {
	if o.page != nil {
		o.page.Announce(text)
	}
}

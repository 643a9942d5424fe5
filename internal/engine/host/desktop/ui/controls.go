//go:build !js

// Package ui does for a game's controls what a page's elements do in a browser: it keeps the focus, turns keys
// into their events, and edits text. The game draws all of it.
package ui

import (
	"runtime"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/ui/editor"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

func init() {
	desktop.Plug(func(h *desktop.Host) {
		h.Devices.Controls = &controls{host: h, elements: map[int]*element{}, boxes: map[int]device.TextBox{}}
	})
}

// controls is a device.Windowed, and the host's desktop.Filter.
type controls struct {
	host     *desktop.Host
	deliver  func(event device.ControlEvent, id int, text string)
	elements map[int]*element
	order    []*element // of the Tab key
	boxes    map[int]device.TextBox
	focused  *element // nil for the game
	window   platform.State
	keys     keys
	mouse    mouse
	blink    blink
}

type element struct {
	device.Traits
	device.Place
	id int
	// Only a text box has these.
	box    device.TextBox
	editor *editor.Editor
}

// editable reports whether an element, which may be nil, takes text.
func (e *element) editable() bool { return e != nil && e.editor != nil && !e.Disabled }

// Listen also takes the input, since until then there are no controls.
func (c *controls) Listen(deliver func(device.ControlEvent, int, string)) {
	c.deliver, c.window = deliver, c.host.State()
	c.host.SetFilter(c)
}

// DrawsText is true, so that a field leaves its text to the View.
func (*controls) DrawsText() bool { return true }

func (c *controls) SetTextBox(id int, box device.TextBox) {
	if box == nil {
		delete(c.boxes, id)
		return
	}
	c.boxes[id] = box
	if e := c.elements[id]; e != nil {
		e.editor.Relayout()
	}
}

func (c *controls) Insert(id, after int, traits *device.Traits) {
	e := &element{Traits: *traits, id: id, box: c.boxes[id]}
	if e.box != nil {
		e.editor = editor.New(e.box, &e.Traits, c.host.Window, runtime.GOOS)
	}
	at := len(c.order) // mostly it is the last
	for at > 0 && c.order[at-1].id != after {
		at--
	}
	c.elements[id], c.order = e, slices.Insert(c.order, at, e)
}

func (c *controls) Remove(id int) {
	e := c.elements[id]
	if e == c.focused {
		c.focus(nil)
	}
	at := slices.Index(c.order, e)
	c.order = slices.Delete(c.order, at, at+1)
	delete(c.elements, id)
	c.moved(e)
}

func (c *controls) Describe(id int, traits *device.Traits) {
	e := c.elements[id]
	e.Traits = *traits
	if e.editor != nil && e.Disabled {
		e.editor.Rewind()
	}
	c.moved(e)
}

func (c *controls) Place(id int, place device.Place) {
	e := c.elements[id]
	e.Place = place
	c.moved(e)
}

func (c *controls) SetText(id int, text string) {
	if e := c.elements[id]; e.editor != nil {
		e.editor.SetText(text)
	}
}

func (c *controls) Focus(id int) {
	e := c.elements[id]
	if e != nil && e == c.focused { // the game waits for an answer
		c.deliver(device.Focused, id, "")
	}
	c.focus(e)
}

func (c *controls) focus(to *element) {
	from := c.focused
	if from == to {
		return
	}
	c.focused, c.keys.spaceDown, c.keys.keypad = to, false, desktop.Key{}
	if from != nil && from.editor != nil {
		from.editor.Rewind()
	}
	if to == nil {
		c.deliver(device.Focused, 0, "")
		return
	}
	c.host.ReleaseKeys()
	if to.editor != nil {
		to.editor.Focus()
		c.blink.restart = true
	}
	c.deliver(device.Focused, to.id, "")
}

// SetPercent and Announce are for screen readers, which a window does not have.

func (*controls) SetPercent(_, _ int) {}
func (*controls) Announce(string)     {}

//go:build !js

package ui

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Presses count as clicks in a row if they are this close, in time and in CSS pixels.
const (
	clickTime     = 500 * time.Millisecond
	clickDistance = 4
)

const leftButton = 0

type mouse struct {
	pos                  geom.Vec
	inside, locked, hand bool
	// held has a bit for each button that is down. They all belong to where the first went down: to box, or to the game if that is nil.
	held uint
	box  *element

	clicks    int
	clickedAt time.Duration
	clickPos  geom.Vec
}

// Event implements desktop.Filter. As on a page, a text box lies above the game and takes the presses on it.
func (c *controls) Event(e platform.Event) (taken bool) {
	m := &c.mouse
	switch e.Kind {
	case platform.PointerMove:
		m.pos, m.inside, m.locked = e.Pos, true, false
		taken = m.box != nil
		if taken && m.box == c.focused {
			c.edit(m.box, func() { m.box.editor.Drag(e.Pos) })
		}
	case platform.PointerDown:
		taken = c.press(e)
	case platform.PointerUp:
		taken = m.box != nil
		c.release(1 << e.Button)
	case platform.PointerGone:
		m.inside = false
		c.release(m.held)
	case platform.MouseMotion:
		m.locked = true
	case platform.Wheel:
		return c.wheel(e.Pos.Y)
	case platform.StateChange:
		c.setWindow(e.State)
	default:
	}
	c.showCursor()
	return taken
}

func (c *controls) setWindow(state platform.State) {
	if state&platform.Unfocused != 0 {
		c.keys = keys{}
	}
	c.window, c.blink.restart = state, true
}

func (c *controls) press(e platform.Event) (taken bool) {
	m := &c.mouse
	m.pos, m.inside = e.Pos, true
	c.release(1 << e.Button) // its release may have gone to another window
	first := m.held == 0
	m.held |= 1 << e.Button
	if !first {
		return m.box != nil
	}
	m.box = c.boxAtMouse()
	box, wasFocused := m.box, m.box == c.focused
	if box != nil && e.Button == leftButton {
		if !wasFocused {
			box.editor.Rewind()
		}
		clicks := m.countClick(c.host.Window.Now())
		c.edit(box, func() { box.editor.Press(e.Pos, clicks, c.keys.shift && wasFocused) })
	}
	c.focus(box)
	return box != nil
}

// countClick returns 1, 2 or 3.
func (m *mouse) countClick(now time.Duration) int {
	if now-m.clickedAt > clickTime || m.pos.Sub(m.clickPos).Len() > clickDistance {
		m.clicks = 0
	}
	m.clicks, m.clickedAt, m.clickPos = min(m.clicks+1, 3), now, m.pos
	return m.clicks
}

func (c *controls) release(buttons uint) {
	m := &c.mouse
	m.held &^= buttons
	if m.box != nil && m.held&(1<<leftButton) == 0 {
		m.box.editor.Release()
	}
	if m.held == 0 {
		m.box = nil
	}
}

// wheel scrolls the text that is being edited. If that has no need, the game may scroll what is around it.
func (c *controls) wheel(travel float32) (taken bool) {
	box := c.boxAtMouse()
	if box != nil && box == c.focused {
		c.edit(box, func() { taken = box.editor.Wheel(travel / box.Scale) })
	}
	return taken
}

func (c *controls) boxAtMouse() *element {
	if !c.mouse.inside || c.mouse.locked || len(c.boxes) == 0 {
		return nil
	}
	for _, e := range slices.Backward(c.order) {
		// One that is scrolled away waits in a single pixel.
		if e.editable() && e.Rect.Contains(c.mouse.pos) && e.Rect.Size() != geom.V(1, 1) {
			return e
		}
	}
	return nil
}

func (c *controls) SetHand(on bool) {
	c.mouse.hand = on
	c.showCursor()
}

// moved is told of an element that may have come under a still mouse, or gone from there.
func (c *controls) moved(e *element) {
	if e.editor != nil {
		c.showCursor()
	}
}

func (c *controls) showCursor() {
	name := ""
	switch m := &c.mouse; {
	case m.box != nil || m.held == 0 && c.boxAtMouse() != nil:
		name = "text"
	case m.hand:
		name = "pointer"
	}
	c.host.SetControlCursor(name)
}

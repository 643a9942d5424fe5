//go:build !js

package ui

import (
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

type keys struct {
	shift bool
	// spaceDown is true while Space holds the focused button down.
	spaceDown bool
	// swallowed is true if what the last key types must go nowhere.
	swallowed bool
	// keypad is what a key of the number pad stands for without Num Lock, until that key types a digit after all.
	keypad desktop.Key
}

// Key implements desktop.Filter.
func (c *controls) Key(k desktop.Key) (taken bool) {
	c.keys.shift, c.keys.swallowed = k.Shift, false
	if strings.HasPrefix(k.Code, "Shift") { // X11 reports the modifiers from before the key
		c.keys.shift = k.Down
	}
	c.finishKeypad()
	e := c.focused
	switch {
	case !k.Down:
		if k.Code == "Space" && c.keys.spaceDown {
			c.keys.spaceDown = false
			c.deliver(device.Activated, e.id, "")
		}
		return false
	case k.Code == "Tab":
		c.tab(k)
		return true
	case e == nil || e.editor != nil && e.Disabled:
		return false
	case e.editor != nil:
		c.editKey(e, k)
		return true
	}
	c.keys.swallowed = !e.Disabled && c.operate(e, k) || k.Control || k.Alt
	return c.keys.swallowed
}

func (c *controls) tab(k desktop.Key) {
	if k.Control || k.Alt || k.Meta {
		return
	}
	direction := 1
	if k.Shift {
		direction = -1
	}
	next := device.NextStop(c.order, c.focused, direction, (*element).TakesFocus)
	c.focus(next)
	if next.editable() && !next.Multiline {
		next.editor.SelectAll()
	}
}

func isEnter(k desktop.Key) bool { return k.Code == "Enter" || k.Code == "NumpadEnter" }

// operate reports whether a control that is no text box has a use for a key.
func (c *controls) operate(e *element, k desktop.Key) (used bool) {
	switch pressable := device.IsPressable(e.Role); {
	case pressable && isEnter(k):
		if !k.Repeat && !k.Alt && !k.Meta {
			c.deliver(device.Activated, e.id, "")
		}
	case pressable && k.Code == "Space":
		c.keys.spaceDown = c.keys.spaceDown || !k.Repeat && !k.Alt && !k.Meta
	case device.IsStep(e.Role, k.Code) && !k.Control && !k.Alt && !k.Meta:
		c.deliver(device.Stepped, e.id, k.Code)
	default:
		return false
	}
	return true
}

// Text implements desktop.Filter.
func (c *controls) Text(text string) (taken bool) {
	c.keys.keypad = desktop.Key{}
	e := c.focused
	if c.keys.swallowed || !e.editable() {
		return c.keys.swallowed
	}
	c.edit(e, func() { e.editor.Type(text) })
	return true
}

var keypadKeys = map[string]string{
	"Numpad0": "Insert", "Numpad1": "End", "Numpad2": "ArrowDown", "Numpad3": "PageDown", "Numpad4": "ArrowLeft",
	"Numpad6": "ArrowRight", "Numpad7": "Home", "Numpad8": "ArrowUp", "Numpad9": "PageUp", "NumpadDecimal": "Delete",
}

// finishKeypad carries out a key of the number pad that has typed nothing by the time of the next event.
func (c *controls) finishKeypad() {
	k := c.keys.keypad
	c.keys.keypad = desktop.Key{}
	if k.Code != "" && c.focused.editable() {
		c.editKey(c.focused, k)
	}
}

func (c *controls) editKey(e *element, k desktop.Key) {
	switch {
	case k.Code == "Escape":
		c.focus(nil)
	case isEnter(k) && (!e.Multiline || k.Control || k.Meta):
		if !k.Repeat {
			c.deliver(device.Activated, e.id, "")
		}
	case isEnter(k):
		c.edit(e, func() { e.editor.Type("\n") })
	case keypadKeys[k.Code] != "":
		if !k.Control && !k.Alt && !k.Meta { // those keep a digit from being typed too
			c.keys.keypad = desktop.Key{Code: keypadKeys[k.Code], Down: true, Shift: k.Shift}
		}
	default:
		atEdge := k.Code == "ArrowUp" && (!e.Multiline || e.editor.AtStart()) || k.Code == "ArrowDown" && (!e.Multiline || e.editor.AtEnd())
		if atEdge && !k.Shift && !k.Control && !k.Alt && !k.Meta {
			c.deliver(device.Stepped, e.id, k.Code)
		}
		c.edit(e, func() { c.keys.swallowed = e.editor.Key(k) && k.Character != "" })
	}
}

// edit runs what the user does to a text box, and tells the game.
func (c *controls) edit(e *element, do func()) {
	before := e.editor.Text()
	do()
	c.blink.restart = true
	e.box.Touched()
	if text := e.editor.Text(); text != before {
		c.deliver(device.Edited, e.id, text)
	}
}

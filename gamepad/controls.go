package gamepad

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/input"
)

// Button is a button by its place, since makers disagree on the letters.
type Button uint8

// The buttons of the standard mapping, in its order.
const (
	South Button = iota // A on an Xbox controller, the cross on a PlayStation's
	East
	West
	North
	LeftBumper
	RightBumper
	LeftTrigger
	RightTrigger
	Select
	Start
	LeftStickButton
	RightStickButton
	Up
	Down
	Left
	Right
	Home
)

const everyPad = -1

// Controls is the buttons and sticks of one gamepad, or of all. Read them in OnUpdate.
type Controls struct {
	scene *core.Scene
	hub   *hub
	index int
}

func (c *Controls) slots() []*slot {
	all := c.hub.slots
	if c.index == everyPad {
		return all
	}
	if c.index >= len(all) {
		return nil
	}
	return all[c.index : c.index+1]
}

// readable is slots, but none under a modal scene.
func (c *Controls) readable() []*slot {
	if c.scene.Input().State() != c.hub.app.Keys() {
		return nil
	}
	return c.slots()
}

func (c *Controls) button(b Button) (merged input.Button) {
	if b >= device.PadButtons {
		return merged
	}
	for _, s := range c.readable() {
		key := c.hub.app.Keys().Key(s.keys[b])
		merged = input.Button{Held: merged.Held || key.Held, Pressed: merged.Pressed || key.Pressed, Released: merged.Released || key.Released}
	}
	return merged
}

// Connected reports whether there is a gamepad.
func (c *Controls) Connected() bool {
	return slices.ContainsFunc(c.slots(), func(s *slot) bool { return s.state.Connected != 0 })
}

// Down reports whether a button is held. A tap between two ticks counts as held for one step.
func (c *Controls) Down(b Button) bool { return c.button(b).Down() }

// Pressed reports whether a button went down since the last step.
func (c *Controls) Pressed(b Button) bool { return c.button(b).Pressed }

// Released reports whether a button came up since the last step.
func (c *Controls) Released(b Button) bool { return c.button(b).Released }

// Value returns how far a trigger or another button is pushed, from 0 to 1.
func (c *Controls) Value(b Button) (value float32) {
	if b >= device.PadButtons {
		return 0
	}
	for _, s := range c.readable() {
		value = max(value, s.state.Values[b])
	}
	return value
}

// LeftStick returns the left stick's direction, with y downwards. Its length grows from
// 0 at the edge of the dead zone to 1.
func (c *Controls) LeftStick() geom.Vec { return c.stick(0) }

// RightStick is LeftStick for the other.
func (c *Controls) RightStick() geom.Vec { return c.stick(1) }

func (c *Controls) stick(which int) (farthest geom.Vec) {
	for _, s := range c.readable() {
		if v := s.stick(which, c.hub.deadZone); v.Len() > farthest.Len() {
			farthest = v
		}
	}
	return farthest
}

// Arrows returns the direction of the direction pad, with length 1 or 0.
func (c *Controls) Arrows() geom.Vec {
	axis := func(less, more Button) (v float32) {
		if c.Down(less) {
			v--
		}
		if c.Down(more) {
			v++
		}
		return v
	}
	v := geom.Vec{X: axis(Left, Right), Y: axis(Up, Down)}
	return v.Scale(1 / max(v.Len(), 1))
}

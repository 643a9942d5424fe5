package gamepad

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Button identifies a button by its position, because the labels differ between makers.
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

// The sticks' directions count as buttons too. Each goes down when its stick is pushed about halfway
// in that direction.
const (
	LeftStickUp Button = device.PadButtons + iota
	LeftStickDown
	LeftStickLeft
	LeftStickRight
	RightStickUp
	RightStickDown
	RightStickLeft
	RightStickRight

	buttonCount
)

const allPads = -1

// Controls is the buttons and sticks of one gamepad, or of all gamepads together. Read them in OnUpdate.
type Controls struct {
	scene   *drowse.Scene
	manager *manager
	index   int
}

func (c *Controls) slots() []*slot {
	all := c.manager.slots
	if c.index == allPads {
		return all
	}
	if c.index >= len(all) {
		return nil
	}
	return all[c.index : c.index+1]
}

// readable is like slots, but returns nothing if a modal scene blocks the input.
func (c *Controls) readable() []*slot {
	if _, blocked := ext.Input(c.scene); blocked {
		return nil
	}
	return c.slots()
}

// anyKey reports whether a test holds for a button's key on any of the gamepads.
func (c *Controls) anyKey(b Button, test func(*drowse.Input, drowse.Key) bool) bool {
	in, _ := ext.Input(c.scene)
	return b < buttonCount && slices.ContainsFunc(c.slots(), func(s *slot) bool { return test(in, s.keys[b]) })
}

// Connected reports whether there is a gamepad.
func (c *Controls) Connected() bool {
	return slices.ContainsFunc(c.slots(), func(s *slot) bool { return s.state.Connected != 0 })
}

// Down reports whether a button is held. A tap between two ticks counts as held for one step.
func (c *Controls) Down(b Button) bool { return c.anyKey(b, (*drowse.Input).Down) }

// Pressed reports whether a button went down since the last step.
func (c *Controls) Pressed(b Button) bool { return c.anyKey(b, (*drowse.Input).Pressed) }

// Released reports whether a button came up since the last step.
func (c *Controls) Released(b Button) bool { return c.anyKey(b, (*drowse.Input).Released) }

// Consume hides a button's press or release from later callbacks and from the scenes below.
func (c *Controls) Consume(b Button) {
	c.anyKey(b, func(in *drowse.Input, key drowse.Key) bool {
		in.Consume(key)
		return false
	})
}

// Value returns how far a trigger, another button or a stick's direction is pushed, from 0 to 1.
func (c *Controls) Value(b Button) (value float32) {
	if b >= buttonCount {
		return 0
	}
	for _, s := range c.readable() {
		value = max(value, s.value(b, c.manager.deadZone))
	}
	return value
}

// LeftStick returns the left stick's direction, with y downwards. Its length grows from
// 0 at the edge of the dead zone to 1.
func (c *Controls) LeftStick() geom.Vec { return c.stick(0) }

// RightStick is LeftStick for the right stick.
func (c *Controls) RightStick() geom.Vec { return c.stick(1) }

func (c *Controls) stick(which int) (farthest geom.Vec) {
	for _, s := range c.readable() {
		if v := s.stick(which, c.manager.deadZone); v.Len() > farthest.Len() {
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

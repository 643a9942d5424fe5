package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// State is what a control's look depends on. A disabled control is neither hovered nor pressed.
type State struct {
	// Hovered is whether a pointer is over the control, and Pressed whether one also holds it down.
	Hovered, Pressed bool
	// Focused is whether it has the keyboard. Clicking a button does not give it that.
	Focused  bool
	Disabled bool
}

// Control is a node that takes clicks before the world does, is reached by Tab, and is
// named to a screen reader. It is out of reach while it is hidden, off the screen or part
// of a group with an alpha of 0, and while its scene is paused or under a modal one.
type Control struct {
	drowse.Node
	c *control
}

type control struct {
	overlay.Element
	page          *overlay.Overlay
	over, holding int // pointers
	focused       bool
	told          State
	onState       loop.List[func(State)]
}

// NewControl makes any node a button with a name, such as a card made of sprites, shapes
// and text in a group. A click, a tap, Enter or Space calls activate, which may be nil.
// The browser draws a ring around the node when Tab reaches it; use [Control.OnState] for more.
func NewControl(target drowse.AnyNode, name string, activate func()) Control {
	node := target.AsNode()
	return newControl(node, node, device.Traits{Role: device.Button, Name: name, Outlined: true}, activate)
}

// newControl lays the page's element over face, which is node or a part of it.
func newControl(node, face drowse.Node, traits device.Traits, activate func()) Control {
	c := &control{page: overlay.Of(node.Scene().App())}
	c.Traits = traits
	c.OnActivate = func() {
		if activate != nil {
			activate()
		}
	}
	c.OnFocus = func(focused bool) {
		c.focused = focused
		c.tell()
	}
	c.page.Add(face, &c.Element)
	node.OnPointer(c.point)
	node.OnRemove(c.onState.StopAll)
	return Control{node, c}
}

func (c *control) point(e drowse.PointerEvent) {
	switch e.Gesture {
	case drowse.GestureEnter:
		c.over++
		c.page.Hovered = &c.Element
	case drowse.GestureLeave:
		if c.over = max(c.over-1, 0); c.page.Hovered == &c.Element {
			c.page.Hovered = nil
		}
	case drowse.GesturePress:
		c.holding++
	case drowse.GestureRelease:
		c.holding = max(c.holding-1, 0)
	case drowse.GestureClick:
		if c.Disabled {
			return
		}
		if c.Role == device.Textbox {
			c.page.Focus(&c.Element)
		} else {
			c.OnActivate()
		}
		return
	default:
	}
	c.tell()
}

func (c *control) state() State {
	hovered := c.over > 0 && !c.Disabled
	return State{Hovered: hovered, Pressed: hovered && c.holding > 0, Focused: c.focused, Disabled: c.Disabled}
}

func (c *control) tell() {
	if now := c.state(); now != c.told {
		c.told = now
		c.onState.Each(func(_ *loop.Task, fn func(State)) { fn(c.told) })
	}
}

// State returns the control's state.
func (c Control) State() State {
	mustLive(c.Node)
	return c.c.state()
}

// OnState calls fn now, and whenever the state has changed.
func (c Control) OnState(fn func(State)) *drowse.Task {
	mustLive(c.Node)
	task := c.c.onState.Add(loop.Cause{}, fn)
	fn(c.State())
	return (*drowse.Task)(task)
}

// SetName changes what a screen reader calls the control.
func (c Control) SetName(name string) {
	mustLive(c.Node)
	c.c.Name = name
}

// SetDisabled stops or resumes the control's work. Tab skips a disabled control, and it
// still keeps clicks from the world.
func (c Control) SetDisabled(disabled bool) {
	mustLive(c.Node)
	c.c.Disabled = disabled
	c.c.tell()
}

// Focus gives the control the keyboard, as soon as it is within reach. State shows that
// a tick later.
func (c Control) Focus() {
	mustLive(c.Node)
	c.c.page.Focus(&c.c.Element)
}

// Blur hands the keyboard back to the game, if the control has it.
func (c Control) Blur() {
	mustLive(c.Node)
	c.c.page.Blur(&c.c.Element)
}

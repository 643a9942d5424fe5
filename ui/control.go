package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// State is what a control's look depends on. A disabled control is never hovered, pressed or focused.
type State struct {
	// Hovered is whether a pointer is over the control. Pressed is whether a pointer also holds it down.
	Hovered, Pressed bool
	// Focused is whether the control has keyboard focus. Clicking a button does not focus it.
	Focused  bool
	Disabled bool
}

// Control is a node that receives clicks before the game world does, can be focused with Tab, and has
// a name for screen readers. It cannot be used while it is hidden, off the screen or in a group with
// an alpha of 0, or while its scene is paused or below a modal scene.
type Control struct {
	drowse.Node
	c *control
}

type control struct {
	overlay.Element
	page               *overlay.Overlay
	hovering, pressing int    // numbers of pointers
	focused            bool   // unlike State.Focused, it stays set when the control is disabled
	redrawRing         func() // nil if the browser draws the ring
	// step takes a direction from the arrow keys or a gamepad. If it is nil or returns false, the focus moves.
	step     func(dx, dy int) (used bool)
	scroller *scroller // that it stands for, or nil
	clicked  bool      // a pointer is activating it
	notified State
	onState  loop.List[func(State)]
}

// NewControl makes any node a named button, such as a card made of sprites, shapes and text in a
// group. A click, a tap, Enter or Space calls activate, which may be nil. A focus ring is drawn
// around the node when Tab reaches it. For other feedback, use [Control.OnState].
func NewControl(target drowse.AnyNode, name string, activate func()) Control {
	node := target.AsNode()
	fillForPointers(node)
	return newControl(node, node, device.Traits{Role: device.Button, Name: name, Outlined: true}, activate)
}

// newControl places an HTML element over face, which is node or one of its descendants.
func newControl(node, face drowse.Node, traits device.Traits, activate func()) Control {
	c := newElement(face, traits)
	if activate != nil {
		c.OnActivate = activate
	}
	c.useThemeRing(face)
	c.outlineOnCanvas()
	node.OnPointer(c.handlePointer)
	all := controlsOf(node.Scene())
	all[node] = c
	node.OnRemove(func() {
		c.onState.StopAll()
		delete(all, node)
	})
	return Control{node, c}
}

// newElement returns a control that has an HTML element, but takes no pointers.
func newElement(face drowse.Node, traits device.Traits) *control {
	c := &control{page: overlay.Of(face.Scene().App())}
	c.Traits, c.Owner, c.OnActivate = traits, c, func() {}
	c.OnFocus = func(focused bool) {
		c.focused = focused
		c.page.Attend(c.Node(), overlay.ByFocus, focused)
		if focused {
			c.reveal()
		}
		if c.Disabled && c.redrawRing != nil { // the state does not change
			c.redrawRing()
		}
		c.notifyState()
	}
	c.page.Add(face, &c.Element)
	return c
}

type controls map[drowse.Node]*control

func controlsOf(scene *drowse.Scene) controls {
	return *ext.PerApp(scene.App(), func() *controls { return &controls{} })
}

// controlOf returns the control that a node is, or nil.
func controlOf(node drowse.Node) *control { return controlsOf(node.Scene())[node] }

func (c *control) reveal() {
	if c.page.Reveal != nil && c.Node().Alive() {
		c.page.Reveal(c.Node())
	}
}

// activate does what a click does.
func (c *control) activate() {
	switch {
	case c.Disabled:
	case c.Role == device.Textbox:
		c.page.Focus(&c.Element)
	default:
		c.OnActivate()
	}
}

func (c *control) handlePointer(e drowse.PointerEvent) {
	switch e.Gesture {
	case drowse.GestureEnter:
		c.hovering++
		c.page.Attend(c.Node(), overlay.ByPointer, true)
		c.page.Hovered = &c.Element
	case drowse.GestureLeave:
		c.hovering = max(c.hovering-1, 0)
		c.page.Attend(c.Node(), overlay.ByPointer, false)
		if c.page.Hovered == &c.Element {
			c.page.Hovered = nil
		}
	case drowse.GesturePress:
		c.pressing++
	case drowse.GestureRelease:
		c.pressing = max(c.pressing-1, 0)
	case drowse.GestureClick:
		if c.page.TakeClick == nil || !c.page.TakeClick(c.Node()) {
			c.clicked = true
			c.activate()
			c.clicked = false
		}
		return
	default:
	}
	c.notifyState()
}

func (c *control) state() State {
	hovered := c.hovering > 0 && !c.Disabled
	return State{Hovered: hovered, Pressed: hovered && c.pressing > 0, Focused: c.focused && !c.Disabled, Disabled: c.Disabled}
}

func (c *control) notifyState() {
	if now := c.state(); now != c.notified {
		c.notified = now
		c.onState.Each(func(_ *loop.Task, fn func(State)) { fn(c.notified) })
	}
}

// State returns the control's state.
func (c Control) State() State {
	mustBeAlive(c.Node)
	return c.c.state()
}

// OnState calls fn now, and whenever the state has changed.
func (c Control) OnState(fn func(State)) *drowse.Task {
	mustBeAlive(c.Node)
	task := c.c.onState.Add(loop.Cause{}, fn)
	fn(c.State())
	return (*drowse.Task)(task)
}

// SetName changes what a screen reader calls the control.
func (c Control) SetName(name string) {
	mustBeAlive(c.Node)
	c.c.Name = name
	c.c.Changed()
}

// SetDisabled disables or enables the control. Tab skips a disabled control, but the control still
// blocks clicks from reaching the world. A control that is disabled while focused keeps its ring and its
// place for the next Tab, and passes all keys to the game until it is enabled again.
func (c Control) SetDisabled(disabled bool) {
	mustBeAlive(c.Node)
	c.c.Disabled = disabled
	c.c.Changed()
	c.c.notifyState()
}

// Activate does what a click on the control does, at once. It does nothing while the control is disabled, but
// works for one that is hidden or covered, so a shortcut can use it.
func (c Control) Activate() {
	mustBeAlive(c.Node)
	c.c.activate()
}

// Focus gives the control keyboard focus as soon as the control can be used. State reports the focus
// one tick later.
func (c Control) Focus() {
	mustBeAlive(c.Node)
	c.c.page.Focus(&c.c.Element)
}

// Blur returns keyboard focus to the game, if the control has it.
func (c Control) Blur() {
	mustBeAlive(c.Node)
	c.c.page.Blur(&c.c.Element)
}

package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// DropState is what a drop target's look depends on.
type DropState struct {
	// Open is whether something that the target accepts is being carried.
	Open bool
	// Over is whether that is also dragged over the target, or the target has the mouse or the focus.
	Over bool
}

// DropTarget is a node on which a [Draggable] can be dropped. While it is open, it has an outline in the
// theme's colors, and is a button for keys, gamepads and screen readers.
type DropTarget struct {
	drowse.Node
	t *dropTarget
}

type dropTarget struct {
	node     drowse.Node
	name     string
	accepts  func(value any) bool
	drop     func(value any)
	priority int
	open     bool // it accepts what is carried
	outline  outline
	// While something is carried without a drag, the target is a button.
	button  *control
	tap     *drowse.Task
	hovered bool
	state   DropState
	onState loop.List[func(DropState)]
}

// NewDropTarget makes any node a target for the values of type T for which accepts returns true, or for
// all of them if that is nil. That function is called in each frame while something is carried.
// Where targets overlap, the smallest gets the drop. The name is for screen readers.
func NewDropTarget[T any](target drowse.AnyNode, name string, accepts func(T) bool, drop func(T)) DropTarget {
	if drop == nil {
		panic("drowse: ui.NewDropTarget was given a nil function")
	}
	t := &dropTarget{
		node: target.AsNode(), name: name,
		accepts: func(value any) bool {
			v, ok := value.(T)
			return ok && (accepts == nil || accepts(v))
		},
		drop: func(value any) { drop(value.(T)) },
	}
	c := carrierOf(t.node.Scene())
	c.targets = append(c.targets, t)
	t.node.OnRemove(func() {
		t.onState.StopAll()
		t.outline.remove()
		c.targets = slices.DeleteFunc(slices.Clone(c.targets), func(other *dropTarget) bool { return other == t })
	})
	return DropTarget{t.node, t}
}

// SetPriority chooses the target that gets the focus when something is picked up by keys, gamepad or screen
// reader. It is the one with the highest priority, and among equals the first that was made. The default is 0.
func (t DropTarget) SetPriority(priority int) {
	mustBeAlive(t.Node)
	t.t.priority = priority
}

// SetName changes what a screen reader calls the target.
func (t DropTarget) SetName(name string) {
	mustBeAlive(t.Node)
	t.t.name = name
}

// OnState calls fn now, and whenever the state has changed. The target then has no outline, so that the game can draw its own.
func (t DropTarget) OnState(fn func(DropState)) *drowse.Task {
	mustBeAlive(t.Node)
	task := t.t.onState.Add(loop.Cause{}, fn)
	fn(t.t.state)
	return (*drowse.Task)(task)
}

// show brings the target's button, outline and state into line with what is carried.
func (t *dropTarget) show(c *carrier) {
	if !t.node.Alive() {
		return
	}
	t.setButton(c, t.open && c.lifted == nil)
	over := t.open && (t == c.over || t.hovered || t.button != nil && t.button.focused)
	switch theme := appTheme(t.node.Scene().App()); {
	case !t.open || t.onState.Active():
		t.outline.remove()
	case over:
		t.outline.draw(t.node, theme.Focus.WithAlpha(0.15), theme.Focus, theme.ringWidth())
	default:
		t.outline.draw(t.node, drowse.Transparent, theme.Accent, theme.ringWidth()*2/3)
	}
	t.setState(DropState{Open: t.open, Over: over})
}

func (t *dropTarget) setButton(c *carrier, on bool) {
	if on && t.button == nil {
		fillForPointers(t.node)
		t.button = newElement(t.node, device.Traits{Role: device.Button})
		t.button.OnActivate = func() { c.end(t) }
	}
	if t.button == nil {
		return
	}
	t.button.SetHidden(!on)
	if t.button.Name != t.name {
		t.button.Name = t.name
		t.button.Changed()
	}
	if !on {
		t.tap.Stop()
		t.hovered = false
	} else if !t.tap.Active() {
		t.tap = t.node.OnPointer(func(e drowse.PointerEvent) {
			t.hovered = e.Gesture == drowse.GestureEnter || t.hovered && e.Gesture != drowse.GestureLeave
			if e.Gesture == drowse.GestureClick {
				c.end(t)
			}
		})
	}
}

func (t *dropTarget) setState(state DropState) {
	if t.state != state {
		t.state = state
		t.onState.Each(func(_ *loop.Task, fn func(DropState)) { fn(t.state) })
	}
}

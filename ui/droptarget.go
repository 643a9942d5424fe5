package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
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
	node    drowse.Node
	name    string
	accepts func(value any) bool
	drop    func(value any)
	state   DropState
	onState loop.List[func(DropState)]
}

// NewDropTarget makes any node a target for the values of type T for which accepts returns true, or for
// all of them if that is nil. Where targets overlap, the smallest gets the drop. The name is for screen readers.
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
		c.targets = slices.DeleteFunc(c.targets, func(other *dropTarget) bool { return other == t })
	})
	return DropTarget{t.node, t}
}

// SetName changes what a screen reader calls the target, from the next time that something is picked up.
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

func (t *dropTarget) setState(state DropState) {
	if t.state != state {
		t.state = state
		t.onState.Each(func(_ *loop.Task, fn func(DropState)) { fn(t.state) })
	}
}

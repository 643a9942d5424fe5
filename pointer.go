package drowse

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Gesture is what a pointer did to a node.
type Gesture uint8

// The gestures. A press captures its node until the release, wherever the pointer goes. Other
// pointers cannot press that node meanwhile.
const (
	GestureEnter Gesture = iota
	GestureLeave
	GesturePress
	GestureRelease
	// GestureClick follows a release over the pressed node, unless a drag has moved the node
	// or has passed to another.
	GestureClick
	// GestureDragStart is sent once a pressed mouse has moved 4 CSS pixels, or a finger 10.
	GestureDragStart
	GestureDrag
	GestureDragEnd
)

// PointerEvent is a gesture of the mouse's left button or of a finger.
type PointerEvent struct {
	Gesture Gesture
	// ID identifies the pointer, as in [Pointer].
	ID int
	// Screen is where the pointer is, and Pos is the same point in the coordinates of the node's parent.
	Screen, Pos geom.Vec
	// Delta is how far a drag moved in the parent's coordinates: node.Move(e.Delta) follows the drag.
	Delta geom.Vec
	// Canceled is true for a release or drag end that is not a drop: the system canceled the pointer,
	// the window lost the focus, the scene was paused or covered meanwhile, or a group took the drag.
	Canceled bool
}

// OnPointer calls fn for each gesture on the node or, for a group, on its children. The topmost
// node with a handler captures a press: neither other nodes nor [Input] see it. Nodes without a
// handler let the pointer through.
func (n Node) OnPointer(fn func(PointerEvent)) *Task {
	must(fn != nil, nilCallback)
	return n.onPointer(false, fn)
}

func (n Node) onPointer(hoverOnly bool, fn func(PointerEvent)) *Task {
	return (*Task)(core.OnPointer(scene.Ref(n), hoverOnly, func(e core.PointerEvent) {
		fn(PointerEvent{Gesture(e.Gesture), e.ID, e.Screen, e.Pos, e.Delta, e.Canceled})
	}))
}

// OnClick is OnPointer for GestureClick alone.
func (n Node) OnClick(fn func()) *Task {
	must(fn != nil, nilCallback)
	return n.OnPointer(func(e PointerEvent) {
		if e.Gesture == GestureClick {
			fn()
		}
	})
}

// OnHover calls fn when a pointer enters or leaves the node. It does not capture presses.
func (n Node) OnHover(fn func(over bool)) *Task {
	must(fn != nil, nilCallback)
	return n.onPointer(true, func(e PointerEvent) {
		if e.Gesture == GestureEnter || e.Gesture == GestureLeave {
			fn(e.Gesture == GestureEnter)
		}
	})
}

// OnDrag calls fn with each movement of a drag, in the coordinates of the node's parent.
// So sprite.OnDrag(sprite.Move) makes a sprite draggable.
func (n Node) OnDrag(fn func(delta geom.Vec)) *Task {
	must(fn != nil, nilCallback)
	return n.OnPointer(func(e PointerEvent) {
		if e.Gesture == GestureDrag {
			fn(e.Delta)
		}
	})
}

// Axes is a set of directions.
type Axes uint8

// The axes. AxisX | AxisY is both.
const (
	AxisX Axes = 1 << iota
	AxisY
)

// TakeDrags has the node take over the drags along some of its own axes, even those that begin on a
// descendant with a handler. Once such a drag has gone 10 CSS pixels, the descendant gets a canceled release
// and no click, and the node's handlers get a press and the drag. The innermost node that takes a
// direction wins, so a slider keeps its sideways drags in a list that takes vertical ones. Zero takes none.
func (n Node) TakeDrags(axes Axes) { core.TakeDrags(scene.Ref(n), core.Axes(axes)) }

// CancelClick lets a press that now holds the node, or a descendant, end without a click, as after a long press.
func (n Node) CancelClick() { core.CancelClick(scene.Ref(n)) }

// OnWheel calls fn when the wheel turns over the node, with the travel that [Input.Wheel] would give. If fn
// returns false, the travel is offered to the groups around the node, and then to Input.Wheel.
func (n Node) OnWheel(fn func(travel geom.Vec) (used bool)) *Task {
	must(fn != nil, nilCallback)
	return (*Task)(core.OnWheel(scene.Ref(n), fn))
}

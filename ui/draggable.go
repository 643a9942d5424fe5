package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// DragOptions adjust a draggable node. The zero value gives the defaults.
type DragOptions struct {
	// OnClick, if set, is what a click, a tap, Enter and the gamepad do, in place of picking the node up.
	OnClick func()
	// OnCarry is called when the node is picked up, and when it is dropped or put back. It is not called for a
	// node that has been removed, so show hints from a target's OnState.
	OnCarry func(carried bool)
	// OnMiss is called when a drag ends beside the open targets, and when the node cannot be picked up because none accepts it.
	OnMiss func()
	// Axes are the directions in which a drag may begin. Zero means both. In a list that scrolls, use AxisX.
	Axes drowse.Axes
}

// Draggable is a control that carries a value to a [DropTarget] of its scene. The player drags it there, or
// activates it and then the target. A disabled one cannot be picked up.
//
// A dragged node floats above the scene, and its place in a box is kept. It is back in its parent when the
// target's function is called, at the position where it was let go. That function may move or remove it.
type Draggable struct {
	Control
	d *draggable
}

type draggable struct {
	node    drowse.Node
	control *control
	value   any
	options DragOptions
	pressAt geom.Vec // on the screen
	started bool     // this press has lifted the node
}

// NewDraggable makes any node draggable. The name is for screen readers.
func NewDraggable(target drowse.AnyNode, name string, value any, options DragOptions) Draggable {
	d := &draggable{node: target.AsNode(), value: value, options: options}
	control := NewControl(d.node, name, d.activate)
	d.control = control.c
	if options.Axes == 0 {
		options.Axes = drowse.AxisX | drowse.AxisY
	}
	d.node.TakeDrags(options.Axes)
	d.node.OnPointer(d.handlePointer)
	carrier := carrierOf(d.node.Scene())
	d.node.OnRemove(func() {
		if carrier.source == d {
			carrier.end(nil)
		}
	})
	return Draggable{control, d}
}

// SetValue changes what the node carries the next time that it is picked up.
func (d Draggable) SetValue(value any) {
	mustBeAlive(d.Node)
	d.d.value = value
}

// Carried reports whether the node is picked up.
func (d Draggable) Carried() bool { return carrierOf(d.Scene()).source == d.d }

// Cancel puts the node back, if it is picked up.
func (d Draggable) Cancel() {
	if d.Carried() {
		carrierOf(d.Scene()).end(nil)
	}
}

func (d *draggable) activate() {
	switch c := carrierOf(d.node.Scene()); {
	case c.source == d:
		c.end(nil)
	case d.options.OnClick != nil:
		d.options.OnClick()
	default:
		c.pick(d, !d.control.clicked)
	}
}

func (d *draggable) miss() {
	if d.options.OnMiss != nil && d.node.Alive() {
		d.options.OnMiss()
	}
}

func (d *draggable) handlePointer(e drowse.PointerEvent) {
	if !d.node.Alive() {
		return
	}
	c, app := carrierOf(d.node.Scene()), d.node.Scene().App()
	dragged := c.source == d && c.lifted != nil
	switch e.Gesture {
	case drowse.GesturePress:
		d.pressAt, d.started = e.Screen, false
	case drowse.GestureDrag:
		// By this distance a scroll view has taken the drag if it wants it, and a shaky click has stayed a click.
		const slop = 10
		if !d.started && !d.control.Disabled && ext.ToElement(app, e.Screen).Dist(ext.ToElement(app, d.pressAt)) >= slop {
			d.started, dragged = true, c.drag(d)
		}
		if dragged {
			c.moveTo(e.Screen)
		}
	case drowse.GestureDragEnd:
		switch {
		case dragged && e.Canceled:
			c.end(nil)
		case dragged:
			over := c.over
			if c.end(over); over == nil {
				d.miss()
			}
		}
	default:
	}
}

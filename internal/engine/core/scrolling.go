package core

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// This file has the gestures that pass from a record to the groups around it, as scrolling needs.

// Axes is drowse.Axes.
type Axes uint8

// The axes.
const (
	AxisX Axes = 1 << iota
	AxisY
)

// TakeDrags has a record take the drags along some axes that begin on it or on a descendant.
func TakeDrags(r scene.Ref, axes Axes) {
	handlersOf(r).takes = axes
	LayerOf(r).Scene().app.pointers.passDrag = (*App).passDrag
}

// passDrag gives a drag to the innermost record that takes its direction. It waits for a finger's
// slop even with a mouse, so that a shaky click stays a click.
func (a *App) passDrag(g *track, p *input.Pointer) {
	pt, child := &a.pointers, g.held
	if a.ToElement(p.Pos).Dist(a.ToElement(g.from)) < touchSlop {
		return
	}
	layer := LayerOf(child.Ref)
	travel := layer.fromScreen(child.camera, p.Pos).Sub(layer.fromScreen(child.camera, g.from))
	taker, found := pt.dragTaker(child.Ref, travel)
	if !found {
		return
	}
	g.settled = true
	if taker == child.Ref {
		return
	}
	g.held, g.canceled = target{}, true
	pt.send(g, p, child, Release)
	if g.dragging {
		pt.send(g, p, child, DragEnd)
	}
	g.canceled, g.dragging, g.noClick, g.last = false, false, true, g.from
	pt.enter(g, p, target{})
	if taker.Alive() && !pt.heldByOther(g, taker) {
		g.held = target{taker, child.camera}
		pt.enter(g, p, g.held)
		pt.send(g, p, g.held, Press)
	}
}

// dragTaker returns r or its nearest ancestor that takes a drag, which is given in the layer's coordinates.
func (pt *pointers) dragTaker(r scene.Ref, travel geom.Vec) (scene.Ref, bool) {
	for ; r.Alive(); r = parentOf(r) {
		h := pt.handlers[r]
		if h == nil || h.takes == 0 {
			continue
		}
		// A drag that is nearly diagonal counts for both axes, so that the inner record gets it.
		const nearly = 0.75 * 0.75
		matrix := r.Matrix()
		x, y := travel.Dot(matrix.X.Unit()), travel.Dot(matrix.Y.Unit())
		if h.takes&AxisX != 0 && x*x >= nearly*y*y || h.takes&AxisY != 0 && y*y >= nearly*x*x {
			return r, true
		}
	}
	return scene.Ref{}, false
}

func parentOf(r scene.Ref) scene.Ref {
	if !r.Alive() || r.Parent() == nil {
		return scene.Ref{}
	}
	return r.Parent().Ref()
}

// CancelClick lets the press that holds a record, or a descendant, end without a click.
func CancelClick(r scene.Ref) {
	for _, g := range LayerOf(r).Scene().app.pointers.tracks {
		for held := g.held.Ref; held.Alive(); held = parentOf(held) {
			g.noClick = g.noClick || held == r
		}
	}
}

// OnWheel offers fn the wheel's travel while the mouse is over a record.
func OnWheel(r scene.Ref, fn func(travel geom.Vec) (used bool)) *loop.Task {
	s := LayerOf(r).Scene()
	s.input.Wheel() // keeps the page from scrolling
	s.app.pointers.wheel = (*App).offerWheel
	handlersOf(r).Add(loop.Cause{}, pointerHandler{func(PointerEvent) {}, true}) // so that the mouse finds it
	return handlersOf(r).wheel.Add(loop.Cause{}, fn)
}

func (a *App) offerWheel(travel geom.Vec) (used bool) {
	if !a.input.Mouse.Inside {
		return false
	}
	for r := a.targetAt(a.input.Mouse.Pos, false).Ref; r.Alive() && !used; r = parentOf(r) {
		if h := a.pointers.handlers[r]; h != nil {
			h.wheel.Each(func(_ *loop.Task, fn func(geom.Vec) bool) { used = used || fn(travel) })
		}
	}
	return used
}

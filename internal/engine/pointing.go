package engine

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/input"
	"github.com/drowse-engine/drowse/internal/loop"
	"github.com/drowse-engine/drowse/internal/scene"
)

// Gesture is drowse.Gesture.
type Gesture uint8

// The gestures.
const (
	Enter Gesture = iota
	Leave
	Press
	Release
	Click
	DragStart
	Drag
	DragEnd
)

// PointerEvent is drowse.PointerEvent.
type PointerEvent struct {
	Gesture            Gesture
	ID                 int
	Screen, Pos, Delta geom.Vec
}

// dragFrom is how far, in CSS pixels, a press must travel to become a drag.
const dragFrom = 4

// pointing sends pointer events to the records that have handlers.
type pointing struct {
	handlers map[scene.Ref]*loop.List[func(PointerEvent)]
	grips    map[int]*grip
	layers   map[*Layer]bool // that hold such records; nil when it must be found again
}

// target is a record with a handler, and the camera through which a pointer found it.
type target struct {
	scene.Ref
	camera *Camera
}

// grip is what one pointer is doing.
type grip struct {
	over, held target
	from, last geom.Vec // on the screen
	heldAt     geom.Vec // where the held record was when it was pressed
	dragging   bool
}

// OnPointer calls fn for the pointer's doings on a record, or on a group's children.
func OnPointer(r scene.Ref, fn func(PointerEvent)) *loop.Task {
	a := LayerOf(r).Scene().app
	pt := &a.pointing
	if pt.handlers == nil {
		pt.handlers, pt.grips = map[scene.Ref]*loop.List[func(PointerEvent)]{}, map[int]*grip{}
	}
	if pt.handlers[r] == nil {
		pt.handlers[r] = &loop.List[func(PointerEvent)]{}
		r.OnRemove(func() {
			pt.handlers[r].StopAll()
			delete(pt.handlers, r)
			pt.layers = nil
		})
	}
	pt.layers = nil
	return pt.handlers[r].Add(loop.Cause{}, fn)
}

// SetParent moves a record into a space of the same scene.
func SetParent(r scene.Ref, parent *scene.Space) {
	s := LayerOf(r).Scene()
	if s != LayerOf(parent.Ref()).Scene() {
		panic("drowse: a sprite or group cannot move to another scene")
	}
	parent.Adopt(r)
	s.app.pointing.layers = nil
}

// Pick visits the records under a point of the screen, from the top down, until visit returns true.
func (s *Scene) Pick(at geom.Vec, wanted func(*Layer) bool, visit func(scene.Ref, *Camera) bool) bool {
	if s.hidden {
		return false
	}
	s.app.sync()
	for _, c := range slices.Backward(s.cameras) {
		if !c.Viewport().Contains(at) {
			continue
		}
		for _, l := range slices.Backward(s.layers) {
			if c.showing(l) && wanted(l) && s.app.Store.Pick(l.Layer, l.fromScreen(c, at), func(r scene.Ref) bool { return visit(r, c) }) {
				return true
			}
		}
	}
	return false
}

// under returns the topmost record with a handler at a point. Those without let the pointer through.
func (a *App) under(at geom.Vec) (found target) {
	pt := &a.pointing
	if pt.layers == nil {
		pt.layers = map[*Layer]bool{}
		for r := range pt.handlers {
			pt.layers[LayerOf(r)] = true
		}
	}
	for _, s := range slices.Backward(a.scenes) {
		if s.Reachable() && s.Pick(at, func(l *Layer) bool { return pt.layers[l] }, func(r scene.Ref, c *Camera) bool {
			found = target{pt.listener(r), c}
			return found.Alive()
		}) {
			break
		}
	}
	return found
}

// listener returns r or its nearest ancestor with a handler.
func (pt *pointing) listener(r scene.Ref) scene.Ref {
	for {
		if list := pt.handlers[r]; list != nil && list.Active() {
			return r
		}
		if r.Parent() == nil {
			return scene.Ref{}
		}
		r = r.Parent().Ref()
	}
}

func (pt *pointing) grip(p *input.Pointer) *grip {
	if pt.grips[p.ID] == nil {
		pt.grips[p.ID] = &grip{last: p.Pos}
	}
	return pt.grips[p.ID]
}

func (a *App) dispatch(p *input.Pointer, kind EventKind) {
	pt := &a.pointing
	if kind == PointerDown {
		p.Taken = false // an earlier press in this frame may have been
	}
	if len(pt.handlers) == 0 {
		clear(pt.grips)
		return
	}
	g, over := pt.grip(p), target{}
	if kind != PointerGone {
		over = a.under(p.Pos)
	}
	pt.hover(g, p, over)
	switch held := g.held; {
	case kind == PointerDown && over.Alive():
		g.held, g.from, g.last, g.dragging, p.Taken = over, p.Pos, p.Pos, false, true
		pt.send(g, p, over, Press)
	case kind == PointerMove && held.Alive() && held.camera.Scene().Reachable():
		if !g.dragging && a.ToElement(p.Pos).Dist(a.ToElement(g.from)) >= dragFrom {
			g.dragging = true
			pt.send(g, p, held, DragStart)
		}
		if g.dragging {
			pt.send(g, p, held, Drag)
			g.last = p.Pos
		}
	case kind == PointerUp || kind == PointerGone:
		g.held, g.last = target{}, p.Pos
		pt.send(g, p, held, Release)
		if g.dragging {
			pt.send(g, p, held, DragEnd)
		}
		if over.Ref == held.Ref && (!g.dragging || g.heldStill(held)) {
			pt.send(g, p, held, Click)
		}
		if g.dragging = false; p.ID != input.MouseID {
			pt.hover(g, p, target{})
			delete(pt.grips, p.ID)
		}
	}
	if kind == PointerDown && g.held.Alive() {
		g.heldAt = g.held.Pose().Pos
	}
}

// heldStill tells a shaky press on a button from a drag that carried the sprite along.
func (g *grip) heldStill(held target) bool { return held.Alive() && held.Pose().Pos == g.heldAt }

func (pt *pointing) hover(g *grip, p *input.Pointer, over target) {
	was := g.over
	if g.over = over; was.Ref != over.Ref {
		pt.send(g, p, was, Leave)
		pt.send(g, p, over, Enter)
	}
}

// hoverAgain lets sprites enter and leave a mouse that lies still.
func (a *App) hoverAgain() {
	pt, mouse := &a.pointing, &a.input.Mouse
	if mouse.Inside && len(pt.handlers) > 0 {
		pt.hover(pt.grip(mouse), mouse, a.under(mouse.Pos))
	}
}

func (pt *pointing) send(g *grip, p *input.Pointer, r target, gesture Gesture) {
	list := pt.handlers[r.Ref]
	if list == nil {
		return
	}
	inParent := func(screen geom.Vec) geom.Vec {
		at := LayerOf(r.Ref).fromScreen(r.camera, screen)
		if parent := r.Parent(); parent != nil {
			matrix := parent.Ref().Matrix()
			inverse, _ := matrix.Inverse()
			return inverse.Apply(at)
		}
		return at
	}
	e := PointerEvent{Gesture: gesture, ID: p.ID, Screen: p.Pos, Pos: inParent(p.Pos)}
	if gesture == Drag {
		e.Delta = e.Pos.Sub(inParent(g.last))
	}
	list.Each(func(_ *loop.Task, fn func(PointerEvent)) { fn(e) })
}

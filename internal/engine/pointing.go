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

// grip is what one pointer is doing.
type grip struct {
	over, held scene.Ref
	camera     *Camera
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
func (a *App) under(at geom.Vec) (found scene.Ref, camera *Camera) {
	pt := &a.pointing
	if pt.layers == nil {
		pt.layers = map[*Layer]bool{}
		for r := range pt.handlers {
			pt.layers[LayerOf(r)] = true
		}
	}
	for _, s := range slices.Backward(a.scenes) {
		if s.Reachable() && s.Pick(at, func(l *Layer) bool { return pt.layers[l] }, func(r scene.Ref, c *Camera) bool {
			found, camera = pt.listener(r), c
			return found.Alive()
		}) {
			break
		}
	}
	return found, camera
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

func (a *App) dispatch(p *input.Pointer, kind EventKind) {
	pt := &a.pointing
	if len(pt.handlers) == 0 {
		clear(pt.grips)
		return
	}
	g := pt.grips[p.ID]
	if g == nil {
		g = &grip{last: p.Pos}
		pt.grips[p.ID] = g
	}
	var over scene.Ref
	if kind != PointerGone {
		var camera *Camera
		if over, camera = a.under(p.Pos); !g.held.Alive() && camera != nil {
			g.camera = camera
		}
	}
	pt.hover(g, p, over)
	switch held := g.held; {
	case kind == PointerDown && over.Alive():
		g.held, g.from, g.last, g.dragging, p.Taken = over, p.Pos, p.Pos, false, true
		pt.send(g, p, over, Press)
	case kind == PointerMove && held.Alive():
		if !g.dragging && a.ToElement(p.Pos).Dist(a.ToElement(g.from)) >= dragFrom {
			g.dragging = true
			pt.send(g, p, held, DragStart)
		}
		if g.dragging {
			pt.send(g, p, held, Drag)
			g.last = p.Pos
		}
	case kind == PointerUp || kind == PointerGone:
		g.held, g.last = scene.Ref{}, p.Pos
		pt.send(g, p, held, Release)
		if g.dragging {
			pt.send(g, p, held, DragEnd)
		}
		if over == held && (!g.dragging || g.heldStill(held)) {
			pt.send(g, p, held, Click)
		}
		if g.dragging = false; p.ID != input.MouseID {
			pt.hover(g, p, scene.Ref{})
			delete(pt.grips, p.ID)
		}
	}
	if kind == PointerDown && g.held.Alive() {
		g.heldAt = g.held.Pose().Pos
	}
}

// heldStill tells a shaky press on a button from a drag that carried the sprite along.
func (g *grip) heldStill(held scene.Ref) bool { return held.Alive() && held.Pose().Pos == g.heldAt }

func (pt *pointing) hover(g *grip, p *input.Pointer, over scene.Ref) {
	if was := g.over; was != over {
		g.over = over
		pt.send(g, p, was, Leave)
		pt.send(g, p, over, Enter)
	}
}

// hoverAgain lets sprites enter and leave a mouse that lies still.
func (a *App) hoverAgain() {
	pt, mouse := &a.pointing, &a.input.Mouse
	if g := pt.grips[input.MouseID]; g != nil && mouse.Inside && len(pt.handlers) > 0 {
		over, camera := a.under(mouse.Pos)
		if camera != nil && !g.held.Alive() {
			g.camera = camera
		}
		pt.hover(g, mouse, over)
	}
}

func (pt *pointing) send(g *grip, p *input.Pointer, r scene.Ref, gesture Gesture) {
	list := pt.handlers[r]
	if list == nil {
		return
	}
	inParent := func(screen geom.Vec) geom.Vec {
		at := LayerOf(r).fromScreen(g.camera, screen)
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
	list.Each(func(_ *loop.Task, fn func(PointerEvent)) {
		if r.Alive() {
			fn(e)
		}
	})
}

package core

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/input"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/engine/scene"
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
	Canceled           bool
}

// How far, in CSS pixels, a press must travel to become a drag. A finger wobbles.
const (
	mouseSlop = 4
	touchSlop = 10
)

type pointerHandler struct {
	fn        func(PointerEvent)
	hoverOnly bool // it takes no press
}

// handlers is the pointer handlers of one record.
type handlers struct {
	loop.List[pointerHandler]
	layer *StageLayer // a removed record can no longer be asked
	takes Axes        // the drags that it takes from its descendants
	wheel loop.List[func(geom.Vec) bool]
}

// pointers sends pointer events to the records that have handlers.
type pointers struct {
	handlers map[scene.Ref]*handlers
	tracks   map[int]*track
	layers   map[*StageLayer]int // how many such records each holds

	// The first handler sets these, so that a game without one links neither gestures nor picking.
	gesture func(*App, *input.Pointer, platform.EventKind)
	rehover func(*App)
	// These are nil until a record takes drags, or the wheel.
	passDrag func(*App, *track, *input.Pointer)
	wheel    func(*App, geom.Vec) (used bool)
}

// target is a record with a handler, and the camera through which a pointer found it.
type target struct {
	scene.Ref
	camera *Camera
}

// track is the state of one pointer's gesture.
type track struct {
	over, held  target
	overAtPress scene.Ref
	from, last  geom.Vec // on the screen
	dragging    bool
	settled     bool // the drag stays with the held record
	noClick     bool // the drag has moved the held record or was passed to it, or the game has canceled the click
	canceled    bool // the press is ending although the user has not released it
}

// OnPointer calls fn for pointer events on a record, or on a group's children.
func OnPointer(r scene.Ref, hoverOnly bool, fn func(PointerEvent)) *loop.Task {
	return handlersOf(r).Add(loop.Cause{}, pointerHandler{fn, hoverOnly})
}

func handlersOf(r scene.Ref) *handlers {
	a := LayerOf(r).Scene().app
	pt := &a.pointers
	if pt.handlers == nil {
		pt.handlers, pt.tracks, pt.layers = map[scene.Ref]*handlers{}, map[int]*track{}, map[*StageLayer]int{}
		pt.gesture, pt.rehover = (*App).gesture, (*App).rehover
	}
	if pt.handlers[r] == nil {
		h := &handlers{layer: LayerOf(r)}
		pt.handlers[r] = h
		pt.layers[h.layer]++
		r.OnRemove(func() {
			h.StopAll()
			h.wheel.StopAll()
			delete(pt.handlers, r)
			pt.leaveLayer(h)
		})
	}
	return pt.handlers[r]
}

// SetParent moves a record into a container of the same scene.
func SetParent(r scene.Ref, parent *scene.Container) {
	from, to := LayerOf(r), LayerOf(parent.Ref())
	if from.Scene() != to.Scene() {
		panic("drowse: a sprite or group cannot move to another scene")
	}
	parent.Adopt(r)
	if pt := &from.Scene().app.pointers; from != to && pt.layers[from] > 0 {
		pt.changeLayer(r, to)
	}
}

func (pt *pointers) leaveLayer(h *handlers) {
	pt.layers[h.layer]--
	if pt.layers[h.layer] == 0 {
		delete(pt.layers, h.layer)
	}
}

// changeLayer counts the handlers of a record and its descendants for another layer.
func (pt *pointers) changeLayer(r scene.Ref, to *StageLayer) {
	if h := pt.handlers[r]; h != nil {
		pt.leaveLayer(h)
		h.layer = to
		pt.layers[to]++
	}
	if group := r.Container(); group != nil {
		for _, child := range group.Children() {
			pt.changeLayer(child, to)
		}
	}
}

func (pt *pointers) track(p *input.Pointer) *track {
	if pt.tracks[p.ID] == nil {
		pt.tracks[p.ID] = &track{last: p.Pos}
	}
	return pt.tracks[p.ID]
}

func (a *App) dispatch(p *input.Pointer, kind platform.EventKind) {
	pt := &a.pointers
	if kind == platform.PointerDown {
		p.Taken = false // an earlier press in this frame may have set it
	}
	if len(pt.handlers) == 0 {
		clear(pt.tracks)
		return
	}
	pt.gesture(a, p, kind)
}

func (a *App) gesture(p *input.Pointer, kind platform.EventKind) {
	g := a.pointers.track(p)
	if !g.dragging || !g.held.Alive() || kind != platform.PointerMove {
		a.hover(g, p)
	}
	switch {
	case kind == platform.PointerDown:
		a.press(g, p)
	case kind != platform.PointerMove:
		a.release(g, p, kind == platform.PointerGone)
	case g.held.Alive() && g.held.camera.Scene().Reachable():
		a.drag(g, p)
	}
}

// press lets one pointer at a time hold a record.
func (a *App) press(g *track, p *input.Pointer) {
	over := a.targetAt(p.Pos, true)
	p.Taken = over.Alive()
	if !p.Taken {
		return
	}
	if !a.pointers.heldByOther(g, over.Ref) {
		*g = track{over: g.over, overAtPress: g.over.Ref, held: over, from: p.Pos, last: p.Pos}
		a.pointers.send(g, p, over, Press)
	}
}

func (pt *pointers) heldByOther(g *track, r scene.Ref) bool {
	for _, other := range pt.tracks {
		if other != g && other.held.Ref == r {
			return true
		}
	}
	return false
}

func (a *App) drag(g *track, p *input.Pointer) {
	if !g.settled && a.pointers.passDrag != nil {
		a.pointers.passDrag(a, g, p)
	}
	if !g.held.Alive() {
		return
	}
	held, slop := g.held, float32(touchSlop)
	if p.ID == input.MouseID {
		slop = mouseSlop
	}
	if !g.dragging && a.ToElement(p.Pos).Dist(a.ToElement(g.from)) < slop {
		return
	}
	before := held.Matrix().T
	if !g.dragging {
		g.dragging = true
		if g.over.Ref != g.overAtPress { // the first move has reached a neighbor, which would stay hovered for the whole drag
			a.pointers.enter(g, p, target{})
		}
		a.pointers.send(g, p, held, DragStart)
	}
	a.pointers.send(g, p, held, Drag)
	g.last = p.Pos
	if held.Alive() && held.Matrix().T != before {
		g.settled, g.noClick = true, true
	}
}

func (a *App) release(g *track, p *input.Pointer, gone bool) {
	pt, held := &a.pointers, g.held
	g.held, g.canceled = target{}, gone || held.Alive() && !held.camera.Scene().Reachable()
	// A shaky press on a button is a click; a drag that moved the record is not.
	clicked := held.Alive() && !g.canceled && !g.noClick && a.targetAt(p.Pos, true).Ref == held.Ref
	pt.send(g, p, held, Release)
	if g.dragging {
		pt.send(g, p, held, DragEnd)
	}
	if clicked {
		pt.send(g, p, held, Click)
	}
	g.dragging, g.canceled = false, false
	if p.ID != input.MouseID {
		pt.enter(g, p, target{})
		delete(pt.tracks, p.ID)
	}
}

func (a *App) hover(g *track, p *input.Pointer) {
	var over target
	if p.Inside {
		over = a.targetAt(p.Pos, false)
	}
	a.pointers.enter(g, p, over)
}

func (pt *pointers) enter(g *track, p *input.Pointer, over target) {
	was := g.over
	g.over = over
	if was.Ref != over.Ref {
		pt.send(g, p, was, Leave)
		pt.send(g, p, over, Enter)
	}
}

// refreshHover sends Enter and Leave when the scene changes under a mouse that is not moving.
func (a *App) refreshHover() {
	if len(a.pointers.handlers) > 0 {
		a.pointers.rehover(a)
	}
}

func (a *App) rehover() {
	pt, mouse := &a.pointers, &a.input.Mouse
	if mouse.Inside && !pt.track(mouse).dragging && a.changedInTick() {
		a.hover(pt.track(mouse), mouse)
	}
}

func (pt *pointers) send(g *track, p *input.Pointer, r target, gesture Gesture) {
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
	e := PointerEvent{Gesture: gesture, ID: p.ID, Screen: p.Pos, Pos: inParent(p.Pos), Canceled: g.canceled}
	if gesture == Drag {
		e.Delta = e.Pos.Sub(inParent(g.last))
	}
	list.Each(func(_ *loop.Task, h pointerHandler) { h.fn(e) })
}

package core

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Pick visits the records under a point of the screen, from the top down, until visit returns true.
func (s *Scene) Pick(at geom.Vec, wanted func(*StageLayer) bool, visit func(scene.Ref, *Camera) bool) bool {
	if s.hidden {
		return false
	}
	s.app.sync()
	for _, c := range slices.Backward(s.cameras) {
		if !c.Viewport().Contains(at) {
			continue
		}
		for _, l := range slices.Backward(s.layers) {
			if c.draws(l) && wanted(l) && s.app.Store.Pick(l.Tree, l.fromScreen(c, at), func(r scene.Ref) bool { return visit(r, c) }) {
				return true
			}
		}
	}
	return false
}

// ReachableRect returns where a pointer can reach a record, in CSS pixels from the canvas's
// corner, as of the last tick. It is empty if there is no such place.
func ReachableRect(r scene.Ref) geom.Rect {
	l := LayerOf(r)
	if !l.OnCanvas() || !l.Scene().Reachable() || !l.Camera().draws(l) {
		return geom.Rect{}
	}
	a, bounds := l.Scene().app, r.VisibleBounds()
	seen := geom.Rect{Min: l.ToScreen(bounds.Min), Max: l.ToScreen(bounds.Max)}
	if projection := l.Camera().projection(l.parallax, l.fixed); projection.Rotated() {
		m := projection.Rotation.Matrix()
		seen = geom.Around(seen.Center(), m.Bounds(bounds).Size().Scale(l.Camera().zoom))
	}
	seen = seen.Intersect(l.Camera().Viewport())
	if seen.Empty() {
		return geom.Rect{}
	}
	return geom.Rect{Min: a.ToElement(seen.Min), Max: a.ToElement(seen.Max)}
}

// targetAt returns the topmost record with a handler at a point. Records without one do not block the pointer.
func (a *App) targetAt(at geom.Vec, press bool) (found target) {
	pt := &a.pointers
	for _, s := range slices.Backward(a.scenes) {
		if s.Reachable() && s.Pick(at, func(l *StageLayer) bool { return pt.layers[l] > 0 }, func(r scene.Ref, c *Camera) bool {
			found = target{pt.listener(r, press), c}
			return found.Alive()
		}) {
			break
		}
	}
	return found
}

// listener returns r or its nearest ancestor with a handler, or with one that takes a press.
func (pt *pointers) listener(r scene.Ref, press bool) scene.Ref {
	for {
		listens := false
		if list := pt.handlers[r]; list != nil {
			list.Each(func(_ *loop.Task, h pointerHandler) { listens = listens || !press || !h.hoverOnly })
		}
		if listens {
			return r
		}
		if r.Parent() == nil {
			return scene.Ref{}
		}
		r = r.Parent().Ref()
	}
}

// InView reports whether a camera now shows any of a rectangle in a record's own coordinates.
func InView(r scene.Ref, local geom.Rect) bool {
	l := LayerOf(r)
	if !r.Shown() || l.stage == &l.Scene().stage && l.Scene().hidden {
		return false
	}
	matrix := r.Matrix()
	_, clip := r.Inherited()
	return slices.ContainsFunc(l.stage.cameras, func(c *Camera) bool {
		projection := c.projection(l.parallax, l.fixed)
		within := projection.Project(clip, c.box())
		return c.draws(l) && !within.Empty() && !projection.Project(matrix.Bounds(local), within).Empty()
	})
}

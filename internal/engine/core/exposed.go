package core

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// ScenesAbove returns how many scenes get input before this one.
func (s *Scene) ScenesAbove() int { return len(s.app.scenes) - 1 - slices.Index(s.app.scenes, s) }

// ReachableRect returns where a pointer can reach a record, in CSS pixels from the canvas's
// corner, as of the last tick. It is empty if there is no such place.
func ReachableRect(r scene.Ref) geom.Rect {
	l := LayerOf(r)
	if !l.OnCanvas() || !l.Scene().Reachable() || !l.Camera().showing(l) {
		return geom.Rect{}
	}
	a, exposed := l.Scene().app, r.VisibleBounds()
	seen := geom.Rect{Min: l.ToScreen(exposed.Min), Max: l.ToScreen(exposed.Max)}.Intersect(l.Camera().Viewport())
	if seen.Empty() {
		return geom.Rect{}
	}
	return geom.Rect{Min: a.ToElement(seen.Min), Max: a.ToElement(seen.Max)}
}

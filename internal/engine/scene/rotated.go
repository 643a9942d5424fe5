package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Under a rotated camera, a rectangle around a rectangle around a node is right but wasteful. This file has the tight tests.

// rotating is the code that only a game which rotates a camera links.
type rotating struct {
	damage       func(*Container, Watcher, frame.Matrix, geom.Rect) bool
	damageRecord func(*Container, uint32, *frame.Pose, *frame.Look) bool
	narrow       func(*Store, frame.Projection, frame.Box)
}

// ExpectRotation is called before a projection is rotated.
func (s *Store) ExpectRotation() {
	s.rotating = rotating{(*Container).damageRotated, (*Container).damageRecordRotated, (*Store).narrowFound}
}

// projectRotated is Project for a rectangle that toLayer takes to the layer's coordinates.
func projectRotated(p frame.Projection, toLayer frame.Matrix, r geom.Rect, within frame.Box) frame.Box {
	camera := p.Rotation.Matrix()
	m := camera.Times(toLayer)
	p.Rotation = frame.Rotation{}
	return p.Project(m.Bounds(r), within)
}

// damageRotated is damageFor. It cuts a long rectangle into pieces, as its diagonal could span the view.
func (ct *Container) damageRotated(w Watcher, toLayer frame.Matrix, r geom.Rect) (seen bool) {
	const shortest, mostPieces = 48, 64
	whole := projectRotated(w.Projection, toLayer, r, ct.clipped(&w))
	inverse, ok := toLayer.Inverse()
	if !ok || whole.Area() <= 2*shortest*shortest {
		w.Damage.Add(w.Spread.Apply(whole))
		return !whole.Empty()
	}
	area := inverse.Bounds(w.Projection.Area(whole))
	if !touches(r, area) {
		return false
	}
	r = geom.Rect{Min: area.Clamp(r.Min), Max: area.Clamp(r.Max)}
	size := r.Size().Mul(geom.Vec{X: toLayer.X.Len(), Y: toLayer.Y.Len()}).Scale(w.Projection.Scale)
	pieces := int(geom.Clamp(max(size.X, size.Y)/max(min(size.X, size.Y), shortest), 1, mostPieces))
	for i := range pieces {
		from, to, piece := float32(i)/float32(pieces), float32(i+1)/float32(pieces), r
		if size.X > size.Y {
			piece.Min.X, piece.Max.X = geom.Lerp(r.Min.X, r.Max.X, from), geom.Lerp(r.Min.X, r.Max.X, to)
		} else {
			piece.Min.Y, piece.Max.Y = geom.Lerp(r.Min.Y, r.Max.Y, from), geom.Lerp(r.Min.Y, r.Max.Y, to)
		}
		box := projectRotated(w.Projection, toLayer, piece, whole)
		w.Damage.Add(w.Spread.Apply(box))
		seen = seen || !box.Empty()
	}
	return seen
}

// damageRecordRotated damages a sprite's own quad, which is upright on the screen if it rotates with the camera.
func (ct *Container) damageRecordRotated(address uint32, pose *frame.Pose, look *frame.Look) (seen bool) {
	bounds := ct.store.boundsOf(address, pose, look)
	if !ct.shown || ct.under != nil || pose.Rotation == 0 || look.Bits&frame.Moving != 0 || !touches(bounds, bounds) {
		return ct.damage(bounds)
	}
	for i := range ct.tree.Watchers {
		if w := &ct.tree.Watchers[i]; w.Projection.Rotated() {
			seen = ct.damageRotated(*w, ct.world.Times(localMatrix(pose, look)), ct.store.withMargin(ct.store.quadOf(look), address, look)) || seen
		} else {
			seen = ct.damageFor(w, bounds) || seen
		}
	}
	return seen
}

// narrowFound drops what a search has found in the corners beside a rotated view, so that it keeps no game awake.
func (s *Store) narrowFound(projection frame.Projection, box frame.Box) {
	s.found = slices.DeleteFunc(s.found, func(address uint32) bool {
		parent := s.containers[s.drawnLook(address).Parent]
		return parent.under == nil && projectRotated(projection, parent.world, s.summaryOf(address).bounds, box.Grow(1)).Empty()
	})
}

package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// WorldTransform is what a record's ancestors and it do to its picture, apart from moving it.
type WorldTransform struct {
	Tree            *Tree
	Scale           geom.Vec // the product along each axis
	Rotated, Hidden bool
}

// WorldTransform is cheaper than Matrix, and its scale stays exactly the same as the record rotates.
func (r Ref) WorldTransform() WorldTransform {
	s, address := r.Store(), r.Address()
	world := WorldTransform{Scale: geom.Vec{X: 1, Y: 1}}
	for {
		p := s.page(address)
		look := &p.look[address&slotMask]
		world.Scale = world.Scale.Mul(look.Scale)
		world.Rotated = world.Rotated || p.live[address&slotMask].Rotation != 0
		world.Hidden = world.Hidden || look.Bits&frame.Hidden != 0
		if look.Parent == 0 {
			world.Tree = s.containers[look.Bits.Index()].tree
			world.Hidden = world.Hidden || world.Tree.Hidden()
			return world
		}
		address = s.containers[look.Parent].address
	}
}

// Inherited returns a record's tint and clip, combined with its ancestors', from
// the live records. The clip is in the layer's coordinates.
func (r Ref) Inherited() (tint frame.Color, clip geom.Rect) {
	tint, clip = frame.White, frame.Everywhere
	innermost := r.Container()
	if innermost == nil {
		tint, innermost = r.Pose().Tint, r.Parent()
	}
	for ct := innermost; ct != nil; ct = ct.Ref().Parent() {
		own := ct.Ref().Pose().Tint
		if ct.Ref().Parent() == nil {
			own = ct.tree.Tint(own)
		}
		tint = tint.Times(own)
		if ct.ownClip != frame.Everywhere {
			matrix := ct.Ref().Matrix()
			clip = clip.Intersect(matrix.Bounds(ct.ownClip))
		}
	}
	return tint, clip
}

// VisibleBounds returns the part of the record's bounds that its groups do not clip, as of the last
// Sync. It is empty for a hidden record, and for a fully transparent group and all inside it.
func (r Ref) VisibleBounds() geom.Rect {
	ct := r.Container()
	if ct == nil {
		ct = r.Parent()
	}
	if !ct.shown || !r.Shown() {
		return geom.Rect{}
	}
	return r.Bounds().Intersect(ct.clip)
}

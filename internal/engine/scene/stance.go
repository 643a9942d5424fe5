package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Stance is what a record's ancestors and it do to its picture, apart from moving it.
type Stance struct {
	Layer          *Layer
	Scale          geom.Vec // the product along each axis
	Turned, Hidden bool
}

// Stance is cheaper than Matrix, and its scale does not waver as the record turns.
func (r Ref) Stance() Stance {
	s, address := r.Store(), r.Address()
	stance := Stance{Scale: geom.Vec{X: 1, Y: 1}}
	for {
		p := s.page(address)
		look := &p.look[address&slotMask]
		stance.Scale = stance.Scale.Mul(look.Scale)
		stance.Turned = stance.Turned || p.live[address&slotMask].Rotation != 0
		stance.Hidden = stance.Hidden || look.Bits&frame.Hidden != 0
		if look.Space == 0 {
			stance.Layer = s.spaces[look.Bits.Index()].layer
			return stance
		}
		address = s.spaces[look.Space].address
	}
}

// Inherited returns a group's tint and clip, combined with its ancestors', as things
// stand now. The clip is in the layer's coordinates.
func (r Ref) Inherited() (tint frame.Color, clip geom.Rect) {
	tint, clip = frame.White, frame.Everywhere
	for sp := r.Space(); sp != nil; sp = sp.Ref().Parent() {
		tint = tint.Times(sp.Ref().Pose().Tint)
		if sp.ownClip != frame.Everywhere {
			matrix := sp.Ref().Matrix()
			clip = clip.Intersect(matrix.Bounds(sp.ownClip))
		}
	}
	return tint, clip
}

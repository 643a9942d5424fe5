package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// box is the rectangle of a panel or a control, around its node's position.
type box struct {
	size, origin geom.Vec
	redraw       func()
}

var middle = geom.Vec{X: 0.5, Y: 0.5}

// sized gives a panel or a control the methods of its box.
type sized struct {
	owner drowse.Node
	inner *box
}

func mustLive(node drowse.Node) {
	if !node.Alive() {
		panic("drowse: this ui control or panel was removed, or never made; ask Alive first")
	}
}

func (s sized) live() *box {
	mustLive(s.owner)
	return s.inner
}

// Size returns the width and height, before scaling.
func (s sized) Size() geom.Vec { return s.live().size }

// SetSize changes the width and height. One below zero counts as zero.
func (s sized) SetSize(size geom.Vec) { s.live().resize(size) }

// Origin returns the point that lies at the node's position.
func (s sized) Origin() geom.Vec { return s.live().origin }

// SetOrigin sets that point as a share of the size. As for a sprite, it starts at (0.5, 0.5).
func (s sized) SetOrigin(share geom.Vec) {
	if b := s.live(); b.origin != share && frame.Everywhere.Contains(share) {
		b.origin = share
		b.redraw()
	}
}

func (b *box) resize(size geom.Vec) {
	if size = usable(size); b.size != size {
		b.size = size
		b.redraw()
	}
}

// rect has a whole corner, so that borders are sharp where the node's position is whole.
func (b *box) rect() geom.Rect {
	corner := b.origin.Mul(b.size).Scale(-1).Round()
	return geom.Rect{Min: corner, Max: corner.Add(b.size)}
}

func usable(size geom.Vec) geom.Vec {
	return geom.Vec{X: between0And(frame.Far, size.X), Y: between0And(frame.Far, size.Y)}
}

// between0And clamps v. NaN gives 0.
func between0And(limit, v float32) float32 {
	if v > 0 {
		return min(v, limit)
	}
	return 0
}

// orElse fills in the sides of a size that were left at zero.
func orElse(size, fallback geom.Vec) geom.Vec {
	if size.X == 0 {
		size.X = fallback.X
	}
	if size.Y == 0 {
		size.Y = fallback.Y
	}
	return usable(size)
}

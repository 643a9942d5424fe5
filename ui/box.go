package ui

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/frame"
)

// box is the rectangle of a panel or a control, around its node's position.
type box struct {
	size, origin geom.Vec
	redraw       func()
}

var middle = geom.Vec{X: 0.5, Y: 0.5}

// Size returns the width and height, before scaling.
func (b *box) Size() geom.Vec { return b.size }

// SetSize changes the width and height. One below zero counts as zero.
func (b *box) SetSize(size geom.Vec) {
	if size = usable(size); b.size != size {
		b.size = size
		b.redraw()
	}
}

// Origin returns the point that lies at the node's position.
func (b *box) Origin() geom.Vec { return b.origin }

// SetOrigin sets that point as a share of the size. As for a sprite, it starts at (0.5, 0.5).
func (b *box) SetOrigin(share geom.Vec) {
	if b.origin != share && frame.Everywhere.Contains(share) {
		b.origin = share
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

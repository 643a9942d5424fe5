package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// box is the rectangle of a panel or a control, around its node's position.
type box struct {
	size, origin geom.Vec
	redraw       func()
	// heightFor is nil unless the height that the box wants depends on its width.
	heightFor func(width float32) float32

	node      drowse.Node
	wanted    geom.Vec // its size, unless a layout has placed it
	requested geom.Vec // what the game asked for, which a layout does not stretch; zero on a free axis
	elastic   bool     // a layout may shrink it to any size
	placed    bool     // a layout decides its size
	area      area     // nil unless it lays itself out, even outside a box
	fill      func()   // nil unless it is a Box; see fillForPointers
}

// area is the layout's side of a box, a scroller or a view. As an interface, it is not linked into a game without one.
type area interface {
	// resized says that it may want another size, and layOut works that out.
	resized()
	layOut()
}

// settle brings an area's size up to date.
func (b *box) settle() {
	if b.area != nil {
		b.area.layOut()
	}
}

// join lets layouts see that the box belongs to a group. The size is the one in the widget's options.
func (b *box) join(group drowse.Node, requested geom.Vec) {
	b.node, b.wanted, b.requested = group, b.size, clampSize(requested)
	layout.SetOwner(group, b)
}

var centerOrigin = geom.Vec{X: 0.5, Y: 0.5}

// sized gives a panel or a control the methods of its box.
type sized struct {
	owner drowse.Node
	inner *box
}

func mustBeAlive(node drowse.Node) {
	if !node.Alive() {
		panic("drowse: this ui control or panel was removed, or never made; ask Alive first")
	}
}

func (s sized) checkedBox() *box {
	mustBeAlive(s.owner)
	return s.inner
}

// Size returns the width and height, before scaling.
func (s sized) Size() geom.Vec {
	s.checkedBox().settle()
	return s.inner.size
}

// SetSize changes the width and height. A negative value counts as zero. A layout may stretch a side that is zero.
func (s sized) SetSize(size geom.Vec) {
	s.checkedBox().request(size)
	s.inner.resize(size)
}

// Origin returns the point that is at the node's position.
func (s sized) Origin() geom.Vec { return s.checkedBox().origin }

// SetOrigin sets the origin as a fraction of the size. The default is (0.5, 0.5) for a control, as for a
// sprite, and (0, 0) for a box, a scroll view, a list or a view.
func (s sized) SetOrigin(fraction geom.Vec) {
	if b := s.checkedBox(); b.origin != fraction && frame.Everywhere.Contains(fraction) {
		b.origin = fraction
		b.redraw()
		b.remeasure()
	}
}

// request notes the size that the game has asked for.
func (b *box) request(size geom.Vec) {
	if size = clampSize(size); b.requested != size {
		b.requested = size
		b.remeasure()
	}
}

// resize says what size the box wants.
func (b *box) resize(size geom.Vec) {
	size = clampSize(size)
	if b.wanted != size || b.heightFor != nil {
		b.wanted = size
		b.remeasure()
	}
	if !b.placed {
		b.setSize(size)
	}
}

// remeasure has the layout around the box, if there is one, measure and place it again.
func (b *box) remeasure() {
	if b.area != nil {
		b.area.resized()
	} else if b.node.Alive() {
		layout.Resized(b.node)
	}
}

func (b *box) setSize(size geom.Vec) {
	if b.size != size {
		b.size = size
		b.redraw()
	}
}

// rect rounds its corner, so that borders are sharp when the node is at whole coordinates.
func (b *box) rect() geom.Rect {
	corner := b.origin.Mul(b.size).Scale(-1).Round()
	return geom.Rect{Min: corner, Max: corner.Add(b.size)}
}

func clampSize(size geom.Vec) geom.Vec {
	return geom.Vec{X: clampTo(frame.Far, size.X), Y: clampTo(frame.Far, size.Y)}
}

// clampTo clamps v between 0 and limit. NaN gives 0.
func clampTo(limit, v float32) float32 {
	if v > 0 {
		return min(v, limit)
	}
	return 0
}

// sizeOr replaces a zero width or height with the fallback's.
func sizeOr(size, fallback geom.Vec) geom.Vec {
	if size.X == 0 {
		size.X = fallback.X
	}
	if size.Y == 0 {
		size.Y = fallback.Y
	}
	return clampSize(size)
}

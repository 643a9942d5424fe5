package ui

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// Align is where things go along one axis of a [Box].
type Align uint8

// The alignments.
const (
	// Auto packs a box's children at its start. Across a column, and in a grid's cell, a child takes the
	// whole width. Otherwise it is centered, unless it is a box, a scroll view, a list or a view, which stretch.
	Auto Align = iota
	// Start is the left or the top.
	Start
	Center
	End
	// Stretch fills the room. What cannot stretch, such as a sprite, is centered.
	Stretch
	// Spread puts the spare room between the children.
	Spread
)

// Edges is a length for each side of a rectangle.
type Edges struct{ Left, Top, Right, Bottom float32 }

// Pad returns the same length for all sides.
func Pad(length float32) Edges { return Edges{length, length, length, length} }

// PadXY returns one length for the left and right, and another for the top and bottom.
func PadXY(x, y float32) Edges { return Edges{x, y, x, y} }

// Layout is a box's settings. With the zero value, a box is as large as its children, and is not drawn.
type Layout struct {
	// Padding is the room around the children, and Gap the room between them. In a row or a column, a
	// negative Gap makes them overlap.
	Padding Edges
	Gap     float32
	// AlignX and AlignY place the children.
	AlignX, AlignY Align

	// Wrap lets a row go on in another line when it is full.
	Wrap bool
	// Overlap lets the children of a row or a column keep their size and overlap when room is short, as the cards of a hand do.
	Overlap bool
	// ColumnBelow makes a row a column while it is narrower than this, as on a phone.
	ColumnBelow float32
	// ColumnIfUpright makes a row a column while the screen is taller than it is wide.
	ColumnIfUpright bool
	// Columns is a grid's number of columns, which are equally wide. With ColumnWidth, the grid has as
	// many columns of at least that width as fit, and no more than Columns if that is set.
	Columns     int
	ColumnWidth float32

	// Glide is the time that a child takes to move to a new place. A child that is moved in with SetParent from
	// another box glides from where it was, and a new one from the position that the game gives it, if any.
	Glide time.Duration

	// Size, MinSize, MaxSize and Grow apply to the box itself, as those of an [Item] do.
	Size, MinSize, MaxSize geom.Vec
	Grow                   float32

	// Panel draws the theme's panel behind the children.
	Panel bool
	// Skin is drawn behind the children if it has an image. Otherwise Background is, with corners of
	// Radius, unless it is zero. For black, use 0x000001 or Black.WithAlpha.
	Skin       Skin
	Background drowse.Color
	Radius     float32
	// Theme is nil for the default.
	Theme *Theme
}

// Item is how one node lies in a [Box]. A zero length is no limit.
type Item struct {
	// Size is a fixed width and height. MinSize and MaxSize limit the others.
	Size, MinSize, MaxSize geom.Vec
	// Grow is a weight. The children of a row or a column that have one share the length that the others leave.
	Grow float32
	// AlignX and AlignY override the box's, within the node's own cell.
	AlignX, AlignY Align
	// Free leaves the node out of the layout, so that the game can place it.
	Free bool
}

// SetItem says how a node lies in the box that holds it, now or later. It returns the node, so that it can wrap
// the call that makes it:
//
//	name := ui.SetItem(text.New(row, "Name", style), ui.Item{Grow: 1})
func SetItem[N drowse.AnyNode](node N, rules Item) N {
	it := layoutsOf(node.AsNode().Scene()).itemOf(node.AsNode())
	it.given = rules
	it.applyRules()
	if it.holder != nil {
		it.holder.Edited(it.node)
	}
	return node
}

// NewSpacer adds an empty node that takes the spare room of a row or a column.
func NewSpacer(parent drowse.Parent) drowse.Node {
	return SetItem(parent.NewGroup().Node, Item{Grow: 1})
}

// length returns a whole, finite length that is not negative.
func length(v float32) float32 { return flex.Ceil(clampTo(frame.Far, v)) }

func lengths(v geom.Vec) geom.Vec { return geom.Vec{X: length(v.X), Y: length(v.Y)} }

func (e Edges) plus(other Edges) Edges {
	return Edges{e.Left + other.Left, e.Top + other.Top, e.Right + other.Right, e.Bottom + other.Bottom}
}

func (e Edges) clean() Edges {
	return Edges{length(e.Left), length(e.Top), length(e.Right), length(e.Bottom)}
}

func (l *Layout) style(kind flex.Kind, padding Edges) flex.Style {
	gap := length(l.Gap)
	if l.Gap < 0 && kind != flex.Grid && !l.Wrap {
		gap = -length(-l.Gap)
	}
	return flex.Style{
		Kind: kind, Gap: gap, Overlap: l.Overlap && !l.Wrap && kind != flex.Grid, AlignX: flex.Align(l.AlignX), AlignY: flex.Align(l.AlignY),
		Padding: geom.Rect{Min: geom.V(padding.Left, padding.Top), Max: geom.V(padding.Right, padding.Bottom)},
		Wrap:    l.Wrap, ColumnBelow: length(l.ColumnBelow), Columns: geom.Clamp(l.Columns, 0, 1<<20), ColumnWidth: length(l.ColumnWidth),
	}
}

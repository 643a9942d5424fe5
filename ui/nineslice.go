package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Insets is the width of an image's border on each side, in pixels.
type Insets struct{ Left, Top, Right, Bottom int }

// NineSlice is a panel of any size made from one image. The corners keep their size, the edges stretch
// along their length, and the center stretches both ways. If the panel is too small for the corners,
// they shrink. Scale the node for a thicker border.
type NineSlice struct {
	drowse.Node
	sized
	*nineSlice
}

type nineSlice struct {
	box
	image         *drowse.Image
	border        Insets
	columns, rows [3]int // of the image
	pieces        [3][3]drowse.Sprite
}

// NewNineSlice adds a panel. A border too wide for the image is narrowed until one pixel
// is left to stretch.
func NewNineSlice(parent drowse.Parent, img *drowse.Image, border Insets, size geom.Vec) NineSlice {
	group := parent.NewGroup()
	n := &nineSlice{border: border}
	n.box = box{size: clampSize(size), origin: centerOrigin, redraw: n.layOut}
	n.join(group.Node, size)
	for row := range 3 {
		for column := range 3 {
			n.pieces[row][column] = group.NewSprite(nil)
			n.pieces[row][column].SetOrigin(geom.Vec{})
		}
	}
	panel := NineSlice{group.Node, sized{group.Node, &n.box}, n}
	panel.SetImage(img)
	return panel
}

// SetImage shows another image with the same border, or nothing for nil.
func (n NineSlice) SetImage(img *drowse.Image) {
	mustBeAlive(n.Node)
	if n.image == img {
		return
	}
	n.image = img
	var size geom.Vec
	if img != nil {
		size = img.Size()
	}
	n.columns, n.rows = splitAxis(int(size.X), n.border.Left, n.border.Right), splitAxis(int(size.Y), n.border.Top, n.border.Bottom)
	y := 0
	for row, height := range n.rows {
		x := 0
		for column, width := range n.columns {
			var piece *drowse.Image
			if width > 0 && height > 0 {
				piece = img.Sub(x, y, width, height)
			}
			n.pieces[row][column].SetImage(piece)
			x += width
		}
		y += height
	}
	n.layOut()
}

func splitAxis(length, before, after int) [3]int {
	room := max(length-1, 0)
	before, after = geom.Clamp(before, 0, length), geom.Clamp(after, 0, length)
	if both := before + after; both > room {
		before, after = before*room/both, after*room/both
	}
	return [3]int{before, length - before - after, after}
}

func (n *nineSlice) layOut() {
	r := n.rect()
	shrink := float32(1)
	if both := float32(n.columns[0] + n.columns[2]); both > n.size.X {
		shrink = n.size.X / both
	}
	if both := float32(n.rows[0] + n.rows[2]); both > n.size.Y {
		shrink = min(shrink, n.size.Y/both)
	}
	xs, xScales := stretch(n.columns, r.Min.X, n.size.X, shrink)
	ys, yScales := stretch(n.rows, r.Min.Y, n.size.Y, shrink)
	for row := range 3 {
		for column, piece := range n.pieces[row] {
			piece.SetPos(geom.Vec{X: xs[column], Y: ys[row]})
			piece.SetScale(geom.Vec{X: xScales[column], Y: yScales[row]})
		}
	}
}

// stretch returns where the three parts of one axis begin, and their scales.
func stretch(parts [3]int, start, length, shrink float32) (starts, scales [3]float32) {
	rest := max(length-float32(parts[0]+parts[2])*shrink, 0)
	scales = [3]float32{shrink, rest / float32(max(parts[1], 1)), shrink}
	for i, part := range parts {
		starts[i] = start
		// The renderers compute the same sum, so both sides of a seam snap to the same pixel.
		start += scales[i] * float32(part)
	}
	return starts, scales
}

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
	slices *nineSprites
	border Insets
}

// NewNineSlice adds a panel. A border too wide for the image is narrowed until one pixel
// is left to stretch.
func NewNineSlice(parent drowse.Parent, img *drowse.Image, border Insets, size geom.Vec) NineSlice {
	group := parent.NewGroup()
	n := &nineSlice{slices: newNineSprites(group), border: border}
	n.box = box{size: clampSize(size), origin: centerOrigin, redraw: n.layOut}
	n.join(group.Node, size)
	panel := NineSlice{group.Node, sized{group.Node, &n.box}, n}
	panel.SetImage(img)
	return panel
}

// SetImage shows another image with the same border, or nothing for nil.
func (n NineSlice) SetImage(img *drowse.Image) {
	mustBeAlive(n.Node)
	n.slices.setImage(img, n.border)
	n.layOut()
}

func (n *nineSlice) layOut() { n.slices.cover(n.rect(), 1) }

// nineSprites is the nine sprites of a panel or a skin.
type nineSprites struct {
	image         *drowse.Image
	border        Insets
	columns, rows [3]int // of the image
	pieces        [3][3]drowse.Sprite
}

func newNineSprites(group drowse.Group) *nineSprites {
	n := &nineSprites{}
	for row := range 3 {
		for column := range 3 {
			n.pieces[row][column] = group.NewSprite(nil)
			n.pieces[row][column].SetOrigin(geom.Vec{})
		}
	}
	return n
}

func (n *nineSprites) setImage(img *drowse.Image, border Insets) {
	if n.image == img && n.border == border {
		return
	}
	n.image, n.border = img, border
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
			if width == int(size.X) && height == int(size.Y) { // some images, such as a shape's, cannot be cut
				piece = img
			} else if width > 0 && height > 0 {
				piece = img.Sub(x, y, width, height)
			}
			n.pieces[row][column].SetImage(piece)
			x += width
		}
		y += height
	}
}

func (n *nineSprites) setTint(tint drowse.Color) {
	for row := range 3 {
		for _, piece := range n.pieces[row] {
			piece.SetTint(tint)
			piece.SetAlpha(tint.Alpha())
		}
	}
}

func splitAxis(length, before, after int) [3]int {
	room := max(length-1, 0)
	before, after = geom.Clamp(before, 0, length), geom.Clamp(after, 0, length)
	if both := before + after; both > room {
		before, after = before*room/both, after*room/both
	}
	return [3]int{before, length - before - after, after}
}

// cover stretches the pieces over r. A pixel of a corner covers scale units, if there is room.
func (n *nineSprites) cover(r geom.Rect, scale float32) {
	size := clampSize(r.Size())
	if both := float32(n.columns[0] + n.columns[2]); both*scale > size.X {
		scale = size.X / both
	}
	if both := float32(n.rows[0] + n.rows[2]); both*scale > size.Y {
		scale = size.Y / both
	}
	xs, xScales := stretch(n.columns, r.Min.X, size.X, scale)
	ys, yScales := stretch(n.rows, r.Min.Y, size.Y, scale)
	for row := range 3 {
		for column, piece := range n.pieces[row] {
			piece.SetPos(geom.Vec{X: xs[column], Y: ys[row]})
			piece.SetScale(geom.Vec{X: xScales[column], Y: yScales[row]})
		}
	}
}

// stretch returns where the three parts of one axis begin, and their scales.
func stretch(parts [3]int, start, length, scale float32) (starts, scales [3]float32) {
	rest := max(length-float32(parts[0]+parts[2])*scale, 0)
	scales = [3]float32{scale, rest / float32(max(parts[1], 1)), scale}
	for i, part := range parts {
		starts[i] = start
		// The renderers compute the same sum, so both sides of a seam snap to the same pixel.
		start += scales[i] * float32(part)
	}
	return starts, scales
}

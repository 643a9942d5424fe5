package main

import (
	"image"

	"github.com/drowse-engine/drowse/examples/office/artgen/prop"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

const wallTop art.Color = 0x564458

// building is solid wall from which rooms and doors are carved.
type building struct {
	*plan
	solid map[image.Point]bool
	faces map[image.Point]art.Canvas // by floor cell, the look of a wall behind it
}

func (p *plan) building(parts ...image.Rectangle) building {
	b := building{p, map[image.Point]bool{}, map[image.Point]art.Canvas{}}
	for _, part := range parts {
		eachCell(part, func(at image.Point) { b.solid[at] = true })
	}
	return b
}

func (b building) carve(r image.Rectangle, floor, face art.Canvas) {
	b.pave(r, floor)
	eachCell(r, func(at image.Point) {
		delete(b.solid, at)
		b.faces[at] = face
	})
}

// height counts the cells from a wall down to the floor in front of it. The lowest two show its face.
func (b building) height(at image.Point) int {
	n := 0
	for b.solid[at.Add(image.Pt(0, n))] {
		n++
	}
	return n
}

// raise paints the walls and their shadows. Faces that look outdoors are brick.
func (b building) raise() {
	outside := bricks()
	eachCell(image.Rect(0, 0, b.w, b.h), func(at image.Point) {
		switch height := b.height(at); height {
		case 0:
			b.paintShadow(at)
		case 1, 2:
			face, indoors := b.faces[at.Add(image.Pt(0, height))]
			if !indoors {
				face = outside
			}
			b.paintFace(at, cellOf(face, image.Pt(at.X%(face.Bounds().Dx()/cell), 2-height)))
		default:
			b.paintTop(at)
		}
		if b.solid[at] {
			b.blocked[at] = true
		}
	})
}

func (b building) paintShadow(at image.Point) {
	c := cellOf(b.shade, at)
	for _, reach := range []int{3, 7, 12} {
		if b.solid[at.Sub(image.Pt(0, 1))] {
			c.Box(0, 0, cell, reach, prop.Shadow.Alpha(9))
		}
		if b.solid[at.Sub(image.Pt(1, 0))] {
			c.Box(0, 0, reach, cell, prop.Shadow.Alpha(9))
		}
	}
}

func (b building) paintFace(at image.Point, face art.Canvas) {
	c := cellOf(b.walls, at)
	c.Draw(0, 0, face)
	if b.height(at) == 2 {
		c.Box(0, 0, cell, 2, prop.Shadow.Alpha(18))
		c.Box(0, 0, cell, 5, prop.Shadow.Alpha(10))
	} else {
		c.Box(0, cell-1, cell, 1, prop.Shadow.Alpha(45))
	}
	if b.height(at.Sub(image.Pt(1, 0))) > 2 {
		c.Box(0, 0, 6, cell, prop.Shadow.Alpha(14))
	}
	for dx, x := range map[int]int{-1: 0, 1: cell - 3} {
		if !b.solid[at.Add(image.Pt(dx, 0))] {
			c.Box(x, 0, 3, cell, prop.Walnut)
			c.Box(x+1+dx, 0, 1, cell, prop.Walnut.Dark(50))
		}
	}
}

// paintTop draws a wall from above, with a light rim wherever it ends.
func (b building) paintTop(at image.Point) {
	c := cellOf(b.walls, at)
	c.Box(0, 0, cell, cell, wallTop)
	for _, rim := range []struct {
		width int
		color art.Color
	}{{6, wallTop.Dark(25)}, {5, prop.Cream.Dark(10)}, {3, prop.Cream}, {1, wallTop.Dark(40)}} {
		eachCell(cells(-1, -1, 1, 1), func(side image.Point) {
			if b.height(at.Add(side)) <= 2 {
				c.Box(side.X*cell-rim.width, side.Y*cell-rim.width, cell+2*rim.width, cell+2*rim.width, rim.color)
			}
		})
	}
}

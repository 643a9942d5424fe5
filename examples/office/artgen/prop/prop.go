// Package prop draws the office's furniture and plants, seen from above and in front,
// with the light coming from the upper left.
package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// Cell is the size of a map cell in pixels.
const Cell = 32

// The palette that all rooms share.
const (
	Cream   art.Color = 0xf6ecd6
	White   art.Color = 0xfdfaf1
	Ink     art.Color = 0x3a3348
	Steel   art.Color = 0xaab3c0
	Oak     art.Color = 0xe9c088
	Walnut  art.Color = 0x96603f
	Coral   art.Color = 0xdc6f55
	Mustard art.Color = 0xecb648
	Teal    art.Color = 0x459490
	Navy    art.Color = 0x4c6397
	Plum    art.Color = 0x91577c
	Rose    art.Color = 0xeea0a0
	Leaf    art.Color = 0x58a04e
	Sky     art.Color = 0x9fd8ee
	Stone   art.Color = 0xc4bbb0
	Glow    art.Color = 0xfff0b8
	Shadow  art.Color = 0x34203f
)

// Prop is a drawing whose origin is the upper left of the cells it stands on.
// Whatever rises above those cells covers people who walk behind it.
type Prop struct {
	art.Canvas
	W, H int // the cells it blocks; none for something to sit or walk on
}

const sideMargin, topMargin = 48, 96

func blank(w, h int) Prop {
	return Prop{art.New(w*Cell+2*sideMargin, h*Cell+topMargin+16).From(sideMargin, topMargin), w, h}
}

func (p Prop) outlined() Prop {
	p.Outline(62)
	return p
}

func (p Prop) walkable() Prop {
	p.W, p.H = 0, 0
	return p
}

// Flipped returns the prop facing the other way.
func (p Prop) Flipped() Prop {
	p.Canvas = p.Mirrored()
	return p
}

// block draws a lit top above a shaded front.
func (p Prop) block(x, y, w, top, front int, c art.Color) {
	p.Round(x, y, w, top+front, 1, c.Dark(24))
	p.Round(x, y, w, top, 1, c)
	p.Box(x, y+top-1, w, 1, c.Light(40))
	p.Box(x+1, y+top+front-1, w-2, 1, c.Dark(36))
}

// cushion draws a soft pad with a dark seam around it.
func (p Prop) cushion(x, y, w, h int, c art.Color) {
	p.Round(x-1, y-1, w+2, h+2, 4, c.Dark(38))
	p.Round(x, y, w, h, 3, c.Dark(14))
	p.Round(x, y, w, h-3, 3, c.Light(22))
	p.Round(x+1, y+1, w-1, h-4, 3, c)
}

// tabletop draws a grained top on legs that reach down to floor.
func (p Prop) tabletop(x, y, w, h, floor int, c art.Color) {
	p.Box(x+2, y+h, w-4, floor-y-h-1, Shadow.Alpha(22))
	p.Box(x+2, y+h, 3, floor-y-h, c.Dark(48))
	p.Box(x+w-5, y+h, 3, floor-y-h, c.Dark(48))
	p.block(x, y, w, h, 4, c)
	r := art.NewRand(w)
	for range w * h / 90 {
		p.Box(x+2+r.N(w-14), y+2+r.N(h-4), 4+r.N(8), 1, c.Dark(6))
	}
}

func accent(r art.Rand) art.Color { return r.Pick(Coral, Mustard, Teal, Navy, Plum, Cream, Rose) }

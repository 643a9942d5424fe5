// Package cast draws the office's people and emotes, and the project's mascot.
package cast

import "github.com/drowse-engine/drowse/internal/tools/art"

const (
	frameSize = 32

	ink   art.Color = 0x33243a
	white art.Color = 0xfdfaf1
	blush art.Color = 0xf0787c
	gold  art.Color = 0xf6c445
)

type facing int

const (
	down facing = iota
	left
	up
)

type detail int

const (
	glasses detail = 1 << iota
	beard
	skirt
	jacket
	stripes
	tie
)

type person struct {
	skin, hair, top, legs art.Color
	style                 hairstyle
	details               detail
}

// People returns a sheet for each look: three steps across, in rows that face down, left, right and up.
func People() []art.Canvas {
	const pale, peach, tan, olive, brown, deep = 0xffe0c8, 0xf8c9a0, 0xe0a878, 0xc98f60, 0xa66c48, 0x8c5a3e
	var sheets []art.Canvas
	for _, p := range []person{
		{peach, 0x7a4a30, 0xe0604c, 0x44568a, short, jacket},
		{brown, 0x382a3a, 0xf2bc48, 0x3c7a80, afro, 0},
		{pale, 0xd8642e, 0x4f9e6a, 0x6a4a48, long, skirt},
		{tan, 0x352e48, 0xf4f0e6, 0x484860, spiky, tie | glasses},
		{olive, 0x9a5ca0, 0x58b0a8, 0x4a4468, scarf, skirt},
		{pale, 0xf0cc68, 0x5c86cc, 0xe8dcc0, ponytail, stripes},
		{deep, 0x30242e, 0x70b8e0, 0x50485a, bald, beard | jacket},
		{peach, 0x2e2c48, 0xee8c9c, 0x44568a, bob, 0},
		{peach, 0xd4d4de, 0x8a62a8, 0x5a5068, bun, glasses | skirt | jacket},
		{tan, 0x6a4028, 0x5a7a48, 0x8a6848, beanie, beard},
		{deep, 0x48283c, 0xf08a3c, 0x5468a8, pigtails, stripes},
		{pale, 0x58b8c0, 0x48445e, 0x7a88a8, headphones, jacket},
	} {
		sheet := art.New(3*frameSize, 4*frameSize)
		for column := range 3 {
			side := p.frame(left, column-1)
			for row, frame := range []art.Canvas{p.frame(down, column-1), side, side.Mirrored(), p.frame(up, column-1)} {
				sheet.Draw(column*frameSize, row*frameSize, frame)
			}
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

// Shadow lies under a person's feet.
func Shadow() art.Canvas {
	c := art.New(20, 8)
	c.Oval(0, 0, 20, 8, ink.Alpha(16))
	c.Oval(2, 1, 16, 6, ink.Alpha(18))
	return c
}

// frame draws one pose. The step is -1 or 1 in mid-stride, and 0 when standing.
func (p person) frame(f facing, step int) art.Canvas {
	c := art.New(frameSize, frameSize)
	upper := c.From(0, step*step) // the body dips with each stride
	p.hairBehind(upper, f)
	if f == left {
		p.profile(c, upper, step)
	} else {
		p.body(c, upper, f, step)
	}
	p.face(upper, f)
	p.hairInFront(upper, f)
	c.Outline(72)
	return c
}

func (p person) body(c, upper art.Canvas, f facing, step int) {
	for side, x := range []int{12, 17} {
		swing := step * (2*side - 1)
		foot := 29 - max(0, 2*swing)
		c.Box(x, 25, 3, foot-25, p.legs)
		c.Box(x, foot, 3, 2, ink.Light(18))
		arm := 9 + side*12
		upper.Box(arm, 20, 2, 3+swing, p.top.Dark(16))
		upper.Box(arm, 23+swing, 2, 2, p.skin)
	}
	upper.Box(12, 25, 8, 1, p.legs)
	p.torso(upper, 11, 10)
	if f == down && p.details&jacket != 0 {
		upper.Box(14, 19, 4, 6, p.top.Dark(28))
		upper.Box(15, 19, 2, 6, white)
	}
	if f == down && p.details&tie != 0 {
		upper.Box(15, 19, 2, 5, 0xd04848)
	}
}

func (p person) profile(c, upper art.Canvas, step int) {
	for _, leg := range []struct{ reach, shade int }{{-step, 25}, {step, 0}} {
		c.Box(14+leg.reach, 25, 4, 2, p.legs.Dark(leg.shade))
		c.Box(14+3*leg.reach, 27, 4, 2, p.legs.Dark(leg.shade))
		c.Box(13+3*leg.reach, 29, 5, 2, ink.Light(18).Dark(leg.shade))
	}
	p.torso(upper, 12, 8)
	upper.Box(15-step, 20, 3, 3, p.top.Dark(26))
	upper.Box(15-2*step, 23, 3, 2, p.skin)
}

func (p person) torso(c art.Canvas, x, w int) {
	c.Box(x, 18, w, 7, p.top)
	if p.details&stripes != 0 {
		c.Box(x, 21, w, 1, white)
		c.Box(x, 23, w, 1, white)
	}
	c.Box(x, 19, w, 1, ink.Alpha(18))
	c.Box(x+w-1, 20, 1, 5, ink.Alpha(14))
	if p.details&skirt != 0 {
		c.Box(x, 24, w, 1, p.top.Dark(30))
		c.Box(x-1, 25, w+2, 2, p.top.Dark(12))
	}
}

func (p person) face(c art.Canvas, f facing) {
	c.Round(8, 5, 16, 14, 5, p.skin.Dark(12))
	c.Round(8, 5, 15, 13, 5, p.skin)
	if f == up {
		return
	}
	eyes, mouth := []int{11, 19}, 15
	if f == left {
		eyes, mouth = []int{11}, 9
	}
	if p.details&beard != 0 {
		c.Clip(0, 15, mouth+9, 5).Round(8, 9, 16, 11, 5, p.hair)
	}
	for _, x := range eyes {
		if p.details&glasses != 0 {
			c.Box(x-1, 12, 4, 3, white.Alpha(70))
			c.Frame(x-2, 11, 6, 5, 0x8a5a48)
			c.Box(15, 12, 2, 1, 0x8a5a48)
		} else if p.details&beard == 0 {
			c.Box(x+(x-mouth)/4+(15-mouth)/4, 15, 2, 1, blush.Alpha(55))
		}
		c.Box(x-1, 13, 4, 2, white.Alpha(40))
		c.Pattern(x, 12, "10 00 00", ink, white)
	}
	c.Box(mouth, 16, 2, 1, p.skin.Mix(0xc03848, 60))
}

package cast

import "github.com/drowse-engine/drowse/internal/tools/art"

type hairstyle int

const (
	short hairstyle = iota
	spiky
	bald
	afro
	long
	bob
	bun
	ponytail
	pigtails
	scarf
	beanie
	headphones
)

func (p person) hairBehind(c art.Canvas, f facing) {
	shade := p.hair.Dark(20)
	switch {
	case p.style == afro:
		c.Round(5, 1, 22, 17, 8, p.hair)
	case p.style == scarf:
		c.Round(7, 4, 18, 17, 6, shade)
	case p.style == long && f == down:
		c.Round(7, 8, 18, 16, 3, shade)
	case p.style == bob && f == down:
		c.Round(6, 7, 20, 12, 3, shade)
	}
}

func (p person) hairInFront(c art.Canvas, f facing) {
	if p.style == bald {
		c.Box(12, 7, 4, 1, p.skin.Light(30))
		return
	}
	p.crown(c, f)
	shine := p.hair.Light(28)
	switch p.style {
	case spiky:
		c.Pattern(8, 1, "....0...0...0 .0..00.000.00 .00000000000000 0000000000000000", p.hair)
	case afro:
		c.Pattern(8, 2, "....0..0 ..0.......0 . 0.............0", shine)
	case bun:
		c.Round(12, 1, 8, 5, 2, p.hair.Dark(24))
		c.Box(14, 2, 3, 1, shine)
		c.Box(13, 5, 6, 1, p.top)
	case ponytail:
		x := map[facing]int{down: 23, left: 23, up: 14}[f]
		c.Round(x, 8, 5, 13, 3, p.hair.Dark(12))
		c.Box(x, 8, 4, 2, blush)
	case pigtails:
		for _, x := range map[facing][]int{down: {3, 22}, left: {20}, up: {3, 22}}[f] {
			c.Oval(x, 2, 7, 7, p.hair)
			c.Box(x+2, 3, 2, 1, shine)
			c.Box(x+(25-x)/5, 7, 2, 2, gold)
		}
	case scarf:
		c.Round(10, 18, 12, 3, 1, p.hair)
	case beanie:
		c.Clip(0, 0, 32, 9).Round(7, 2, 18, 14, 6, 0xd8584c)
		c.Round(7, 7, 18, 3, 1, 0xf08a68)
		c.Box(14, 1, 4, 2, white)
	case headphones:
		if f == left {
			c.Box(17, 3, 2, 8, white)
		} else {
			c.Clip(0, 0, 32, 11).Ring(6, 2, 20, 20, white)
		}
		for _, x := range map[facing][]int{down: {5, 23}, left: {16}, up: {5, 23}}[f] {
			c.Round(x, 10, 4, 6, 1, blush)
		}
	}
}

// crown draws the hair that every style shares, down to the style's length.
func (p person) crown(c art.Canvas, f facing) {
	length := 14
	switch p.style {
	case long:
		length = 21
	case bob, scarf:
		length = 17
	}
	fall := func(x, w int) {
		c.Clip(x, 0, w, 32).Round(7, 3, 18, length, 6, p.hair.Dark(18))
		c.Clip(x, 0, w, 32).Round(7, 3, 17, length-2, 6, p.hair)
	}
	c.Clip(0, 0, 32, 9).Round(7, 3, 18, 16, 6, p.hair)
	fringe := "000000000000000000 00000000.....00000 0000............00"
	switch p.style {
	case bob:
		fringe = "000000000000000000 000000000000000000 000............000"
	case scarf, afro, bun, pigtails:
		fringe = "0000000....0000000 0000..........0000 000............000"
	}
	c.Pattern(7, 9, fringe, p.hair)
	switch f {
	case down:
		fall(0, 9)
		fall(23, 9)
	case left:
		fall(17, 15)
		if length == 14 {
			c.Box(17, 13, 2, 3, p.skin.Dark(8))
		}
	case up:
		fall(0, 32)
		for i, x := range []int{11, 15, 20} {
			c.Box(x, 10+i%2*2, 1, length-9, p.hair.Dark(18))
		}
	}
	c.Pattern(10, 5, "..0000.0 000", p.hair.Light(28))
}

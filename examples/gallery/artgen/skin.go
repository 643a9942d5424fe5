package main

import "github.com/drowse-engine/drowse/internal/tools/art"

// skin is a part of the controls' pixel-art theme, in the order in which the example cuts them.
func skin(part int) art.Canvas {
	c := art.New(12, 12)
	bevel := func(y, height int, edge, top, face, bottom art.Color) {
		c.Box(1, y, 10, height, edge)
		c.Box(0, y+1, 12, height-2, edge)
		c.Box(1, y+1, 10, height-2, face)
		c.Box(1, y+1, 10, 1, top)
		c.Box(1, y+height-2, 10, 1, bottom)
	}
	ink := night.Dark(40)
	switch part {
	case 0: // button
		bevel(0, 12, ink, cream, gold, wood)
		c.Box(1, 9, 10, 1, gold.Mix(wood, 50))
	case 1: // pressed button
		bevel(1, 11, ink, wood, gold.Dark(10), gold.Dark(10))
	case 2: // field
		bevel(0, 12, slate, ink, night, dusk)
	case 3: // track
		bevel(3, 6, slate, ink, night, night)
	case 4: // fill
		c.Box(1, 4, 10, 4, mint)
		c.Box(1, 4, 10, 1, mint.Mix(cream, 60))
		c.Box(1, 7, 10, 1, leaf)
	case 5: // thumb
		bevel(0, 12, ink, cream, gold, wood)
		c.Box(4, 4, 1, 4, wood)
		c.Box(7, 4, 1, 4, wood)
	case 6: // check
		c.Pattern(2, 3, `
			......00
			.....000
			00..000.
			000000..
			.0000...
			..00....`, mint)
	case 7: // arrow
		for x := range 4 {
			c.Box(4+x, 2+x, 1, 8-2*x, gold)
		}
	case 8: // ring
		for _, corner := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			c.Box(corner[0]*8, corner[1]*11, 4, 1, cream)
			c.Box(corner[0]*11, corner[1]*8, 1, 4, cream)
		}
	}
	return c
}

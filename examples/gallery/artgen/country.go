package main

import "github.com/drowse-engine/drowse/internal/tools/art"

// country is the tiles of a map: deep and shallow water, sand, grass, a wood, two fields and a house.
// Their fine, regular patterns are what makes a moiré without mipmaps.
func country() art.Canvas {
	const sea art.Color = 0x2f5fa8
	grass := leaf.Mix(mint, 35)
	return strip(8, func(i int) art.Canvas {
		c := art.New(16, 16)
		c.Box(0, 0, 16, 16, []art.Color{sea, sea.Mix(azure, 50), gold.Mix(cream, 55), grass, grass, gold, rose, grass}[i])
		switch i {
		case 0, 1:
			c.Pattern(1, 3, ".00..00. 0..00..0", azure.Light(30*i))
			c.Pattern(8, 11, ".00..00. 0..00..0", azure.Light(30*i))
		case 2, 3:
			for _, at := range [][2]int{{2, 2}, {10, 5}, {5, 11}} {
				c.Pattern(at[0], at[1], "0.0 .0.", c.Get(0, 0).Dark(25))
			}
		case 4:
			c.Box(7, 11, 2, 4, wood.Dark(30))
			c.Oval(1, 0, 14, 12, leaf.Dark(45))
			c.Oval(3, 1, 8, 7, leaf.Dark(10))
		case 5:
			for y := 0; y < 16; y += 4 {
				c.Box(0, y, 16, 2, wood)
			}
		case 6:
			for x := 0; x < 16; x += 4 {
				c.Box(x, 0, 2, 16, slate.Mix(lilac, 40))
			}
		case 7:
			c.Box(3, 8, 10, 7, cream)
			c.Box(7, 10, 2, 5, dusk)
			c.Round(1, 2, 14, 7, 2, coral.Dark(10))
		}
		return c
	})
}

// glow is a soft white disc.
func glow() art.Canvas {
	const radius = 32
	c := art.New(2*radius, 2*radius)
	c.Box(0, 0, 2*radius, 2*radius, white)
	c.Each(func(x, y int, _ art.Color) {
		dx, dy := 2*(x-radius)+1, 2*(y-radius)+1
		inside := max(100-100*(dx*dx+dy*dy)/(4*radius*radius), 0)
		c.Put(x, y, white.Alpha(inside*inside/100))
	})
	return c
}

func paw() art.Canvas {
	c := art.New(6, 5)
	c.Pattern(0, 0, "...0.. .00..0 000... .00..0 ...0..", night.Alpha(60))
	return c
}

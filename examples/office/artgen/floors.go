package main

import (
	"github.com/drowse-engine/drowse/examples/office/artgen/prop"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

// Textures repeat without a seam, and measure a whole number of cells.

func planks(wood art.Color) art.Canvas {
	const width, length = 192, 64
	c, r := art.New(width, 96), art.NewRand(7)
	for y := 0; y < 96; y += 8 {
		for x := y * 3 % length; x < width; x += length {
			plank, tone := art.New(length, 8), r.Pick(wood, wood, wood.Light(7), wood.Light(12), wood.Dark(4), wood.Mix(prop.Coral, 9))
			plank.Box(0, 0, length, 8, tone)
			for range 5 {
				plank.Box(r.N(length), 1+r.N(6), 5+r.N(16), 1, r.Pick(tone.Dark(4), tone.Light(7)))
			}
			plank.Box(0, 7, length, 1, wood.Dark(13))
			plank.Box(0, 0, 1, 8, wood.Dark(15))
			c.Draw(x, y, plank)
			c.Draw(x-width, y, plank)
		}
	}
	return c
}

func checks(light, dark art.Color) art.Canvas {
	c, r := art.New(64, 64), art.NewRand(2)
	for i := range 16 {
		x, y, tone := i%4*16, i/4*16, []art.Color{light, dark}[(i+i/4)%2].Dark(r.N(4))
		c.Box(x, y, 16, 16, tone.Dark(10))
		c.Box(x, y, 15, 15, tone.Light(18))
		c.Box(x+1, y+1, 14, 14, tone)
	}
	return c
}

func carpet(color art.Color) art.Canvas {
	c, r := art.New(64, 64), art.NewRand(3)
	for i := range 64 * 64 {
		x, y := i%64, i/64
		tone, rib := color, x
		if x/cell != y/cell {
			tone, rib = color.Light(4), y
		}
		if rib%4 == 0 && r.N(4) > 0 {
			tone = tone.Dark(5)
		}
		c.Dot(x, y, tone)
	}
	return c
}

// masonry is courses of stones or bricks, each w by h pixels.
func masonry(color, mortar art.Color, w, h int) art.Canvas {
	c, r := art.New(96, 64), art.NewRand(4)
	c.Box(0, 0, 96, 64, mortar)
	for y := 0; y < 64; y += h {
		for x := y / h % 2 * w / 2; x < 96; x += w {
			tone := r.Pick(color, color.Light(12), color.Dark(6), color.Mix(prop.Oak, 22))
			for _, left := range []int{x, x - 96} {
				c.Round(left, y, w-1, h-1, h/8, tone.Light(16))
				c.Round(left, y+1, w-1, h-2, h/8, tone)
			}
			c.Box(x+2+r.N(w-5), y+2+r.N(h-4), 2, 1, tone.Dark(9))
		}
	}
	return c
}

func lawn() art.Canvas {
	const green art.Color = 0x8cbf62
	c, r := art.New(160, 128), art.NewRand(5)
	c.Box(0, 0, 160, 128, green)
	for range 40 {
		c.Oval(r.N(140), r.N(120), 10+r.N(10), 4+r.N(4), r.Pick(green.Light(6), green.Mix(prop.Leaf, 16)))
	}
	for range 130 {
		c.Pattern(r.N(156), r.N(126), []string{"0...0 .0.0", "..0 0.0 0", "0 0"}[r.N(3)], r.Pick(green.Mix(prop.Leaf, 60), green.Light(22)))
	}
	return c
}

// wallpaper is the face of an inside wall, with panels below a rail.
func wallpaper(paper, panel art.Color) art.Canvas {
	c := art.New(cell, 2*cell)
	c.Box(0, 0, cell, 44, paper)
	for x := 2; x < cell; x += 8 {
		c.Box(x, 0, 3, 44, paper.Dark(3))
	}
	c.Box(0, 44, cell, 20, panel)
	c.Box(0, 43, cell, 2, panel.Light(35))
	c.Box(0, 45, cell, 1, panel.Dark(22))
	for x := 2; x < cell; x += 16 {
		c.Frame(x, 48, 12, 9, panel.Dark(14))
	}
	c.Box(0, 59, cell, 5, panel.Dark(22))
	c.Box(0, 59, cell, 1, panel.Light(20))
	return c
}

func bricks() art.Canvas { return masonry(0xbf7358, 0xd9b79a, 16, 8) }

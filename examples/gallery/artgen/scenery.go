package main

import "github.com/drowse-engine/drowse/internal/tools/art"

// width is the width of the screen, and the distance after which each strip of scenery repeats.
const width, height = 320, 180

func sky() art.Canvas {
	c := art.New(width, height)
	const band = 10
	shade := func(n int) art.Color {
		if n < 7 {
			return night.Mix(slate, n*14)
		}
		return slate.Mix(rose, min(100, (n-7)*15))
	}
	for y := range height {
		c.Box(0, y, width, 1, shade(y/band))
		for x := y % 2; y%band >= band-2 && x < width; x += 2 {
			c.Dot(x, y, shade(y/band+1))
		}
	}
	random := art.NewRand(1)
	for i := range 70 {
		x, y := 2+random.N(width-4), random.N(85)
		c.Dot(x, y, cream.Alpha(35+random.N(60)))
		if i%12 == 0 {
			c.Pattern(x-1, y-1, ".0. 010 .0.", cream.Alpha(45), cream)
		}
	}
	c.Oval(238, 16, 40, 40, cream.Alpha(7))
	c.Oval(245, 23, 26, 26, cream)
	c.Oval(250, 29, 6, 5, cream.Mix(lilac, 35))
	c.Oval(259, 37, 7, 6, cream.Mix(lilac, 35))
	return c
}

func peaks() art.Canvas {
	c := art.New(width, 100)
	for _, top := range [][2]int{{30, 14}, {160, 2}, {290, 24}, {95, 30}, {225, 32}} {
		for _, x := range []int{top[0] - width, top[0], top[0] + width} {
			for d := range 100 {
				color, ridge := slate.Mix(lilac, 22), x+[]int{0, 1, 2, 1, 0, -1}[d/3%6]
				if top[1]+d < 26 && d < 14 {
					color = lilac.Light(35)
				}
				w := 1 + d*5/4
				c.Box(x-w, top[1]+d, 2*w, 1, color)
				c.Box(ridge, top[1]+d, x+w-ridge, 1, color.Mix(dusk, 30))
			}
		}
	}
	return c
}

func hills() art.Canvas {
	c := art.New(width, 66)
	for i, x := range []int{-20, 130, 60, 210} {
		for _, shift := range []int{-width, 0, width} {
			c.Oval(x+shift, i*4, 170, 130, slate.Mix(leaf, 18).Mix(dusk, 45+i/2*30))
		}
	}
	return c
}

func pines() art.Canvas {
	c, random, color := art.New(width, 76), art.NewRand(2), night.Mix(leaf, 24)
	c.Box(0, 42, width, 34, color)
	for x := 0; x < width; x += 7 + random.N(20) {
		top := 4 + random.N(26)
		for _, shift := range []int{-width, 0, width} {
			for d := range 46 - top {
				w := d/5 + d%6/2
				c.Box(x+shift-w, top+d, 2*w+1, 1, color)
			}
		}
	}
	return c
}

// turf has its surface 32 pixels above its bottom.
func turf() art.Canvas {
	c, random := art.New(width, 38), art.NewRand(3)
	for x := 0; x < width; x += 16 {
		c.Draw(x, 6, soil(x, true))
		c.Draw(x, 22, soil(x+1, false))
		if random.N(2) == 0 {
			c.Draw(x, -10, plant(random.N(3)))
		}
	}
	return c
}

func soil(variant int, grassy bool) art.Canvas {
	c, random, earth := art.New(16, 16), art.NewRand(variant), wood.Mix(dusk, 62)
	c.Box(0, 0, 16, 16, earth)
	for range 4 {
		c.Box(random.N(14), random.N(15), 2, 1, random.Pick(earth.Light(10), earth.Dark(25)))
	}
	for x := 0; grassy && x < 16; x += 2 {
		depth := 4 + random.N(3)
		c.Box(x, 0, 2, depth+1, earth.Dark(35))
		c.Box(x, 0, 2, depth, leaf)
		c.Box(x, 0, 2, 2, mint)
	}
	return c
}

// slope is a tile of grassy ground that rises evenly between two heights. Heights above 16 give the tile
// below a slope, which its grass reaches into.
func slope(left, right int) art.Canvas {
	c, grassy, plain := art.New(16, 16), soil(1, true), soil(2, false)
	plain.Each(func(x, y int, color art.Color) {
		switch depth := y - 16 + left + ((right-left)*(2*x+1)+16)/32; {
		case depth >= 7:
			c.Put(x, y, color)
		case depth >= 0:
			c.Put(x, y, grassy.Get(x, depth))
		}
	})
	return c
}

// ramp is a wooden ramp that falls to the right, twice as wide as it is high.
func ramp() art.Canvas {
	const width, height = 88, 44
	c, pale := art.New(width, height), wood.Mix(gold, 55)
	for x := range width {
		top := x / 2
		c.Box(x, top, 1, height, wood.Dark(22+x/8%2*8))
		if x%8 == 0 {
			c.Box(x, top, 1, height, wood.Dark(50))
		}
		c.Box(x, height-4, 1, 4, wood)
		c.Box(x, height-1, 1, 1, wood.Dark(60))
		c.Box(x, top, 1, 6, wood.Dark(60))
		c.Box(x, top+1, 1, 4, pale)
		c.Box(x, top+1, 1, 1, pale.Light(25))
	}
	return c
}

// plant stands at the bottom of a tile.
func plant(kind int) art.Canvas {
	c := art.New(16, 16)
	c.Pattern(4, 11, []string{
		"....... ....0.. .0..0.. .0.00.0 ..000.0",
		"..1.... .121... ..1.... ..0.0.. ..00...",
		"....3.. ...323. ....3.. ..0.0.. ...00..",
	}[kind], mint, rose, gold, azure)
	return c
}

func landscape() art.Canvas {
	c := sky()
	for _, strip := range []art.Canvas{peaks(), hills(), pines(), turf()} {
		c.Draw(0, height-strip.Bounds().Dy(), strip)
	}
	return c
}

func meadow() art.Canvas {
	c, random, grass := art.New(96, 96), art.NewRand(4), leaf.Mix(dusk, 22)
	c.Box(0, 0, 96, 96, grass)
	for range 34 {
		c.Pattern(random.N(92), random.N(93), "0.0 .0.", random.Pick(grass.Light(12), grass.Dark(14)))
	}
	for range 4 {
		c.Pattern(random.N(92), random.N(92), ".0. 010 .0.", random.Pick(cream, rose, lilac), gold)
	}
	return c
}

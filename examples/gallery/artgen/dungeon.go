package main

import "github.com/drowse-engine/drowse/internal/tools/art"

// dungeon draws three flagstones, the top and the face of a wall, a torch and a crystal.
func dungeon(frame int) art.Canvas {
	const stone, brick art.Color = 0xb8b0b4, 0xc9a48c
	c, random := art.New(16, 16), art.NewRand(frame)
	speckle := func(colors ...art.Color) {
		for range 9 {
			c.Dot(1+random.N(14), 1+random.N(14), random.Pick(colors...))
		}
	}
	switch frame {
	case 0, 1, 2:
		c.Box(0, 0, 16, 16, stone.Dark(32))
		slabs := [][][4]int{{{0, 0, 15, 15}}, {{0, 0, 15, 7}, {0, 8, 7, 7}, {8, 8, 7, 7}}, {{0, 0, 7, 15}, {8, 0, 7, 7}, {8, 8, 7, 7}}}
		for _, slab := range slabs[frame] {
			color := stone.Dark(random.N(12))
			c.Box(slab[0], slab[1], slab[2], slab[3], color)
			c.Box(slab[0], slab[1], slab[2], 1, color.Light(25))
		}
		speckle(stone.Dark(20), stone.Light(15))
	case 3:
		c.Box(0, 0, 16, 16, slate.Dark(35))
		c.Box(1, 1, 14, 14, slate)
		c.Box(1, 1, 14, 1, slate.Light(20))
		speckle(slate.Dark(18), slate.Light(10))
	case 4:
		c.Box(0, 0, 16, 16, brick.Dark(50))
		for i := range 12 {
			x, y, color := i%3*8-i/3%2*4, i/3*4, brick.Dark(random.N(18))
			c.Box(x, y, 7, 3, color)
			c.Box(x, y, 7, 1, color.Light(22))
		}
	case 5:
		c.Box(7, 8, 2, 6, wood.Dark(30))
		c.Box(6, 8, 4, 2, dusk)
		c.Oval(5, 2, 6, 7, coral)
		c.Oval(6, 3, 4, 5, gold)
		c.Box(7, 5, 2, 3, cream)
		c.Box(8, 0, 1, 3, coral)
	default:
		for _, shard := range [][3]int{{3, 7, 7}, {10, 6, 8}, {6, 2, 13}} {
			c.Round(shard[0], shard[1], 4, shard[2], 2, cream.Mix(lilac, 45))
			c.Box(shard[0]+1, shard[1]+1, 1, shard[2]-3, 0xffffff)
		}
		c.Outline(45)
	}
	return c
}

package main

import "github.com/drowse-engine/drowse/internal/tools/art"

const side = 16

// The tiles, by gid.
const (
	grass = iota + 1
	tufts
	daisies
	poppies
	pathTop
	pathBottom
	stones
	shade
	hedge
	hedgeFront
	bush
	rock
	water
	waterBank
	lily
	star
)

const (
	green art.Color = 0x79b85c
	leaf  art.Color = 0x3a7d4f
	sand  art.Color = 0xe3c58c
	blue  art.Color = 0x55a9d6
	ink   art.Color = 0x2b2440
)

func tiles() art.Canvas {
	sheet := art.New(8*side, 2*side)
	for gid := grass; gid <= star; gid++ {
		c := art.New(side, side)
		drawTile(c, gid, art.NewRand(gid))
		sheet.Draw((gid-1)%8*side, (gid-1)/8*side, c)
	}
	return sheet
}

func drawTile(c art.Canvas, gid int, r art.Rand) {
	switch gid {
	case hedge, hedgeFront:
		drawHedge(c, r, gid == hedgeFront)
	case water, waterBank, lily:
		drawWater(c, gid)
	case bush:
		c.Oval(1, 2, 14, 12, leaf)
		c.Oval(2, 2, 11, 8, leaf.Light(12))
		c.Oval(4, 3, 5, 3, leaf.Light(28))
		c.Pattern(4, 5, "......0. ........ 0....... .....0.. ........ ..0.....", 0xf2607a)
		c.Outline(45)
		c.Box(3, 15, 10, 1, ink.Alpha(25))
	case rock:
		c.Round(2, 5, 12, 9, 3, 0x8d93a8)
		c.Round(3, 4, 9, 6, 2, 0xb7bdcb)
		c.Box(5, 5, 3, 1, 0xe0e4ea)
		c.Outline(50)
		c.Box(3, 15, 11, 1, ink.Alpha(25))
	case star:
		c.Pattern(2, 1, `.....0..... ....010.... ....010.... 00001110000 .001111100. ..0011100..
			..0000000.. ..0022200.. .022...220. .2.......2.`, 0xffd040, 0xfff3b0, 0xf0a030)
		c.Outline(55)
		c.Oval(4, 13, 7, 3, ink.Alpha(22))
	default:
		drawGround(c, gid, r)
	}
}

func drawGround(c art.Canvas, gid int, r art.Rand) {
	c.Box(0, 0, side, side, green)
	for range 5 {
		c.Dot(r.N(side), r.N(side), r.Pick(green.Light(12), green.Dark(8)))
	}
	switch gid {
	case tufts:
		c.Pattern(2, 3, "0...0 .0.0.", green.Dark(18))
		c.Pattern(9, 10, "0.0.0 .000.", green.Dark(18))
	case daisies, poppies:
		petal := map[int]art.Color{daisies: 0xfffaf0, poppies: 0xf2708a}[gid]
		c.Pattern(2, 2, ".0. 010 .0. .2.", petal, 0xffd040, leaf)
		c.Pattern(10, 8, ".0. 010 .0. .2.", petal, 0xffd040, leaf)
	case pathTop, pathBottom:
		for x := range side {
			edge := 3 + r.N(2)
			if gid == pathTop {
				c.Box(x, edge, 1, side, sand)
				c.Dot(x, edge, sand.Dark(18))
			} else {
				c.Box(x, 0, 1, side-edge, sand)
				c.Dot(x, side-edge, green.Light(18))
			}
		}
		for range 4 {
			c.Box(r.N(side-1), 6+r.N(5), 2, 1, r.Pick(sand.Dark(9), sand.Light(30)))
		}
	case stones:
		for _, at := range [][2]int{{2, 1}, {6, 9}} {
			c.Oval(at[0], at[1]+1, 8, 5, green.Dark(22))
			c.Oval(at[0], at[1], 8, 5, 0xd5d2c4)
		}
	case shade:
		c.Box(0, 0, side, 4, ink.Alpha(22))
	}
}

func drawHedge(c art.Canvas, r art.Rand, front bool) {
	c.Box(0, 0, side, side, leaf)
	for i := range 8 {
		x, y := i%2*8+i/2%2*4+r.N(2), i/2*4
		c.Pattern(x, y, ".00. 0..0 .11.", leaf.Light(16), leaf.Dark(14))
	}
	if front {
		for x := range side {
			c.Box(x, 9+(x+1)/2%2, 1, side, ink.Alpha(42))
		}
		c.Box(0, side-1, side, 1, ink.Alpha(35))
	}
}

func drawWater(c art.Canvas, gid int) {
	c.Box(0, 0, side, side, blue)
	c.Pattern(2, 11, ".00.. 0..00", blue.Light(35))
	switch gid {
	case waterBank:
		c.Box(0, 0, side, 3, 0x8a6648)
		c.Box(0, 0, side, 1, green.Dark(25))
		c.Box(0, 3, side, 2, blue.Dark(18))
	case lily:
		c.Oval(6, 3, 8, 6, green)
		c.Pattern(8, 3, "0.0 010", 0xffc2d4, 0xffd040)
	}
}

// hero returns a fox that stands, and takes a step with either foot.
func hero() art.Canvas {
	const fur art.Color = 0xf08a3c
	sheet := art.New(3*side, side)
	for frame, legs := range []string{"..3...3..", ".3.....3.", "...3.3..."} {
		c, hop := art.New(side, side), min(frame, 1)
		palette := []art.Color{fur, 0xfff4e0, ink, fur.Dark(55), fur.Light(25), 0x4a7fd8}
		c.Pattern(1, 2-hop, `
			.....3.....3..
			.....00...00..
			.....0144410..
			.....0000000..
			11...00200200.
			110..10200201.
			.000.11111211.
			.000..111111..
			..000055555...
			...00000511...
			....0000111...`, palette...)
		c.Pattern(4, 13-hop, legs+" "+legs[:len(legs)*hop], palette...)
		c.Outline(70)
		sheet.Oval(frame*side+3, 12, 11, 4, ink.Alpha(25))
		sheet.Draw(frame*side, 0, c)
	}
	return sheet
}

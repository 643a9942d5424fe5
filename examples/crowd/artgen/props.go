package main

import "github.com/drowse-engine/drowse/internal/tools/art"

// props has what stands among the crowd, each with its foot near the bottom of its frame.
func props() art.Canvas {
	return sheet(112, 120, 2, 1.5, house, tree, sheep, ram, post, star)
}

func house(p pen) {
	p.solid(cream, slab(25, 56, 62, 60, 16))
	p.over(cream, 0xe8cdb4, oval(56, 62, 44, 17), oval(92, 96, 13, 34))
	p.solid(wood, slab(37, 88, 19, 28, 9))
	p.flat(gold, disc(51.5, 104, 1.6))
	p.solid(gold, disc(70, 93, 6.5))
	p.flat(ink, stroke(64, 93, 76, 93, 0.6, 0.6), stroke(70, 87, 70, 99, 0.6, 0.6))
	p.solid(0x9a8fc4, slab(76, 8, 12, 22, 3))
	p.solid(red, oval(56, 52, 53, 19), oval(56, 41, 43, 30))
	p.over(red, cream, oval(34, 32, 10, 8), oval(66, 24, 8, 6), oval(88, 46, 9, 8), oval(56, 50, 8, 6.5), oval(17, 52, 6, 6))
	p.over(red, red.Dark(22), curve(56, 60, 52, 12, 7))
}

func tree(p pen) {
	const leaf art.Color = 0x8f7be0
	p.solid(0x8a6563, stroke(56, 111, 56, 70, 6.5, 4))
	p.solid(leaf, disc(56, 32, 26), disc(33, 55, 21), disc(79, 55, 21), disc(56, 62, 22))
	p.over(leaf, leaf.Light(26), disc(49, 24, 17), disc(27, 48, 11), disc(76, 45, 9))
	p.over(leaf, leaf.Dark(22), disc(34, 78, 15), disc(58, 88, 18), disc(84, 75, 16))
	p.flat(0xffe9a8, disc(42, 50, 2.4), disc(66, 30, 2.4), disc(84, 54, 2.4), disc(60, 60, 2.4))
}

func post(p pen) {
	p.solid(wood, slab(44, 64, 24, 52, 6), stroke(56, 68, 56, 52, 11, 2))
	p.over(wood, wood.Light(30), slab(44, 48, 8, 70, 0))
	p.over(wood, wood.Dark(25), slab(63, 48, 8, 70, 0))
	p.solid(red, slab(43, 80, 26, 7, 3))
}

func star(p pen) { smilingStar(p, 56, 88) }

func smilingStar(p pen, x, y float64) {
	var arms []form
	for _, tip := range [][2]float64{{0, -22}, {21, -7}, {13, 18}, {-13, 18}, {-21, -7}} {
		arms = append(arms, stroke(x, y, x+tip[0], y+tip[1], 11.5, 3))
	}
	p.solid(gold, arms...)
	p.over(gold, gold.Light(55), disc(x-3, y-4, 13))
	p.flat(ink, oval(x-5, y-1, 1.6, 2.3), oval(x+5, y-1, 1.6, 2.3), curve(x, y+4, 2.5, 1.6, 0.8))
	p.flat(blush, oval(x-9, y+4, 2.4, 1.6), oval(x+9, y+4, 2.4, 1.6))
}

// plants has what grows flat on the meadows.
func plants() art.Canvas {
	const blade art.Color = 0x62b394
	tuft := func(c art.Color) func(p pen) {
		return func(p pen) {
			p.flat(c, bend(12, 20, 12, 12, 13, 8, 1.6, 0.5), bend(9, 20, 8, 14, 4, 12, 1.5, 0.5), bend(15, 20, 16, 15, 20, 13, 1.5, 0.5))
		}
	}
	flower := func(c art.Color) func(p pen) {
		return func(p pen) {
			p.flat(blade, stroke(12, 21, 12, 12, 0.8, 0.8), stroke(12, 20, 16, 17, 0.7, 1.3))
			p.flat(c, disc(12, 6.5, 2.4), disc(15.3, 9, 2.4), disc(14, 12.8, 2.4), disc(10, 12.8, 2.4), disc(8.7, 9, 2.4))
			p.flat(gold, disc(12, 10, 1.9))
		}
	}
	pebbles := func(p pen) {
		p.flat(0x2f7372, oval(11, 18, 8, 3))
		p.flat(0x8fb0b8, oval(10, 15, 5.5, 3.8), oval(18, 18, 2.6, 1.8))
		p.flat(0xb7d2d2, oval(9, 14, 3, 1.7))
	}
	return sheet(24, 24, 2, 0, tuft(blade), tuft(0x2f7372), tuft(blade), tuft(0x2f7372), flower(0xdfe4ff), flower(0xf7a8cf), pebbles)
}

func cloud() art.Canvas {
	const lilac art.Color = 0xcdbdf5
	return picture(200, 110, 2, 1.8, func(p pen) {
		p.solid(lilac, slab(8, 54, 184, 50, 25), disc(58, 52, 30), disc(104, 42, 38), disc(148, 58, 26))
		p.over(lilac, lilac.Light(50), disc(52, 42, 19), disc(96, 26, 22))
		p.over(lilac, lilac.Dark(16), oval(100, 112, 100, 20))
		p.flat(ink, curve(78, 62, 8, 5, 1.7), curve(126, 62, 8, 5, 1.7), oval(102, 78, 8, 11))
		p.flat(blush, oval(102, 84, 5, 4), oval(62, 75, 8, 5), oval(142, 75, 8, 5))
	})
}

// crag is the rock that hangs under the island.
func crag() art.Canvas {
	const rock art.Color = 0x4b3f78
	return picture(200, 200, 1, 0, func(p pen) {
		p.flat(rock, stroke(100, 62, 106, 186, 60, 9), stroke(46, 44, 42, 122, 42, 8), stroke(156, 44, 162, 138, 42, 8))
		p.over(rock, rock.Dark(28), stroke(140, 40, 118, 196, 18, 10), stroke(196, 30, 172, 146, 20, 8), stroke(62, 80, 52, 130, 6, 7))
		p.over(rock, rock.Light(12), oval(88, 112, 10, 5), oval(38, 84, 7, 4), oval(98, 146, 5, 3))
	})
}

func springboard() art.Canvas {
	const pink art.Color = 0xf9b3cf
	return picture(340, 240, 2, 2.2, func(p pen) {
		p.solid(gold, disc(20, 22, 13), disc(320, 22, 13), disc(20, 216, 13), disc(320, 216, 13))
		p.solid(pink, slab(22, 20, 296, 200, 56), stroke(70, 64, 28, 28, 40, 8), stroke(270, 64, 312, 28, 40, 8),
			stroke(70, 176, 28, 210, 40, 8), stroke(270, 176, 312, 210, 40, 8))
		p.over(pink, pink.Dark(16), curve(170, 206, 150, 10, 20))
		for i := range 6 {
			p.over(pink, pink.Light(55), slab(float64(46+45*i), 0, 22, 240, 0))
		}
		smilingStar(p, 170, 116)
	})
}

// icons has one picture for each card, in the order of rules.Card.
func icons() art.Canvas {
	const blue art.Color = 0x7cb8f5
	steam := func(p pen) {
		p.flat(0xb9addf, bend(25, 21, 19, 14, 26, 7, 1.6, 1), bend(37, 21, 31, 13, 38, 5, 1.6, 1))
	}
	return sheet(64, 64, 3, 1.5,
		func(p pen) {
			p.flat(ink, curve(32, 16, 9, -10, 1.6))
			p.solid(gold, oval(32, 36, 17, 18))
			p.over(gold, cream, stroke(32, 40, 32, 27, 7, 1.5))
			p.solid(red, slab(21, 14, 22, 7, 3), slab(21, 51, 22, 7, 3))
		},
		func(p pen) {
			p.flat(0xb9addf, stroke(3, 30, 11, 30, 1.3, 1.3), stroke(2, 38, 8, 38, 1.3, 1.3))
			p.solid(white, stroke(41, 30, 35, 13, 2.5, 4), stroke(47, 30, 48, 13, 2.5, 4))
			p.solid(0xf9b3cf, slab(12, 40, 48, 12, 6), oval(44, 39, 16, 12))
			p.flat(ink, disc(45, 37, 1.6), disc(53, 37, 1.6), oval(22, 42, 7, 2))
			p.flat(red, oval(50, 42, 2.2, 1.5))
		},
		func(p pen) {
			steam(p)
			p.solid(wood, stroke(42, 32, 55, 13, 2, 3))
			p.solid(cream, oval(32, 33, 20, 8))
			p.solid(blue, slab(8, 33, 48, 8, 3), slab(12, 34, 40, 21, 12), slab(22, 52, 20, 5, 2))
			p.over(blue, white, disc(22, 44, 2), disc(32, 46, 2), disc(42, 44, 2))
		},
		func(p pen) {
			p.solid(red, slab(11, 28, 42, 22, 2), oval(32, 49, 21, 8))
			p.over(red, gold, stroke(12, 34, 22, 55, 1.2, 1.2), stroke(22, 55, 32, 36, 1.2, 1.2), stroke(32, 36, 42, 55, 1.2, 1.2), stroke(42, 55, 52, 34, 1.2, 1.2))
			p.solid(cream, oval(32, 28, 21, 8))
			p.solid(wood, stroke(10, 7, 26, 23, 1.4, 1.4), disc(26, 23, 3.2), stroke(55, 7, 39, 21, 1.4, 1.4), disc(39, 21, 3.2))
		},
		func(p pen) {
			steam(p)
			p.solid(0x7fdcb4, bend(44, 32, 66, 38, 44, 50, 2.4, 2.4), slab(13, 26, 34, 31, 8))
			p.solid(0x8a5a48, oval(30, 28, 15, 4))
			p.flat(ink, oval(24, 42, 1.8, 2.8), oval(36, 42, 1.8, 2.8), curve(30, 48, 3, 2, 0.9))
		},
		func(p pen) {
			for _, y := range []float64{22, 46} {
				p.solid(skin, disc(20, y-4, 5.5))
				p.solid(blue, slab(26, y-7, 26, 9, 4))
				p.solid(wood, slab(9, y+1, 46, 4, 1))
				p.flat(ink, curve(20, y-5, 2, 1.2, 0.6))
			}
			p.solid(wood, slab(7, 9, 4, 50, 2), slab(53, 9, 4, 50, 2))
		},
		func(p pen) {
			p.solid(red, disc(32, 52, 5.5), disc(32, 9, 3.5))
			p.solid(gold, stroke(32, 25, 32, 34, 13, 16), slab(10, 42, 44, 8, 4))
			p.over(gold, cream, bend(24, 36, 23, 22, 30, 18, 2, 1.4))
			p.flat(0xb9addf, bend(9, 16, 3, 23, 6, 32, 1.3, 1.3), bend(55, 16, 61, 23, 58, 32, 1.3, 1.3))
		})
}

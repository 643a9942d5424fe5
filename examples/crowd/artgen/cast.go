package main

import "github.com/drowse-engine/drowse/internal/tools/art"

const (
	white art.Color = 0xffffff
	cream art.Color = 0xfff6e0
	skin  art.Color = 0xffdcb8
	blush art.Color = 0xff9d94
	gold  art.Color = 0xffd45e
	red   art.Color = 0xf2626b
	wood  art.Color = 0xc08a5e
	wool  art.Color = 0xf1eeff
)

// folk has the clothes, in white to be tinted, and then the body awake, asleep and cheering.
func folk(density int) art.Canvas {
	clothes := func(p pen) {
		p.solid(white, slab(6, 17, 12, 12, 4), oval(12, 26, 6.8, 3), bend(12, 10.5, 13, 1, 20, 6, 5.4, 1.2))
		p.over(white, 0xc4c0dc, oval(17, 26, 4, 7), oval(12, 19, 7, 3), oval(19, 9, 4, 4))
	}
	body := func(handY float64, face func(p pen)) func(p pen) {
		return func(p pen) {
			p.solid(skin, oval(9.2, 29.6, 1.9, 1.1), oval(14.8, 29.6, 1.9, 1.1))
			p.solid(skin, disc(4.6, handY, 1.3), disc(19.4, handY, 1.3))
			p.solid(skin, oval(12, 15.4, 6.4, 5))
			p.solid(cream, curve(12, 11.6, 5.8, -0.9, 1.15), disc(20.6, 7, 1.9))
			p.flat(blush, oval(7.9, 17.3, 1.4, 1), oval(16.1, 17.3, 1.4, 1))
			face(p)
		}
	}
	return sheet(24, 32, density, 0.7, clothes,
		body(22.5, func(p pen) {
			p.flat(ink, oval(9.5, 15.4, 0.95, 1.3), oval(14.5, 15.4, 0.95, 1.3), curve(12, 17.6, 0.9, 0.5, 0.35))
		}),
		body(23.5, func(p pen) {
			p.flat(ink, curve(9.3, 15.3, 1.3, 0.8, 0.45), curve(14.7, 15.3, 1.3, 0.8, 0.45), disc(12, 18.2, 0.7))
		}),
		body(20, func(p pen) {
			p.flat(ink, curve(9.3, 15.6, 1.2, -0.9, 0.45), curve(14.7, 15.6, 1.2, -0.9, 0.45), oval(12, 17.9, 1.4, 1.3))
			p.flat(red, oval(12, 18.5, 0.9, 0.6))
		}))
}

// moon has the moon asleep and awake.
func moon() art.Canvas {
	const pale, shade art.Color = 0xfff0b3, 0xf5cf7e
	ball := func(p pen) {
		p.solid(shade, disc(100, 100, 97))
		p.over(shade, pale, disc(91, 90, 91))
		for _, c := range [][3]float64{{62, 42, 15}, {128, 34, 9}, {158, 66, 12}, {28, 84, 8}, {70, 166, 10}, {98, 56, 5}} {
			p.over(pale, shade, disc(c[0], c[1], c[2]))
			p.over(shade, 0xfbe09a, disc(c[0]+2, c[1]+2, c[2]-2))
		}
		p.flat(0xffb59c, oval(46, 126, 16, 10), oval(154, 126, 16, 10))
	}
	return sheet(200, 200, 2, 2.6,
		func(p pen) {
			ball(p)
			p.flat(ink, curve(64, 102, 15, 10, 3), curve(136, 102, 15, 10, 3), oval(100, 134, 8, 9.5))
			p.flat(red, oval(100, 138, 5, 4))
		},
		func(p pen) {
			ball(p)
			p.flat(ink, oval(66, 102, 10, 13), oval(134, 102, 10, 13), curve(100, 126, 20, 14, 3.2))
			p.flat(white, disc(62, 96, 4), disc(130, 96, 4))
		})
}

func fleece(p pen, c art.Color) {
	p.solid(c, oval(56, 94, 28, 16), disc(32, 94, 10), disc(38, 82, 10), disc(52, 77, 11), disc(67, 78, 10),
		disc(78, 88, 10), disc(74, 102, 9), disc(58, 104, 9), disc(42, 103, 9))
	p.over(c, c.Mix(0x8d84c9, 35), disc(34, 108, 11), disc(50, 111, 11), disc(66, 111, 11), disc(81, 105, 10))
}

func sheep(p pen) {
	fleece(p, wool)
	p.solid(0x776b9e, stroke(76, 92, 68, 97, 2.5, 3.5), stroke(94, 92, 102, 97, 2.5, 3.5), oval(85, 99, 11, 12))
	p.solid(wool, disc(80, 87, 4.5), disc(86, 85, 5), disc(91, 88, 4))
	p.flat(ink, curve(80, 98, 2.5, 1.6, 0.8), curve(90, 98, 2.5, 1.6, 0.8))
	p.flat(blush, oval(85, 105, 2.6, 1.8))
}

func ram(p pen) {
	p.solid(0x4a4170, stroke(44, 104, 42, 115, 3.5, 3), stroke(70, 104, 72, 115, 3.5, 3))
	fleece(p, 0xd98a9e)
	p.solid(gold, bend(52, 86, 30, 72, 38, 99, 5.5, 2.5), bend(62, 86, 84, 72, 76, 99, 5.5, 2.5))
	p.solid(0x5d5188, oval(57, 96, 11, 13))
	p.flat(white, disc(52, 94, 3), disc(62, 94, 3))
	p.flat(ink, disc(52.5, 94.6, 1.6), disc(61.5, 94.6, 1.6), stroke(48, 89, 55, 92, 1.1, 1.1), stroke(66, 89, 59, 92, 1.1, 1.1))
	p.flat(blush, oval(57, 103, 3.4, 2.2))
}

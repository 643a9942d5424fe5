package main

import "math"

// The palette: cold night colors, and warm ones for all that shines.
const (
	ink    hue = 0x141633
	slate  hue = 0x2b2f5e
	dusk   hue = 0x565a9c
	mist   hue = 0xb9b8e8
	white  hue = 0xffffff
	cream  hue = 0xfff4dc
	flame  hue = 0xffe9a0
	gold   hue = 0xffc857
	amber  hue = 0xff9a3c
	coral  hue = 0xf2636b
	wine   hue = 0x9c3560
	wood   hue = 0x7a4b4f
	timber hue = 0x4b2f47
	teal   hue = 0x35b5ac
	pine   hue = 0x1d6472
	mint   hue = 0x8ff7d4
	ice    hue = 0x9fdcff
	violet hue = 0xa584ff
	rose   hue = 0xff9ccf
)

// window paints a lit opening.
func (p pen) window(s shape) {
	p.blur(gold.alpha(0.45), 3.5, s.grown(1))
	p.fill(timber, s.grown(0.8))
	p.fill(down(s.top, s.bottom, cream, flame, gold), s)
}

// lamp paints a small round light.
func (p pen) lamp(x, y, r float64, h hue) {
	p.glow(x, y, 5*r, h, 0.75)
	p.fill(h, disc(x, y, r))
	p.fill(cream, disc(x, y, r*0.6))
}

// ripples paints a light's reflection, from y downward.
func (p pen) ripples(x, y, width float64, rows int, h hue) {
	for i := range rows {
		t := float64(i)
		w := width * (1 - t/float64(rows+1)) * (0.75 + 0.25*math.Cos(t*2.4))
		p.fill(h.alpha(0.6*(1-t/float64(rows))), oval(x+width*0.2*math.Sin(t*2.1), y+t*3.4, w, 0.8))
	}
}

// Buildings that stand are drawn with their foot at (0, 0), and the others around it.

func lighthouse(p pen) {
	tower := polygon(-25, 0, -15, -112, 15, -112, 25, 0)
	p.fill(across(-25, 25, cream, cream, hue(0xd9cfe6), hue(0x8c86bd)), tower)
	for _, y := range []float64{-40, -84} {
		p.fill(across(-25, 25, hue(0xff8378), coral, hue(0xc8486a), hue(0x7c2d5c)), tower.within(polygon(-30, y+6, 30, y-8, 30, y+14, -30, y+28)))
	}
	p.fill(down(-112, -96, ink.alpha(0.5), ink.alpha(0)), tower)
	p.fill(across(-29, 29, hue(0x8e8cc4), dusk, slate), box(-29, -10, 58, 12, 2.5))
	p.window(box(-6, -22, 12, 28, 6).within(box(-9, -30, 18, 30, 0)))
	p.window(box(-3, -60, 6, 11, 3))
	p.window(box(-2.5, -98, 5, 9, 2.5))
	p.fill(down(-146, -116, flame, gold, amber), box(-14, -146, 28, 30, 2))
	p.glow(0, -132, 22, white, 1)
	p.fill(white, blob(0, -144, 0, -144, 8, -128, 0, -122, -8, -128))
	p.fill(timber, line(0.9, 14, -146, 14, -117).twinned(), line(0.5, 8, -146, 8, -117).twinned())
	p.fill(across(-24, 24, dusk, slate, ink), polygon(-23, -117, 23, -117, 17, -109, -17, -109).grown(1))
	p.fill(slate, line(0.8, -23, -126, 23, -126), line(0.8, 23, -126, 23, -117).twinned(), line(0.6, 17, -126, 17, -117).twinned())
	p.fill(across(-18, 18, hue(0xff8378), coral, wine), oval(0, -146, 17, 16).within(box(-20, -170, 40, 24, 0)), box(-20, -149, 40, 4.5, 2))
	p.fill(gold, line(0.8, 0, -162, 0, -172), disc(0, -164, 2.6), polygon(0, -173, 10, -170.5, 0, -168))
}

func jar(p pen) {
	p.glow(0, -14, 30, 0xd8f56a, 0.6)
	glass := box(-11, -26, 22, 26, 7).plus(box(-7, -30, 14, 8, 1))
	p.fill(down(-30, 0, mint.alpha(0.3), hue(0xd8f56a).alpha(0.7)), glass)
	p.fill(cream.alpha(0.8), glass.edge(0.6), line(0.9, -7.5, -19, -7.5, -11))
	for _, at := range [][2]float64{{-2, -19}, {5, -14}, {-3, -8}, {4, -5.5}} {
		p.lamp(at[0], at[1], 1.7, 0xf4ff9a)
	}
	p.fill(across(-9, 9, hue(0xe0a070), wood), box(-8.5, -34, 17, 5.5, 2))
}

func cottage(wall, roof, shadow hue) func(pen) {
	return func(p pen) {
		p.fill(dusk, box(11, -44, 6, 14, 0.5))
		p.fill(mist, box(10, -45.5, 8, 2.5, 1))
		p.fill(across(4, 24, hue(0x7d78b0), dusk), box(4, -22, 20, 22, 0))
		p.fill(down(-40, 4, wall, wall, hue(0x9d8fb8)), polygon(-22, 0, -22, -21, -8, -37, 6, -21, 6, 0))
		p.fill(down(-39, -18, roof, shadow), polygon(-8, -38, 15, -38, 27, -20, 7, -20).grown(0.8))
		p.fill(shadow.alpha(0.6), line(0.4, -1, -32, 19, -32), line(0.4, 4, -26, 23, -26))
		p.fill(roof, line(1.7, -24, -20, -8, -38, 7, -20))
		p.window(box(-17.5, -16, 8, 9, 1))
		p.window(box(11.5, -15, 7, 8, 1))
		p.window(disc(-8, -25, 2.6))
		p.fill(timber, box(-5, -15, 8, 19, 4).within(box(-6, -16, 12, 16, 0)), line(0.4, -13.5, -16, -13.5, -7), line(0.4, -17.5, -11.5, -9.5, -11.5))
	}
}

func boat(sail hue) func(pen) {
	return func(p pen) {
		p.fill(ink.alpha(0.35), oval(0, 2, 24, 3.5))
		p.ripples(25, 3, 7, 4, gold)
		p.fill(timber, line(0.9, -2, -6, -2, -47), bend(0.7, 17, -9, 21, -30, 26, -24))
		p.fill(across(-2, 16, sail, flame), blob(0, -44, 0, -44, 13, -30, 16, -13, 16, -13, 0, -12, 0, -12))
		p.fill(across(-22, -3, hue(0x8c86bd), sail), blob(-4, -39, -4, -39, -4, -12, -4, -12, -22, -12, -22, -12, -14, -26))
		p.fill(coral, polygon(-2, -48, -11, -45.5, -2, -43))
		hull := blob(-25, -10, -25, -10, 0, -7, 26, -12, 26, -12, 17, 2, 0, 2, -20, 2)
		p.fill(down(-10, 2, hue(0xc06a55), timber), hull)
		p.fill(cream, bend(0.9, -24.5, -10, 0, -5.5, 25.5, -12))
		p.lamp(26, -20, 2.8, gold)
	}
}

func jelly(h hue) func(pen) {
	return func(p pen) {
		p.glow(0, -4, 32, h, 0.6)
		for i := range 5 {
			x := float64(i-2) * 4.6
			p.fill(down(0, 28, h, h.alpha(0.7), h.alpha(0)), trace(0.9, func(t float64) (float64, float64) {
				return x + 2.6*t*math.Sin(7*t+x), t * (27 - math.Abs(x)/2)
			}))
		}
		bell := oval(0, -2, 14, 15).within(box(-15, -20, 30, 19, 0))
		for i := range 5 {
			bell = bell.plus(disc(float64(i-2)*5.5, -1.2, 3))
		}
		p.fill(down(-17, 3, white, h, h.alpha(0.75)), bell)
		p.fill(slate, disc(4.4, -6, 1.2).twinned(), bend(0.5, -1.6, -4, 0, -2.2, 1.6, -4))
	}
}

func millTower(p pen) {
	p.fill(across(-14, 14, hue(0xf0dcc8), hue(0xc0aec8), dusk), polygon(-14, 0, -8, -42, 8, -42, 14, 0))
	p.fill(across(-11, 11, teal, pine), blob(-12, -40, -12, -40, -8, -52, 0, -57, 0, -57, 8, -52, 12, -40, 12, -40))
	p.window(box(-3.5, -12, 7, 16, 3.5).within(box(-5, -13, 10, 12.5, 0)))
	p.window(disc(0, -24, 2.3))
}

func millSails(p pen) {
	for i := range 4 {
		angle := 0.5 + math.Pi/2*float64(i)
		p.fill(cream.alpha(0.92), box(0.8, -31, 8, 22, 1).rotated(angle))
		p.fill(wood, line(0.9, 0, 0, 0, -32).rotated(angle))
		for _, y := range []float64{-25.5, -20, -14.5} {
			p.fill(wood.alpha(0.5), line(0.35, 0, y, 8.6, y).rotated(angle))
		}
	}
	p.lamp(0, 0, 2.6, gold)
}

func balloon(p pen) {
	p.glow(0, 2, 34, amber, 0.6)
	paper := blob(-17, -17, 0, -21, 17, -17, 14, 4, 8, 16, 8, 16, -8, 16, -8, 16, -14, 4)
	p.fill(down(-20, 16, coral, amber, gold, cream), paper)
	p.fill(wine.alpha(0.25), bend(0.5, 3, -19, 10, -10, 3, 15).twinned())
	p.fill(wood, oval(0, 16, 8.4, 2.4))
	p.lamp(0, 15, 2.4, flame)
}

func observatory(p pen) {
	p.fill(across(4, 34, amber, gold, flame), polygon(2, -38, 27, -61, 34, -52, 7, -32).grown(0.5))
	p.fill(wood, line(1.5, 26, -62, 35, -51), line(0.8, 16, -51, 22, -44))
	p.fill(across(-22, 22, hue(0xe6def0), mist, dusk), box(-21, -22, 42, 22, 0))
	dome := disc(0, -23, 22).within(box(-23, -50, 46, 27, 0))
	p.fill(across(-22, 22, mint, teal, pine), dome)
	p.fill(pine.alpha(0.5), oval(0, -23, 12, 22).edge(0.4).within(dome), line(0.4, 0, -45, 0, -23))
	p.fill(across(-24, 24, dusk, slate), box(-24, -25, 48, 4, 2))
	p.window(box(-4, -15, 8, 20, 4).within(box(-5, -16, 10, 15.5, 0)))
	p.window(disc(-13, -11, 2.6))
	p.window(disc(13, -11, 2.6))
	p.glow(37, -63, 12, ice, 0.9)
	p.fill(white, star(37, -63, 5, 1.2, 4))
}

func whale(p pen) {
	body := blob(-47, -2, -43, -24, -14, -27, 10, -14, 28, -3, 36, -9, 38, -17, 43, -17, 43, 0, 26, 15, -10, 20, -42, 16)
	p.blur(ice.alpha(0.25), 6, body)
	skin := down(-30, 20, hue(0x6f9bf0), hue(0x4463c4), hue(0x2d3c8f))
	p.fill(skin, blob(40, -13, 28, -18, 26, -29, 26, -29, 37, -27, 41, -20, 44, -27, 54, -28, 54, -28, 52, -17), body)
	belly := body.within(oval(-22, 21, 46, 17))
	p.fill(down(3, 20, cream, gold, amber), belly)
	p.fill(amber.alpha(0.7), bend(0.45, -44, 10, -18, 9, 16, 15).within(belly), bend(0.45, -40, 14, -18, 13, 6, 18).within(belly))
	p.fill(hue(0x3a50ac), blob(-13, 3, -2, 3, 7, 19, 7, 19, -9, 15))
	p.fill(ink, bend(0.9, -31, -5, -28, -1.5, -25, -5))
	p.blur(rose.alpha(0.7), 1.5, oval(-22, 0, 3, 1.6))
	for _, at := range [][3]float64{{-18, -18, 1.5}, {-9, -15, 1.7}, {0, -10.5, 1.5}, {9, -5, 1.3}, {18, 0, 1.1}, {27, 3, 0.9}} {
		p.lamp(at[0], at[1], at[2], mint)
	}
	p.fill(ice, bend(0.8, -30, -24, -31, -40, -40, -35), bend(0.8, -30, -24, -29, -42, -21, -36))
	p.lamp(-42, -32, 1.6, ice)
	p.lamp(-19, -33, 1.6, ice)
	p.lamp(-30, -41, 1.6, ice)
}

func loom(p pen) {
	p.glow(0, -30, 40, mint, 0.55)
	for i := range 11 {
		x := float64(i-5) * 3
		p.fill(down(-52, -26, rose, violet, mint), line(0.5, x, -50, x, -26))
	}
	p.fill(across(-17, 17, mint, ice, violet, rose), blob(-16, -30, -16, -30, 16, -30, 16, -30, 17, -14, 22, -4, 22, -4, 6, -9, -4, -2, -14, -6, -14, -6, -17, -16))
	p.fill(white.alpha(0.6), bend(0.5, -16, -23, 0, -19, 16, -23), bend(0.5, -16, -16, 0, -11, 17, -16))
	p.fill(across(-22, 22, hue(0xc98a68), wood), line(2, 20, 0, 20, -55).twinned(), line(2, -24, -51, 24, -51), line(1.4, -20, -31, 20, -31))
	p.fill(gold, oval(3, -38, 9, 1.8))
	p.lamp(-20, -57, 2.3, mint)
	p.lamp(20, -57, 2.3, rose)
}

func forge(p pen) {
	p.glow(0, -46, 40, amber, 0.9)
	p.fill(gold, star(0, -47, 19, 11.5, 12))
	p.fill(down(-58, -36, white, flame, amber), disc(0, -47, 11))
	p.fill(across(-20, 20, gold, wood), disc(0, -46, 20).edge(1.5).within(box(-24, -46, 48, 24, 0)))
	p.fill(across(-24, 24, hue(0xb07a80), wood, timber), polygon(-24, 0, -17, -24, 17, -24, 24, 0))
	p.fill(timber.alpha(0.6), line(0.4, -21, -8, 21, -8), line(0.4, -19, -16, 19, -16))
	p.fill(across(-20, 20, mist, dusk), box(-20, -28, 40, 5, 2))
	p.window(box(-9, -17, 18, 30, 9).within(box(-10, -18, 20, 17.5, 0)))
	p.fill(down(-12, 0, amber, coral), blob(0, -13, 0, -13, 7, -3, 5, 0, -5, 0, -7, -3))
}

func fallingStar(p pen) {
	p.glow(0, 0, 30, gold, 1)
	p.fill(down(-16, 16, white, flame, gold), star(0, 0, 15, 7.5, 5).grown(2))
	p.fill(timber, oval(3.8, 0, 1.1, 1.7).twinned(), bend(0.6, -2, 3.4, 0, 5.6, 2, 3.4))
}

// props is the sheet of all that the player's purchases add to the scene. The game names its frames.
func props() []func(pen) {
	standing := func(draw func(pen)) func(pen) { return func(p pen) { draw(p.at(0, 32, 1)) } }
	return []func(pen){
		standing(jar), standing(cottage(cream, coral, wine)), standing(cottage(0xffd9c0, teal, pine)), standing(cottage(0xe4e0ff, amber, 0xb8573f)),
		standing(boat(cream)), standing(boat(0xffb0a0)), jelly(ice), jelly(rose),
		standing(millTower), millSails, balloon, standing(observatory),
		whale, standing(loom), standing(forge), func(p pen) {
			for i, reach := range []float64{36, 46, 38} {
				side := float64(i-1) * 6
				p.fill(across(0, reach, flame, gold.alpha(0)), line(1.8, side/2, side, reach+side/2, side-reach*0.6))
			}
			fallingStar(p)
		},
	}
}

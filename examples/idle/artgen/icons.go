package main

import "math"

// buildingIcons paints each kind of building to fit a tile, in the order of rules.Buildings.
func buildingIcons() []func(pen) {
	fitted := func(draw func(pen), x, y, scale float64) func(pen) { return func(p pen) { draw(p.at(x, y, scale)) } }
	windmill := func(p pen) {
		millTower(p)
		millSails(p.at(0, -44, 1))
	}
	return []func(pen){
		fitted(jar, 0, 19, 1.1), fitted(cottage(cream, coral, wine), -1, 18, 0.82), fitted(boat(cream), -2, 16, 0.74),
		fitted(jelly(ice), 0, -3, 0.95), fitted(windmill, 0, 22, 0.59), fitted(balloon, 0, 1, 1),
		fitted(observatory, -4, 21, 0.62), fitted(whale, -1, 5, 0.46), fitted(loom, 0, 20, 0.68), fitted(forge, 0, 21, 0.64),
	}
}

// framed paints a picture on a backdrop, and cuts off what sticks out.
func framed(outline shape, top, bottom, rim hue, draw func(pen)) func(pen) {
	return func(p pen) {
		p.fill(down(-26, 26, top, bottom), outline.grown(2))
		draw(p)
		for i := range p.pixels {
			x, y := (float64(i%p.width)+0.5-p.x)/p.scale, (float64(i/p.width)+0.5-p.y)/p.scale
			p.pixels[i] = p.pixels[i].times(clamp(0.5 - outline.distance(x, y)*p.scale))
		}
		p.fill(rim, outline.edge(0.9))
	}
}

func tile(draw func(pen)) func(pen) {
	return framed(box(-26, -26, 52, 52, 12), 0x181b48, 0x3d3f86, dusk, draw)
}

// medal is the icon of a building's first, second or third idea.
func medal(rank int, draw func(pen)) func(pen) {
	metal := []hue{0xe09a68, 0xd4e2f8, gold}[rank]
	return func(p pen) {
		framed(disc(0, 0, 25.5), 0x181b48, []hue{0x6a3c62, 0x2c6490, 0x7c4aa0}[rank], metal, func(p pen) { draw(p.at(0, -2, 0.8)) })(p)
		for i := range rank + 1 {
			pip := star(float64(2*i-rank)*6, 21, 5.4, 2.7, 5)
			p.fill(ink, pip.grown(1.4))
			p.fill(metal, pip.grown(0.2))
		}
	}
}

// spark is the sign for light.
func spark(p pen) {
	fire := blob(1, -24, 1, -24, 8, -12, 20, 2, 16, 20, 0, 25, -16, 20, -20, 2, -11, -11, -11, -11, -6, -5)
	p.fill(hue(0xc4502c), fire.grown(3))
	p.fill(down(-22, 22, flame, gold, amber), fire)
	p.fill(white, blob(0, -3, 0, -3, 11, 12, 0, 22, -11, 12))
}

func gem(h hue) func(pen) {
	return func(p pen) {
		p.glow(0, 0, 26, h, 0.7)
		p.fill(down(-12, 17, white, h, violet), polygon(-10, -12, 10, -12, 17, -3, 0, 17, -17, -3))
		p.fill(white.alpha(0.8), line(0.5, -17, -3, 17, -3), line(0.5, 0, -12, 7, -3, 0, 17).twinned(), line(0.5, 10, -12, 7, -3).twinned())
	}
}

// ideaIcons paints the ideas that belong to no building, in the order of rules.Ideas.
func ideaIcons() []func(pen) {
	brass := across(-14, 14, flame, gold, hue(0xc8803c))
	return []func(pen){
		func(p pen) { // a candle
			p.glow(0, -9, 24, gold, 0.8)
			p.fill(across(-6, 6, cream, mist), box(-6, -1, 12, 17, 2))
			p.fill(brass, box(-13, 14, 26, 4, 2))
			spark(p.at(0, -11, 0.36))
		},
		func(p pen) { // a lantern
			p.fill(brass, disc(0, -16, 3.5).edge(0.9), polygon(-11, -7, 0, -14, 11, -7).grown(1), box(-11, 13, 22, 5, 2))
			p.window(polygon(-8, -5, 8, -5, 7, 12, -7, 12))
			p.fill(white, star(11, -13, 6, 1.2, 4), oval(0, 5, 2.4, 4.4))
		},
		func(p pen) { // a lens
			p.fill(down(-17, 17, white, ice, teal), disc(0, 0, 17))
			p.fill(pine.alpha(0.5), disc(0, 0, 12.5).edge(0.6), disc(0, 0, 8).edge(0.6))
			p.fill(brass, disc(0, 0, 17).edge(1.5))
			p.lamp(0, 0, 4, gold)
		},
		func(p pen) { // a prism
			for i, h := range []hue{coral, gold, mint, violet} {
				n := float64(i)
				p.fill(h, polygon(2, -2, 28, -9+n*5, 28, -4+n*5))
			}
			p.fill(white, line(1, -28, 5, -4, -1))
			p.fill(down(-16, 13, white, ice.alpha(0.85)), polygon(-2, -16, 13, 12, -17, 12).grown(0.6))
		},
		gem(ice),
		func(p pen) { // a net
			p.fill(hue(0xc98a68), line(1.5, -16, 17, -3, 3))
			p.fill(mist.alpha(0.35), disc(5, -6, 12))
			fallingStar(p.at(5, -6, 0.48))
			p.fill(cream, disc(5, -6, 12).edge(1.1))
		},
		func(p pen) { // a chart
			p.fill(down(-14, 14, cream, hue(0xe0c0a0)), box(-16, -14, 32, 28, 1))
			p.fill(wood, line(1.8, 17, -15, 17, 15).twinned(), line(0.45, -10, 7, -4, -5, 4, 3, 10, -7))
			p.fill(wine, star(-10, 7, 3.4, 1.5, 5), star(-4, -5, 3.4, 1.5, 5), star(4, 3, 3.4, 1.5, 5), star(10, -7, 3.8, 1.7, 5))
		},
		func(p pen) { // cocoa
			p.fill(coral, disc(11, 6, 5.5).edge(1.6))
			p.fill(across(-13, 10, hue(0xff8378), coral, wine), box(-13, -4, 23, 21, 5))
			p.fill(cream, oval(-1.5, -3, 11.5, 3.4), star(-2, 8, 4.6, 2.1, 5), bend(0.9, -5, -9, -10, -13, -5, -18), bend(0.9, 2, -9, -3, -14, 2, -20))
			p.fill(wood, oval(-1.5, -3, 9.6, 2.2))
		},
		func(p pen) { // a bell
			p.fill(amber, disc(0, 14, 4), disc(0, -16, 2.8).edge(1))
			p.fill(brass, blob(0, -15, 11, -13, 10, 4, 17, 12, 17, 12, -17, 12, -17, 12, -10, 4, -11, -13))
			p.fill(white.alpha(0.8), bend(0.9, -4, -10, -7, -7, -7, 1))
		},
		func(p pen) { // a mirror
			p.fill(brass, oval(0, -3, 13, 16), box(-9, 16, 18, 3.5, 1.5), box(-2, 10, 4, 8, 0))
			p.fill(down(-16, 10, white, ice, violet), oval(0, -3, 10, 13))
			p.fill(white, line(1, -5, -2, 3, -10), line(0.6, -3, 3, 6, -6))
		},
		func(p pen) { // an alarm clock
			p.fill(brass, disc(10, -12, 5.5).twinned(), line(1.4, 7, 12, 11, 18).twinned())
			p.fill(coral, disc(0, 2, 15))
			p.fill(cream, disc(0, 2, 11.6))
			p.fill(slate, line(1, 0, -6, 0, 2, -4, 7))
		},
	}
}

// icons is the sheet of the buildings, then the ideas, and then some signs that the game names.
func icons() (frames []func(pen)) {
	for _, draw := range buildingIcons() {
		frames = append(frames, tile(draw))
	}
	for _, draw := range buildingIcons() {
		frames = append(frames, medal(0, draw), medal(1, draw), medal(2, draw))
	}
	for _, draw := range ideaIcons() {
		frames = append(frames, framed(disc(0, 0, 25.5), 0x14304c, 0x1f6a78, mint, draw))
	}
	return append(frames,
		spark,
		func(p pen) { p.fill(down(-24, 24, white, flame, gold), star(0, 2, 23, 11.5, 5).grown(3)) },
		tile(func(p pen) { // a flare
			p.fill(down(-4, 26, rose, coral.alpha(0)), bend(1.4, 3, -5, -8, 6, -10, 26))
			p.glow(3, -6, 26, coral, 1)
			p.fill(rose, star(3, -6, 16, 3.6, 8))
			p.lamp(3, -6, 4, flame)
		}),
		tile(func(p pen) { sun(p.at(0, 0, 0.3)) }),
		tile(func(p pen) { // a padlock
			p.fill(dusk, box(-7, -15, 14, 22, 7).edge(1.8), box(-12, -3, 24, 19, 4))
			p.fill(slate, disc(0, 5, 2.6), box(-1, 5, 2, 6, 1))
		}),
		func(p pen) { // a cog
			cog := disc(0, 0, 17)
			for i := range 4 {
				cog = cog.plus(box(-5, -24, 10, 48, 3).rotated(math.Pi / 4 * float64(i)))
			}
			p.fill(mist, cog.minus(disc(0, 0, 8)))
		},
	)
}

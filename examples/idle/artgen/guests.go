package main

// guests are portraits about 44 units across, in the order of rules.Guests.
func guests() []func(pen) {
	return []func(pen){moth, cat, fox, owl, seal, puffin, hare, bear}
}

// bust paints shoulders, a scarf and a head.
func (p pen) bust(light, dark, scarf hue) {
	p.fill(down(6, 26, dark, dark), oval(0, 24, 14, 17).within(box(-20, 0, 40, 25, 2)))
	p.fill(scarf, box(-12, 8, 24, 8, 4), box(3, 12, 6, 11, 2))
	p.fill(ink.alpha(0.18), box(-12, 8, 24, 8, 4).within(oval(0, 0, 16, 13.5)))
	p.fill(down(-16, 14, light, light, dark), oval(0, -2, 16, 13.5))
}

func (p pen) eyes(apart, y, r float64) {
	p.fill(ink, oval(apart, y, r, r*1.15).twinned())
	p.fill(white, disc(apart-r*0.3, y-r*0.4, r*0.36), disc(-apart-r*0.3, y-r*0.4, r*0.36))
	p.blur(coral.alpha(0.45), 1, oval(apart+4, y+5, 2.4, 1.4).twinned())
}

func (p pen) snout(nose hue) {
	p.fill(ink, bend(0.4, 0, 3, 1.6, 6.2, 3.6, 4.2).twinned())
	p.fill(nose, oval(0, 2, 2.1, 1.5))
}

func moth(p pen) {
	p.fill(down(-10, 24, violet, rose), blob(6, 10, 16, -8, 27, -8, 26, 10, 18, 14, 24, 24, 10, 24).twinned())
	p.fill(flame, disc(21, 1, 2.6).twinned())
	p.fill(gold, bend(0.6, 4, -14, 5, -21, 11, -23).twinned(), blob(5, -18, 7, -26, 16, -25, 12, -19).twinned())
	p.bust(cream, 0xd9bfd0, white)
	p.eyes(7, -2, 3.3)
	p.fill(ink, bend(0.45, -2, 4, 0, 6, 2, 4))
}

func cat(p pen) {
	p.fill(amber, polygon(4, -13, 14, -22, 15, -6).grown(1).twinned())
	p.fill(rose, polygon(8, -13, 13, -18, 13.4, -9).twinned())
	p.bust(0xffb45e, 0xe07f3c, teal)
	p.fill(hue(0xc8642f), line(0.9, 0, -14.5, 0, -9.5), line(0.8, 4, -14, 3.6, -10.5).twinned())
	p.fill(cream, oval(0, 5, 7, 5))
	p.fill(ink, bend(0.7, 4.5, -2.5, 7.2, 0.5, 10, -2.5).twinned())
	p.fill(cream, line(0.3, 10, 3, 20, 1.5).twinned(), line(0.3, 10, 5, 19, 6.5).twinned())
	p.snout(coral)
}

func fox(p pen) {
	p.fill(down(-25, -10, timber, hue(0xf0703c), hue(0xf0703c)), polygon(3, -13, 14, -25, 16, -6).grown(1).twinned())
	p.fill(cream, polygon(8, -13, 13, -19, 14, -9).twinned())
	p.bust(0xf8824a, 0xd0553a, 0x6fbf73)
	p.fill(cream, blob(0, 3, 8, -1, 20, 0, 20, 0, 12, 10, 0, 12, -3, 10).twinned())
	p.eyes(6.5, -3.5, 1.9)
	p.snout(ink)
}

func owl(p pen) {
	p.fill(wood, polygon(5, -14, 17, -20, 15, -6).grown(0.8).twinned())
	p.bust(0xb58a70, 0x7f5858, violet)
	p.fill(cream, disc(6.6, -2, 7.4).twinned())
	p.eyes(6.6, -2.5, 2.8)
	p.fill(gold, disc(6.6, -2.5, 5.6).edge(0.55).twinned())
	p.fill(amber, polygon(-2, 2, 2, 2, 0, 7).grown(0.4))
}

func seal(p pen) {
	p.bust(0xc4d0e8, 0x8794c0, coral)
	p.fill(white, oval(2.8, 4.4, 4, 3).twinned())
	p.eyes(7.5, -2, 2.3)
	p.snout(ink)
	p.fill(white, line(0.3, 7, 4, 18, 3).twinned(), line(0.3, 7, 5.6, 17, 8).twinned(), oval(0, -17, 14, 5.5))
	p.fill(slate, box(-11, -15, 22, 4.5, 1), oval(0, -10.6, 12, 2.2))
	p.fill(gold, disc(0, -16.5, 2.2))
}

func puffin(p pen) {
	p.fill(slate, bend(1.2, 0, -14, 0, -20, 5, -21), bend(1, -2, -14, -3, -18, -6, -19))
	p.bust(0x454a80, slate, gold)
	p.fill(white, oval(7, -0.5, 7.4, 9).twinned())
	p.eyes(8, -3, 1.9)
	beak := blob(0, -6, 0, -6, 7, 3, 0, 12, 0, 12, -7, 3)
	p.fill(down(-5, 11, gold, amber, coral), beak)
	p.fill(wine, bend(0.4, -4.6, 3.5, 0, 6, 4.6, 3.5))
}

func hare(p pen) {
	p = p.at(0, 2, 0.92)
	p.fill(hue(0xe8d6c8), oval(7, -19, 4.6, 11.5).twinned())
	p.fill(rose, oval(7, -19, 2.1, 8).twinned())
	p.bust(0xf4e6d8, 0xc4a8a8, 0x6f9bf0)
	p.eyes(7, -2.5, 2.1)
	p.fill(white, box(-1.7, 4.8, 3.4, 3.6, 0.8))
	p.snout(coral)
}

func bear(p pen) {
	p.fill(hue(0x9a6650), disc(12, -13, 5.6).twinned())
	p.fill(hue(0xe0b090), disc(12, -13, 2.8).twinned())
	p.bust(0xa87258, 0x74484a, coral)
	p.fill(hue(0xecc8a4), oval(0, 4, 6.6, 5.4))
	p.eyes(7, -3.5, 1.7)
	p.fill(cream, line(0.9, 5, -8, 10, -7).twinned())
	p.snout(ink)
}

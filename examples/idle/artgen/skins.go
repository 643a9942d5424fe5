package main

// skins is the sheet of the controls' nine-slices, each 48 units square. The game names its frames.
func skins() []func(pen) {
	outline := box(-23.5, -23.5, 47, 47, 11)
	// A key has a lip below it, which is thinner while the key is down.
	key := func(top, bottom, lip hue, depth float64) func(pen) {
		return func(p pen) {
			p.fill(lip, outline.within(box(-24, -20.5-depth, 48, 48, 11)))
			face := box(-23.5, -20.5-depth, 47, 44, 11)
			p.fill(down(-22, 22, top, bottom), face)
			p.fill(down(-23, -12, white.alpha(0.3), white.alpha(0)), face.minus(face.grown(-1.2)))
		}
	}
	plate := func(fill, rim paint) func(pen) {
		return func(p pen) {
			p.fill(fill, outline)
			p.fill(rim, outline.grown(-0.6).edge(0.6))
		}
	}
	return []func(pen){
		key(0xffe08a, 0xffb03f, 0xb8622f, 3), key(0xfff0b4, 0xffc45a, 0xc87438, 3), key(0xf5b650, 0xf0a038, 0xb8622f, 0),
		key(0x3b3f7c, 0x30336a, 0x1b1d45, 3), key(0x4a4f94, 0x3c4080, 0x1b1d45, 3), key(0x2b2e60, 0x2b2e60, 0x1b1d45, 0),
		plate(hue(0x10122e), hue(0x4a4e8c)),                                                                 // a field
		plate(down(-24, 24, hue(0x272a5c), hue(0x20234e)), mist.alpha(0.1)),                                 // a card
		plate(down(-24, 24, hue(0x4a2f66), hue(0x33265c)), gold.alpha(0.55)),                                // the goal's card
		plate(hue(0x0c0e26).alpha(0.8), mist.alpha(0.25)),                                                   // a strip over the scene
		plate(hue(0x0c0e26), gold.alpha(0.8)),                                                               // a tooltip
		func(p pen) { p.fill(ink, outline.grown(-2).edge(2)); p.fill(mint, outline.grown(-1.4).edge(1.3)) }, // the focus ring
		func(p pen) { // a dialog
			plate(hue(0x1c1e48), gold)(p)
			p.fill(gold.alpha(0.3), outline.grown(-4).edge(0.4))
			p.fill(gold, star(14, -14, 3.2, 1, 4).twinned(), star(14, 14, 3.2, 1, 4).twinned())
		},
		func(p pen) { p.fill(mist.alpha(0.25), box(-24, 21, 48, 1.5, 0)) }, // a tab
		func(p pen) { // the chosen tab
			p.fill(down(-24, 24, hue(0x3b3f7c), hue(0x272a5c)), box(-23.5, -23.5, 47, 60, 11).within(box(-24, -24, 48, 46, 0)))
			p.fill(gold, box(-24, 20, 48, 3, 1.5))
		},
		func(p pen) { p.fill(hue(0x0c0e26), box(-24, -5, 48, 10, 4)) },                      // a track
		func(p pen) { p.fill(across(-24, 24, coral, amber, gold), box(-23, -4, 46, 8, 3)) }, // its fill
		func(p pen) { // a slider's thumb
			p.glow(0, 0, 24, gold, 1)
			p.fill(down(-16, 16, cream, gold), disc(0, 0, 17))
		},
	}
}

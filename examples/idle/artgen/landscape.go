package main

import (
	"math"

	"github.com/drowse-engine/drowse/internal/tools/art"
)

// skies has a strip for each hour from midnight to sunrise. The game stretches one over the sky, and one over the sea.
func skies() art.Canvas {
	hours := [][7]hue{ // five from the zenith to the horizon, and then the sea from far to near
		{0x070818, 0x090b22, 0x0d1230, 0x151f48, 0x263868, 0x182652, 0x080b22},
		{0x080a22, 0x0b1030, 0x121c4a, 0x1c3570, 0x2f6396, 0x1f4476, 0x0a102e},
		{0x0b0b2a, 0x12123e, 0x1f1f5e, 0x383a88, 0x6a62b0, 0x3b408a, 0x0e1238},
		{0x0e0d33, 0x19164c, 0x30246e, 0x64388e, 0xc4639c, 0x64408c, 0x131542},
		{0x131545, 0x212162, 0x46328a, 0xa24f96, 0xff9c78, 0x9a548c, 0x191c52},
		{0x2c5cb0, 0x3a74c8, 0x62a0dc, 0xf0bcb4, 0xffe09a, 0xe8b09c, 0x1f5c9c},
	}
	var frames []func(pen)
	for _, h := range hours {
		frames = append(frames, func(p pen) { p.fill(down(-256, 256, h[0], h[0], h[1], h[2], h[3], h[4]), box(-9, -300, 18, 600, 0)) })
	}
	for _, h := range hours {
		frames = append(frames, func(p pen) {
			p.fill(shade(func(_, y float64) rgba { return blend(1-math.Exp(-(y+256)/48), []paint{h[5], h[6]}) }), box(-9, -300, 18, 600, 0))
		})
	}
	return sheet(4, 512, 1, len(frames), frames...)
}

func stars(p pen) {
	d := dice{art.NewRand(3)}
	for i := range 170 {
		x, y := d.between(8, 632), d.between(8, 632)
		h := []hue{white, ice, flame, mist}[i%4]
		if i%17 == 0 {
			p.glow(x, y, 8, h, 0.6)
			p.fill(h, star(x, y, 4.5, 0.9, 4))
		} else {
			p.fill(h.alpha(d.between(0.3, 0.95)), disc(x, y, d.between(0.5, 1.2)))
		}
	}
}

// mountains repeats sideways. It is pale, so that the game can tint it.
func mountains(p pen) {
	const width, foot = 1200, 90
	for layer, h := range []hue{white, 0xb4b4cc} {
		n := float64(layer)
		p.fill(down(10, foot, h.alpha(0.75+n/4), h.alpha(0.4+n/2)), shape{0, 0, width, foot, func(x, y float64) float64 {
			a := 2 * math.Pi * x / width
			peaks := func(count, phase float64) float64 { return 1 - math.Abs(math.Sin(count*a+phase)) }
			height := (40*peaks(3+n, 1+n) + 18*peaks(7, 2*n) + 7*peaks(19, n) + 16) * (1 - n*0.45) * (0.5 + 0.5*math.Cos(a-0.4))
			return (foot + 2 - height - y) * 0.8
		}})
	}
}

func cloud(p pen) {
	puffs := box(10, 36, 240, 12, 6).plus(box(50, 24, 130, 20, 10)).plus(disc(104, 26, 17)).plus(disc(132, 28, 13)).plus(box(120, 46, 170, 7, 3.5))
	p.fill(down(8, 56, white.alpha(0.35), white), puffs)
}

// waves repeats sideways.
func waves(p pen) {
	d := dice{art.NewRand(8)}
	for range 110 {
		depth := d.between(0, 1)
		depth *= depth
		p.fill(white.alpha(d.between(0.25, 0.8)*(1-depth*0.6)), oval(d.between(40, 560), 4+depth*290, d.between(6, 16)*(1+1.4*depth), 0.5+depth*0.7))
	}
}

// terrace paints a cliff with a grassy top, from left to right and from top down to foot.
func terrace(p pen, d dice, left, right, top, foot float64) {
	cliff := polygon(left+3, top+3, right-3, top+3, right+2, top+(foot-top)*0.45, right+12, foot, left-12, foot, left-1, top+(foot-top)*0.5)
	p.fill(down(top, foot, hue(0x7a6c9e), hue(0x4f4a80), hue(0x37366a)), cliff)
	for x := left - 10; x < right; {
		w := d.between(14, 34)
		knee := d.between(top+10, foot-4)
		facet := polygon(x, top, x+w*0.6, top, x+w*0.8, knee, x+w*0.5, foot+1, x+d.between(-6, 6), foot+1, x+w*0.2, knee)
		p.fill([]paint{ink.alpha(0.2), mist.alpha(0.1), ink.alpha(0.1)}[d.N(3)], facet.within(cliff))
		x += w
	}
	p.fill(down(top+6, top+20, ink.alpha(0.45), ink.alpha(0)), cliff.within(box(left-20, top, right-left+40, 20, 0)))
	grass := down(top-8, top+12, hue(0x7ad6a4), hue(0x3fa58e), hue(0x257a7c))
	for x := left + 6; x < right-6; x += d.between(7, 15) {
		p.fill(grass, oval(x, top+5, d.between(5, 9), d.between(3, 7.5)))
	}
	p.fill(grass, box(left-3, top-7, right-left+6, 14, 7))
	for x := left + 8; x < right-8; x += d.between(8, 26) {
		p.fill([]hue{mint, rose, flame, mint}[d.N(4)].alpha(0.7), disc(x, top+d.between(0, 5), 0.8))
	}
}

func fir(p pen) {
	p.fill(timber, box(-1.5, -8, 3, 9, 0))
	for i := range 3 {
		n := float64(i)
		p.fill(across(-10, 10, hue(0x3fa58e), pine, hue(0x17455c)), polygon(-11+2.6*n, -6-8*n, 0, -22-7*n, 11-2.6*n, -6-8*n).grown(0.6))
	}
}

// island is drawn in the coordinates of the game's scene, in which the shore is at y = 440.
func island(p pen) {
	const shore = 440
	d := dice{art.NewRand(21)}
	firs := func(y float64, xs ...float64) {
		for _, x := range xs {
			fir(p.at(x, y, d.between(0.7, 1.15)))
		}
	}
	for i := range 12 {
		n := float64(i)
		p.fill(ink.alpha(0.42-n*0.03), box(130+n*n*1.3+d.between(-12, 12), shore-2+n*4.4, 540-n*n*2.6, 4.2, 2))
	}
	for _, stack := range [][3]float64{{34, 96, 384}, {704, 768, 378}} {
		p.fill(ink.alpha(0.3), oval((stack[0]+stack[1])/2, shore-14, 46, 7))
		terrace(p, d, stack[0], stack[1], stack[2], shore-18)
		p.fill(ice.alpha(0.5), oval((stack[0]+stack[1])/2, shore-18, 50, 1.2))
	}
	firs(335, 222, 300, 318, 488, 592)
	terrace(p, d, 205, 600, 340, 400)
	firs(307, 352, 450)
	terrace(p, d, 342, 460, 312, 385)
	firs(376, 172, 632, 646)
	terrace(p, d, 162, 352, 380, 425)
	terrace(p, d, 446, 652, 380, 425)
	for i := range 20 { // the stairs
		n := float64(i)
		x := 400 + 15*math.Sin(n*0.36)
		p.fill(down(317+n*5, 322+n*5, hue(0xe0d2dc), hue(0x8c80b0), dusk), box(x-10-n*0.3, 317+n*5, 20+n*0.6, 5.4, 1))
	}
	firs(414, 140, 664)
	terrace(p, d, 132, 672, 418, shore)
	for range 16 {
		x, r := d.between(115, 690), d.between(4, 10)
		p.fill(across(x-r, x+r, hue(0x7a6c9e), slate), oval(x, shore+2, r*1.3, r).within(box(x-20, shore-20, 40, 23, 0)))
	}
	for x := 118.0; x < 690; x += d.between(20, 44) {
		p.fill(ice.alpha(0.55), oval(x, shore+d.between(1.5, 4), d.between(10, 24), 0.9))
	}
	for x := 332.0; x < 470; x += 27 { // the jetty
		p.fill(down(446, 470, timber, timber, timber.alpha(0)), box(x-2, 446, 4, 24, 1))
	}
	p.fill(down(420, 446, hue(0xc9987c), hue(0x9a6660)), polygon(393, 419, 417, 419, 422, 444, 386, 444), box(324, 442, 152, 8, 2))
	p.fill(timber, box(324, 449, 152, 3, 1))
	for x := 332.0; x < 474; x += 8 {
		p.fill(timber.alpha(0.4), line(0.3, x, 442.5, x-1, 449))
	}
}

func aurora(p pen) {
	const width, height = 900, 260
	p.fill(shade(func(x, y float64) (sum rgba) {
		ends := math.Sin(math.Pi * clamp(x/width))
		for i, colors := range [][]paint{{hue(0x9cffc8), hue(0x3ee0b0), teal, violet}, {mint, ice, violet, rose}} {
			n := float64(i)
			hem := 200 - 62*n + 30*math.Sin(x/105+n*2.6) + 11*math.Sin(x/41+n)
			rays := 0.72 + 0.16*math.Sin(x/5.3+3*math.Sin(x/31)) + 0.12*math.Sin(x/13+n)
			up := (hem - y) / (130 - 35*n) / rays
			strength := clamp(1+up*14) * math.Pow(clamp(1-up), 2) * rays * ends * (0.9 - 0.35*n)
			sum = sum.plus(blend(up, colors).times(strength * (1 - sum[3])))
		}
		return sum
	}), box(0, 0, width, height, 0))
}

// beam shines to the right from the middle of its left edge.
func beam(p pen) {
	p.fill(shade(func(x, y float64) rgba {
		side := clamp((1 - math.Abs(y-50)/(7+x*0.105)) * 3)
		return flame.at(0, 0).times(side * side * (3 - 2*side) * math.Pow(clamp(1-x/400), 1.6) * 0.8)
	}), box(0, 0, 400, 100, 0))
}

// glitter is a light's path on the water.
func glitter(p pen) {
	d := dice{art.NewRand(4)}
	for y := 2.0; y < 118; y += 2.6 + y/36 {
		p.fill(white.alpha(0.9*(1-y/125)), oval(50+d.between(-12, 12), y, d.between(8, 26)+y/12, 0.7+y/130))
	}
}

func sun(p pen) {
	p.glow(0, 0, 100, flame, 1)
	p.fill(flame.alpha(0.8), star(0, 0, 78, 54, 16).grown(1))
	p.fill(down(-50, 50, white, hue(0xfff0a8), gold), disc(0, 0, 50))
	p.fill(hue(0xc8703c), bend(1.6, 11, -6, 18, -15, 25, -6).twinned(), bend(1.6, -9, 8, 0, 18, 9, 8))
	p.blur(coral.alpha(0.45), 3, oval(28, 6, 7, 4).twinned())
}

package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// Bench is a park bench that faces down.
func Bench() Prop {
	p := blank(2, 1)
	p.Box(7, -4, 3, 32, Ink.Light(12))
	p.Box(54, -4, 3, 32, Ink.Light(12))
	for _, y := range []int{-5, 1, 10, 14, 18} {
		p.block(3, y, 58, 3, 2, Oak.Mix(Walnut, 45-y))
	}
	p.block(2, 6, 3, 10, 8, Ink.Light(20))
	p.block(59, 6, 3, 10, 8, Ink.Light(20))
	return p.outlined()
}

// Parasol shades a café table.
func Parasol(color art.Color) Prop {
	p := CafeTable(int(color))
	canopy := blank(1, 1)
	canopy.Box(15, -20, 2, 26, White)
	for _, rim := range []int{3, 0} {
		top := blank(1, 1)
		top.Oval(-20, -52+rim, 72, 36, White)
		top.Each(func(x, y int, _ art.Color) {
			dx, dy := 2*x-31, 4*(y-rim+40)+1
			stripe := Cream
			if (dx*dy > 0) == (dx*dx > dy*dy) {
				stripe = color
			}
			canopy.Put(x, y, stripe.Dark(rim*9+max(0, min(dx, 1))*7))
		})
	}
	canopy.Round(14, -44, 4, 5, 1, Walnut)
	p.Draw(0, 0, canopy.outlined().Canvas)
	return p
}

// Lantern is a lamp post.
func Lantern() Prop {
	p := blank(1, 1)
	p.block(11, 19, 10, 4, 5, Ink.Light(22))
	p.Box(15, -18, 3, 39, Ink.Light(18))
	p.Box(11, -30, 11, 13, Ink.Light(18))
	p.Box(12, -29, 9, 10, Glow)
	p.Box(15, -26, 3, 5, Mustard)
	p.Round(9, -34, 15, 5, 2, Ink.Light(22))
	return p.outlined()
}

// FountainFrames is the length of the fountain's animation.
const FountainFrames = 4

// Fountain is one frame of a fountain of four cells by three.
func Fountain(frame int) Prop {
	const water art.Color = 0x56b4d8
	p := blank(4, 3)
	p.Oval(1, 18, 126, 76, Stone.Dark(38))
	p.Oval(1, 14, 126, 76, Stone.Dark(22))
	p.Oval(1, 6, 126, 76, Stone.Light(55))
	p.Oval(3, 8, 122, 72, Stone.Light(25))
	for _, joint := range [][4]int{{20, 18, 108, 70}, {108, 18, 20, 70}, {64, 7, 64, 81}, {2, 44, 125, 44}} {
		p.Line(joint[0], joint[1], joint[2], joint[3], Stone.Dark(14))
	}
	p.Oval(10, 14, 108, 60, Stone.Dark(36))
	p.Oval(11, 20, 106, 54, water.Dark(20))
	p.Oval(14, 24, 100, 50, water)
	for size := 36 + frame*5; size < 96; size += 5 * FountainFrames {
		p.Ring(64-size/2, 50-size/4, size, size/2, White.Alpha(105-size))
	}
	p.item(26, 52, func(c Prop) { c.Pattern(0, 0, "..0110.. .001100. 00000000 0000..00 .000....", Leaf.Light(15), Rose) })
	p.Oval(52, 44, 24, 12, Stone.Dark(18))
	p.Box(58, 26, 12, 24, Stone.Dark(25))
	p.Box(59, 26, 5, 25, Stone)
	p.Oval(44, 15, 40, 20, Stone.Dark(25))
	p.Oval(42, 11, 44, 19, Stone.Light(45))
	p.Oval(46, 14, 36, 12, water.Light(18))
	p.outlined()
	for step := range 44 {
		spray := Sky.Light(30).Alpha(75)
		if (step/2+FountainFrames-frame)%FountainFrames == 0 {
			spray = White
		}
		for _, reach := range []int{-30, -15, 15, 30} {
			p.Box(63+reach*step/44, 3+(step-12)*(step-12)*(66-max(reach, -reach)/2)/1024-step/8, 2, 2, spray)
		}
		p.Box(63, 19-step/3, 2, 1, spray)
	}
	return p
}

// Skyline is a town at dusk behind a railing, w cells by three.
func Skyline(w int) Prop {
	p, r, width := blank(w, 3), art.NewRand(w), w*Cell
	p.Canvas = p.Clip(0, 0, width, 3*Cell)
	for band := range 12 {
		p.Box(0, band*8, width, 8, Sky.Mix(Rose, min(100, band*16)).Mix(Glow, band*8))
	}
	p.Oval(width*2/3, 20, 34, 34, Glow)
	for depth, color := range []art.Color{Plum.Mix(Sky, 55).Light(20), Navy.Mix(Plum, 40).Light(22)} {
		for x := -r.N(20); x < width; x += 22 + r.N(16) {
			top := 22 + depth*20 + r.N(26)
			p.Box(x, top, 23, 96, color)
			for i := range 18 * depth {
				p.Box(x+4+i%3*6, top+4+i/3*7, 3, 4, r.Pick(Glow, color.Dark(14), color.Dark(14)))
			}
		}
	}
	for x := 3; x < width; x += 8 {
		p.Box(x, 70, 2, 18, Ink)
	}
	p.block(-1, 68, width+2, 2, 2, Ink.Light(15))
	p.block(-1, 86, width+2, 4, 6, Stone)
	return p
}

// Door hangs on a wall, and is two cells wide.
func Door() Prop {
	p := blank(2, 2)
	p.Box(4, 12, 56, 51, Cream)
	for _, x := range []int{7, 33} {
		p.Box(x, 15, 24, 48, Teal)
		p.Box(x+4, 19, 16, 20, Glow)
		p.Frame(x+4, 19, 16, 20, Teal.Dark(30))
		p.Frame(x+4, 45, 16, 13, Teal.Dark(20))
	}
	p.Box(31, 15, 2, 48, Teal.Dark(45))
	p.Pattern(28, 40, "00....00 00....00 00....00", Mustard)
	return p.outlined()
}

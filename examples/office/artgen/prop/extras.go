package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// MoonRug is the night sky on an oval of five cells by three.
func MoonRug() Prop {
	p, r := blank(5, 3), art.NewRand(12)
	night := Navy.Light(6)
	p.Oval(6, 8, 148, 80, Navy.Dark(30))
	p.Oval(6, 6, 148, 80, night.Dark(10))
	p.Oval(10, 9, 140, 74, Cream)
	p.Oval(12, 11, 136, 70, Mustard)
	p.Oval(15, 13, 130, 66, night)
	p.Ring(19, 16, 122, 60, night.Light(16))
	p.Oval(32, 32, 26, 24, Glow.Mix(Mustard, 45))
	p.Oval(41, 29, 21, 20, night)
	for _, star := range [][2]int{{108, 32}, {122, 46}, {98, 58}, {62, 60}, {70, 22}} {
		p.Pattern(star[0], star[1], "..0 ..1 01110 ..1 ..0", night.Mix(Glow, 50), Glow)
	}
	for range 14 {
		p.Dot(44+r.N(74), 24+r.N(44), Sky)
	}
	return p.walkable()
}

// Sideboard is a low cabinet, two cells wide.
func Sideboard(doors art.Color) Prop {
	p := blank(2, 1)
	p.tabletop(2, -2, 60, 12, 30, Oak)
	p.block(2, 11, 60, 0, 15, Oak)
	for x := 5; x < 58; x += 18 {
		p.Box(x, 13, 17, 10, doors)
		p.Box(x+7, 15, 3, 1, Glow)
	}
	p.books(6, 5, 24, art.NewRand(int(doors)))
	p.mug(35, 1, Teal)
	p.seedling(49, 1, Coral)
	return p.outlined()
}

// Aquarium is two cells wide.
func Aquarium() Prop {
	const water art.Color = 0x62c0d8
	p := blank(2, 1)
	p.block(2, 4, 60, 8, 17, Walnut.Light(15))
	p.Frame(5, 15, 26, 11, Walnut.Dark(30))
	p.Frame(33, 15, 26, 11, Walnut.Dark(30))
	p.Box(4, -22, 56, 31, Ink.Light(15))
	p.Box(5, -21, 54, 5, water.Light(55))
	for band := range 4 {
		p.Box(5, -15+band*5, 54, 5, water.Mix(Navy, band*10))
	}
	p.Box(5, 4, 54, 4, Oak)
	for _, x := range []int{8, 13, 47, 53} {
		p.Pattern(x, -5+x%3, ".0 00 0..0 00.0 .000 .00 00 00 .0", Leaf.Light(x%4*12))
	}
	p.Round(30, 1, 10, 5, 2, Stone.Dark(25))
	for i, fish := range []art.Color{Coral, Mustard, Rose} {
		p.Pattern(17+i*11, -11+i%2*5, "0..010. 0000102 0..010.", fish, White, Ink)
	}
	p.Line(12, -14, 7, -8, White.Alpha(60))
	return p.outlined()
}

// Piano is an upright, two cells wide.
func Piano() Prop {
	p := blank(2, 1)
	p.block(4, -20, 56, 8, 40, Ink.Light(18))
	p.block(3, 4, 58, 10, 4, Ink.Light(10))
	p.Box(6, 6, 52, 7, White)
	for key := range 17 {
		p.Box(8+key*3, 6, 1, 7, Steel)
		if key%7 != 2 && key%7 != 6 {
			p.Box(8+key*3, 6, 2, 4, Ink)
		}
	}
	p.paper(23, -8)
	p.paper(32, -8)
	p.Pattern(27, 25, "00..00..00", Mustard)
	p.seedling(49, -19, White)
	return p.outlined()
}

// Arcade is a game cabinet.
func Arcade(color art.Color) Prop {
	p := blank(1, 1)
	p.block(3, -24, 26, 6, 47, color)
	p.Box(5, -17, 22, 5, Glow)
	p.Pattern(8, -16, "00.0.00.0.00.00. 0..0.00.0.0..0.. 00.0.0..0.00.00.", color.Dark(20))
	p.Box(5, -10, 22, 16, Ink)
	p.Pattern(8, -8, "000.000.000.000 . 111.111.....111 . . . .........2 . . . .....22222", Rose, Leaf.Light(35), White)
	p.block(2, 7, 28, 6, 3, color.Light(25))
	p.Pattern(8, 6, "00 00 1.......22.00 1.......22.00", Coral.Dark(15), Ink, Mustard)
	p.Box(13, 20, 6, 5, Ink)
	return p.outlined()
}

// Globe stands on the floor.
func Globe() Prop {
	p := blank(1, 1)
	p.Oval(9, 21, 14, 7, Walnut.Light(20))
	p.Box(15, 12, 2, 12, Mustard)
	p.Oval(6, -5, 20, 20, Navy.Light(20))
	p.Oval(6, -5, 18, 18, Sky.Dark(12))
	p.Pattern(9, -2, "..000...0 .0000..0000 0000...00000 .00....0000 ..00....00 ..0000..000 ...000..00 ...00 ...0", Leaf.Light(20))
	return p.outlined()
}

// VegetableBed is a raised bed, three cells wide.
func VegetableBed(crop art.Color) Prop {
	p := blank(3, 1)
	p.block(1, 2, 94, 21, 6, Oak.Dark(10))
	p.Box(4, 5, 88, 15, Walnut.Dark(35))
	for x := 12; x < 90; x += 14 {
		p.foliage(x, 9, 5, 5, Leaf.Light(12), art.NewRand(x))
		p.Pattern(x-4, 7, ".....10 .....00 10 00 ...10 ...00", crop, crop.Light(45))
	}
	return p.outlined()
}

// Hedge joins up with the hedges on any side of it.
func Hedge(seed int) Prop {
	p := blank(1, 1)
	p.foliage(16, 12, 20, 19, Leaf.Mix(Teal, 25).Dark(8), art.NewRand(seed))
	if seed == 0 {
		p.blossoms(14, 8, 14, 12, 5, art.NewRand(seed), White, Rose)
	}
	return p
}

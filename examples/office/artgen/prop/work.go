package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// Desk faces someone who sits below it. The seed chooses what lies on it.
func Desk(seed int) Prop {
	p, r := blank(2, 1), art.NewRand(seed)
	p.tabletop(1, -2, 62, 24, 31, Oak.Light(28))
	p.block(44, 25, 16, 0, 6, Steel.Light(30))
	p.Box(49, 27, 6, 1, Ink)
	if r.N(3) == 0 {
		p.monitor(9, -11, 22, r)
		p.monitor(33, -11, 22, r)
	} else {
		p.monitor(19, -11, 26, r)
		p.seedling(52, 1, accent(r))
		p.bookPile(4, -1, r)
	}
	p.Round(19, 11, 31, 9, 1, r.Pick(Teal, Navy, Coral).Light(15))
	p.block(22, 12, 18, 6, 1, White)
	p.Pattern(23, 13, "0.0.0.0.0.0.0.00 .0.0.0.0.0.0.0.0 0..0000000000..0", Steel)
	p.Round(43, 13, 4, 5, 1, White)
	p.mug(6+r.N(2)*47, 12, accent(r))
	return p.outlined()
}

// FarDesk faces someone who sits above it, and ends in a felt screen.
func FarDesk(seed int, felt art.Color) Prop {
	p, r := blank(2, 1), art.NewRand(seed)
	p.block(1, 2, 62, 26, 3, Oak.Light(28))
	p.item(21, 3, func(c Prop) {
		c.Round(0, 0, 22, 13, 1, Steel.Light(25))
		c.Box(1, 0, 20, 1, White)
		c.Box(0, 11, 22, 2, Steel.Dark(15))
		c.Oval(9, 4, 4, 4, accent(r))
	})
	p.paper(5+r.N(4), 5)
	p.mug(48+r.N(7), 7, accent(r))
	p.block(1, 19, 62, 2, 11, felt.Light(25))
	p.Box(4+r.N(3), 23, 4, 4, Mustard.Light(30))
	p.Box(57, 22, 4, 4, Rose)
	return p.outlined()
}

// ChairUp is an office chair seen from behind.
func ChairUp(color art.Color) Prop {
	p := blank(1, 1)
	p.Pattern(9, 19, "......00...... ......00...... ..0000000000.. 000...00...000 11....00....11 ......11......", Steel.Dark(25), Ink)
	p.cushion(8, 0, 16, 13, color.Light(12))
	p.Box(5, 4, 2, 8, Ink.Light(15))
	p.Box(25, 4, 2, 8, Ink.Light(15))
	p.cushion(8, 7, 16, 12, color)
	p.Box(15, 13, 2, 7, Ink.Light(15))
	return p.outlined().walkable()
}

// ChairDown is an office chair seen from the front.
func ChairDown(color art.Color) Prop {
	p := blank(1, 1)
	p.Box(10, 29, 12, 2, Steel.Dark(25))
	p.cushion(9, 6, 14, 15, color)
	p.cushion(8, 19, 16, 10, color.Light(14))
	p.Box(5, 16, 2, 8, Ink.Light(15))
	p.Box(25, 16, 2, 8, Ink.Light(15))
	return p.outlined().walkable()
}

// SideChair is a wooden chair that faces right.
func SideChair(color art.Color) Prop {
	p := blank(1, 1)
	p.Box(13, 20, 2, 8, Walnut)
	p.Box(25, 20, 2, 8, Walnut)
	p.cushion(14, 11, 13, 11, color)
	p.block(11, 1, 4, 12, 10, Walnut.Light(18))
	return p.outlined().walkable()
}

// Table is a work table, w cells by two, with laptops and papers.
func Table(w int, wood art.Color) Prop {
	p, r := blank(w, 2), art.NewRand(w)
	p.tabletop(2, 2, w*Cell-4, 50, 63, wood)
	for i := range w {
		x := i*Cell + 9
		if i%2 == 0 {
			p.laptop(x, 32)
			p.paper(x+r.N(8), 7)
		} else {
			p.bookPile(x, 7, r)
			p.paper(x-2, 38)
			p.mug(x+12, 40, accent(r))
		}
	}
	p.seedling(w*Cell/2-3, 23, White)
	return p.outlined()
}

// Reception is the front desk.
func Reception() Prop {
	p := blank(4, 1)
	p.Round(2, 6, 124, 25, 3, Walnut.Dark(25))
	for x := 4; x < 124; x += 4 {
		p.Box(x, 12, 3, 17, Walnut.Light(12+x%3*6))
	}
	p.Box(3, 14, 122, 3, Shadow.Alpha(30))
	p.block(0, -4, 128, 16, 3, White)
	p.laptop(18, -9)
	p.paper(44, -1)
	p.item(80, 2, func(c Prop) { c.Pattern(0, 0, "...0... ..101.. .10000. .00000. 2222222", Mustard, Glow, Ink) })
	p.item(108, 0, func(c Prop) {
		c.Round(0, 0, 7, 8, 2, Teal)
		c.foliage(3, -6, 7, 5, Leaf, art.NewRand(3))
		c.blossoms(3, -7, 7, 5, 7, art.NewRand(5), Rose, White)
	})
	return p.outlined()
}

// Printer stands on a cabinet.
func Printer() Prop {
	p := blank(1, 1)
	p.block(2, 2, 28, 12, 16, Oak)
	p.Frame(5, 17, 22, 10, Oak.Dark(42))
	p.item(5, -6, func(c Prop) {
		c.block(0, 0, 22, 8, 9, White)
		c.Box(5, -4, 12, 7, Sky.Light(60))
		c.Box(4, 11, 14, 2, Ink)
		c.Box(6, 12, 10, 5, White)
		c.Box(18, 4, 2, 2, Leaf)
	})
	return p.outlined()
}

// Kiosk is the screen that opens the welcome page.
func Kiosk() Prop {
	p := blank(1, 1)
	p.block(6, 22, 20, 5, 3, Steel)
	p.Box(13, 10, 6, 14, Steel.Dark(20))
	p.block(3, -14, 26, 26, 3, White)
	p.Box(5, -12, 22, 20, Navy)
	p.Oval(9, -9, 14, 14, Sky)
	p.Pattern(14, -7, ".00. .00. . 000. .00. .00. .00. .00. 0000", Navy.Dark(30))
	return p.outlined()
}

// Lectern is where a speaker stands.
func Lectern() Prop {
	p := blank(1, 1)
	p.block(7, 4, 18, 2, 24, Walnut.Light(15))
	p.block(3, -4, 26, 11, 3, Oak)
	p.Oval(12, 15, 8, 8, Mustard)
	p.paper(9, -3)
	p.Line(24, 0, 21, -9, Ink)
	return p.outlined()
}

// Stairs lead up through a wall. The origin is the foot of the wall.
func Stairs() Prop {
	p := blank(2, 1)
	for i := range 9 {
		p.block(3, -60+i*9, 58, 5, 4, Oak.Mix(White, max(0, 70-i*14)))
	}
	p.block(0, -62, 4, 70, 14, Walnut)
	p.block(60, -62, 4, 70, 14, Walnut)
	return p.outlined().walkable()
}

package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// Sofa is w cells wide and faces down. One cell makes an armchair.
func Sofa(w int, color, pillow art.Color) Prop {
	p, width := blank(w, 1), w*Cell
	p.Box(3, 26, 3, 4, Walnut)
	p.Box(width-6, 26, 3, 4, Walnut)
	p.cushion(2, -10, width-4, 36, color.Dark(12))
	seat := (width - 12) / w
	for i := range w {
		p.cushion(6+i*seat, -6, seat-1, 16, color)
		p.cushion(6+i*seat, 10, seat-1, 14, color.Light(14))
		p.Dot(6+i*seat+seat/2, 0, color.Dark(30))
	}
	p.cushion(0, 0, 6, 26, color)
	p.cushion(width-6, 0, 6, 26, color)
	p.cushion(10, 2, 11, 11, pillow)
	if w > 1 {
		p.cushion(width-21, 2, 11, 11, Cream)
	}
	return p.outlined()
}

// SideArmchair faces right.
func SideArmchair(color art.Color) Prop {
	p := blank(1, 1)
	p.Box(5, 26, 3, 3, Walnut)
	p.Box(24, 26, 3, 3, Walnut)
	p.cushion(5, -3, 23, 10, color)
	p.cushion(8, 5, 22, 16, color.Light(16))
	p.cushion(2, -8, 9, 32, color.Dark(6))
	p.cushion(4, 18, 24, 9, color)
	return p.outlined()
}

// Pouf is a round, soft seat.
func Pouf(color art.Color) Prop {
	p := blank(1, 1)
	p.Round(3, 10, 26, 18, 8, color.Dark(26))
	p.Oval(3, 4, 26, 18, color.Light(28))
	p.Oval(4, 5, 24, 16, color)
	for _, seam := range [][4]int{{8, 7, 23, 18}, {23, 7, 8, 18}, {8, 20, 8, 25}, {23, 20, 23, 25}} {
		p.Line(seam[0], seam[1], seam[2], seam[3], Shadow.Alpha(14))
	}
	p.Box(15, 12, 2, 2, color.Dark(40))
	return p.outlined().walkable()
}

// CoffeeTable is w cells wide.
func CoffeeTable(w int) Prop {
	p := blank(w, 1)
	left, width := w*12-18, w*8+36
	p.tabletop(left, 0, width, 18, 27, Oak.Light(15))
	p.bookPile(left+4, 3, art.NewRand(w))
	p.seedling(w*16-1, 6, White)
	p.mug(left+width-11, 7, Teal)
	return p.outlined()
}

// Bookcase is w cells wide.
func Bookcase(w, seed int) Prop {
	p, r := blank(w, 1), art.NewRand(seed)
	p.block(1, -36, w*Cell-2, 7, 53, Walnut.Light(16))
	for floor := -13; floor < 22; floor += 16 {
		p.Box(4, floor-13, w*Cell-8, 13, Walnut.Dark(58))
		p.books(4, floor, w*Cell-8, r)
		p.Box(4, floor-13, w*Cell-8, 2, Shadow.Alpha(35))
		p.Box(3, floor, w*Cell-6, 1, Walnut.Light(30))
	}
	if seed%2 == 0 {
		p.foliage(14, -38, 9, 5, Leaf, r)
		p.foliage(6, -27, 3, 9, Leaf, r)
	}
	return p.outlined()
}

// Lamp is a floor lamp with a halo.
func Lamp() Prop {
	p := blank(1, 1)
	p.Oval(10, 18, 12, 6, Ink.Light(15))
	p.Box(15, -8, 2, 28, Mustard.Dark(25))
	for i := range 14 {
		p.Box(11-i/3, -22+i, 10+i/3*2, 1, Glow.Mix(Mustard, 55-i*4))
	}
	p.outlined()
	for size := 28; size <= 60; size += 16 {
		p.Oval(16-size/2, -13-size/2, size, size, Glow.Alpha(11))
	}
	return p
}

// Rug is w by h cells, with a woven border and a fringe. It reaches a little further down,
// so that furniture in its last row stands on it.
func Rug(w, h int, field, trim art.Color) Prop {
	p, width, height := blank(w, h), w*Cell, h*Cell+14
	for y := 5; y < height-5; y += 2 {
		p.Box(1, y, width-2, 1, Cream)
	}
	p.Box(4, 4, width-8, height-7, field.Dark(30))
	p.Box(4, 3, width-8, height-7, field)
	for y := 8; y < height-16; y += 16 {
		for x := 12; x < width-16; x += 16 {
			p.Pattern(x, y+4, "...0... ..0.0.. .0...0. 0..1..0 .0...0. ..0.0.. ...0...", field.Mix(trim, 35), trim)
		}
	}
	for inset := 6; inset < 13; inset++ {
		p.Frame(inset+1, inset, width-2*inset-2, height-2*inset-1, field.Dark(14))
	}
	p.Frame(7, 6, width-14, height-13, trim)
	p.Frame(13, 12, width-26, height-25, trim)
	for x := 12; x < width-12; x += 4 {
		p.Box(x, 9, 2, 1, trim)
		p.Box(x, height-11, 2, 1, trim)
	}
	return p.walkable()
}

// RoundRug is a braided oval of w by h cells.
func RoundRug(w, h int, colors ...art.Color) Prop {
	p := blank(w, h)
	for i := 0; i*8 < h*Cell-8; i++ {
		color := colors[i%len(colors)]
		p.Oval(i*4, i*4, w*Cell-i*8, h*Cell-i*8, color)
		p.Ring(i*4, i*4, w*Cell-i*8, h*Cell-i*8, color.Dark(10))
	}
	return p.walkable()
}

// Cat is asleep in its basket.
func Cat() Prop {
	const fur art.Color = 0xf0a050
	p := blank(1, 1)
	p.Oval(1, 10, 30, 19, Navy)
	p.Oval(1, 8, 30, 17, Navy.Light(25))
	p.Oval(4, 10, 24, 12, Cream)
	p.item(6, 7, func(c Prop) {
		c.Oval(4, 0, 17, 13, fur)
		c.Pattern(11, 1, "0..0 0..0..0 0..0..0", fur.Dark(25))
		c.Pattern(0, 1, "0......0 00....00 02000020 00000000 000000000 011001100 000220000 .333333", fur.Light(15), Ink, Rose, White)
		c.Round(6, 10, 13, 3, 1, fur.Dark(14))
		c.Box(5, 10, 3, 3, White)
	})
	return p.outlined()
}

// PingPong is a table tennis table.
func PingPong() Prop {
	p := blank(3, 2)
	p.tabletop(2, 4, 92, 46, 62, Teal)
	p.Frame(3, 5, 90, 44, White)
	p.Box(3, 26, 90, 1, White)
	p.Box(49, 4, 3, 45, Shadow.Alpha(25))
	p.block(47, -2, 2, 46, 8, White)
	for _, x := range []int{16, 72} {
		p.item(x, 6+x/3, func(c Prop) { c.Pattern(0, 0, ".000. 00000 0000011 00000 .000.", Coral, Oak) })
	}
	p.Box(62, 16, 2, 2, Glow)
	return p.outlined()
}

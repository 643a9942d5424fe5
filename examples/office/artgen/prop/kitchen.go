package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

func counter(w int) Prop {
	p := blank(w, 1)
	p.Box(0, 8, w*Cell, 19, Teal.Dark(30))
	for x := 0; x < w*Cell; x += 16 {
		p.Box(x+1, 10, 15, 14, Teal)
		p.Frame(x+3, 12, 11, 10, Teal.Dark(14))
		p.Box(x+13-x%32/16*10, 13, 1, 4, Mustard)
	}
	p.block(0, -10, w*Cell, 17, 3, White)
	return p
}

// CoffeeBar is a counter with an espresso machine and cakes.
func CoffeeBar() Prop {
	p := counter(3)
	p.item(8, -22, func(c Prop) {
		c.block(0, 0, 28, 6, 18, Coral)
		c.Box(3, 12, 22, 9, Ink)
		c.Box(2, 21, 24, 2, Steel)
		c.Pattern(5, 8, "00.00.00......11 . . . .000.......000 ..0.........0 . . 2222......2222 22222.....22222 2222......2222 .22........22", Steel.Light(40), Glow, White)
	})
	p.mug(42, -3, Mustard)
	p.mug(50, -1, Navy)
	p.plate(62, -5, Rose)
	p.plate(78, -4, Walnut)
	return p.outlined()
}

// Kitchen is a counter with a sink and a stove.
func Kitchen() Prop {
	p := counter(6)
	p.Round(36, -7, 26, 12, 2, Steel)
	p.Round(38, -5, 22, 9, 2, Steel.Dark(25))
	p.Box(40, -1, 18, 4, Sky)
	p.item(47, -15, func(c Prop) { c.Pattern(0, 0, ".0000 00..00 00..00 00 00 00 00 00", Steel.Light(40)) })
	p.block(112, -10, 32, 17, 20, Steel.Light(20))
	p.Box(114, -8, 28, 13, Ink)
	p.Ring(116, -6, 11, 8, Coral)
	p.Box(116, 13, 24, 10, Ink)
	p.Box(118, 16, 20, 5, Mustard.Dark(25))
	p.Pattern(117, 9, "00..00..00..00..00..00", White)
	p.item(129, -10, func(c Prop) { c.block(0, 0, 11, 5, 6, Mustard) })
	p.seedling(10, -4, Coral)
	p.seedling(21, -4, Navy)
	p.plate(70, -5, White)
	p.item(88, -5, func(c Prop) {
		c.Box(0, 0, 16, 9, Oak)
		c.Oval(3, 1, 10, 5, Walnut.Light(20))
	})
	p.item(158, -17, func(c Prop) {
		c.block(0, 0, 26, 5, 14, Cream)
		c.Box(2, 7, 16, 9, Ink)
		c.Box(20, 8, 4, 2, Leaf)
	})
	return p.outlined()
}

// Fridge has notes on its door.
func Fridge() Prop {
	p := blank(1, 1)
	p.block(1, -34, 30, 9, 52, White)
	p.Round(2, -24, 28, 17, 1, Sky.Light(55))
	p.Round(2, -5, 28, 29, 1, Sky.Light(55))
	p.Box(5, -17, 2, 7, Steel.Dark(25))
	p.Box(5, -2, 2, 11, Steel.Dark(25))
	p.paper(16, 0)
	p.Box(20, -19, 5, 5, Mustard)
	p.Box(13, -16, 3, 3, Coral)
	return p.outlined()
}

// Cooler dispenses water.
func Cooler() Prop {
	p := blank(1, 1)
	p.block(8, -2, 16, 5, 23, White)
	p.Round(9, -16, 14, 16, 3, Sky.Dark(8))
	p.Box(11, -13, 2, 10, White)
	p.Box(11, 7, 10, 9, Ink.Light(25))
	p.Pattern(12, 7, "00....11 00....11", Coral, Sky)
	return p.outlined()
}

// CafeTable is a round table for two.
func CafeTable(seed int) Prop {
	p, r := blank(1, 1), art.NewRand(seed)
	p.Oval(8, 24, 16, 6, Ink.Light(15))
	p.Box(14, 16, 4, 11, Ink.Light(20))
	p.Oval(-2, -1, 36, 23, Oak.Dark(28))
	p.Oval(-2, -4, 36, 23, Oak.Light(35))
	p.Oval(0, -3, 33, 20, Oak)
	p.plate(3, 4, r.Pick(Rose, Mustard, Leaf))
	p.mug(22, 8, accent(r))
	p.seedling(16, -1, White)
	return p.outlined()
}

// DiningTable is w cells by two, laid for lunch.
func DiningTable(w int) Prop {
	p, r := blank(w, 2), art.NewRand(w)
	p.tabletop(2, 2, w*Cell-4, 50, 63, Oak)
	p.Box(2, 20, w*Cell-4, 13, Coral)
	p.Frame(1, 22, w*Cell-2, 9, Cream)
	for x := 0; x < w*Cell; x += Cell {
		p.plate(x+9, 7, r.Pick(Leaf, Mustard, Coral))
		p.plate(x+9, 39, r.Pick(Leaf, Mustard, Coral))
		p.mug(x+23, 36, accent(r))
	}
	p.seedling(w*Cell/2-3, 24, White)
	return p.outlined()
}

package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// item draws a small thing with its own outline, so that it stands out from what it lies on.
func (p Prop) item(x, y int, draw func(c Prop)) {
	c := Prop{Canvas: art.New(64, 64).From(16, 24)}
	draw(c)
	c.Outline(50)
	p.Draw(x, y, c.Canvas)
}

func (p Prop) mug(x, y int, color art.Color) {
	p.item(x, y, func(c Prop) {
		c.Pattern(0, 0, "33333.. 3111300 03330.0 0000200 00002.. .002...", color, Walnut.Dark(40), color.Dark(18), color.Light(45))
	})
}

func (p Prop) paper(x, y int) {
	p.item(x, y, func(c Prop) {
		c.Box(0, 0, 8, 9, White)
		c.Pattern(1, 1, "0000 . 111111 . 11111 . 111", Coral, Steel)
	})
}

func (p Prop) bookPile(x, y int, r art.Rand) {
	p.item(x, y, func(c Prop) {
		for i := range 2 {
			c.Box(i, 3-3*i, 10, 7, accent(r))
			c.Box(i+1, 7-3*i, 9, 2, White)
		}
	})
}

func (p Prop) seedling(x, y int, pot art.Color) {
	p.item(x, y, func(c Prop) {
		c.Pattern(-1, -6, "...1.... .1.10.1. .010010. 1001001. .000000. ..0000.. .222222. .222223. ..2223.. ..2233..",
			Leaf, Leaf.Light(40), pot, pot.Dark(20))
	})
}

func (p Prop) laptop(x, y int) {
	p.item(x, y, func(c Prop) {
		c.Box(0, 0, 15, 10, Ink)
		c.Box(1, 1, 13, 8, Sky)
		c.Pattern(2, 2, "0000.11111 0000 0000.1111 . 11111111", White, Navy)
		c.block(-1, 10, 17, 5, 1, Steel.Light(40))
		c.Box(1, 11, 13, 2, Steel.Dark(25))
	})
}

func (p Prop) monitor(x, y, w int, r art.Rand) {
	p.item(x, y, func(c Prop) {
		c.Box(w/2-2, 15, 4, 4, Steel.Dark(20))
		c.Box(w/2-5, 18, 10, 2, Steel)
		c.Round(0, 0, w, 16, 1, Ink)
		switch r.N(4) {
		case 0: // a chart
			c.Box(1, 1, w-2, 13, White)
			c.Box(1, 1, w-2, 2, Navy)
			for bar := 3; bar < w-4; bar += 4 {
				h := 2 + r.N(7)
				c.Box(bar, 13-h, 3, h, r.Pick(Coral, Teal, Mustard))
			}
		case 1:
			c.landscape(1, 1, w-2, 13, Sky, Leaf)
		default: // code
			c.Box(1, 1, w-2, 13, 0x2b3a5e)
			for line := 2; line < 13; line += 2 {
				indent, word := 2+r.N(3)*2, 2+r.N(4)
				c.Box(indent, line, word, 1, r.Pick(Rose, Mustard))
				c.Box(indent+word+1, line, 2+r.N(w-15), 1, r.Pick(Sky, Leaf.Light(40), White))
			}
		}
	})
}

func (p Prop) landscape(x, y, w, h int, sky, land art.Color) {
	view := p.Clip(x, y, w, h)
	view.Box(x, y, w, h, sky)
	view.Box(x, y+h/2, w, h, sky.Light(35))
	view.Oval(x+w*2/3, y+2, h/3, h/3, Glow)
	view.Oval(x-w/4, y+h/2, w, h, land.Light(15))
	view.Oval(x+w/3, y+h*2/3, w, h, land.Dark(20))
}

// books fills a shelf whose board is at floor.
func (p Prop) books(x, floor, w int, r art.Rand) {
	for end := x + w; x < end-3; {
		if r.N(14) == 0 && x < end-10 {
			p.seedling(x+2, floor-4, r.Pick(White, Coral))
			x += 10
			continue
		}
		thick, tall, color := 3+r.N(2), 8+r.N(4), accent(r)
		p.Box(x, floor-tall, thick, tall, color.Dark(28))
		p.Box(x, floor-tall, thick-1, tall, color)
		p.Box(x, floor-tall+2, thick-1, 1, color.Light(55))
		x += thick
	}
}

func (p Prop) plate(x, y int, food art.Color) {
	p.item(x, y, func(c Prop) {
		c.Oval(0, 0, 12, 8, White)
		c.Oval(3, 1, 6, 5, food)
		c.Box(4, 2, 2, 1, food.Light(50))
	})
}

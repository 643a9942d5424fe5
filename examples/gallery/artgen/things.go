package main

import "github.com/drowse-engine/drowse/internal/tools/art"

// mouse faces right. It stands in frame 0, runs in 1 to 4, and jumps in 5.
func mouse(frame int) art.Canvas {
	const fur, nightcap art.Color = 0xe8a358, 0x5872c4
	c := art.New(24, 24)
	stride := []int{0, 3, 0, -3, 0, 3}[frame]
	lift := []int{0, 0, 1, 0, 1, 1}[frame]
	b := c.From(0, lift)
	b.Oval(1, 11+stride/2, 6, 8, fur.Dark(18))
	b.Oval(1, 11+stride/2, 4, 3, cream)
	c.Round(12-stride, 21-frame/5*2, 4, 2, 1, rose.Dark(25))
	b.Oval(6, 12, 12, 10, fur)
	b.Oval(11, 15, 6, 6, cream)
	b.Oval(7, 6, 14, 11, fur)
	b.Oval(14, 12, 8, 4, cream)
	b.Pattern(5, 2, `
		22...00000...
		22000010000..
		...0000001000
		....222222222`, nightcap, gold, cream)
	b.Round(8, 5, 12, 2, 1, cream)
	b.Oval(5, 6, 6, 6, fur.Dark(10))
	b.Oval(6, 7, 4, 4, rose)
	b.Box(16, 9, 2, 3, night)
	b.Dot(16, 9, cream)
	b.Box(13, 12, 2, 1, coral)
	b.Box(21, 12, 2, 2, coral)
	b.Round(11-stride/2, 17, 3, 2, 1, rose)
	c.Round(8+stride*(1-frame/5*2), 21, 4, 2, 1, rose)
	c.Outline(65)
	return c
}

func coin(frame int) art.Canvas {
	c, w := art.New(16, 16), []int{12, 10, 6, 2, 6, 10}[frame]
	c.Oval(8-w/2, 2, w, 12, gold.Dark(15))
	c.Oval(8-w/2, 2, max(w-1, 2), 11, gold)
	if w > 2 {
		c.Box(7, 5, 2, 6, gold.Dark(22))
		c.Box(9-w/2, 6, 1, 3, cream)
	}
	c.Outline(55)
	return c
}

func tree(kind int) art.Canvas {
	c, color := art.New(36, 48), []art.Color{mint.Mix(leaf, 45), rose, leaf.Dark(12)}[kind]
	c.Box(15, 30, 6, 15, wood)
	c.Box(19, 30, 2, 15, wood.Dark(25))
	c.Box(14, 43, 8, 2, wood.Dark(10))
	for _, puff := range [][3]int{{8, 2, 20}, {1, 11, 19}, {16, 11, 19}, {7, 16, 21}} {
		x, y, d := puff[0], puff[1], puff[2]
		c.Oval(x, y, d, d-2, color.Dark(22))
		c.Oval(x, y, d-2, d-5, color)
		c.Oval(x+3, y+2, d/2-1, d/3-1, color.Light(30))
	}
	random := art.NewRand(kind)
	for range 7 {
		c.Box(7+random.N(21), 10+random.N(17), 2, 1+kind%2, []art.Color{color.Light(55), cream, gold}[kind])
	}
	c.Outline(60)
	shaded := art.New(36, 48)
	shaded.Oval(6, 41, 24, 7, night.Alpha(25))
	shaded.Draw(0, 0, c)
	return shaded
}

func crate() art.Canvas {
	c, pale := art.New(16, 16), wood.Mix(gold, 55)
	c.Box(0, 0, 16, 16, wood)
	for x := 5; x < 13; x += 3 {
		c.Box(x, 2, 1, 12, wood.Dark(20))
	}
	c.Line(2, 13, 13, 2, pale)
	c.Line(3, 13, 13, 3, pale)
	c.Frame(2, 2, 12, 12, pale)
	c.Frame(1, 1, 14, 14, pale.Light(25))
	c.Frame(0, 0, 16, 16, wood.Dark(60))
	return c
}

func ball() art.Canvas {
	c := art.New(14, 14)
	c.Oval(0, 0, 14, 14, coral.Dark(60))
	c.Oval(1, 1, 12, 12, coral)
	c.Clip(0, 5, 14, 4).Oval(1, 1, 12, 12, cream)
	c.Box(6, 6, 2, 2, azure.Dark(10))
	return c
}

// white is for pictures that are tinted.
const white art.Color = 0xffffff

func seed() art.Canvas {
	c := art.New(4, 4)
	c.Pattern(0, 0, ".00. 0000 0000 .00.", white)
	return c
}

func spark() art.Canvas {
	c := art.New(7, 7)
	c.Pattern(0, 0, "...1... ...0... ..000.. 1000001 ..000.. ...0... ...1...", white, white.Alpha(50))
	return c
}

// frame is for a nine-slice, with borders of 10 pixels.
func frame() art.Canvas {
	c := art.New(24, 24)
	c.Round(0, 0, 24, 24, 4, wood.Dark(45))
	c.Round(1, 1, 22, 22, 3, wood.Light(20))
	c.Round(2, 2, 20, 20, 2, wood)
	c.Box(5, 5, 14, 14, wood.Dark(45))
	c.Box(6, 6, 12, 12, night)
	for _, at := range [][2]int{{0, 0}, {17, 0}, {0, 17}, {17, 17}} {
		c.Round(at[0], at[1], 7, 7, 2, gold.Dark(30))
		c.Round(at[0]+1, at[1]+1, 5, 5, 1, gold)
		c.Dot(at[0]+2, at[1]+2, cream)
	}
	return c
}

// treats is an acorn, an apple, a mushroom, a gem and a heart.
func treats() art.Canvas {
	return strip(5, func(i int) art.Canvas {
		c := art.New(16, 16)
		switch i {
		case 0:
			c.Oval(3, 4, 10, 10, wood.Mix(gold, 60))
			c.Box(7, 13, 2, 2, wood.Mix(gold, 40))
			c.Round(2, 3, 12, 5, 2, wood.Dark(15))
			c.Box(7, 1, 2, 2, wood.Dark(30))
			c.Box(5, 9, 1, 2, cream)
		case 1:
			c.Oval(2, 4, 8, 11, coral)
			c.Oval(6, 4, 8, 11, coral)
			c.Box(7, 2, 1, 3, wood)
			c.Oval(8, 1, 5, 3, mint)
			c.Box(4, 7, 1, 3, cream)
		case 2:
			c.Round(5, 8, 6, 7, 2, cream.Dark(8))
			c.Clip(0, 0, 16, 10).Oval(1, 2, 14, 13, lilac.Dark(15))
			c.Pattern(3, 4, "..00...... ..00...00. .......00. 00..0..... 00........", cream)
		case 3:
			c.Pattern(1, 3, `
				...11111100... ..1122111000.. .112211110000. 11111111100000 00001111003333 .000111100333.
				..0001100333.. ...00110033... ....001033.... .....0103..... ......03......`, azure, azure.Light(40), cream, azure.Dark(25))
		case 4:
			c.Pattern(1, 2, `
				..000....000.. .00000..00000. 00110000000000 00100000000000 00000000000002 00000000000002
				.000000000022. ..0000000022.. ...00000022... ....000022.... .....0022..... ......02......`, coral.Mix(rose, 30), cream, coral.Dark(15))
		}
		c.Outline(60)
		return c
	})
}

func tent() art.Canvas {
	c := art.New(52, 34)
	for y := range 30 {
		w := 2 + y*3/4
		c.Box(26-w, 3+y, w, 1, coral)
		c.Box(26, 3+y, w, 1, coral.Dark(15))
		if door := (y - 8) / 3; door > 0 {
			c.Box(24-door, 3+y, 2*door+4, 1, cream)
			c.Box(26-door, 3+y, 2*door, 1, dusk)
		}
	}
	c.Box(25, 1, 2, 3, wood)
	c.Outline(60)
	return c
}

func fire(frame int) art.Canvas {
	c := art.New(20, 24)
	sway := []int{0, 1, 0, -1}[frame]
	for i, color := range []art.Color{coral, gold, cream} {
		c.Oval(4+2*i, 10+3*i-i/2, 12-4*i, 11-3*i+i/2, color)
		c.Oval(7+i+sway, 3+5*i+frame%2, 6-2*i, 13-4*i, color)
	}
	c.Dot(5+3*frame, 4-frame, gold)
	c.Round(2, 20, 16, 3, 1, wood)
	c.Box(9, 20, 2, 3, wood.Dark(40))
	c.Outline(35)
	return c
}

func chest(frame int) art.Canvas {
	c, lid := art.New(22, 22), 8-3*frame
	c.Box(2, lid+4, 18, 10, dusk)
	c.Oval(4, 12-frame, 14, 6, gold)
	c.Round(1, lid, 20, 6, 2, wood.Light(12))
	c.Box(1, 14, 20, 7, wood.Dark(10))
	for _, x := range []int{4, 16} {
		c.Box(x, lid, 2, 6, gold)
		c.Box(x, 14, 2, 7, gold.Dark(15))
	}
	c.Box(10, lid+4, 2, 3, cream)
	c.Outline(60)
	return c
}

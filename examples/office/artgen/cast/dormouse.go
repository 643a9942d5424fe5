package cast

import "github.com/drowse-engine/drowse/internal/tools/art"

// Dormouse is the mascot, 48 pixels square, dozing in a nightcap with its tail curled around it.
func Dormouse() art.Canvas {
	const fur, cream, pink, night art.Color = 0xe8a458, 0xfdf0d4, 0xf4a0a0, 0x5c74bc
	c := art.New(48, 48)
	part := func(draw func(c art.Canvas)) {
		layer := art.New(48, 48)
		draw(layer)
		layer.Outline(58)
		c.Draw(0, 0, layer)
	}
	ball := func(c art.Canvas, x, y, w, h int, color art.Color) {
		c.Oval(x, y, w, h, color.Mix(0x904838, 28))
		c.Oval(x, y, w-1, h-2, color)
	}
	part(func(c art.Canvas) { // tail
		for _, tuft := range [][3]int{{27, 37, 10}, {32, 34, 12}, {35, 29, 12}, {36, 24, 10}} {
			ball(c, tuft[0], tuft[1], tuft[2], tuft[2], fur.Dark(8))
		}
		c.Oval(38, 24, 7, 6, cream)
	})
	part(func(c art.Canvas) { // body
		ball(c, 7, 25, 28, 21, fur)
		c.Oval(13, 31, 16, 14, cream)
	})
	part(func(c art.Canvas) { // ears
		for _, x := range []int{1, 29} {
			ball(c, x, 8, 12, 12, fur)
			c.Oval(x+3, 11, 6, 6, pink)
		}
	})
	part(func(c art.Canvas) { // head
		ball(c, 5, 11, 32, 25, fur)
		c.Oval(12, 25, 18, 10, cream)
		c.Pattern(11, 22, "0....0........0....0 00..00........00..00 .0000..........0000.", ink)
		c.Oval(8, 26, 6, 3, blush.Alpha(70))
		c.Oval(28, 26, 6, 3, blush.Alpha(70))
		c.Pattern(17, 27, "..1111 ...11 0..00..0 .00..00", ink.Light(20), blush.Dark(10))
	})
	part(func(c art.Canvas) { // nightcap
		c.Clip(0, 0, 48, 14).Oval(12, 3, 18, 24, night)
		c.Oval(18, 2, 13, 7, night)
		c.Pattern(16, 5, "........0 ...0 ..000 ...0......0", gold)
		c.Round(10, 12, 22, 4, 2, white)
		c.Box(11, 15, 20, 1, white.Dark(14))
	})
	part(func(c art.Canvas) { // pompom, paws and feet
		c.Oval(29, 2, 5, 5, white)
		for _, x := range []int{15, 23} {
			c.Round(x, 37, 4, 3, 1, pink.Light(25))
		}
		for _, x := range []int{9, 26} {
			c.Round(x, 43, 7, 4, 2, pink)
		}
	})
	whiskers := art.New(42, 48)
	whiskers.Pattern(1, 26, "000 ...000 . ...000 .00", fur.Dark(62))
	c.Draw(0, 0, whiskers)
	c.Draw(0, 0, whiskers.Mirrored())
	c.Pattern(37, 0, "......00000 .........0 ........0 0000...0 ..0...00000 .0 0000", night.Light(25))
	return c
}

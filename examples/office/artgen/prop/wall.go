package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// Things that hang on a wall have their origin at the top of its face, which is two cells tall.

// Window is w cells wide, with curtains and a view of trees.
func Window(w int, curtain art.Color) Prop {
	p, width, r := blank(w, 2), w*Cell, art.NewRand(w)
	p.Box(4, 8, width-8, 38, White)
	view := Prop{Canvas: p.Clip(6, 10, width-12, 33)}
	for band := range 5 {
		view.Box(0, 10+band*7, width, 7, Sky.Dark(4).Light(band*14))
	}
	for x := 8; x < width; x += 34 {
		y := 14 + r.N(7)
		view.Round(x, y+2, 18, 4, 2, White)
		view.Oval(x+4, y-1, 9, 6, White)
	}
	for x := 0; x < width; x += 13 {
		view.foliage(x, 41+r.N(5), 9, 7, Leaf.Mix(Sky, 30), r)
	}
	for x := 16; x < width; x += Cell {
		view.Line(x+10, 12, x-4, 30, White.Alpha(45))
		view.Line(x+13, 12, x+3, 25, White.Alpha(45))
		view.Box(x+15, 10, 2, 34, White)
	}
	view.Box(0, 22, width, 1, White)
	view.Box(0, 10, width, 2, Shadow.Alpha(15))
	p.block(2, 43, width-4, 3, 2, White)
	p.Box(0, 6, width, 2, Walnut)
	for y := range 36 {
		drape := max(4, 11-y*y/90)
		for x := range drape {
			color := curtain.Dark(x * 5 / drape % 2 * 16)
			p.Dot(1+x, 7+y, color)
			p.Dot(width-2-x, 7+y, color)
		}
	}
	return p.outlined()
}

// Painting is a small framed landscape.
func Painting(sky, land art.Color) Prop {
	p := blank(1, 2)
	p.block(3, 13, 26, 22, 1, Oak)
	p.Box(5, 15, 22, 18, White)
	p.landscape(6, 16, 20, 16, sky, land)
	return p.outlined()
}

// Clock is a wall clock.
func Clock() Prop {
	p := blank(1, 2)
	p.Oval(7, 12, 19, 19, Coral)
	p.Oval(9, 14, 15, 15, White)
	p.Line(16, 21, 16, 16, Ink)
	p.Line(16, 21, 19, 23, Ink)
	return p.outlined()
}

// Whiteboard is three cells wide, with a chart and sticky notes.
func Whiteboard(seed int) Prop {
	p, r := blank(3, 2), art.NewRand(seed)
	p.Round(4, 8, 88, 40, 1, Steel)
	p.Box(6, 10, 84, 35, White)
	p.Box(11, 15, 1, 25, Ink)
	p.Box(11, 39, 34, 1, Ink)
	for i, y := 0, 35; i < 5; i++ {
		next := 33 - i*3 - r.N(7)
		p.Line(13+i*6, y, 19+i*6, next, Coral)
		p.Box(15+i*6, 37-i*2, 3, 2+i*2, Sky)
		y = next
	}
	for x := 52; x < 86; x += 12 {
		p.Box(x, 14, 8, 1, Navy)
		for i := range 1 + r.N(3) {
			p.block(x+r.N(2), 18+i*8, 7, 5, 1, r.Pick(Mustard, Rose, Sky, Leaf.Light(40)))
		}
	}
	p.Pattern(58, 45, "00000..11111..2222222 00000..11111..2222222", Coral, Navy, Ink)
	return p.outlined()
}

// Screen is a display w cells wide that shows a slide.
func Screen(w int) Prop {
	p, mid := blank(w, 2), w*Cell/2
	p.Round(4, 6, w*Cell-8, 44, 2, Ink)
	p.Box(6, 8, w*Cell-12, 39, Navy)
	p.Box(mid-36, 13, 36, 3, White)
	p.Box(mid-36, 18, 24, 1, Sky)
	for i := range 6 {
		h := max(1, 20-i*5)
		p.Box(mid-36+i*7, 43-h, 5, h, Mustard)
	}
	p.Oval(mid+12, 15, 24, 24, Glow)
	p.Oval(mid+20, 12, 19, 19, Navy)
	return p.outlined()
}

// Plaque is the board behind a room's name, w cells wide.
func Plaque(w int) Prop {
	p := blank(w, 2)
	p.block(3, 12, w*Cell-6, 22, 2, Walnut.Light(15))
	p.Box(5, 14, w*Cell-10, 17, Ink)
	return p.outlined()
}

// Shelf holds jars, and is w cells wide.
func Shelf(w int) Prop {
	p, r := blank(w, 2), art.NewRand(w)
	for x := 8; x < w*Cell-10; x += 11 {
		h := 6 + r.N(5)
		p.Round(x, 24-h, 7, h, 1, accent(r))
		p.Box(x+1, 23-h, 5, 2, Walnut)
		p.Box(x+2, 20, 3, 2, White)
	}
	p.block(3, 24, w*Cell-6, 2, 2, Oak)
	return p.outlined()
}

// Logo is a wall of slats, four cells wide, with the project's name and a moon.
func Logo() Prop {
	p := blank(4, 2)
	p.Box(0, 1, 128, 62, Walnut.Dark(40))
	for x := 0; x < 128; x += 4 {
		p.Box(x, 1, 3, 62, Walnut.Light(6+x%3*5))
	}
	p.Round(9, 13, 112, 32, 6, Shadow.Alpha(40))
	p.Round(7, 10, 114, 32, 6, Mustard)
	p.Round(8, 11, 112, 30, 5, Navy.Dark(42))
	p.Oval(15, 17, 18, 18, Glow.Mix(Mustard, 40))
	p.Oval(21, 14, 15, 15, Navy.Dark(42))
	name := art.New(40, 8)
	name.Pattern(0, 0, `
		....0
		....0
		.0000.0.00..000..0...0..0000..000.
		0...0.00...0...0.0...0.0.....0...0
		0...0.0....0...0.0.0.0..000..00000
		0...0.0....0...0.0.0.0.....0.0....
		.0000.0.....000...0.0..0000...0000`, Cream)
	p.Draw(42, 18, name.Scaled(2))
	return p.outlined()
}

// Garland is a string of lights, w cells wide.
func Garland(w int) Prop {
	p := blank(w, 2)
	for x := range w * Cell {
		y := 9 - (x%Cell-16)*(x%Cell-16)/40
		p.Dot(x, y, Ink.Alpha(80))
		if x%8 == 4 {
			p.Oval(x-3, y-1, 8, 8, Glow.Alpha(35))
			p.Box(x, y+1, 2, 3, []art.Color{Mustard, Coral.Light(30), Glow, Rose}[x/8%4])
		}
	}
	return p
}

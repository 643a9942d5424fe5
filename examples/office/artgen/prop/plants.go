package prop

import "github.com/drowse-engine/drowse/internal/tools/art"

// foliage fills an ellipse with overlapping clumps of leaves, brighter toward the light.
func (p Prop) foliage(cx, cy, rx, ry int, color art.Color, r art.Rand) {
	deep := color.Mix(0x17404a, 62)
	tones := []art.Color{deep, color.Mix(deep, 62), color.Mix(deep, 28), color, color.Mix(0xeaf58a, 26), color.Mix(0xf4fab0, 50)}
	size := min(11, 4+min(rx, ry)/4)
	p.Oval(cx-rx, cy-ry, 2*rx, 2*ry, deep)
	for y := ry - 1; y > -ry; y -= size/3 + 1 {
		for x := -rx + r.N(3); x < rx; x += size/2 + 1 + r.N(2) {
			if x*x*ry*ry+y*y*rx*rx > rx*rx*ry*ry*9/10 {
				continue
			}
			tone := max(1, min(4, (290-x*60/rx-y*130/ry+r.N(110)-30)/100))
			left, top := cx+x-size/2, cy+y-size/2+r.N(3)-1
			p.Oval(left, top+1, size, size-1, tones[tone-1])
			p.Oval(left, top, size-1, size-2, tones[tone])
			p.Box(left+1+r.N(2), top+1, size/3, 1, tones[tone+1])
		}
	}
}

func (p Prop) blossoms(cx, cy, rx, ry, count int, r art.Rand, colors ...art.Color) {
	for count > 0 {
		x, y := r.N(2*rx)-rx, r.N(2*ry)-ry
		if x*x*ry*ry+y*y*rx*rx < rx*rx*ry*ry {
			p.Pattern(cx+x-1, cy+y-1, ".0. 010 .0.", r.Pick(colors...), Mustard)
			count--
		}
	}
}

func (p Prop) pot(color art.Color) {
	p.Round(9, 13, 14, 15, 4, color.Dark(20))
	p.Round(9, 13, 10, 14, 4, color)
	p.Oval(7, 9, 18, 9, color.Light(25))
	p.Oval(9, 10, 14, 5, Walnut.Dark(50))
}

// Fig is a small tree in a pot.
func Fig(pot art.Color) Prop {
	p, r := blank(1, 1), art.NewRand(int(pot))
	p.pot(pot)
	p.Box(15, -4, 2, 17, Walnut)
	p.foliage(16, -9, 12, 12, Leaf, r)
	return p.outlined()
}

// Monstera is a broad-leaved plant in a pot.
func Monstera(pot art.Color) Prop {
	p := blank(1, 1)
	p.pot(pot)
	for i, at := range [][2]int{{15, -17}, {6, -11}, {25, -10}, {16, -6}, {3, -1}, {28, 0}, {11, 3}, {21, 4}} {
		green := Leaf.Mix(Teal, 35).Dark(18).Mix(0xb5e070, i*5+i%2*8)
		p.Line(16, 12, at[0], at[1], green.Dark(25))
		p.item(at[0]-4, at[1]-5, func(c Prop) {
			c.Pattern(0, 0, "...00.... ..0010... .001002.. 00012222. 0.012.222 000122222 00.122.22 .0012222. ..00.22..",
				green.Light(10), green.Light(40), green.Dark(8))
		})
	}
	p.Outline(30)
	return p
}

// Planter is a trough of greenery, w cells wide, with flowers of the given colors.
func Planter(w int, flowers ...art.Color) Prop {
	p, r := blank(w, 1), art.NewRand(w+len(flowers))
	p.block(1, 6, w*Cell-2, 10, 13, Oak.Dark(8))
	for x := 6; x < w*Cell-3; x += 5 {
		p.Box(x, 17, 1, 11, Oak.Dark(42))
	}
	for x := 10; x < w*Cell-6; x += 11 {
		p.foliage(x, 5+r.N(4), 8, 7+r.N(2), Leaf.Mix(Teal, r.N(40)), r)
	}
	for x := 10; x < w*Cell-6; x += 11 {
		p.blossoms(x, 4, 7, 6, 2*len(flowers), r, flowers...)
	}
	return p.outlined()
}

// Tree has a crown about three cells wide.
func Tree(crown art.Color) Prop {
	p, r := blank(1, 1), art.NewRand(int(crown))
	p.Oval(-22, 6, 88, 36, Shadow.Alpha(16))
	p.Oval(-10, 12, 62, 24, Shadow.Alpha(12))
	p.Round(7, 21, 19, 7, 3, Walnut.Dark(22))
	p.Box(10, -16, 12, 42, Walnut.Dark(22))
	p.Box(11, 4, 6, 22, Walnut)
	p.Pattern(12, 6, "0 0...1 0...1 ....1..1 .......1 ..0....1 ..0 ..0..1 .....1 0....1 0", Walnut.Light(25), Walnut.Dark(45))
	for _, lobe := range [][4]int{{16, -58, 25, 19}, {-7, -38, 22, 19}, {39, -38, 22, 19}, {2, -19, 22, 15}, {32, -19, 22, 15}, {14, -38, 23, 18}} {
		p.foliage(lobe[0], lobe[1], lobe[2], lobe[3], crown, r)
	}
	return p.outlined()
}

// Bush may be in flower.
func Bush(flowers ...art.Color) Prop {
	p, r := blank(1, 1), art.NewRand(len(flowers))
	p.foliage(16, 14, 15, 12, Leaf, r)
	p.blossoms(16, 12, 13, 10, 5*len(flowers), r, flowers...)
	return p.outlined()
}

// Flowers grow wild in the lawn.
func Flowers(color art.Color) Prop {
	p, r := blank(1, 1), art.NewRand(int(color))
	for range 6 {
		p.Pattern(2+r.N(25), 2+r.N(23), ".0. 010 .0. .22 .2.", color, Mustard.Dark(8), Leaf.Dark(20))
	}
	return p.walkable()
}

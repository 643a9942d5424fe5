package main

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/examples/office/artgen/prop"
	"github.com/drowse-engine/drowse/internal/tools/art"
)

const (
	blossom art.Color = 0xf09cb0
	autumn  art.Color = 0xe8a040
)

func paving() art.Canvas { return masonry(0xdccfb8, 0xb0a48e, 24, 16) }

func terrace(p *plan) {
	p.inlay(cells(40, 20, 57, 26), planks(0xb98d68), prop.Walnut)
	p.hang(prop.Window(3, prop.Cream), southWall, 47, 53)
	p.hang(prop.Garland(15), southWall, 43)
	p.sign("Terrace", southWall, 43)
	p.put(prop.Planter(3, prop.Rose, prop.White), 20, 47, 53)
	p.put(prop.Bench(), 20, 44, 50.5)
	p.put(prop.Fig(prop.Coral), 20, 57)
	for i, color := range []art.Color{prop.Coral, prop.Teal, prop.Mustard} {
		parasol(p, color, 24, float32(44+5*i))
	}
	p.put(prop.Planter(4, prop.Mustard), 26, 43, 54)
}

func parasol(p *plan, color art.Color, row int, column float32) {
	p.shade.Oval(int(column*cell)-12, row*cell+6, 72, 36, prop.Shadow.Alpha(14))
	p.put(prop.SideChair(color), row, column-1)
	p.put(prop.SideChair(color).Flipped(), row, column+1)
	p.put(prop.Parasol(color), row, column)
}

// garden holds the only animation, far enough from the start that no view includes both.
func garden(p *plan) {
	stones := paving()
	paths := []image.Rectangle{cells(50, 27, 51, 30), cells(46, 31, 55, 38), cells(23, 34, 45, 35), cells(23, 32, 25, 33), cells(6, 34, 22, 35)}
	for _, path := range paths {
		p.floor.Round(path.Min.X*cell-3, path.Min.Y*cell-3, path.Dx()*cell+6, path.Dy()*cell+6, 4, prop.Stone.Dark(18))
	}
	for _, path := range paths {
		p.pave(path, stones)
	}
	p.shade.Oval(49*cell+4, 34*cell+24, 128, 76, prop.Shadow.Alpha(20))
	for i, layer := range p.water {
		layer.Draw(49*cell, 34*cell, prop.Fountain(i).Canvas)
	}
	p.block(cells(49, 34, 52, 36))
	p.area("fountain", cells(46, 31, 55, 38), word("playAudio", "fountain.wav"), flag("audioLoop"), number("audioVolume", 0.5))

	hedge(p, cells(0, 0, 59, 1), cells(0, 2, 0, 39), cells(59, 2, 59, 39), cells(1, 39, 58, 39))
	p.hang(prop.Window(3, prop.Cream), 30, 3, 8, 14, 29, 34)
	p.sign("Garden", 30, 19)
	p.put(prop.Planter(3, prop.Coral, prop.White), 32, 3, 8, 14, 29, 34)
	p.put(prop.Bench(), 31, 47, 53)
	p.put(prop.Bench(), 32, 11, 19)
	p.put(prop.Lantern(), 33, 22, 26, 45)
	p.put(prop.Lantern(), 30, 49, 52)
	p.put(prop.Bush(prop.Rose), 32, 1, 2, 17, 27, 38)
	p.put(prop.Bush(prop.White, prop.Mustard), 30, 46, 47, 48, 53, 54, 55)
	p.put(prop.Tree(blossom), 32, 42)
	p.put(prop.Tree(blossom), 30, 57)
	p.put(prop.Tree(prop.Leaf), 36, 2)
	p.put(prop.Tree(autumn), 37, 57)
	p.put(prop.Tree(prop.Leaf), 38, 9, 21, 34)
	p.put(prop.Tree(autumn), 38, 15, 42)
	p.put(prop.Tree(blossom), 38, 28)
	p.put(prop.VegetableBed(prop.Coral), 28, 42)
	p.put(prop.VegetableBed(prop.Mustard), 28, 45)
	p.put(prop.VegetableBed(prop.Plum), 37, 4)
	p.put(prop.Bush(prop.Rose, prop.White), 37, 12, 18, 24, 25, 31, 38)
	p.put(prop.Planter(2, prop.Rose, prop.White), 38, 46, 54)
	wildflowers(p, paths, cells(1, 32, 39, 38), cells(40, 27, 58, 38))
}

func hedge(p *plan, runs ...image.Rectangle) {
	kinds := []prop.Prop{prop.Hedge(0), prop.Hedge(1), prop.Hedge(2)}
	for _, run := range runs {
		eachCell(run, func(at image.Point) {
			p.lay(kinds[(at.X+at.Y)%len(kinds)], at.Y, float32(at.X))
		})
		p.block(run)
	}
}

func wildflowers(p *plan, paths []image.Rectangle, lawns ...image.Rectangle) {
	r := art.NewRand(9)
	for _, grass := range lawns {
		eachCell(grass, func(at image.Point) {
			if !p.blocked[at] && !slices.ContainsFunc(paths, at.In) && r.N(5) == 0 {
				p.lay(prop.Flowers(r.Pick(prop.White, prop.Rose, prop.Glow, prop.Sky)), at.Y, float32(at.X))
			}
		})
	}
}

func roof() *plan {
	p := newPlan(22, 15)
	b := p.building(cells(0, 0, 21, 14))
	b.carve(cells(1, 3, 20, 11), paving(), bricks())
	b.raise()
	p.inlay(cells(7, 3, 15, 8), planks(0xb98d68), prop.Walnut)
	p.inlay(cells(16, 3, 20, 11), lawn(), prop.Stone)
	p.walls.Draw(7*cell, 0, prop.Skyline(15).Canvas)
	p.walls.Box(7*cell-2, 0, 2, 3*cell, wallTop.Dark(40))
	p.hang(prop.Window(3, prop.Cream), 13, 2, 7, 12, 17)
	p.sign("Roof garden", 1, 4)

	p.hang(prop.Door(), 1, 2)
	p.area("to-office", cells(2, 3, 3, 3), word("exitUrl", "office.tmj#from-roof"))
	p.area("start", cells(2, 5, 3, 5))
	p.area("entry", cells(2, 5, 3, 5), flag("start"))

	p.put(prop.Planter(2, prop.Rose), 3, 5)
	p.lay(prop.Rug(7, 4, prop.Teal, prop.Cream), 4, 8)
	p.put(prop.Lantern(), 3, 7, 15)
	p.put(prop.Sofa(3, prop.Coral, prop.Mustard), 4, 10)
	p.put(prop.SideArmchair(prop.Cream), 6, 8)
	p.put(prop.CoffeeTable(3), 6, 10)
	p.put(prop.SideArmchair(prop.Cream).Flipped(), 6, 14)
	p.put(prop.Tree(blossom), 6, 18)
	p.put(prop.Cat(), 7, 19)
	p.put(prop.Bench(), 9, 17)
	parasol(p, prop.Mustard, 9, 3)
	p.put(prop.Planter(4, prop.White, prop.Coral), 11, 1, 6, 11)
	wildflowers(p, nil, cells(16, 3, 20, 11))
	return p
}

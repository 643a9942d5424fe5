package tiled

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

// CompareCells is negative if Tiled draws cell a before cell b, positive if
// after, and zero if they are the same.
func (m *Map) CompareCells(a, b image.Point) int {
	x, y := cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)
	switch m.Orientation {
	case Isometric:
		y = cmp.Compare(a.X+a.Y, b.X+b.Y)
	case Staggered, Hexagonal:
		if m.StaggerX && y == 0 {
			y = m.shifted(a.X) - m.shifted(b.X)
		}
	default:
		step := m.RenderOrder.step()
		x, y = x*step.X, y*step.Y
	}
	if y != 0 {
		return y
	}
	return x
}

func (o RenderOrder) step() image.Point {
	step := image.Pt(1, 1)
	if o == LeftDown || o == LeftUp {
		step.X = -1
	}
	if o == RightUp || o == LeftUp {
		step.Y = -1
	}
	return step
}

// Cells yields the cells of an area that are not empty, in the order in which
// Tiled draws them. The gaps between an infinite map's chunks cost nothing.
func (l *Layer) Cells(area image.Rectangle) iter.Seq2[image.Point, GID] {
	return func(yield func(image.Point, GID) bool) {
		l.reads.note()
		g := &l.cells
		area := area.Intersect(g.area)
		if area.Empty() {
			return
		}
		visit := func(x, y int) bool {
			gid := g.at(x, y)
			return gid.Plain() == 0 || yield(image.Pt(x, y), gid)
		}
		const sparseFactor = 8 // in an area this many times the stored cells, sorting the tiles beats visiting the gaps
		stored := float64(len(g.chunks) * len(chunk{}))
		if g.chunks == nil || float64(area.Dx())*float64(area.Dy()) <= sparseFactor*stored {
			l.Map.scan(area, visit)
			return
		}
		cells := g.filled(area)
		slices.SortFunc(cells, l.Map.CompareCells)
		for _, c := range cells {
			if !visit(c.X, c.Y) {
				return
			}
		}
	}
}

// filled lists the cells of an infinite layer's area that hold a tile.
func (g *grid) filled(area image.Rectangle) (cells []image.Point) {
	for origin, c := range g.chunks {
		part := chunkArea(origin).Intersect(area)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for x := part.Min.X; x < part.Max.X; x++ {
				if *c.cell(x, y) != 0 {
					cells = append(cells, image.Pt(x, y))
				}
			}
		}
	}
	return cells
}

// scan visits an area in the order of CompareCells until visit returns false.
func (m *Map) scan(area image.Rectangle, visit func(x, y int) bool) {
	switch {
	case m.Orientation == Isometric:
		scanDiagonals(area, visit)
	case m.staggered() && m.StaggerX:
		m.scanHalfRows(area, visit)
	case m.staggered():
		scanRows(area, RightDown.step(), visit)
	default:
		scanRows(area, m.RenderOrder.step(), visit)
	}
}

func scanRows(area image.Rectangle, step image.Point, visit func(x, y int) bool) {
	start := area.Min
	if step.X < 0 {
		start.X = area.Max.X - 1
	}
	if step.Y < 0 {
		start.Y = area.Max.Y - 1
	}
	for row := range area.Dy() {
		for column := range area.Dx() {
			if !visit(start.X+column*step.X, start.Y+row*step.Y) {
				return
			}
		}
	}
}

func scanDiagonals(area image.Rectangle, visit func(x, y int) bool) {
	last := area.Max.Sub(image.Pt(1, 1))
	for sum := area.Min.X + area.Min.Y; sum <= last.X+last.Y; sum++ {
		for x := max(area.Min.X, sum-last.Y); x <= min(last.X, sum-area.Min.Y); x++ {
			if !visit(x, sum-x) {
				return
			}
		}
	}
}

// scanHalfRows visits each row's upper columns, then its lower ones.
func (m *Map) scanHalfRows(area image.Rectangle, visit func(x, y int) bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for half := range 2 {
			for x := area.Min.X + (m.shifted(area.Min.X) ^ half); x < area.Max.X; x += 2 {
				if !visit(x, y) {
					return
				}
			}
		}
	}
}

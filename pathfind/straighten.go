package pathfind

import (
	"image"
	"math"
)

// straighten moves the cells of path that cannot be skipped to its front, and returns their number.
// It considers only the cells where the path turns.
func (f *Finder) straighten(g *Grid, from image.Point, path []image.Point, o *Options) (kept int) {
	if len(path) == 0 {
		return 0
	}
	turn := from // the farthest one that a line from the last kept cell reaches
	for i, cell := range path {
		if i+1 < len(path) && f.node(g, path[i+1]).step() == f.node(g, cell).step() {
			continue
		}
		if turn != from && !g.hasLine(from, cell, f.node(g, cell).cost()-f.node(g, from).cost(), o) {
			path[kept], from = turn, turn
			kept++
		}
		turn = cell
	}
	path[kept] = turn
	return kept + 1
}

// hasLine reports whether a walker can go straight between the centers of two cells, for no more than
// budget. The whole line is priced as the most expensive cell that it enters.
func (g *Grid) hasLine(from, to image.Point, budget uint64, o *Options) bool {
	length := straight * math.Sqrt(float64(squaredDistance(from, to)))
	affordable := int(float64(budget) / length)
	dx, dy := abs(to.X-from.X), abs(to.Y-from.Y)
	sign := image.Pt((to.X-from.X)/max(dx, 1), (to.Y-from.Y)/max(dy, 1))
	// lead is positive if the line next crosses into another column, negative for another row, and
	// zero at a corner.
	for cell, lead := from, dx-dy; cell != to; {
		next, before := cell, lead
		if before >= 0 {
			next.X, lead = next.X+sign.X, lead-2*dy
		}
		if before <= 0 {
			next.Y, lead = next.Y+sign.Y, lead+2*dx
		}
		if cost := g.Cost(next); cost == Blocked || cost > affordable || !g.allowsCrossing(cell, next, o) {
			return false
		}
		cell = next
	}
	return true
}

// allowsCrossing reports whether a line may pass from a cell to its neighbor. For a walker without
// diagonal steps, CanStep is asked about both ways around a corner.
func (g *Grid) allowsCrossing(from, to image.Point, o *Options) bool {
	if g.cutsCorner(from, to) {
		return false
	}
	if o.Diagonal || from.X == to.X || from.Y == to.Y {
		return o.allows(from, to)
	}
	a, b := image.Pt(to.X, from.Y), image.Pt(from.X, to.Y)
	return o.allows(from, a) && o.allows(a, to) && o.allows(from, b) && o.allows(b, to)
}

package pathfind

import (
	"image"
	"slices"
)

// Finder finds paths with A*. The zero value is ready to use, on any grid. It keeps its memory, so a
// search allocates only if it is the largest so far.
type Finder struct {
	nodes table
	queue queue
	flood []int32
}

// Result says how a search ended.
type Result struct {
	// Arrived is true if the path ends at the goal. Otherwise it ends at the cell nearest to the goal,
	// in a straight line, that the search could reach.
	Arrived bool
	// Limited is true if the search stopped at Options.Limit, so the goal may still be reachable.
	Limited bool
	// Cost is the cost of the path, before any straightening.
	Cost float32
	// Visited is the number of cells that the search visited.
	Visited int
}

// Find appends to dst the cheapest path between two cells, without its first cell. To avoid
// allocating, pass the last path with its length set to 0.
//
// A walker can leave a blocked cell, but has no path from outside the grid.
func (f *Finder) Find(dst []image.Point, g *Grid, from, to image.Point, o Options) ([]image.Point, Result) {
	if !from.In(g.area) {
		return dst, Result{}
	}
	const far = 2*maxCoordinate - 1 // so that the squares of distances fit
	end, result := f.search(g, from, clampTo(image.Rect(-far, -far, far, far), to), &o)
	result.Cost = inCells(f.node(g, end).cost())

	first := len(dst)
	for cell := end; cell != from; cell = cell.Sub(steps[f.node(g, cell).step()]) {
		dst = append(dst, cell)
	}
	slices.Reverse(dst[first:])
	if o.Straighten {
		dst = dst[:first+f.straighten(g, from, dst[first:], &o)]
	}
	return dst, result
}

func (f *Finder) node(g *Grid, cell image.Point) node { return f.nodes.get(indexOf(g.area, cell)) }

// search visits cells until it has the goal, or the nearest cell that can be reached.
func (f *Finder) search(g *Grid, from, to image.Point, o *Options) (nearest image.Point, r Result) {
	f.nodes.reset(len(g.costs))
	f.queue = f.queue[:0]
	f.nodes.set(indexOf(g.area, from), newNode(0, 0))
	f.queue.push(0, indexOf(g.area, from))

	aim, cheapest := clampTo(g.area, to), uint64(g.cheapest())
	nearest, gap, nextProof := from, squaredDistance(from, to), firstProof
	for len(f.queue) > 0 {
		at := f.queue.pop()
		n, cell := f.nodes.get(at), cellAt(g.area, at)
		if n&visited != 0 {
			continue
		}
		if o.exhausted(r.Visited) {
			r.Limited = true
			break
		}
		f.nodes.set(at, n|visited)
		r.Visited++
		if d := squaredDistance(cell, to); d < gap {
			nearest, gap = cell, d
		}
		if gap == 0 {
			r.Arrived = true
			break
		}
		for step, d := range o.steps() {
			next := cell.Add(d)
			cost := g.Cost(next)
			if cost == Blocked {
				continue
			}
			index, sum := indexOf(g.area, next), n.cost()+stepCost(step, cost)
			if f.nodes.get(index).improvedBy(sum) && !g.cutsCorner(cell, next) && o.allows(cell, next) {
				f.nodes.set(index, newNode(sum, step))
				left := openDistance(next, aim, o.Diagonal)
				f.queue.push(priority(sum+left*cheapest, left), index)
			}
		}
		if r.Visited == nextProof {
			if f.noneNearer(g, to, gap, r.Visited) {
				break
			}
			nextProof *= 2
		}
	}
	return nearest, r
}

// priority orders cells by the estimated cost of the whole path, and equal ones by what is left.
// Open ground has many equal paths, and the search then follows one of them. The largest grid's
// estimate fits in 40 bits.
func priority(estimate, left uint64) uint64 {
	const bits = 24
	return estimate<<bits | min(left, 1<<bits-1)
}

// openDistance returns the length of the steps between two cells if nothing is in the way.
func openDistance(a, b image.Point, diagonals bool) uint64 {
	dx, dy := uint64(abs(a.X-b.X)), uint64(abs(a.Y-b.Y))
	if diagonals {
		return straight*max(dx, dy) + (diagonal-straight)*min(dx, dy)
	}
	return straight * (dx + dy)
}

func squaredDistance(a, b image.Point) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}

func clampTo(r image.Rectangle, p image.Point) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X-1), min(max(p.Y, r.Min.Y), r.Max.Y-1))
}

func abs(v int) int { return max(v, -v) }

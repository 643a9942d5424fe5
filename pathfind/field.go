package pathfind

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Field is a flow field: for each cell, the first step of the cheapest path to a goal. Reading it
// costs the same for any grid, and any number of goroutines may read it at once. The zero value leads
// nowhere. It keeps its memory, so Build allocates only for the largest field so far.
type Field struct {
	area  image.Rectangle
	nodes table
	queue queue
}

// Build replaces the field with one that leads to the goals. Later changes to the grid do not affect it.
//
// A goal may be blocked, as a building is: the field then leads into it, at a cost of 1. Goals outside
// the grid are ignored. With Options.Limit, the field covers that many cells, those cheapest to leave
// for a goal.
func (f *Field) Build(g *Grid, o Options, goals ...image.Point) {
	f.area, f.queue = g.area, f.queue[:0]
	f.nodes.reset(len(g.costs))
	for _, goal := range goals {
		if goal.In(g.area) {
			f.nodes.set(indexOf(g.area, goal), newNode(0, 0))
			f.queue.push(0, indexOf(g.area, goal))
		}
	}
	for count := 0; len(f.queue) > 0 && !o.exhausted(count); {
		at := f.queue.pop()
		n := f.nodes.get(at)
		if n&visited != 0 {
			continue
		}
		f.nodes.set(at, n|visited)
		count++
		cost := int(g.costs[at])
		if cost == Blocked && n.cost() > 0 { // it has a way out, but none leads through it
			continue
		}
		cell := cellAt(g.area, at)
		for step, d := range o.steps() {
			from := cell.Sub(d)
			if !from.In(g.area) {
				continue
			}
			index, sum := indexOf(g.area, from), n.cost()+stepCost(step, max(cost, 1))
			if f.nodes.get(index).improvedBy(sum) && !g.cutsCorner(from, cell) && o.allows(from, cell) {
				f.nodes.set(index, newNode(sum, step))
				f.queue.push(sum, index)
			}
		}
	}
}

// node returns zero for a cell that the field does not cover.
func (f *Field) node(cell image.Point) node {
	if cell.In(f.area) {
		if n := f.nodes.get(indexOf(f.area, cell)); n&visited != 0 {
			return n
		}
	}
	return 0
}

// Distance returns the cost of the cheapest path from a cell to a goal, and false if there is none.
func (f *Field) Distance(cell image.Point) (float32, bool) {
	n := f.node(cell)
	return inCells(n.cost()), n != 0
}

// Next returns the neighbor to step to. At a goal, and where there is no path, it returns the cell
// itself. From a blocked cell it leads out, so a walker who was pushed into a wall's edge carries on.
func (f *Field) Next(cell image.Point) image.Point {
	if n := f.node(cell); n.cost() > 0 {
		return cell.Add(steps[n.step()])
	}
	return cell
}

// Direction returns the step to [Field.Next] as a vector of length 1, or zero if there is no step.
func (f *Field) Direction(cell image.Point) geom.Vec {
	d := f.Next(cell).Sub(cell)
	if d.X != 0 && d.Y != 0 {
		return geom.V(d.X, d.Y).Scale(math.Sqrt2 / 2)
	}
	return geom.V(d.X, d.Y)
}

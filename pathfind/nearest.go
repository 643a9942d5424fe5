package pathfind

import (
	"image"
	"math"
)

// firstProof is after how many cells a search first calls noneNearer. It calls again whenever the
// number has doubled, so the calls together cost about as much as the search.
const firstProof = 32

// noneNearer tries to prove, within a budget of cells, that the search can reach no cell whose squared
// distance from the goal is less than gap. Without the proof, a click on a wall or into a locked room
// would search the whole grid.
//
// It floods from the open cells that are nearer. If the flood ends without meeting the search, they
// are all cut off. Straight steps are enough, since no diagonal step cuts a corner.
func (f *Finder) noneNearer(g *Grid, goal image.Point, gap int64, budget int) bool {
	edge := clampTo(g.area, goal)
	reach := image.Pt(
		int(math.Sqrt(float64(gap-squaredDistance(image.Pt(goal.X, edge.Y), goal))))+1,
		int(math.Sqrt(float64(gap-squaredDistance(image.Pt(edge.X, goal.Y), goal))))+1)
	box := image.Rectangle{Min: goal.Sub(reach), Max: goal.Add(reach)}.Intersect(g.area)
	if box.Dx()*box.Dy() > budget {
		return false
	}
	f.flood = f.flood[:0]
	apart := true
	for i := 0; apart && i < box.Dx()*box.Dy(); i++ {
		if cell := cellAt(box, i); squaredDistance(cell, goal) < gap {
			apart = f.floodInto(g, cell)
		}
	}
	for i := 0; apart && i < len(f.flood); i++ {
		cell := cellAt(g.area, int(f.flood[i]))
		for _, d := range steps[:4] {
			apart = apart && i < budget && f.floodInto(g, cell.Add(d))
		}
	}
	for _, at := range f.flood {
		f.nodes.set(int(at), 0)
	}
	return apart
}

// floodInto adds an open cell to the flood. It returns false if the search has met the cell.
func (f *Finder) floodInto(g *Grid, cell image.Point) bool {
	if !cell.In(g.area) {
		return true
	}
	at := indexOf(g.area, cell)
	n := f.nodes.get(at)
	if n == 0 && g.costs[at] != Blocked {
		f.nodes.set(at, flooded)
		f.flood = append(f.flood, int32(at))
	}
	return n&queued == 0
}

package pathfind

import (
	"errors"
	"image"
)

const (
	// Blocked is the cost of a cell that cannot be entered. A negative cost blocks too.
	Blocked = 0
	// MaxCost is the highest cost of a cell. Higher ones are lowered to it.
	MaxCost = 255

	maxCells      = 1 << 24
	maxCoordinate = 1 << 29
)

// Grid holds what it costs to enter each cell of a rectangle. Everything outside it is blocked.
type Grid struct {
	area  image.Rectangle
	costs []uint8
	count [MaxCost + 1]int32 // cells of each cost
}

// NewGrid returns a grid of the cells in area, which may start at negative coordinates. It calls cost
// once for each cell. If cost is nil, every cell costs 1. An area that is empty, or has more than
// 16,777,216 cells, is an error.
func NewGrid(area image.Rectangle, cost func(cell image.Point) int) (*Grid, error) {
	switch {
	case area.Empty():
		return nil, errors.New("pathfind: the area " + area.String() + " has no cells")
	case !area.In(image.Rect(-maxCoordinate, -maxCoordinate, maxCoordinate, maxCoordinate)):
		return nil, errors.New("pathfind: the area " + area.String() + " must lie within 536,870,912 cells of zero")
	case area.Dx() > maxCells/area.Dy():
		return nil, errors.New("pathfind: the area " + area.String() + " has more than 16,777,216 cells")
	}
	g := &Grid{area: area, costs: make([]uint8, area.Dx()*area.Dy())}
	for i := range g.costs {
		c := uint8(1)
		if cost != nil {
			c = clampCost(cost(cellAt(area, i)))
		}
		g.costs[i] = c
		g.count[c]++
	}
	return g, nil
}

// Area returns the cells that the grid holds.
func (g *Grid) Area() image.Rectangle { return g.area }

// Cost returns the cost of a cell, which is [Blocked] outside the grid.
func (g *Grid) Cost(cell image.Point) int {
	if !cell.In(g.area) {
		return Blocked
	}
	return int(g.costs[indexOf(g.area, cell)])
}

// SetCost changes the cost of a cell. It does nothing outside the grid.
func (g *Grid) SetCost(cell image.Point, cost int) {
	if cell.In(g.area) {
		c := &g.costs[indexOf(g.area, cell)]
		g.count[*c]--
		*c = clampCost(cost)
		g.count[*c]++
	}
}

// cheapest returns the lowest cost of any open cell.
func (g *Grid) cheapest() int {
	cost := 1
	for cost < MaxCost && g.count[cost] == 0 {
		cost++
	}
	return cost
}

// cutsCorner reports whether a step is diagonal and passes a blocked cell.
func (g *Grid) cutsCorner(from, to image.Point) bool {
	return from.X != to.X && from.Y != to.Y &&
		(g.Cost(image.Pt(to.X, from.Y)) == Blocked || g.Cost(image.Pt(from.X, to.Y)) == Blocked)
}

func clampCost(cost int) uint8 { return uint8(min(max(cost, Blocked), MaxCost)) }

func indexOf(area image.Rectangle, cell image.Point) int {
	return (cell.Y-area.Min.Y)*area.Dx() + cell.X - area.Min.X
}

func cellAt(area image.Rectangle, index int) image.Point {
	return image.Pt(area.Min.X+index%area.Dx(), area.Min.Y+index/area.Dx())
}

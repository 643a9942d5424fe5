package floor

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
)

const halfBody = BodySize / 2

// Fits reports whether a body at p is on the map and clear of walls.
func (f *Floor) Fits(p geom.Vec) bool {
	return f.Bounds().Contains(p) && !anyCell(f.under(p, halfBody), f.blocked)
}

// Slide returns where a body at p ends up when it tries to move by delta. It stops at walls and slides along them.
func (f *Floor) Slide(p, delta geom.Vec) geom.Vec {
	// No piece is longer than a cell, so none passes over a wall.
	piece := float32(min(halfBody, f.m.TileSize.X, f.m.TileSize.Y))
	length := min(delta.Len(), f.Bounds().Size().Len())
	if math.IsNaN(float64(length)) {
		return p
	}
	pieces := float32(math.Ceil(float64(length / piece)))
	step := delta.Scale(1 / max(pieces, 1))
	if step.Len() > piece {
		step = delta.Unit().Scale(piece)
	}
	for range int(pieces) {
		if next := geom.V(p.X+step.X, p.Y); f.Fits(next) {
			p = next
		} else if atWall := geom.V(flush(p.X, step.X, f.m.TileSize.X), p.Y); f.Fits(atWall) {
			p = atWall
		}
		if next := geom.V(p.X, p.Y+step.Y); f.Fits(next) {
			p = next
		} else if atWall := geom.V(p.X, flush(p.Y, step.Y, f.m.TileSize.Y)); f.Fits(atWall) {
			p = atWall
		}
	}
	return p
}

// flush returns the coordinate at which a body that moves by step touches the next edge between cells.
func flush(at, step float32, tile int) float32 {
	size := float64(tile)
	if step > 0 {
		return float32(math.Ceil((float64(at)+halfBody)/size)*size - halfBody)
	}
	return float32(math.Floor((float64(at)-halfBody)/size)*size + halfBody)
}

var sides = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// CanStep reports whether a body could have gone from one nearby place to another between two
// reports. The route need not be straight, since bodies slide round corners, but it may stray by
// only about 32 pixels.
func (f *Floor) CanStep(from, to geom.Vec) bool {
	if !f.Fits(to) {
		return false
	}
	start, goal := f.cellAt(from), f.cellAt(to)
	if start == goal {
		return true
	}
	tile := min(f.m.TileSize.X, f.m.TileSize.Y)
	budget := manhattan(start, goal) + 2*((32+tile-1)/tile)
	steps := map[image.Point]int{start: 0}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		spent := steps[queue[0]] + 1
		for _, side := range sides {
			next := queue[0].Add(side)
			if _, seen := steps[next]; seen || f.blocked(next) || spent+manhattan(next, goal) > budget {
				continue
			}
			if next == goal {
				return true
			}
			steps[next] = spent
			queue = append(queue, next)
		}
	}
	return false
}

// manhattan is the number of steps between two cells, without diagonals or walls.
func manhattan(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

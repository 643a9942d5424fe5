package floor

import (
	"image"

	"github.com/drowse-engine/drowse/geom"
)

// The largest piece of furniture, in pixels. No room fits inside it.
const (
	furnitureLength = 192
	furnitureDepth  = 64
)

// InSight reports whether no wall stands between two nearby places. Furniture is not in the way.
func (f *Floor) InSight(a, b geom.Vec) bool {
	return !anyCell(f.under(a, 1).Union(f.under(b, 1)).Intersect(f.cells), func(cell image.Point) bool {
		i := f.index(cell)
		return f.walls[i] && !f.furniture[i] && touches(a, b, f.rect(cell))
	})
}

// findFurniture tells furniture from walls by shape, since maps mark both only as colliding: furniture is
// small, and stands free.
func (f *Floor) findFurniture() {
	f.furniture = make([]bool, len(f.walls))
	seen := make([]bool, len(f.walls))
	take := func(cell image.Point) bool {
		if !cell.In(f.cells) || !f.blocked(cell) || seen[f.index(cell)] {
			return false
		}
		seen[f.index(cell)] = true
		return true
	}
	for i, wall := range f.walls {
		if !wall || !take(f.cellOf(i)) {
			continue
		}
		if piece := connected(f.cellOf(i), take); f.isFurniture(piece) {
			for _, cell := range piece {
				f.furniture[f.index(cell)] = true
			}
		}
	}
}

func (f *Floor) isFurniture(piece []image.Point) bool {
	box := f.box(piece)
	size := box.Size()
	if max(size.X, size.Y) > furnitureLength || min(size.X, size.Y) > furnitureDepth || !box.Grow(1).In(f.Bounds()) {
		return false
	}
	// A desk may touch a plant at one corner. What touches others at two is part of a slanted wall.
	corners := 0
	for _, cell := range piece {
		for _, d := range [...]image.Point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			if next := cell.Add(d); f.blocked(next) && !f.blocked(image.Pt(next.X, cell.Y)) && !f.blocked(image.Pt(cell.X, next.Y)) {
				corners++
			}
		}
	}
	return corners < 2
}

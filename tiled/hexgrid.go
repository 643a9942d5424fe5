package tiled

import (
	"image"
	"math"
)

func (m *Map) staggered() bool { return m.Orientation == Staggered || m.Orientation == Hexagonal }

// shifted returns 1 for a row or column that is pushed half a cell along.
func (m *Map) shifted(index int) int {
	if m.StaggerEven {
		index++
	}
	return index & 1
}

// A hexGrid is the geometry of a hexagonal map, or of a staggered one, whose
// diamonds are hexagons with no straight side. Its arithmetic is written for
// shifted rows; for shifted columns, transpose swaps the axes on the way in and out.
type hexGrid struct {
	m     *Map
	size  image.Point // of a cell, in the map's axes
	width int         // of a cell, along its row
	slope int         // height of a cell's pointed end
	step  int         // from one row to the next
}

func (m *Map) hexGrid() hexGrid {
	h := hexGrid{m: m}
	side := 0
	if m.Orientation == Hexagonal {
		side = m.HexSide
	}
	// Tiled works in whole pixels, and rounds an odd width down.
	tile := h.transpose(m.TileSize)
	h.width = tile.X &^ 1
	h.slope = (tile.Y - side) / 2
	h.step = h.slope + side
	h.size = h.transpose(image.Pt(h.width, h.step+h.slope))
	return h
}

func (h hexGrid) transpose(p image.Point) image.Point {
	if h.m.StaggerX {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// corner returns the top left of the box around a cell.
func (h hexGrid) corner(x, y int) image.Point {
	c := h.transpose(image.Pt(x, y))
	return h.transpose(image.Pt(c.X*h.width+h.m.shifted(c.Y)*h.width/2, c.Y*h.step))
}

func (h hexGrid) bounds(area image.Rectangle) image.Rectangle {
	from, to := h.transpose(area.Min), h.transpose(area.Max)
	left, right := 0, h.width/2
	if to.Y-from.Y == 1 {
		left = h.m.shifted(from.Y) * h.width / 2
		right = left
	}
	return image.Rectangle{
		Min: h.transpose(image.Pt(from.X*h.width+left, from.Y*h.step)),
		Max: h.transpose(image.Pt(to.X*h.width+right, to.Y*h.step+h.slope)),
	}
}

// cellAt returns the cell at a point. Two rows overlap there, and each has one candidate.
// It picks the candidate whose outline the point lies farther inside.
func (h hexGrid) cellAt(x, y float64) (int, int) {
	if h.m.StaggerX {
		x, y = y, x
	}
	width, step, slope := float64(max(h.width, 1)), float64(max(h.step, 1)), float64(h.slope)
	var best image.Point
	least := math.Inf(1)
	lower := floor(y / step)
	for row := lower; row >= lower-1; row-- {
		along := x/width - float64(h.m.shifted(row))/2
		column := floor(along)
		aside := math.Abs(along-float64(column)-0.5) * 2
		if reach := math.Abs(y-float64(row)*step-(step+slope)/2) + aside*slope; reach < least {
			best, least = image.Pt(column, row), reach
		}
	}
	best = h.transpose(best)
	return best.X, best.Y
}

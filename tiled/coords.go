package tiled

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// ToWorld returns the world point of a point in object coordinates.
func (m *Map) ToWorld(p geom.Vec) geom.Vec {
	switch m.Orientation {
	case Isometric:
		unit := float64(m.TileSize.Y)
		return m.corner(float64(p.X)/unit, float64(p.Y)/unit)
	case Oblique:
		return m.corner(float64(p.X)/float64(m.TileSize.X), float64(p.Y)/float64(m.TileSize.Y))
	default:
		return p
	}
}

// FromWorld returns the object coordinates of a world point.
func (m *Map) FromWorld(p geom.Vec) geom.Vec {
	x, y := m.fractionalCell(p)
	switch m.Orientation {
	case Isometric:
		return geom.V(x*float64(m.TileSize.Y), y*float64(m.TileSize.Y))
	case Oblique:
		return geom.V(x*float64(m.TileSize.X), y*float64(m.TileSize.Y))
	default:
		return p
	}
}

// CellCenter returns the world point in the middle of a cell.
func (m *Map) CellCenter(x, y int) geom.Vec {
	if m.staggered() {
		h := m.hexGrid()
		corner := h.corner(x, y)
		return geom.V(float64(corner.X)+float64(h.size.X)/2, float64(corner.Y)+float64(h.size.Y)/2)
	}
	return m.corner(float64(x)+0.5, float64(y)+0.5)
}

// CellAt returns the cell that holds a world point. It may be off the map.
func (m *Map) CellAt(p geom.Vec) (x, y int) {
	if m.staggered() {
		return m.hexGrid().cellAt(float64(p.X), float64(p.Y))
	}
	fx, fy := m.fractionalCell(p)
	return floor(fx), floor(fy)
}

// CellsIn returns an area that includes every cell that a world rectangle
// touches. Tiles may reach past their cells: grow the rectangle by that first.
func (m *Map) CellsIn(r geom.Rect) image.Rectangle {
	var area image.Rectangle
	for _, p := range [...]geom.Vec{r.Min, r.Max, geom.V(r.Min.X, r.Max.Y), geom.V(r.Max.X, r.Min.Y)} {
		x, y := m.CellAt(p)
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	if m.staggered() {
		return area.Inset(-1)
	}
	return area
}

// Area returns the map's cells: its size, or if it is infinite the box around
// every [Layer.Area].
func (m *Map) Area() image.Rectangle {
	if !m.Infinite {
		return image.Rectangle{Max: m.Size}
	}
	var area image.Rectangle
	for l := range m.AllLayers() {
		area = area.Union(l.cells.area)
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// Bounds returns the world rectangle around an area of cells.
// m.Bounds(m.Area()) is that of the whole map.
func (m *Map) Bounds(area image.Rectangle) geom.Rect {
	if m.staggered() {
		r := m.hexGrid().bounds(area)
		return geom.Rect{Min: geom.V(r.Min.X, r.Min.Y), Max: geom.V(r.Max.X, r.Max.Y)}
	}
	x0, y0, x1, y1 := float64(area.Min.X), float64(area.Min.Y), float64(area.Max.X), float64(area.Max.Y)
	return enclose([]geom.Vec{m.corner(x0, y0), m.corner(x1, y0), m.corner(x1, y1), m.corner(x0, y1)})
}

// PictureBounds returns the world pixels that Tiled exports as an image: the
// whole map, grown on each side by the largest layer offset in that direction.
func (m *Map) PictureBounds() image.Rectangle {
	offsets := []geom.Vec{{}}
	for l := range m.AllLayers() {
		if l.Kind != GroupLayer {
			offsets = append(offsets, l.Effective().Offset)
		}
	}
	r, margins := roundOut(m.Bounds(m.Area())), roundOut(enclose(offsets))
	return image.Rectangle{Min: r.Min.Add(margins.Min), Max: r.Max.Add(margins.Max)}
}

func roundOut(r geom.Rect) image.Rectangle {
	return image.Rect(floor(float64(r.Min.X)), floor(float64(r.Min.Y)), -floor(-float64(r.Max.X)), -floor(-float64(r.Max.Y)))
}

// floor saturates, since converting a float that is out of range is undefined.
func floor(v float64) int {
	const far = math.MaxInt >> 2
	if math.IsNaN(v) {
		return 0
	}
	return int(geom.Clamp(math.Floor(v), -far, far))
}

// axes returns the world x of the grid's origin, the step to the next column and the
// step to the next row. It is for grids that are not staggered.
func (m *Map) axes() (originX, columnX, columnY, rowX, rowY float64) {
	w, h := float64(m.TileSize.X), float64(m.TileSize.Y)
	switch m.Orientation {
	case Isometric:
		return math.Floor(float64(m.Size.Y) * w / 2), w / 2, h / 2, -w / 2, h / 2
	case Oblique:
		return 0, w, float64(m.Skew.Y), float64(m.Skew.X), h
	default:
		return 0, w, 0, 0, h
	}
}

// corner returns the world point of a fractional column and row.
func (m *Map) corner(x, y float64) geom.Vec {
	originX, columnX, columnY, rowX, rowY := m.axes()
	return geom.V(originX+x*columnX+y*rowX, x*columnY+y*rowY)
}

// fractionalCell is the inverse of corner.
func (m *Map) fractionalCell(p geom.Vec) (x, y float64) {
	originX, columnX, columnY, rowX, rowY := m.axes()
	px, py := float64(p.X)-originX, float64(p.Y)
	det := columnX*rowY - rowX*columnY
	if det == 0 { // the skew collapses the grid to a line, so Tiled ignores it
		return px / columnX, py / rowY
	}
	return (px*rowY - py*rowX) / det, (py*columnX - px*columnY) / det
}

// tileAnchor returns where the bottom left corner of a cell's tile goes.
func (m *Map) tileAnchor(cell image.Point) geom.Vec {
	switch {
	case m.staggered():
		h := m.hexGrid()
		corner := h.corner(cell.X, cell.Y)
		return geom.V(corner.X, corner.Y+h.size.Y)
	case m.Orientation == Isometric:
		return m.corner(float64(cell.X), float64(cell.Y)).Add(geom.V(-(m.TileSize.X / 2), m.TileSize.Y))
	}
	return m.corner(float64(cell.X), float64(cell.Y+1))
}

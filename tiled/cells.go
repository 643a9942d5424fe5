package tiled

import "image"

// A GID names a tile among all of a map's tilesets, with flip bits on top.
// Zero is an empty cell.
type GID uint32

// The flip bits. On hexagonal maps FlipDiagonal rotates a tile by 60 degrees;
// on others Rotate120 does nothing.
const (
	FlipX        GID = 1 << 31
	FlipY        GID = 1 << 30
	FlipDiagonal GID = 1 << 29
	Rotate120    GID = 1 << 28
)

// Plain returns the gid without its flip bits.
func (g GID) Plain() GID { return g & (Rotate120 - 1) }

// Cell returns the gid at a column and row, or 0 outside the layer.
func (l *Layer) Cell(x, y int) GID {
	l.reads.note()
	return l.cells.at(x, y)
}

// SetCell changes a cell and reports whether the layer has it. The tile layers
// of an infinite map have every cell. It changes the data only: change a map
// that is on screen through whatever draws it.
func (l *Layer) SetCell(x, y int, gid GID) bool { return l.cells.set(x, y, gid) }

// Area returns the cells that a tile layer covers. On an infinite map that is
// the box around every 16x16 chunk that has held a tile.
func (l *Layer) Area() image.Rectangle {
	if l.cells.chunks != nil { // the area follows from the cells
		l.reads.note()
	}
	return l.cells.area
}

const (
	chunkShift = 4
	chunkSide  = 1 << chunkShift
	chunkMask  = chunkSide - 1
)

type chunk [chunkSide * chunkSide]GID

// A grid is one array for a finite layer, and chunks for an infinite one.
type grid struct {
	area   image.Rectangle
	dense  []GID
	chunks map[image.Point]*chunk // by first cell; nil if finite
}

func chunkAt(x, y int) image.Point { return image.Pt(x&^chunkMask, y&^chunkMask) }

func chunkArea(origin image.Point) image.Rectangle {
	return image.Rectangle{Min: origin, Max: origin.Add(image.Pt(chunkSide, chunkSide))}
}

func (c *chunk) cell(x, y int) *GID { return &c[(y&chunkMask)<<chunkShift|x&chunkMask] }

// cell returns where a cell is stored, or nil.
func (g *grid) cell(x, y int) *GID {
	if !image.Pt(x, y).In(g.area) {
		return nil
	}
	if g.chunks == nil {
		return &g.dense[(y-g.area.Min.Y)*g.area.Dx()+x-g.area.Min.X]
	}
	if c := g.chunks[chunkAt(x, y)]; c != nil {
		return c.cell(x, y)
	}
	return nil
}

func (g *grid) at(x, y int) GID {
	if cell := g.cell(x, y); cell != nil {
		return *cell
	}
	return 0
}

func (g *grid) set(x, y int, gid GID) bool {
	if cell := g.cell(x, y); cell != nil {
		*cell = gid
		return true
	}
	if g.chunks != nil && gid != 0 {
		origin, c := chunkAt(x, y), new(chunk)
		*c.cell(x, y) = gid
		g.chunks[origin] = c
		g.area = g.area.Union(chunkArea(origin))
	}
	return g.chunks != nil
}

// blocks yields every array of cells, in no particular order.
func (g *grid) blocks(yield func([]GID) bool) {
	if !yield(g.dense) {
		return
	}
	for _, c := range g.chunks {
		if !yield(c[:]) {
			return
		}
	}
}

package physics

import (
	"errors"
	"math"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Tile says what a cell of a tile map blocks.
type Tile uint8

const (
	// OpenTile blocks nothing.
	OpenTile Tile = iota
	// SolidTile blocks bodies on all sides.
	SolidTile
	// OneWayTile blocks only the bodies that land on its top.
	OneWayTile

	firstShapedTile
	maxTileShapes = 256 - int(firstShapedTile)
)

// TileShape is a kind of tile that fills only a part of its cell, such as a slope.
type TileShape struct {
	Shape  Shape
	OneWay bool // it blocks only the bodies that land on its top
}

// ShapedTile returns the tile that has the shape at an index of Tiles.Shapes.
func ShapedTile(index int) Tile {
	require(index >= 0 && index < maxTileShapes, "the index of a ShapedTile must be from 0 to 252")
	return firstShapedTile + Tile(index)
}

// Tiles describes the tile map of a world. Everything outside it is open.
type Tiles struct {
	Pos        geom.Vec // the top left corner of column 0, row 0
	Size       geom.Vec // of one tile, at least 1 by 1
	Cols, Rows int
	// At is called once for each cell. If it is nil, all cells are open.
	At func(col, row int) Tile
	// Group holds the groups that tiles are in, for bodies and rays that ignore them.
	Group Groups
	// Shapes lists up to 253 shapes, which cells refer to with [ShapedTile].
	Shapes []TileShape
}

const (
	tileSlot = -2 // stands for the tile map where a body's slot is expected
	maxTiles = 1 << 26
)

type tileGrid struct {
	origin, size xy
	count        [2]int
	group        Groups
	cells        []Tile
	shapes       int
}

// SetTiles replaces the tile map with a copy of t. The zero Tiles removes it.
// A map of more than 67,108,864 cells, or without a tile size, is an error.
func (w *World) SetTiles(t Tiles) error {
	var g tileGrid
	if t.Cols != 0 || t.Rows != 0 {
		switch {
		case t.Cols <= 0 || t.Rows <= 0 || t.Cols > maxTiles/t.Rows:
			return errors.New("physics: Tiles.Cols and Tiles.Rows must be above zero and make at most 67,108,864 cells")
		case !(t.Size.X >= 1 && t.Size.Y >= 1 && t.Size.X+t.Size.Y <= worldLimit):
			return errors.New("physics: Tiles.Size must be at least 1 by 1, and fit in the world")
		case !(abs(t.Pos.X) <= worldLimit && abs(t.Pos.Y) <= worldLimit):
			return errors.New("physics: Tiles.Pos must be within 1,048,576 pixels of zero")
		case len(t.Shapes) > maxTileShapes:
			return errors.New("physics: Tiles.Shapes holds at most 253 shapes")
		case slices.ContainsFunc(t.Shapes, func(s TileShape) bool { return s.Shape.kind() == boxShape }):
			return errors.New("physics: Tiles.Shapes has an entry without a Shape; a whole cell is a SolidTile or a OneWayTile")
		}
		g = tileGrid{toXY(t.Pos), toXY(t.Size), [2]int{t.Cols, t.Rows}, t.Group, make([]Tile, t.Cols*t.Rows), len(t.Shapes)}
	}
	if t.At != nil {
		for i := range g.cells {
			g.cells[i] = g.check(t.At(i%t.Cols, i/t.Cols))
		}
	}
	w.tiles = g
	if g.shapes > 0 {
		w.use(t.Shapes[0].Shape).setTiles(t.Shapes)
	}
	w.tilesChanged(w.bounds)
	return nil
}

// SetTile changes one cell of the tile map and wakes the bodies beside it.
func (w *World) SetTile(col, row int, t Tile) {
	g := &w.tiles
	require(col >= 0 && col < g.count[0] && row >= 0 && row < g.count[1], "SetTile is outside the map given to SetTiles")
	if cell := &g.cells[row*g.count[0]+col]; *cell != g.check(t) {
		*cell = t
		b := g.box(col, row)
		w.tilesChanged(box{xy{b.lo[0] - 1, b.lo[1] - 1}, xy{b.hi[0] + 1, b.hi[1] + 1}})
	}
}

func (g *tileGrid) check(t Tile) Tile {
	require(int(t) < int(firstShapedTile)+g.shapes, "a Tile must be OpenTile, SolidTile, OneWayTile, or a ShapedTile that is in Tiles.Shapes")
	return t
}

func (w *World) tilesChanged(area box) {
	w.solidApproach = math.MaxFloat32
	w.wakeWithin(area)
	w.notify()
}

func (g *tileGrid) edge(axis, cell int) float32 {
	return g.origin[axis&1] + float32(float32(cell)*g.size[axis&1])
}

func (g *tileGrid) box(col, row int) box {
	return box{xy{g.edge(0, col), g.edge(1, row)}, xy{g.edge(0, col+1), g.edge(1, row+1)}}
}

func (g *tileGrid) cell(axis int, v float32) int {
	return int(math.Floor(float64((v - g.origin[axis&1]) / g.size[axis&1])))
}

// cellsIn returns the first and last columns and rows that area reaches.
func (g *tileGrid) cellsIn(area *box) (left, top, right, bottom int) {
	return max(g.cell(0, area.lo[0]), 0), max(g.cell(1, area.lo[1]), 0),
		min(g.cell(0, area.hi[0]), g.count[0]-1), min(g.cell(1, area.hi[1]), g.count[1]-1)
}

// isOpen reports whether area reaches no tile. It may be wrong about the area's outermost pixel.
func (g *tileGrid) isOpen(left, top, right, bottom float32) bool {
	if g.cells == nil {
		return true
	}
	// Truncating takes a cell just outside the map for one on its edge, which does no harm.
	x, y, perX, perY := g.origin[0], g.origin[1], 1/g.size[0], 1/g.size[1]
	firstCol, lastCol := max(int((left-x)*perX), 0), min(int((right-x)*perX), g.count[0]-1)
	firstRow, lastRow := max(int((top-y)*perY), 0), min(int((bottom-y)*perY), g.count[1]-1)
	var all Tile
	for row := firstRow; row <= lastRow && firstCol <= lastCol; row++ {
		// A row of up to three cells takes no loop, whose end the CPU would mispredict.
		cells := g.cells[row*g.count[0]+firstCol : row*g.count[0]+lastCol+1]
		all |= cells[0] | cells[len(cells)/2] | cells[len(cells)-1]
		for col := 1; len(cells) > 3 && col < len(cells); col++ {
			all |= cells[col]
		}
	}
	return all == OpenTile
}

// gather appends the tiles that area reaches.
func (g *tileGrid) gather(found []obstacle, area *box) []obstacle {
	if g.cells == nil {
		return found
	}
	left, top, right, bottom := g.cellsIn(area)
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			if t := g.cells[row*g.count[0]+col]; t != OpenTile {
				found = append(found, obstacle{box: g.box(col, row), slot: tileSlot, oneWay: t == OneWayTile})
			}
		}
	}
	return found
}

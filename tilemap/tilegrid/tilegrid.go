// Package tilegrid draws a grid of numbers with the frames of a sheet. It needs no map file,
// and links no parser.
//
// Its layers work like those of package tilemap: only the cells near the view cost time, and a tile
// under an opaque tile of a higher layer is skipped.
package tilegrid

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

// Empty is a cell that shows nothing. So is any other negative number.
const Empty = -1

// Add these flags to a frame number to flip the tile. FlipDiagonal swaps the axes, and is applied
// before the other two.
const (
	FlipX = 1 << (flipShift + iota)
	FlipY
	FlipDiagonal
)

const (
	flipShift = 28
	flips     = FlipX | FlipY | FlipDiagonal
)

// Layer is a layer of tiles. Sprites go on other layers, above or below it.
type Layer struct {
	drowse.Layer

	grid  grid
	tiles *tiles.Source
}

// New adds a layer above the scene's other layers. It copies cells, which lists the grid row by row,
// with the given number of columns. Each value is a frame number of the sheet, or [Empty]. A cell has
// the size of the sheet's first frame, and the first cell's top left corner is at (0, 0). A nil
// frame shows nothing, and does not count as the first.
func New(s *drowse.Scene, sheet drowse.Sheet, columns int, cells []int) *Layer {
	first := slices.IndexFunc(sheet, func(img *drowse.Image) bool { return img != nil })
	if first < 0 || columns < 1 || len(cells)%columns != 0 {
		panic("tilegrid: New needs a sheet with a frame, and cells that fill whole rows")
	}
	l := &Layer{grid: grid{
		size: image.Pt(columns, len(cells)/columns), cell: sheet[first].Size(), sheet: sheet,
		cells: make([]uint32, len(cells)), pictures: make([]*tiles.Picture, len(sheet)), tiles: make([]*[8]tiles.Tile, len(sheet)),
	}}
	for i, number := range cells {
		l.grid.cells[i] = l.grid.encode(number)
	}
	l.tiles = tiles.New(s, l.grid.cell, true)
	l.tiles.SetCells(&l.grid)
	l.tiles.Fill(&l.grid, tiles.NewUsage(l.grid.filled))
	l.Layer = l.tiles.Node
	return l
}

// Size returns the number of columns and rows.
func (l *Layer) Size() (columns, rows int) { return l.grid.size.X, l.grid.size.Y }

// Cell returns the number at a column and row, or [Empty] outside the grid.
func (l *Layer) Cell(x, y int) int { return int(l.grid.Cell(x, y)) - 1 }

// SetCell changes the number at a column and row. It does nothing outside the grid.
func (l *Layer) SetCell(x, y, number int) {
	old, now := l.grid.Cell(x, y), l.grid.encode(number)
	if now != old && image.Pt(x, y).In(image.Rectangle{Max: l.grid.size}) {
		l.grid.cells[y*l.grid.size.X+x] = now
		l.tiles.Changed(x, y, old)
		l.tiles.Edited(x, y)
	}
}

// CellAt returns the column and row at a point of the layer. The result may be outside the grid.
func (l *Layer) CellAt(p geom.Vec) (x, y int) { return l.grid.cellAt(p) }

// CellRect returns the part of the layer that a cell covers.
func (l *Layer) CellRect(x, y int) geom.Rect {
	return geom.Around(l.grid.CellCenter(x, y), l.grid.cell)
}

// Animate makes every cell that holds number loop through frames of the sheet, at fps frames per
// second on the scene's clock. The frames must have the same size as the frame that they replace,
// or be nil.
func (l *Layer) Animate(number int, fps float32, frames ...int) {
	if !(fps > 0) || len(frames) == 0 {
		panic("tilegrid: Animate needs frames, and a frame rate above zero")
	}
	images, durations := make([]*drowse.Image, len(frames)), make([]time.Duration, len(frames))
	model := l.grid.frame(number)
	for i, f := range frames {
		img := l.grid.frame(f)
		model = cmp.Or(model, img)
		if img != nil && img.Size() != model.Size() {
			panic("tilegrid: the frames of an animated tile must have one size")
		}
		images[i], durations[i] = img, time.Duration(float64(time.Second)/float64(fps))
	}
	l.grid.pictures[number] = tiles.Animated(l.Scene(), images, durations)
	l.grid.tiles[number] = nil
	l.tiles.Fill(&l.grid, nil)
}

// grid is the layer's tiles.Content. Its numbers are one more than the game's.
type grid struct {
	size     image.Point
	cell     geom.Vec
	cells    []uint32
	sheet    drowse.Sheet
	pictures []*tiles.Picture
	tiles    []*[8]tiles.Tile // by frame, then by flips
}

func (g *grid) encode(number int) uint32 {
	if number < 0 {
		return 0
	}
	g.frame(number &^ flips)
	return uint32(number) + 1
}

// frame returns a frame of the sheet, and panics if there is none of that number.
func (g *grid) frame(number int) *drowse.Image {
	if number < 0 || number >= len(g.sheet) {
		panic("tilegrid: there is no frame " + strconv.Itoa(number) + " in a sheet of " + strconv.Itoa(len(g.sheet)))
	}
	return g.sheet[number]
}

func (g *grid) filled(yield func(image.Point, uint32) bool) {
	for y := range g.size.Y {
		for x, number := range g.cells[y*g.size.X:][:g.size.X] {
			if number != 0 && !yield(image.Pt(x, y), number) {
				return
			}
		}
	}
}

func (g *grid) Cell(x, y int) uint32 {
	if uint(x) >= uint(g.size.X) || uint(y) >= uint(g.size.Y) {
		return 0
	}
	return g.cells[y*g.size.X+x]
}

func (g *grid) Filled(x, y int) bool { return g.Cell(x, y) != 0 }

func (g *grid) Area() image.Rectangle { return image.Rectangle{Max: g.size} }

func (g *grid) Tile(number uint32) *tiles.Tile {
	index := (number - 1) &^ flips
	if g.tiles[index] == nil {
		if g.pictures[index] == nil {
			g.pictures[index] = tiles.Still(g.sheet[index])
		}
		if g.pictures[index].Image == nil {
			return nil
		}
		g.tiles[index] = new([8]tiles.Tile)
		for i := range g.tiles[index] {
			bits := frame.Bits(0).With(frame.FlipX, i&1 != 0).With(frame.FlipY, i&2 != 0).With(frame.Transpose, i&4 != 0)
			g.tiles[index][i] = tiles.Tile{Picture: g.pictures[index], Scale: geom.Vec{X: 1, Y: 1}, Flips: bits}
		}
	}
	return &g.tiles[index][(number-1)>>flipShift]
}

func (g *grid) CellCenter(x, y int) geom.Vec {
	return geom.Vec{X: (float32(x) + 0.5) * g.cell.X, Y: (float32(y) + 0.5) * g.cell.Y}
}

func (g *grid) cellAt(p geom.Vec) (x, y int) {
	return int(math.Floor(float64(p.X) / float64(g.cell.X))), int(math.Floor(float64(p.Y) / float64(g.cell.Y)))
}

func (g *grid) CellsIn(r geom.Rect) image.Rectangle {
	return image.Rectangle{Min: image.Pt(g.cellAt(r.Min)), Max: image.Pt(g.cellAt(r.Max)).Add(image.Pt(1, 1))}
}

func (g *grid) CompareCells(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// Package tiles draws layers of numbered cells, wherever the numbers come from.
//
// A layer does not keep a record for every cell. It builds records in chunks of 8x8 cells as the
// chunks come into view, and skips the tiles that a higher layer hides.
package tiles

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
)

// Content is a layer's cells and their geometry.
type Content interface {
	// Cell returns the number in a cell, which is 0 for an empty one.
	Cell(x, y int) uint32
	// Tile returns what a number other than 0 shows, or nil.
	Tile(number uint32) *Tile
	CellCenter(x, y int) geom.Vec
	// CellsIn returns a range that includes at least the cells whose center is in r.
	CellsIn(r geom.Rect) image.Rectangle
	// CompareCells orders cells for drawing.
	CompareCells(a, b image.Point) int
}

// Source is the ext.Source of one engine layer.
type Source struct {
	Node drowse.Layer
	// Warn is called, once per scene, when a view has more tiles than can be drawn.
	Warn func(cause string)

	content Content
	cell    geom.Vec
	square  bool // cells are rectangles in rows and columns from (0, 0)
	stack   *stack
	layer   ext.SourceLayer
	cells   lights.Cells
	onEdit  []*func(x, y int)

	regions    map[image.Point]uint64 // for each region, the chunks that have held a tile
	filled     image.Rectangle        // the bounds of the cells that have held a tile
	used       map[uint32]int         // how many cells hold each number
	tileBounds geom.Rect              // the union of all tiles' bounds, relative to a cell's center
	bounds     geom.Rect
	fitsCells  bool // no tile extends past its cell
	live       bool // some tile changes by itself
	mipmapped  bool // some tile has mipmaps

	edited   bool          // it is in the stack's list
	emptied  bool          // the last sync found its last cell cleared
	vanished []uint32      // numbers whose last cell was cleared since the last sync
	rebuild  []image.Point // chunks that had records, and were edited since the last sync

	chunks           map[image.Point]*chunk
	still            map[image.Point]uint64 // for each region, chunks that are known to have no live tile
	occluders        []*Source
	rotated, shaded  bool // by a camera and by a shader, as of the last update of the occlusion
	occlusionVersion int  // increases when the layer's occlusion changes
	hasOpaquePass    bool // no lower tile layer draws under this layer's opaque tiles
	views            [4]cachedView
	recent           [128]tileInfo // a cache that saves most cells a lookup
}

// tileInfo is a cached tile and its classification.
type tileInfo struct {
	tile   *Tile
	number uint32

	classified                        bool // the next four are set
	drawable, contained, opaque, live bool
}

// New adds an empty layer to a scene. If square is true, its cells are axis-aligned rectangles that
// start at (0, 0). Otherwise cell is only the approximate distance between cells.
func New(s *drowse.Scene, cell geom.Vec, square bool) *Source {
	src := &Source{Node: s.NewLayer(), cell: geom.V(max(cell.X, 1), max(cell.Y, 1)), square: square, fitsCells: square, occlusionVersion: 1}
	src.Warn = func(cause string) { println("drowse:", cause) }
	src.regions, src.chunks = map[image.Point]uint64{}, map[image.Point]*chunk{}
	src.used, src.still = map[uint32]int{}, map[image.Point]uint64{}
	src.stack = joinStack(s)
	src.layer = ext.SetSource(src.Node, src)
	src.Node.OnRemove(func() {
		src.dropChunks()
		src.content, src.regions, src.used = nil, nil, nil
		src.stack.leave()
	})
	return src
}

// Stack implements ext.Source.
func (src *Source) Stack() any { return src.stack }

// Fill gives the layer its content, or makes it look up each number's tile again. The layer takes
// ownership of usage. If usage is nil, the layer keeps its current one.
func (src *Source) Fill(content Content, usage *Usage) {
	src.content = content
	clear(src.recent[:])
	if usage != nil {
		src.regions, src.filled, src.used = usage.regions, usage.filled, usage.cells
	}
	src.measure()
	src.invalidate()
}

// invalidate discards everything that was computed from the layer's tiles.
func (src *Source) invalidate() {
	src.dropChunks()
	src.layer.Repaint(src.bounds)
	for below := range src.occludedLayers {
		below.invalidateOcclusion(src.bounds)
	}
}

// occludedLayers yields the layers whose tiles this one may hide.
func (src *Source) occludedLayers(yield func(*Source) bool) {
	for _, state := range src.stack.states {
		if state.source.content != nil && state.source.occludedBy(src) && !yield(state.source) {
			return
		}
	}
}

// fits reports whether a tile with the bounds r stays within its cell, in any renderer.
func (src *Source) fits(t *Tile, r geom.Rect) bool {
	return src.square && t.Rotation == 0 && r.In(geom.Around(geom.Vec{}, src.cell))
}

func (src *Source) tile(number uint32) *Tile {
	if number == 0 {
		return nil
	}
	info := src.slot(number)
	if info.number != number || info.tile == nil {
		*info = tileInfo{number: number, tile: src.content.Tile(number)}
	}
	return info.tile
}

func (src *Source) slot(number uint32) *tileInfo {
	return &src.recent[(number^number>>25)%uint32(len(src.recent))]
}

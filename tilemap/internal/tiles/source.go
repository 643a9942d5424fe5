// Package tiles draws layers of numbered cells, wherever the numbers come from.
//
// A layer does not keep a record for every cell. It builds records in chunks of 8x8 cells as the
// chunks come into view, and skips the tiles that a higher layer hides.
package tiles

import (
	"image"
	"iter"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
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

	regions    map[image.Point]uint64 // for each region, the chunks that have ever held a tile
	filled     image.Rectangle        // the bounds of the cells that have ever held a tile
	tileBounds geom.Rect              // the union of all tiles' bounds, relative to a cell's center
	bounds     geom.Rect
	fitsCells  bool // no tile extends past its cell

	chunks           map[image.Point]*chunk
	occluders        []*Source
	occlusionVersion int  // increases when the layer's occlusion changes
	hasOpaquePass    bool // no lower tile layer draws under this layer's opaque tiles
	views            [4]cachedView
	recent           [128]tileInfo // a cache that saves most cells a lookup
}

// tileInfo is a cached tile and its classification.
type tileInfo struct {
	tile   *Tile
	number uint32

	classified                  bool // the next three are set
	drawable, contained, opaque bool
}

// New adds an empty layer to a scene. If square is true, its cells are axis-aligned rectangles that
// start at (0, 0). Otherwise cell is only the approximate distance between cells.
func New(s *drowse.Scene, cell geom.Vec, square bool) *Source {
	src := &Source{Node: s.NewLayer(), cell: geom.V(max(cell.X, 1), max(cell.Y, 1)), square: square, fitsCells: square, occlusionVersion: 1}
	src.Warn = func(cause string) { println("drowse:", cause) }
	src.regions, src.chunks = map[image.Point]uint64{}, map[image.Point]*chunk{}
	src.stack = joinStack(s)
	src.layer = ext.SetSource(src.Node, src)
	src.Node.OnRemove(func() {
		src.dropChunks()
		src.content, src.regions = nil, nil
		src.stack.leave()
	})
	return src
}

// Stack implements ext.Source.
func (src *Source) Stack() any { return src.stack }

// Usage records which tiles a layer uses, and where. Making one does not touch the scene.
type Usage struct {
	// Numbers has each number once, in no order.
	Numbers []uint32

	regions map[image.Point]uint64
	filled  image.Rectangle
}

// NewUsage scans the non-empty cells once.
func NewUsage[N ~uint32](cells iter.Seq2[image.Point, N]) *Usage {
	u := &Usage{regions: map[image.Point]uint64{}}
	var recent [1024]N // a cache that saves nearly every cell a map lookup
	seen := map[N]bool{}
	var last image.Point
	for p, n := range cells {
		if slot := &recent[(n^n>>22)%N(len(recent))]; *slot != n {
			*slot = n
			if !seen[n] {
				seen[n] = true
				u.Numbers = append(u.Numbers, uint32(n))
			}
		}
		if key := parentOf(p); key != last || len(u.regions) == 0 {
			last = key
			u.regions[parentOf(key)] |= bit(key)
		}
		if !p.In(u.filled) {
			u.filled = u.filled.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return u
}

// Fill gives the layer its content, or makes it look up each number's tile again. The layer takes
// ownership of usage. If usage is nil, the layer keeps its current one.
func (src *Source) Fill(content Content, usage *Usage) {
	src.content = content
	clear(src.recent[:])
	if usage != nil {
		src.regions, src.filled = usage.regions, usage.filled
		for _, number := range usage.Numbers {
			src.includeTile(number)
		}
		src.updateBounds()
	}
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

// includeTile updates tileBounds and fitsCells for a number's tile.
func (src *Source) includeTile(number uint32) {
	if t := src.content.Tile(number); t != nil {
		r := t.bounds()
		src.tileBounds = src.tileBounds.Union(r)
		src.fitsCells = src.fitsCells && src.fits(t, r)
	}
}

// fits reports whether a tile with the bounds r stays within its cell, in any renderer.
func (src *Source) fits(t *Tile, r geom.Rect) bool {
	return src.square && t.Rotation == 0 && r.In(geom.Around(geom.Vec{}, src.cell))
}

func (src *Source) updateBounds() {
	if src.filled.Empty() {
		return
	}
	// On a staggered grid the outermost cell is at a corner, or next to one.
	first, last, bounds := src.filled.Min, src.filled.Max.Sub(image.Pt(1, 1)), src.bounds
	for _, x := range [...]int{first.X, min(first.X+1, last.X), max(last.X-1, first.X), last.X} {
		for _, y := range [...]int{first.Y, min(first.Y+1, last.Y), max(last.Y-1, first.Y), last.Y} {
			bounds = bounds.Union(src.tileBounds.Add(src.content.CellCenter(x, y)))
		}
	}
	if bounds != src.bounds {
		src.bounds = bounds
		src.layer.Extend(bounds)
	}
}

// Changed repaints a cell that held the number old, and has its chunk built again.
func (src *Source) Changed(x, y int, old uint32) {
	if src.content == nil {
		return
	}
	p, now := image.Pt(x, y), src.content.Cell(x, y)
	key, center := parentOf(p), src.content.CellCenter(x, y)
	if now != 0 {
		src.regions[parentOf(key)] |= bit(key)
		src.filled = src.filled.Union(image.Rect(x, y, x+1, y+1))
		src.includeTile(now)
		src.updateBounds()
	}
	src.dropChunk(key)
	src.invalidateViews()
	for _, number := range [...]uint32{old, now} {
		if t := src.tile(number); t != nil {
			src.layer.Repaint(t.bounds().Add(center))
		}
	}
	// A lower layer may be in a separate layer cache, which must be repainted too.
	for below := range src.occludedLayers {
		if below.content.Cell(x, y) != 0 {
			if c := below.chunks[key]; c != nil {
				c.occlusionVersion = 0
			}
			below.invalidateViews()
			below.layer.Repaint(geom.Around(center, src.cell))
		}
	}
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

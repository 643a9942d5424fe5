// Package tiles draws layers of numbered cells, wherever the numbers come from.
//
// A layer keeps no records of its own. It builds them in chunks of 8x8 cells as those
// come into view, and leaves out the tiles that a higher layer hides.
package tiles

import (
	"image"
	"iter"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Content is a layer's cells, and where they lie.
type Content interface {
	// Cell returns the number in a cell, which is 0 for an empty one.
	Cell(x, y int) uint32
	// Tile returns what a number other than 0 shows, or nil.
	Tile(number uint32) *Tile
	CellCenter(x, y int) geom.Vec
	// CellsIn returns an area with at least the cells whose middle lies in r.
	CellsIn(r geom.Rect) image.Rectangle
	// CompareCells orders cells for drawing.
	CompareCells(a, b image.Point) int
}

// Source is the ext.Source of one engine layer.
type Source struct {
	Node drowse.Layer
	// Warn hears, once for a scene, that a view has more tiles than can be drawn.
	Warn func(cause string)

	content Content
	cell    geom.Vec
	square  bool // cells are rectangles in rows and columns from (0, 0)
	stack   *stack
	inner   ext.SourceLayer

	regions map[image.Point]uint64 // for each 8x8 chunks, those that have held a tile
	filled  image.Rectangle        // around the cells that have
	reach   geom.Rect              // around every tile, from the middle of its cell
	bounds  geom.Rect
	snug    bool // no tile reaches past its cell

	chunks   map[image.Point]*chunk
	coverers []*Source
	cover    int  // rises when what hides the layer's tiles changes
	grounded bool // nothing of the family shows under its opaque tiles
	views    [4]view
	recent   [128]known // spares most cells a search
}

// known is what a number shows.
type known struct {
	tile   *Tile
	number uint32

	judged               bool // the next three are set
	inked, inside, solid bool
}

// New adds an empty layer to a scene. If square is true, its cells are upright rectangles
// from (0, 0); otherwise their size only says how far apart they roughly are.
func New(s *drowse.Scene, cell geom.Vec, square bool) *Source {
	l := &Source{Node: s.NewLayer(), cell: geom.V(max(cell.X, 1), max(cell.Y, 1)), square: square, snug: square, cover: 1}
	l.Warn = func(cause string) { println("drowse:", cause) }
	l.regions, l.chunks = map[image.Point]uint64{}, map[image.Point]*chunk{}
	l.stack = join(s)
	l.inner = ext.SetSource(l.Node, l)
	l.Node.OnRemove(func() {
		l.dropChunks()
		l.content, l.regions = nil, nil
		l.stack.leave()
	})
	return l
}

// Stack implements ext.Source.
func (l *Source) Stack() any { return l.stack }

// Survey is where a layer has tiles, and which. Making one touches no scene.
type Survey struct {
	// Numbers has each number once, in no order.
	Numbers []uint32

	regions map[image.Point]uint64
	filled  image.Rectangle
}

// NewSurvey goes once over the cells that are not empty.
func NewSurvey[N ~uint32](cells iter.Seq2[image.Point, N]) *Survey {
	s := &Survey{regions: map[image.Point]uint64{}}
	var recent [1024]N // spares nearly every cell a search
	seen := map[N]bool{}
	var last image.Point
	for p, n := range cells {
		if slot := &recent[(n^n>>22)%N(len(recent))]; *slot != n {
			if *slot = n; !seen[n] {
				seen[n] = true
				s.Numbers = append(s.Numbers, uint32(n))
			}
		}
		if key := coarser(p); key != last || len(s.regions) == 0 {
			last = key
			s.regions[coarser(key)] |= bit(key)
		}
		if !p.In(s.filled) {
			s.filled = s.filled.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return s
}

// Fill gives the layer its content, or has it look again at what each number shows.
// The layer takes the survey over; nil keeps the one that it has.
func (l *Source) Fill(content Content, survey *Survey) {
	l.content = content
	clear(l.recent[:])
	if survey != nil {
		l.regions, l.filled = survey.regions, survey.filled
		for _, number := range survey.Numbers {
			l.admit(number)
		}
		l.extend()
	}
	l.refresh()
}

// refresh forgets all that was worked out from the layer's tiles.
func (l *Source) refresh() {
	l.dropChunks()
	l.inner.Repaint(l.bounds)
	for below := range l.covered {
		below.uncover(l.bounds)
	}
}

// covered yields the layers whose tiles this one may hide.
func (l *Source) covered(yield func(*Source) bool) {
	for _, st := range l.stack.stances {
		if st.layer.content != nil && st.layer.coveredBy(l) && !yield(st.layer) {
			return
		}
	}
}

// admit makes room for what a number shows.
func (l *Source) admit(number uint32) {
	if t := l.content.Tile(number); t != nil {
		r := t.bounds()
		l.reach = l.reach.Union(r)
		l.snug = l.snug && l.fits(t, r)
	}
}

// fits reports whether a tile with the bounds r stays within its cell, in any renderer.
func (l *Source) fits(t *Tile, r geom.Rect) bool {
	return l.square && t.Rotation == 0 && r.In(geom.Around(geom.Vec{}, l.cell))
}

func (l *Source) extend() {
	if l.filled.Empty() {
		return
	}
	// On a staggered grid the outermost cell is at a corner, or next to one.
	first, last, bounds := l.filled.Min, l.filled.Max.Sub(image.Pt(1, 1)), l.bounds
	for _, x := range [...]int{first.X, min(first.X+1, last.X), max(last.X-1, first.X), last.X} {
		for _, y := range [...]int{first.Y, min(first.Y+1, last.Y), max(last.Y-1, first.Y), last.Y} {
			bounds = bounds.Union(l.reach.Add(l.content.CellCenter(x, y)))
		}
	}
	if bounds != l.bounds {
		l.bounds = bounds
		l.inner.Extend(bounds)
	}
}

// Changed repaints a cell that held the number old, and has its chunk built again.
func (l *Source) Changed(x, y int, old uint32) {
	if l.content == nil {
		return
	}
	p, now := image.Pt(x, y), l.content.Cell(x, y)
	key, center := coarser(p), l.content.CellCenter(x, y)
	if now != 0 {
		l.regions[coarser(key)] |= bit(key)
		l.filled = l.filled.Union(image.Rect(x, y, x+1, y+1))
		l.admit(now)
		l.extend()
	}
	l.dropChunk(key)
	l.forgetViews()
	for _, number := range [...]uint32{old, now} {
		if t := l.tile(number); t != nil {
			l.inner.Repaint(t.bounds().Add(center))
		}
	}
	// A layer below may lie in a cache of its own, which must follow.
	for below := range l.covered {
		if below.content.Cell(x, y) != 0 {
			if c := below.chunks[key]; c != nil {
				c.cover = 0
			}
			below.forgetViews()
			below.inner.Repaint(geom.Around(center, l.cell))
		}
	}
}

func (l *Source) tile(number uint32) *Tile {
	if number == 0 {
		return nil
	}
	k := l.slot(number)
	if k.number != number || k.tile == nil {
		*k = known{number: number, tile: l.content.Tile(number)}
	}
	return k.tile
}

func (l *Source) slot(number uint32) *known {
	return &l.recent[(number^number>>25)%uint32(len(l.recent))]
}

package tiles

import (
	"image"
	"math/bits"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A chunk is 8x8 cells: a set of them is one word, and their records fill one block.
const (
	shift = 3
	side  = 1 << shift
)

// coarser returns the chunk of a cell, or the region of a chunk.
func coarser(p image.Point) image.Point { return image.Pt(p.X>>shift, p.Y>>shift) }

// bit returns a cell's bit in its chunk, or a chunk's in its region.
func bit(p image.Point) uint64 { return 1 << (p.Y&(side-1)<<shift | p.X&(side-1)) }

// finer returns the cell, or chunk, of the lowest bit of set.
func finer(key image.Point, set uint64) image.Point {
	i := bits.TrailingZeros64(set)
	return image.Pt(key.X<<shift|i&(side-1), key.Y<<shift|i>>shift)
}

// within returns the bits of those of key's parts that lie in r.
func within(key image.Point, r image.Rectangle) uint64 {
	r = r.Sub(key.Mul(side)).Intersect(image.Rect(0, 0, side, side))
	row, rows := uint64(1)<<r.Max.X-1<<r.Min.X, uint64(1)<<(side*r.Max.Y)-1<<(side*r.Min.Y)
	return row * 0x0101010101010101 & rows
}

type chunk struct {
	inked  uint64 // cells with something to draw
	inside uint64 // those whose tile stays within the cell
	solid  uint64 // those whose tile fills the cell, and is opaque
	shown  uint64 // inked ones that no higher layer hides
	cover  int    // the layer's, when shown was worked out

	// block has a record for each inked cell, once any of them is shown.
	block ext.Block
	// records has the cells' numbers until the block, which never overtakes them, is written over it.
	records [side * side]uint32
}

// chunk returns a chunk's sets of cells, without building its records.
func (l *Source) chunk(key image.Point) *chunk {
	if c := l.chunks[key]; c != nil {
		return c
	}
	f := l.stack
	c := f.newChunk()
	l.chunks[key] = c
	// A loop of its own lets the reads of a large map's far-apart rows overlap.
	for i := range c.records {
		c.records[i] = l.content.Cell(key.X<<shift|i&(side-1), key.Y<<shift|i>>shift)
	}
	var inked, inside, solid uint64
	for i, number := range &c.records {
		k := l.slot(number)
		if k.number != number || !k.judged {
			l.judge(number)
		}
		inked, inside, solid = inked|one(k.inked)<<i, inside|one(k.inside)<<i, solid|one(k.solid)<<i
	}
	c.inked, c.inside, c.solid = inked, inside, solid
	return c
}

// judge notes, in the number's slot, which of a chunk's sets its cells belong to.
func (l *Source) judge(number uint32) {
	k, t := l.slot(number), l.tile(number)
	*k = known{number: number, tile: t, judged: t != nil || number == 0}
	if t == nil {
		return
	}
	density := mixed
	if l.stack.skipping {
		density = l.stack.densityOf(t.Picture)
	}
	r := t.bounds()
	k.inked, k.inside = density != blank, l.fits(t, r)
	k.solid = k.inside && density == opaque && r == geom.Around(geom.Vec{}, l.cell)
}

func one(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// shownIn returns a chunk, and its cells that are to be drawn.
func (l *Source) shownIn(key image.Point) (*chunk, uint64) {
	c := l.chunk(key)
	if c.cover != l.cover {
		c.cover, c.shown = l.cover, c.inked
		for _, above := range l.coverers {
			if c.shown&c.inside == 0 {
				break
			}
			if key.Mul(side).In(above.filled.Inset(-side)) && above.regions[coarser(key)]&bit(key) != 0 {
				c.shown &^= c.inside & above.chunk(key).solid
			}
		}
	}
	return c, c.shown
}

// build gives a chunk its records, unless the store has no room for them.
func (l *Source) build(key image.Point, c *chunk) bool {
	if len(c.block.Records()) > 0 {
		return true
	}
	f := l.stack
	if f.blocks >= mostBlocks {
		f.starve(l)
		return false
	}
	f.blocks++
	f.counts.Built++
	for set := c.inked; set != 0; set &= set - 1 {
		t := l.tile(c.records[bits.TrailingZeros64(set)])
		pose := frame.Pose{Pos: l.center(finer(key, set)).Add(t.Offset), Rotation: t.Rotation, Tint: frame.White}
		c.block.Add(l.inner, t.Picture.Image, pose, frame.Look{Scale: t.Scale, Origin: geom.Vec{X: 0.5, Y: 0.5}, Bits: t.Flips})
	}
	return true
}

func (l *Source) center(p image.Point) geom.Vec {
	if l.square {
		return geom.V((float64(p.X)+0.5)*float64(l.cell.X), (float64(p.Y)+0.5)*float64(l.cell.Y))
	}
	return l.content.CellCenter(p.X, p.Y)
}

// record returns the address of the lowest cell of set.
func (c *chunk) record(set uint64) uint32 {
	return c.block.Records()[bits.OnesCount64(c.inked&(set&-set-1))]
}

func (l *Source) dropChunk(key image.Point) {
	if c := l.chunks[key]; c != nil {
		delete(l.chunks, key)
		l.stack.freeChunk(c)
	}
}

func (l *Source) dropChunks() {
	clear(l.recent[:])
	for key := range l.chunks {
		l.dropChunk(key)
	}
	l.forgetViews()
}

// evict drops the chunks that are far from every view.
func (l *Source) evict() {
	var room [8]image.Rectangle
	near := room[:0]
	l.inner.EachView(func(projection frame.Projection, box frame.Box) {
		if area, shown := l.inner.ShownArea(projection.Area(box)); shown && len(l.chunks) > 0 {
			near = append(near, l.cellsTouching(l.rounded(area)))
		}
	})
chunks:
	for key := range l.chunks {
		for _, cells := range near {
			if within(key, cells) != 0 {
				continue chunks
			}
		}
		l.dropChunk(key)
		l.forgetViews()
	}
}

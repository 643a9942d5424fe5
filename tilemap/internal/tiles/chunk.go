package tiles

import (
	"image"
	"math/bits"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/frame"
	"github.com/drowse-engine/drowse/internal/scene"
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
	block   scene.Block
	records [side * side]uint32
}

// chunk returns a chunk's sets of cells, without building its records.
func (l *Layer) chunk(key image.Point) *chunk {
	if c := l.chunks[key]; c != nil {
		return c
	}
	f := l.family
	c := f.newChunk()
	l.chunks[key] = c
	whole := geom.Around(geom.Vec{}, l.cell)
	var last uint32
	var inked, inside, solid uint64 // 1 if true of last
	for i := range side * side {
		if number := l.content.Cell(key.X<<shift|i&(side-1), key.Y<<shift|i>>shift); number != last {
			last, inked, inside, solid = number, 0, 0, 0
			if t := l.tile(number); t != nil {
				density := mixed
				if f.skipping {
					density = f.densityOf(t.Picture)
				}
				r := t.bounds()
				inked, inside = one(density != blank), one(l.fits(t, r))
				solid = inside & one(density == opaque && r == whole)
			}
		}
		c.inked, c.inside, c.solid = c.inked|inked<<i, c.inside|inside<<i, c.solid|solid<<i
	}
	return c
}

func one(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// shownIn returns a chunk, and its cells that are to be drawn.
func (l *Layer) shownIn(key image.Point) (*chunk, uint64) {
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
func (l *Layer) build(key image.Point, c *chunk) bool {
	if len(c.block.Records) > 0 {
		return true
	}
	f, root := l.family, l.inner.Root()
	if f.blocks >= mostBlocks {
		return false
	}
	f.blocks++
	f.counts.Built++
	var last uint32
	var t *Tile
	for set := c.inked; set != 0; set &= set - 1 {
		p := finer(key, set)
		if number := l.content.Cell(p.X, p.Y); number != last {
			last, t = number, l.tile(number)
		}
		if t == nil { // the cell was emptied behind the layer's back
			c.block.Add(root, nil, frame.Pose{}, frame.Look{})
			continue
		}
		pose := frame.Pose{Pos: l.content.CellCenter(p.X, p.Y).Add(t.Offset), Rotation: t.Rotation, Tint: frame.White}
		c.block.Add(root, t.Picture.Image, pose, frame.Look{Scale: t.Scale, Origin: geom.Vec{X: 0.5, Y: 0.5}, Bits: t.Flips})
	}
	return true
}

// record returns the address of the lowest cell of set.
func (c *chunk) record(set uint64) uint32 {
	return c.block.Records[bits.OnesCount64(c.inked&(set&-set-1))]
}

func (l *Layer) dropChunk(key image.Point) {
	if c := l.chunks[key]; c != nil {
		delete(l.chunks, key)
		l.family.freeChunk(c)
	}
}

func (l *Layer) dropChunks() {
	for key := range l.chunks {
		l.dropChunk(key)
	}
	l.forgetViews()
}

// evict drops the chunks that are far from every view.
func (l *Layer) evict() {
	var room [8]image.Rectangle
	near := room[:0]
	if len(l.chunks) > 0 && l.inner.Extent() == l.inner.Extent() { // a hidden layer's is NaN
		matrix := scene.Ref(l.Node.Node).Matrix()
		if inverse, ok := matrix.Inverse(); ok {
			for _, w := range l.inner.Watchers {
				near = append(near, l.cellsTouching(l.rounded(inverse.Bounds(w.Lens.Area(w.Box)))))
			}
		}
	}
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

package tiles

import (
	"image"
	"math/bits"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A chunk is 8x8 cells, so a set of its cells fits one uint64, and their records fill one block. A
// region is 8x8 chunks.
const (
	chunkShift = 3
	chunkSide  = 1 << chunkShift
)

// parentOf returns the chunk of a cell, or the region of a chunk.
func parentOf(p image.Point) image.Point { return image.Pt(p.X>>chunkShift, p.Y>>chunkShift) }

// parentsOf returns the chunks of a range of cells, or the regions of a range of chunks.
func parentsOf(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: parentOf(r.Min), Max: parentOf(r.Max.Add(image.Pt(chunkSide-1, chunkSide-1)))}
}

// bit returns a cell's bit in its chunk, or a chunk's bit in its region.
func bit(p image.Point) uint64 { return 1 << (p.Y&(chunkSide-1)<<chunkShift | p.X&(chunkSide-1)) }

// childOf returns the cell, or chunk, of the lowest bit of set.
func childOf(key image.Point, set uint64) image.Point {
	i := bits.TrailingZeros64(set)
	return image.Pt(key.X<<chunkShift|i&(chunkSide-1), key.Y<<chunkShift|i>>chunkShift)
}

// maskOf returns the bits of a chunk's cells, or of a region's chunks, that are inside r.
func maskOf(key image.Point, r image.Rectangle) uint64 {
	r = r.Sub(key.Mul(chunkSide)).Intersect(image.Rect(0, 0, chunkSide, chunkSide))
	row, rows := uint64(1)<<r.Max.X-1<<r.Min.X, uint64(1)<<(chunkSide*r.Max.Y)-1<<(chunkSide*r.Min.Y)
	return row * 0x0101010101010101 & rows
}

type chunk struct {
	drawable         uint64    // cells with something to draw
	contained        uint64    // cells whose tile stays within the cell
	opaque           uint64    // cells whose tile fills the cell and is opaque
	live             uint64    // cells whose tile changes by itself
	unoccluded       uint64    // drawable cells that no higher layer hides
	occlusionVersion int       // the layer's version when unoccluded was computed
	reach            geom.Rect // the union of the bounds of the tiles that are not contained, relative to a cell's center

	// block has a record for each drawable cell, once any of those cells is unoccluded.
	block ext.Block
	// records first holds the cells' numbers, and is then reused as the block's buffer. That is safe
	// because build reads each number before it writes a record at the same or a lower index.
	records [chunkSide * chunkSide]uint32
}

// chunk returns a chunk's sets of cells, without building its records.
func (src *Source) chunk(key image.Point) *chunk {
	if c := src.chunks[key]; c != nil {
		return c
	}
	st := src.stack
	c := st.newChunk()
	src.chunks[key] = c
	// A separate loop lets the CPU overlap the cache misses on a large map's rows.
	for i := range c.records {
		c.records[i] = src.content.Cell(key.X<<chunkShift|i&(chunkSide-1), key.Y<<chunkShift|i>>chunkShift)
	}
	var drawable, contained, opaque, live uint64
	for i, number := range &c.records {
		info := src.slot(number)
		if info.number != number || !info.classified {
			src.classify(number)
		}
		drawable |= boolToBit(info.drawable) << i
		contained |= boolToBit(info.contained) << i
		opaque |= boolToBit(info.opaque) << i
		live |= boolToBit(info.live) << i
	}
	c.drawable, c.contained, c.opaque, c.live = drawable, contained, opaque, live
	for set := drawable &^ contained; set != 0; set &= set - 1 {
		c.reach = c.reach.Union(src.tile(c.records[bits.TrailingZeros64(set)]).bounds())
	}
	return c
}

// classify records in the number's slot whether its tile is drawable, contained, opaque and live.
func (src *Source) classify(number uint32) {
	info, t := src.slot(number), src.tile(number)
	*info = tileInfo{number: number, tile: t, classified: t != nil || number == 0}
	if t == nil {
		return
	}
	alphaClass := mixedAlpha
	if src.stack.skipHidden && !src.shaded { // a shader may paint a transparent tile
		alphaClass = src.stack.alphaClassOf(t.Picture)
	}
	r := t.bounds()
	info.drawable, info.contained = alphaClass != fullyTransparent, src.fits(t, r)
	info.opaque = info.contained && alphaClass == fullyOpaque && r == geom.Around(geom.Vec{}, src.cell)
	info.live = ext.Live(t.Picture.Image)
}

func boolToBit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// unoccludedIn returns a chunk, and its cells that are to be drawn.
func (src *Source) unoccludedIn(key image.Point) (*chunk, uint64) {
	c := src.chunk(key)
	if c.occlusionVersion != src.occlusionVersion {
		c.occlusionVersion, c.unoccluded = src.occlusionVersion, c.drawable
		hidable := c.contained
		if src.rotated { // a slanted tile that lacks its cell's corners may reach a pixel into the next cell
			hidable = c.opaque
		}
		for _, above := range src.occluders {
			if c.unoccluded&hidable == 0 {
				break
			}
			if key.Mul(chunkSide).In(above.filled.Inset(-chunkSide)) && above.regions[parentOf(key)]&bit(key) != 0 {
				c.unoccluded &^= hidable & above.chunk(key).opaque
			}
		}
	}
	return c, c.unoccluded
}

// build gives a chunk its records, unless the store has no room for them.
func (src *Source) build(key image.Point, c *chunk) bool {
	if len(c.block.Records()) > 0 {
		return true
	}
	st := src.stack
	if st.blocks >= maxBlocks {
		st.reportOverflow(src)
		return false
	}
	st.blocks++
	st.counts.Built++
	for set := c.drawable; set != 0; set &= set - 1 {
		t := src.tile(c.records[bits.TrailingZeros64(set)])
		pose := frame.Pose{Pos: src.center(childOf(key, set)).Add(t.Offset), Rotation: t.Rotation, Tint: frame.White}
		c.block.Add(src.layer, t.Picture.Image, pose, frame.Look{Scale: t.Scale, Origin: geom.Vec{X: 0.5, Y: 0.5}, Bits: t.Flips})
	}
	return true
}

func (src *Source) center(p image.Point) geom.Vec {
	if src.square {
		return geom.V((float64(p.X)+0.5)*float64(src.cell.X), (float64(p.Y)+0.5)*float64(src.cell.Y))
	}
	return src.content.CellCenter(p.X, p.Y)
}

// record returns the address of the lowest cell of set.
func (c *chunk) record(set uint64) uint32 {
	return c.block.Records()[bits.OnesCount64(c.drawable&(set&-set-1))]
}

func (src *Source) dropChunk(key image.Point) {
	if c := src.chunks[key]; c != nil {
		delete(src.chunks, key)
		src.stack.freeChunk(c)
		if still := src.still[parentOf(key)] &^ bit(key); still != 0 {
			src.still[parentOf(key)] = still
		} else {
			delete(src.still, parentOf(key))
		}
	}
}

func (src *Source) dropChunks() {
	clear(src.recent[:])
	for key := range src.chunks {
		src.dropChunk(key)
	}
	src.invalidateViews()
}

// evict drops the chunks that are far from every view.
func (src *Source) evict() {
	if len(src.chunks) == 0 {
		return
	}
	var buffer [8]image.Rectangle
	near := src.cellsNearViews(buffer[:0])
	for key := range src.chunks {
		if !touchesAny(key, near) {
			src.dropChunk(key)
			src.invalidateViews()
		}
	}
}

// chunksNearViews returns at least the number of chunks that evict would keep.
func (src *Source) chunksNearViews() int {
	var buffer [8]image.Rectangle
	var count float64
	for _, cells := range src.cellsNearViews(buffer[:0]) {
		chunks := parentsOf(cells)
		count += float64(chunks.Dx()) * float64(chunks.Dy())
	}
	return int(min(count, float64(len(src.chunks))))
}

// cellsNearViews appends, for each camera and cache, the cells that it may draw.
func (src *Source) cellsNearViews(near []image.Rectangle) []image.Rectangle {
	src.layer.EachView(func(projection frame.Projection, box frame.Box) {
		if area, shown := src.layer.ShownArea(projection.Area(box)); shown {
			near = append(near, src.cellsTouching(src.roundToChunks(area)))
		}
	})
	return near
}

func touchesAny(key image.Point, cells []image.Rectangle) bool {
	return slices.ContainsFunc(cells, func(r image.Rectangle) bool { return maskOf(key, r) != 0 })
}

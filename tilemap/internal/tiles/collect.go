package tiles

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// cachedView is the culling result for a whole view. It is valid until the view moves into other chunks.
type cachedView struct {
	area    geom.Rect
	pass    ext.Pass
	records []uint32
	used    uint64 // the query that last used it, or 0 if it is out of date
}

// sortItem is a record and its cell, for sorting.
type sortItem struct {
	x, y   int32
	record uint32
}

func (src *Source) invalidateViews() {
	for i := range src.views {
		src.views[i].used = 0
	}
}

// Collect implements ext.Source.
func (src *Source) Collect(out []uint32, area geom.Rect, pass ext.Pass) []uint32 {
	if src.stack.isShrunk() {
		switch pass {
		case ext.OpaquePass:
			return out
		case ext.SinglePass, ext.BlendedPass:
			pass = ext.EveryPass
		case ext.LivePass, ext.EveryPass:
		}
	} else if !src.hasOpaquePass && (pass == ext.OpaquePass || pass == ext.BlendedPass) {
		if pass == ext.OpaquePass {
			return out
		}
		pass = ext.SinglePass
	}
	if src.content == nil || !area.Overlaps(src.bounds) { // a removed layer may be asked until the next Sync
		return out
	}
	if pass == ext.LivePass {
		return src.collectLive(out, area.Intersect(src.bounds))
	}
	st := src.stack
	if !st.cacheViews || src.isSmallArea(area) {
		return src.cull(out, area.Intersect(src.bounds), pass)
	}
	area = src.roundToChunks(area)
	st.queries++
	oldest := &src.views[0]
	for i := range src.views {
		v := &src.views[i]
		if v.used != 0 && v.area == area && v.pass == pass {
			v.used = st.queries
			return append(out, v.records...)
		}
		if v.used < oldest.used {
			oldest = v
		}
	}
	*oldest = cachedView{area, pass, src.cull(oldest.records[:0], area, pass), st.queries}
	return append(out, oldest.records...)
}

// isSmallArea reports whether an area is smaller than half of every view of the layer.
func (src *Source) isSmallArea(area geom.Rect) bool {
	size, scale := area.Size(), src.Node.Scale()
	shown := float32(math.Abs(float64(size.X * scale.X * size.Y * scale.Y)))
	small := true
	src.layer.EachView(func(projection frame.Projection, box frame.Box) {
		small = small && 2*shown*projection.Scale*projection.Scale < float32(box.Area())
	})
	return small
}

// roundToChunks clips an area to the layer, and grows it to whole chunks.
func (src *Source) roundToChunks(area geom.Rect) geom.Rect {
	area = area.Intersect(src.bounds)
	step := src.cell.Scale(chunkSide)
	down := func(v geom.Vec) geom.Vec { return geom.V(v.X/step.X, v.Y/step.Y).Floor().Mul(step) }
	return geom.Rect{Min: down(area.Min), Max: down(area.Max.Scale(-1)).Scale(-1)}
}

// cellsTouching returns the cells whose tiles may overlap an area.
func (src *Source) cellsTouching(area geom.Rect) image.Rectangle {
	if !src.fitsCells {
		return src.cellsReaching(area, src.tileBounds)
	}
	return src.cellsUnder(area)
}

// cellsReaching returns the cells from which a tile with the bounds reach may overlap an area.
func (src *Source) cellsReaching(area, reach geom.Rect) image.Rectangle {
	return src.content.CellsIn(geom.Rect{Min: area.Min.Sub(reach.Max), Max: area.Max.Sub(reach.Min)}).Intersect(src.filled)
}

// cellsUnder returns the cells of a square grid that overlap an area.
func (src *Source) cellsUnder(area geom.Rect) image.Rectangle {
	w, h := float64(src.cell.X), float64(src.cell.Y)
	return image.Rect(
		int(math.Floor(float64(area.Min.X)/w)), int(math.Floor(float64(area.Min.Y)/h)),
		int(math.Ceil(float64(area.Max.X)/w)), int(math.Ceil(float64(area.Max.Y)/h)),
	).Intersect(src.filled)
}

// cull appends the records that overlap an area. If all tiles stay within their cells, the order does
// not matter. Otherwise the records are sorted, across chunks, by Content.CompareCells.
func (src *Source) cull(out []uint32, area geom.Rect, pass ext.Pass) []uint32 {
	st, cells := src.stack, src.cellsTouching(area)
	st.counts.Culled++
	st.sorting = st.sorting[:0]
	for _, key := range src.chunksIn(cells, nil) {
		c, set := src.unoccludedIn(key)
		switch pass {
		case ext.OpaquePass:
			set &= c.opaque
		case ext.BlendedPass:
			set &^= c.opaque
		case ext.EveryPass:
			set = c.drawable
		case ext.SinglePass, ext.LivePass:
		}
		set = src.overlapping(key, c, set&maskOf(key, cells), area)
		if set == 0 || !src.build(key, c) {
			continue
		}
		if src.fitsCells && set == c.drawable {
			out = append(out, c.block.Records()...)
			continue
		}
		for ; set != 0; set &= set - 1 {
			if src.fitsCells {
				out = append(out, c.record(set))
			} else {
				p := childOf(key, set)
				st.sorting = append(st.sorting, sortItem{int32(p.X), int32(p.Y), c.record(set)})
			}
		}
	}
	slices.SortFunc(st.sorting, func(a, b sortItem) int {
		return src.content.CompareCells(image.Pt(int(a.x), int(a.y)), image.Pt(int(b.x), int(b.y)))
	})
	for _, p := range st.sorting {
		out = append(out, p.record)
	}
	return out
}

// Live implements ext.Source.
func (src *Source) Live() bool { return src.live }

// collectLive appends the records in an area whose tiles change by themselves. It remembers the
// chunks that have none, and does not look at them again.
func (src *Source) collectLive(out []uint32, area geom.Rect) []uint32 {
	if !src.live {
		return out
	}
	cells, shrunk := src.cellsTouching(area), src.stack.isShrunk()
	for _, key := range src.chunksIn(cells, src.still) {
		c, set := src.unoccludedIn(key)
		if shrunk {
			set = c.drawable
		}
		if c.live == 0 {
			src.still[parentOf(key)] |= bit(key)
		}
		set = src.overlapping(key, c, set&c.live&maskOf(key, cells), area)
		if set == 0 || !src.build(key, c) {
			continue
		}
		for ; set != 0; set &= set - 1 {
			out = append(out, c.record(set))
		}
	}
	return out
}

// overlapping returns those of a chunk's cells whose tiles overlap an area. The set must lie within
// cellsTouching. A large tile costs only the patches near its own chunk a wider search.
func (src *Source) overlapping(key image.Point, c *chunk, set uint64, area geom.Rect) uint64 {
	found, large := set&c.contained, set&^c.contained
	if found != 0 && !src.fitsCells {
		found &= maskOf(key, src.cellsUnder(area))
	}
	if large != 0 {
		large &= maskOf(key, src.cellsReaching(area, c.reach))
	}
	src.layer.CountVisited(bits.OnesCount64(found | large))
	for ; large != 0; large &= large - 1 {
		p := childOf(key, large)
		center := src.center(p)
		r := c.reach.Add(center)
		if r.Overlaps(area) && !r.In(area) {
			r = geom.Rect{}
			if t := src.tile(src.content.Cell(p.X, p.Y)); t != nil {
				r = t.bounds().Add(center)
			}
		}
		if r.Overlaps(area) {
			found |= large & -large
		}
	}
	return found
}

// chunksIn lists the chunks within cells that have held a tile, except those that skip has for their
// region. The gaps of an infinite map cost nothing.
func (src *Source) chunksIn(cells image.Rectangle, skip map[image.Point]uint64) []image.Point {
	if cells.Empty() {
		return nil
	}
	chunks, keys := parentsOf(cells), src.stack.keys[:0]
	add := func(region image.Point, set uint64) {
		for set &= maskOf(region, chunks) &^ skip[region]; set != 0; set &= set - 1 {
			keys = append(keys, childOf(region, set))
		}
	}
	if regions := parentsOf(chunks); float64(regions.Dx())*float64(regions.Dy()) <= float64(4*len(src.regions)) {
		for y := regions.Min.Y; y < regions.Max.Y; y++ {
			for x := regions.Min.X; x < regions.Max.X; x++ {
				add(image.Pt(x, y), src.regions[image.Pt(x, y)])
			}
		}
	} else {
		for region, set := range src.regions {
			add(region, set)
		}
		// The same order as above, since shrunk tiles share pixels.
		slices.SortFunc(keys, func(a, b image.Point) int {
			from, to := parentOf(a), parentOf(b)
			return cmp.Or(from.Y-to.Y, from.X-to.X, a.Y-b.Y, a.X-b.X)
		})
	}
	src.stack.keys = keys
	return keys
}

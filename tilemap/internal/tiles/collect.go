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

// view is the answer for a whole view. It holds until that crosses into other chunks.
type view struct {
	area    geom.Rect
	part    ext.Pass
	records []uint32
	used    uint64 // 0 if it is out of date
}

// placed is a record and its cell, for sorting.
type placed struct {
	x, y   int32
	record uint32
}

func (l *Source) forgetViews() {
	for i := range l.views {
		l.views[i].used = 0
	}
}

// Collect implements ext.Source.
func (l *Source) Collect(out []uint32, area geom.Rect, part ext.Pass) []uint32 {
	if !l.grounded {
		if part == ext.OpaquePass {
			return out
		}
		part = ext.SinglePass
	}
	if l.content == nil || !area.Overlaps(l.bounds) { // a removed layer may be asked until the next Sync
		return out
	}
	f := l.stack
	if !f.keepViews || l.isPatch(area) {
		return l.list(out, area.Intersect(l.bounds), part)
	}
	area = l.rounded(area)
	f.queries++
	oldest := &l.views[0]
	for i := range l.views {
		v := &l.views[i]
		if v.used != 0 && v.area == area && v.part == part {
			v.used = f.queries
			return append(out, v.records...)
		}
		if v.used < oldest.used {
			oldest = v
		}
	}
	*oldest = view{area, part, l.list(oldest.records[:0], area, part), f.queries}
	return append(out, oldest.records...)
}

// isPatch reports whether an area is under half of every view of the layer.
func (l *Source) isPatch(area geom.Rect) bool {
	size, scale := area.Size(), l.Node.Scale()
	shown := float32(math.Abs(float64(size.X * scale.X * size.Y * scale.Y)))
	small := true
	l.inner.EachView(func(projection frame.Projection, box frame.Box) {
		small = small && 2*shown*projection.Scale*projection.Scale < float32(box.Area())
	})
	return small
}

// rounded cuts an area to the layer, and grows it to whole chunks.
func (l *Source) rounded(area geom.Rect) geom.Rect {
	area = area.Intersect(l.bounds)
	step := l.cell.Scale(side)
	down := func(v geom.Vec) geom.Vec { return geom.V(v.X/step.X, v.Y/step.Y).Floor().Mul(step) }
	return geom.Rect{Min: down(area.Min), Max: down(area.Max.Scale(-1)).Scale(-1)}
}

// cellsTouching returns the cells whose tiles may overlap an area.
func (l *Source) cellsTouching(area geom.Rect) image.Rectangle {
	if !l.snug {
		return l.content.CellsIn(geom.Rect{Min: area.Min.Sub(l.reach.Max), Max: area.Max.Sub(l.reach.Min)}).Intersect(l.filled)
	}
	w, h := float64(l.cell.X), float64(l.cell.Y)
	return image.Rect(
		int(math.Floor(float64(area.Min.X)/w)), int(math.Floor(float64(area.Min.Y)/h)),
		int(math.Ceil(float64(area.Max.X)/w)), int(math.Ceil(float64(area.Max.Y)/h)),
	).Intersect(l.filled)
}

// list appends the records that overlap an area. Tiles that stay within their cells may
// come in any order; others are sorted, across chunks, as the content says.
func (l *Source) list(out []uint32, area geom.Rect, part ext.Pass) []uint32 {
	f, cells := l.stack, l.cellsTouching(area)
	f.counts.Listed++
	f.sorting = f.sorting[:0]
	for _, key := range l.chunksIn(cells) {
		wanted := within(key, cells)
		if !l.snug {
			wanted = l.near(key, wanted, area)
		}
		if wanted == 0 {
			continue
		}
		c, set := l.shownIn(key)
		switch set &= wanted; part {
		case ext.OpaquePass:
			set &= c.solid
		case ext.BlendedPass:
			set &^= c.solid
		case ext.SinglePass:
		}
		if set == 0 || !l.build(key, c) {
			continue
		}
		l.inner.CountVisited(bits.OnesCount64(set))
		if l.snug && set == c.inked {
			out = append(out, c.block.Records()...)
			continue
		}
		for ; set != 0; set &= set - 1 {
			if l.snug {
				out = append(out, c.record(set))
			} else {
				p := finer(key, set)
				f.sorting = append(f.sorting, placed{int32(p.X), int32(p.Y), c.record(set)})
			}
		}
	}
	slices.SortFunc(f.sorting, func(a, b placed) int {
		return l.content.CompareCells(image.Pt(int(a.x), int(a.y)), image.Pt(int(b.x), int(b.y)))
	})
	for _, p := range f.sorting {
		out = append(out, p.record)
	}
	return out
}

// near returns those of a chunk's cells whose tiles overlap an area.
func (l *Source) near(key image.Point, set uint64, area geom.Rect) (found uint64) {
	for ; set != 0; set &= set - 1 {
		p := finer(key, set)
		center := l.center(p)
		r := l.reach.Add(center)
		if r.Overlaps(area) && !r.In(area) {
			r = geom.Rect{}
			if t := l.tile(l.content.Cell(p.X, p.Y)); t != nil {
				r = t.bounds().Add(center)
			}
		}
		if r.Overlaps(area) {
			found |= set & -set
		}
	}
	return found
}

// chunksIn lists the chunks that have held a tile. The gaps of an endless map cost nothing.
func (l *Source) chunksIn(cells image.Rectangle) []image.Point {
	if cells.Empty() {
		return nil
	}
	around := func(r image.Rectangle) image.Rectangle {
		return image.Rectangle{Min: coarser(r.Min), Max: coarser(r.Max.Add(image.Pt(side-1, side-1)))}
	}
	chunks, keys := around(cells), l.stack.keys[:0]
	add := func(region image.Point, set uint64) {
		for set &= within(region, chunks); set != 0; set &= set - 1 {
			keys = append(keys, finer(region, set))
		}
	}
	if regions := around(chunks); float64(regions.Dx())*float64(regions.Dy()) <= float64(4*len(l.regions)) {
		for y := regions.Min.Y; y < regions.Max.Y; y++ {
			for x := regions.Min.X; x < regions.Max.X; x++ {
				add(image.Pt(x, y), l.regions[image.Pt(x, y)])
			}
		}
	} else {
		for region, set := range l.regions {
			add(region, set)
		}
		slices.SortFunc(keys, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	}
	l.stack.keys = keys
	return keys
}

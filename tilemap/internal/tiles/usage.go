package tiles

import (
	"image"
	"iter"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Usage records which tiles a layer uses, and where. Making one does not touch the scene.
type Usage struct {
	// Numbers has each number once, in no order.
	Numbers []uint32

	cells   map[uint32]int // how many hold each number
	regions map[image.Point]uint64
	filled  image.Rectangle
}

// NewUsage scans the non-empty cells once.
func NewUsage[N ~uint32](cells iter.Seq2[image.Point, N]) *Usage {
	u := &Usage{cells: map[uint32]int{}, regions: map[image.Point]uint64{}}
	type tally struct{ number, cells uint32 }
	var recent [1024]tally // a cache that saves nearly every cell a map lookup
	flush := func(t tally) {
		if t.cells > 0 {
			if u.cells[t.number] == 0 {
				u.Numbers = append(u.Numbers, t.number)
			}
			u.cells[t.number] += int(t.cells)
		}
	}
	var last image.Point
	for p, n := range cells {
		slot := &recent[(n^n>>22)%N(len(recent))]
		if slot.number != uint32(n) {
			flush(*slot)
			*slot = tally{number: uint32(n)}
		}
		slot.cells++
		if key := parentOf(p); key != last || len(u.regions) == 0 {
			last = key
			u.regions[parentOf(key)] |= bit(key)
		}
		if !p.In(u.filled) {
			u.filled = u.filled.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	for _, t := range &recent {
		flush(t)
	}
	return u
}

// measure works out what the tiles in use have in common, so that one that is gone costs nothing.
func (src *Source) measure() {
	was := src.shrinking()
	src.tileBounds, src.fitsCells, src.live, src.mipmapped = geom.Rect{}, src.square, false, false
	for number := range src.used {
		src.includeTile(number)
	}
	src.repaintIfSwitched(was)
	src.updateBounds()
	src.invalidateViews()
}

// includeTile updates tileBounds, fitsCells, live and mipmapped for a number's tile.
func (src *Source) includeTile(number uint32) {
	if t := src.content.Tile(number); t != nil {
		r := t.bounds()
		src.tileBounds = src.tileBounds.Union(r)
		src.fitsCells = src.fitsCells && src.fits(t, r)
		src.live = src.live || ext.Live(t.Picture.Image)
		src.mipmapped = src.stack.hasMipmaps(t.Picture) || src.mipmapped
	}
}

func (src *Source) updateBounds() {
	var bounds geom.Rect
	if !src.filled.Empty() {
		// On a staggered grid the outermost cell is at a corner, or next to one.
		first, last := src.filled.Min, src.filled.Max.Sub(image.Pt(1, 1))
		bounds = src.bounds
		for _, x := range [...]int{first.X, min(first.X+1, last.X), max(last.X-1, first.X), last.X} {
			for _, y := range [...]int{first.Y, min(first.Y+1, last.Y), max(last.Y-1, first.Y), last.Y} {
				bounds = bounds.Union(src.tileBounds.Add(src.content.CellCenter(x, y)))
			}
		}
	}
	if bounds != src.bounds {
		src.bounds = bounds
		src.layer.Extend(bounds)
	}
}

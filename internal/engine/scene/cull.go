package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// index is what a container keeps in order to find its visible children quickly.
type index struct {
	// radius is the farthest that a child extends from its position, however it is rotated.
	radius float32

	listed uint64 // the version of the children's list

	// The last answer for a whole view. It holds until a child moves or the view leaves area.
	area    geom.Rect
	view    []uint32
	version uint64

	patch        []uint32
	grid         *grid
	quietQueries int // queries since many children last moved
}

func (ct *Container) ensureIndex() *index {
	if ct.index == nil {
		s := ct.store
		ct.index = &index{listed: s.newVersion()}
		for _, address := range ct.children {
			if look := s.Look(address); look.Bits&frame.Group != 0 {
				ct.growRadius(radius(s.containers[look.Bits.Index()].outerBounds, s.drawn(address).Pos))
			} else {
				ct.growRadius(s.radiusOf(look))
			}
		}
	}
	return ct.index
}

func (ct *Container) growRadius(radius float32) {
	if ct.index != nil && radius > ct.index.radius {
		ct.index.radius = radius
	}
}

func (s *Store) radiusOf(look *frame.Look) float32 {
	if look.Bits&frame.Moving != 0 {
		return frame.Far
	}
	quad := s.quadOf(look)
	return radius(geom.Rect{Min: quad.Min.Mul(look.Scale), Max: quad.Max.Mul(look.Scale)}, geom.Vec{})
}

// radius returns the distance from a point to the farthest corner of r.
func radius(r geom.Rect, from geom.Vec) float32 {
	x := math.Abs(float64(r.Min.X+r.Max.X)/2-float64(from.X)) + math.Abs(float64(r.Max.X-r.Min.X))/2
	y := math.Abs(float64(r.Min.Y+r.Max.Y)/2-float64(from.Y)) + math.Abs(float64(r.Max.Y-r.Min.Y))/2
	return float32(math.Sqrt(x*x + y*y))
}

// childrenChanged notes that children came, went or changed their order.
func (ct *Container) childrenChanged() {
	if x := ct.index; x != nil {
		x.listed, x.version = ct.store.newVersion(), 0
	}
}

func (ct *Container) childMoved(address uint32) {
	if x := ct.index; x != nil {
		x.version = 0
		if x.grid != nil && !x.grid.evict(ct.store, address) {
			ct.dropGrid()
		}
	}
	ct.markBoundsDirty()
}

func (ct *Container) allMoved() {
	if ct.index != nil {
		ct.index.version = 0
		ct.dropGrid()
	}
	ct.addFeatures(HasRotation) // the poses were not read, so any may be rotated
	ct.markBoundsDirty()
}

// hasGrid reports whether the container has a grid. Keeping the grid valid is worth comparing each record.
func (ct *Container) hasGrid() bool { return ct.index != nil && ct.index.grid != nil }

func (ct *Container) dropGrid() {
	if x := ct.index; x != nil {
		if x.grid != nil {
			x.grid.clearEvicted(ct.store)
		}
		x.grid, x.quietQueries = nil, 0
	}
}

// visible returns, in draw order, at least the children that touch area. The version
// is not zero if the same list may be returned again.
func (s *Store) visible(ct *Container, area geom.Rect) (records []uint32, version uint64) {
	x := ct.ensureIndex()
	if len(ct.children) <= fewChildren {
		x.patch = s.sorted(ct, s.scan(x.patch[:0], ct.children, area, frame.Far))
		return x.patch, 0
	}
	fraction := s.visibleFraction(ct, area)
	if fraction > 0.7 { // letting the GPU clip the few others is cheaper than culling them
		if ct.sort == ByInsertion {
			return ct.children, x.listed
		}
		if x.version == 0 || x.area != frame.Everywhere || s.NoCachedCulling {
			x.view = s.sorted(ct, append(x.view[:0], ct.children...))
			x.area, x.version = frame.Everywhere, s.newVersion()
		}
		return x.view, x.version
	}
	size, viewSize := area.Size(), x.area.Size()
	small := size.X*size.Y*3 < viewSize.X*viewSize.Y
	if x.version != 0 && area.In(x.area) && !small && !s.NoCachedCulling {
		return x.view, x.version
	}
	if x.version != 0 && small && x.area != frame.Everywhere {
		x.patch = s.find(ct, x.patch[:0], area)
		return x.patch, 0
	}
	x.area = area.Grow(min(size.X, size.Y) / 8)
	x.view, x.version = s.find(ct, x.view[:0], x.area), s.newVersion()
	return x.view, x.version
}

// visibleFraction estimates, from a sample, the fraction of the children that touch area.
func (s *Store) visibleFraction(ct *Container, area geom.Rect) float32 {
	const samples = 32
	seen := 0
	for i := range samples {
		address := ct.children[i*len(ct.children)/samples]
		if touches(s.boundsOf(s.drawn(address), s.Look(address)), area) {
			seen++
		}
	}
	return float32(seen) / samples
}

func (s *Store) find(ct *Container, out []uint32, area geom.Rect) []uint32 {
	const gridFrom, gridAfter = 1024, 3
	x := ct.index
	x.quietQueries++
	if x.grid == nil && x.quietQueries > gridAfter && len(ct.children) >= gridFrom && !s.NoCachedCulling {
		x.grid = s.newGrid(ct.children)
	}
	if x.grid == nil {
		return s.sorted(ct, s.scan(out, ct.children, area, x.radius))
	}
	out = x.grid.find(s, out, area)
	s.sorter.sort(s, out, bySeq)
	return s.sorted(ct, out)
}

// scan appends the candidates that touch area. For most, the position alone decides.
func (s *Store) scan(out, candidates []uint32, area geom.Rect, radius float32) []uint32 {
	s.Visited += len(candidates)
	near, pages := area.Grow(radius), s.pages
	exact := radius >= frame.Far
	for _, address := range candidates {
		p := pages[address>>pageBits]
		pose := &p.drawn[address&slotMask]
		x, y := pose.Pos.X, pose.Pos.Y
		if x < near.Min.X || x > near.Max.X || y < near.Min.Y || y > near.Max.Y {
			continue
		}
		inside := !exact && x >= area.Min.X && x <= area.Max.X && y >= area.Min.Y && y <= area.Max.Y
		if inside || touches(s.boundsOf(pose, &p.look[address&slotMask]), area) {
			out = append(out, address)
		}
	}
	return out
}

func (s *Store) sorted(ct *Container, records []uint32) []uint32 {
	if ct.sort != ByInsertion {
		s.sorter.sort(s, records, ct.sort)
	}
	return records
}

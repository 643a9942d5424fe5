package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// index is what a space keeps in order to find its visible children quickly.
type index struct {
	// reach is the farthest that a child extends from its position, however it is turned.
	reach float32

	listed uint64 // the version of the children's list

	// The last answer for a whole view. It holds until a child moves or the view leaves area.
	area    geom.Rect
	view    []uint32
	version uint64

	patch []uint32
	grid  *grid
	calm  int // queries since many children last moved
}

func (sp *Space) ensureIndex() *index {
	if sp.index == nil {
		s := sp.store
		sp.index = &index{listed: s.newVersion()}
		for _, address := range sp.children {
			if look := s.Look(address); look.Bits&frame.Group != 0 {
				sp.include(reach(s.spaces[look.Bits.Index()].outer, s.drawn(address).Pos))
			} else {
				sp.include(s.reachOf(look))
			}
		}
	}
	return sp.index
}

func (sp *Space) include(reach float32) {
	if sp.index != nil && reach > sp.index.reach {
		sp.index.reach = reach
	}
}

func (s *Store) reachOf(look *frame.Look) float32 {
	if look.Bits&frame.Moving != 0 {
		return frame.Far
	}
	quad := s.quadOf(look)
	return reach(geom.Rect{Min: quad.Min.Mul(look.Scale), Max: quad.Max.Mul(look.Scale)}, geom.Vec{})
}

// reach returns the distance from a point to the farthest corner of r.
func reach(r geom.Rect, from geom.Vec) float32 {
	x := math.Abs(float64(r.Min.X+r.Max.X)/2-float64(from.X)) + math.Abs(float64(r.Max.X-r.Min.X))/2
	y := math.Abs(float64(r.Min.Y+r.Max.Y)/2-float64(from.Y)) + math.Abs(float64(r.Max.Y-r.Min.Y))/2
	return float32(math.Sqrt(x*x + y*y))
}

// relist notes that children came, went or changed their order.
func (sp *Space) relist() {
	if x := sp.index; x != nil {
		x.listed, x.version = sp.store.newVersion(), 0
	}
}

func (sp *Space) childMoved(address uint32) {
	if x := sp.index; x != nil {
		x.version = 0
		if x.grid != nil && !x.grid.loosen(sp.store, address) {
			sp.dropGrid()
		}
	}
	sp.markStale()
}

func (sp *Space) allMoved() {
	if sp.index != nil {
		sp.index.version = 0
		sp.dropGrid()
	}
	sp.addFeatures(HasTurned) // for all that is known
	sp.markStale()
}

// mostlyStill reports whether the space has a grid, which is worth the care of finding who moved.
func (sp *Space) mostlyStill() bool { return sp.index != nil && sp.index.grid != nil }

func (sp *Space) dropGrid() {
	if x := sp.index; x != nil {
		if x.grid != nil {
			x.grid.tighten(sp.store)
		}
		x.grid, x.calm = nil, 0
	}
}

// visible returns, in draw order, at least the children that touch area. The version
// is not zero if the same list may be returned again.
func (s *Store) visible(sp *Space, area geom.Rect) (records []uint32, version uint64) {
	x := sp.ensureIndex()
	if len(sp.children) <= fewChildren {
		x.patch = s.sorted(sp, s.scan(x.patch[:0], sp.children, area, frame.Far))
		return x.patch, 0
	}
	share := s.visibleShare(sp, area)
	if share > 0.7 { // the GPU clips the few others for less than it costs to find them
		if sp.sort == ByInsertion {
			return sp.children, x.listed
		}
		if x.version == 0 || x.area != frame.Everywhere || s.NoCachedCulling {
			x.view = s.sorted(sp, append(x.view[:0], sp.children...))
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
		x.patch = s.find(sp, x.patch[:0], area)
		return x.patch, 0
	}
	x.area = area.Grow(min(size.X, size.Y) / 8)
	x.view, x.version = s.find(sp, x.view[:0], x.area), s.newVersion()
	return x.view, x.version
}

// visibleShare estimates, from a sample, the share of the children that touch area.
func (s *Store) visibleShare(sp *Space, area geom.Rect) float32 {
	const samples = 32
	seen := 0
	for i := range samples {
		address := sp.children[i*len(sp.children)/samples]
		if touches(s.boundsOf(s.drawn(address), s.Look(address)), area) {
			seen++
		}
	}
	return float32(seen) / samples
}

func (s *Store) find(sp *Space, out []uint32, area geom.Rect) []uint32 {
	const gridFrom, calmQueries = 1024, 3
	x := sp.index
	if x.calm++; x.grid == nil && x.calm > calmQueries && len(sp.children) >= gridFrom && !s.NoCachedCulling {
		x.grid = s.newGrid(sp.children)
	}
	if x.grid == nil {
		return s.sorted(sp, s.scan(out, sp.children, area, x.reach))
	}
	out = x.grid.find(s, out, area)
	s.sorter.sort(s, out, bySeq)
	return s.sorted(sp, out)
}

// scan appends the candidates that touch area. Most are settled by their position alone.
func (s *Store) scan(out, candidates []uint32, area geom.Rect, reach float32) []uint32 {
	s.Visited += len(candidates)
	near, pages := area.Grow(reach), s.pages
	exact := reach >= frame.Far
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

func (s *Store) sorted(sp *Space, records []uint32) []uint32 {
	if sp.sort != ByInsertion {
		s.sorter.sort(s, records, sp.sort)
	}
	return records
}

package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// query is a part of a layer to look in.
type query struct {
	area geom.Rect
	// view is what the camera around area shows, or area itself.
	view geom.Rect
	// margin is how far outside a clip a record may lie and still paint inside it.
	margin float32
	// drawing means that area already holds what filters read. Otherwise it is where their results are looked at.
	drawing bool
}

func queryFor(projection frame.Projection, box frame.Box) query {
	area := projection.Area(box)
	return query{area: area, view: area, margin: 2 / projection.Scale}
}

// everything is the query that culls nothing.
var everything query

// unbounded holds even what is scaled beyond frame.Everywhere.
var unbounded = geom.Rect{Min: geom.V(math.Inf(-1), math.Inf(-1)), Max: geom.V(math.Inf(1), math.Inf(1))}

// inner returns the query for a group, given q's area in the coordinates of the group's parent.
// One that lies wholly inside needs no culling.
func (q *query) inner(group *Container, area geom.Rect) *query {
	if group.outer.features&frame.HasClip == 0 && group.outer.bounds.In(area) {
		return &everything
	}
	return q
}

// areaIn returns the query's area in a container's own coordinates.
func (q *query) areaIn(ct *Container) geom.Rect {
	if q == &everything {
		return unbounded
	}
	if ct.under != nil && !q.drawing {
		return ct.local(q.area.Grow(ct.under.reach), q.margin)
	}
	return ct.local(q.area, q.margin)
}

// within returns q as a part of the first of a layer's views that holds it.
func (q query) within(tree *Tree) query {
	for i := range tree.Watchers {
		w := &tree.Watchers[i]
		if view := w.Projection.Area(w.Box); q.area.In(view) {
			q.view = view
			break
		}
	}
	return q
}

// local returns the part of an area that the container's clip leaves, in its own coordinates.
func (ct *Container) local(area geom.Rect, margin float32) geom.Rect {
	if ct.clip != frame.Everywhere {
		clip := ct.clip.Grow(margin)
		if !touches(area, clip) || ct.clip.Empty() {
			return noBounds
		}
		area = geom.Rect{Min: clip.Clamp(area.Min), Max: clip.Clamp(area.Max)}
	}
	if ct.world == frame.Identity {
		return area
	}
	inverse, ok := ct.world.Inverse()
	if !ok {
		return noBounds
	}
	return inverse.Bounds(area)
}

// visible returns, in draw order, at least the children that touch area, which is q's in the container's
// coordinates. The list is valid until the stack shrinks. The version is not zero if the same list may be returned again.
func (s *Store) visible(ct *Container, area geom.Rect, q *query) (records []uint32, version uint64) {
	from, all := len(s.stack), ct.content.bounds.In(area)
	if len(ct.children) <= fewChildren {
		if all && ct.sort == ByInsertion {
			return ct.children, 0
		}
		s.stack = s.scan(s.stack, ct.children, area, frame.Far, 0)
		return s.sorted(ct, s.stack[from:]), 0
	}
	x := ct.ensureIndex()
	if all {
		return s.everyChild(ct)
	}
	view := ct.local(q.view, q.margin)
	patch := 3*areaOf(area) < areaOf(view) || areaOf(area) == 0
	if !patch && s.mostlyTouch(ct, area) { // letting the GPU clip the few others is cheaper than culling them
		return s.everyChild(ct)
	}
	ct.chargeScan()
	if patch {
		ct.charge(len(x.view))
	}
	if patch && x.bvh != nil {
		s.stack = x.bvh.find(s.stack, rootNode, area, 0)
		return s.inDrawOrder(ct, s.stack[from:]), 0
	}
	if x.version == 0 || !view.In(x.area) || 3*areaOf(view) < areaOf(x.area) || s.NoCachedCulling {
		size := view.Size()
		s.listView(ct, view.Grow(min(size.X, size.Y)/8))
	}
	s.reviseView(ct)
	if !patch {
		return x.view, x.version
	}
	if ct.scansInChunks() && len(ct.children) <= 2*len(x.view) { // which takes half the time for each
		s.stack = s.scanBatch(s.stack, ct, area, 1)
		return s.sorted(ct, s.stack[from:]), 0
	}
	s.stack = s.scan(s.stack, x.view, area, x.radius, 0)
	return s.stack[from:], 0
}

func (s *Store) everyChild(ct *Container) (records []uint32, version uint64) {
	x := ct.index
	if ct.sort == ByInsertion {
		return ct.children, x.listed
	}
	if x.version == 0 || x.area != frame.Everywhere || s.NoCachedCulling {
		s.listView(ct, frame.Everywhere)
	}
	s.reviseView(ct)
	return x.view, x.version
}

// mostlyTouch estimates, from a sample, whether most children touch area.
func (s *Store) mostlyTouch(ct *Container, area geom.Rect) bool {
	const samples, mostMisses = 32, 9
	misses := 0
	for i := 0; i < samples && misses <= mostMisses; i++ {
		// The square keeps the sample from falling in step with a pattern among the children.
		address := ct.children[(i*len(ct.children)/samples+i*i)%len(ct.children)]
		if !s.matches(address, area, 0) {
			misses++
		}
	}
	return misses <= mostMisses
}

// matching pushes the children that touch area and have one of the features on the stack, in no order.
func (s *Store) matching(ct *Container, area geom.Rect, features frame.Features) {
	if len(ct.children) <= fewChildren {
		s.stack = s.scan(s.stack, ct.children, area, frame.Far, features)
		return
	}
	x := ct.ensureIndex()
	ct.chargeScan()
	if x.bvh != nil {
		s.stack = x.bvh.find(s.stack, rootNode, area, features)
	} else {
		s.stack = s.scan(s.stack, ct.children, area, x.radius, features)
	}
}

// scan appends the candidates that match, given their radius. For most, the position alone decides.
func (s *Store) scan(out, candidates []uint32, area geom.Rect, radius float32, features frame.Features) []uint32 {
	s.Visited += len(candidates)
	near, pages := area.Grow(radius), s.pages
	if !(radius < frame.Far) {
		near = noBounds
	}
	inner := area
	if features&onlyDue == 0 && (features != 0 || !(radius < frame.Far)) { // an animation that is stepped in vain does no harm
		inner = noBounds
	}
	for _, address := range candidates {
		p := pages[address>>pageBits]
		x, y := p.drawn[address&slotMask].Pos.X, p.drawn[address&slotMask].Pos.Y
		if x < near.Min.X || x > near.Max.X || y < near.Min.Y || y > near.Max.Y || features&onlyDue != 0 && !p.mayBeDue(address&slotMask) {
			continue
		}
		if x >= inner.Min.X && x <= inner.Max.X && y >= inner.Min.Y && y <= inner.Max.Y {
			out = append(out, address)
		} else if s.matches(address, area, features) {
			out = append(out, address)
		}
	}
	return out
}

func (s *Store) matches(address uint32, area geom.Rect, features frame.Features) bool {
	if bits := s.drawnLook(address).Bits; bits&(frame.Group|frame.Hidden) == frame.Group {
		return s.containers[bits.Index()].outer.matches(area, features)
	}
	own := s.summaryOf(address)
	return own.matches(area, features)
}

// inDrawOrder sorts children that are in no order.
func (s *Store) inDrawOrder(ct *Container, records []uint32) []uint32 {
	s.sorter.sort(s, records, records, bySeq)
	return s.sorted(ct, records)
}

// sorted sorts children that are in the order of insertion.
func (s *Store) sorted(ct *Container, records []uint32) []uint32 {
	if ct.sort != ByInsertion {
		s.sorter.sort(s, records, records, ct.sort)
	}
	return records
}

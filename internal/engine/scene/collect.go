package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Segment is a run of records in draw order.
type Segment struct {
	Records []uint32
	version uint64 // if not zero, equal versions hold equal records
	// HasGroups is true if some of the records are isolated groups.
	HasGroups bool
}

// List is the result of Collect. Long runs are not copied into it, and so cost
// nothing while they stay the same.
type List struct {
	Segments  []Segment
	short     []uint32
	start     int
	hasGroups bool // from start on
}

func (l *List) addLong(records []uint32, version uint64) {
	l.cut()
	l.Segments = append(l.Segments, Segment{Records: records, version: version})
}

func (l *List) cut() {
	if l.start < len(l.short) {
		l.Segments = append(l.Segments, Segment{Records: l.short[l.start:], HasGroups: l.hasGroups})
		l.start, l.hasGroups = len(l.short), false
	}
}

// Collect lists, in draw order, at least the records of a layer that touch a box, and has their images
// placed in the atlas. It may include hidden ones. The result is valid until the next call.
func (s *Store) Collect(tree *Tree, projection frame.Projection, box frame.Box, pass Pass) []Segment {
	q := queryFor(projection, box)
	q.drawing = true
	return s.collectTree(tree, q, pass)
}

func (s *Store) collectTree(tree *Tree, q query, pass Pass) []Segment {
	l := &s.list
	l.Segments, l.short, l.start = l.Segments[:0], l.short[:0], 0
	s.drawing = q.drawing
	switch {
	case s.NoCulling:
		s.collect(tree.root, &everything, pass)
	case touches(tree.Extent(), q.area):
		q = q.within(tree)
		s.collect(tree.root, &q, pass)
	}
	l.cut()
	return l.Segments
}

func (s *Store) collect(ct *Container, q *query, pass Pass) {
	if !ct.shown {
		return
	}
	if ct.isolated && s.drawing {
		if pass != OpaquePass {
			s.list.short, s.list.hasGroups = append(s.list.short, ct.address), true
		}
		return
	}
	area := q.areaIn(ct)
	if !touches(ct.content.bounds, area) {
		return
	}
	if ct.source != nil {
		s.list.short = ct.source.Collect(s.list.short, geom.Rect{Min: frame.Everywhere.Clamp(area.Min), Max: frame.Everywhere.Clamp(area.Max)}, pass)
		return
	}
	from := len(s.stack)
	records, version := s.drawable(ct, area, q)
	switch {
	case len(ct.groups) > 0 && ct.sort == ByY && s.collectInterleaved(records, area, q):
	case len(ct.groups) > 0:
		for _, address := range records {
			s.collectChild(address, area, q)
		}
	case version != 0 && len(records) > chunkSize:
		s.list.addLong(records, version)
	default:
		s.list.short = append(s.list.short, records...)
	}
	s.stack = s.stack[:from]
}

// drawable is visible, and also asks for the children's images.
func (s *Store) drawable(ct *Container, area geom.Rect, q *query) (records []uint32, version uint64) {
	records, version = s.visible(ct, area, q)
	if !ct.waiting || s.waiting == 0 || version != 0 && ct.index.placed == version {
		return records, version
	}
	for _, address := range records {
		if bits := s.Look(address).Bits; bits&(frame.Group|frame.Hidden) == 0 {
			s.want(bits.Index())
		}
	}
	// A hidden child makes the container wait again as it is shown.
	ct.waiting = len(records) < len(ct.children)
	if version != 0 {
		ct.index.placed = version
	}
	return records, version
}

func (ct *Container) noteWaiting() {
	ct.waiting = true
	if ct.index != nil {
		ct.index.placed = 0
	}
}

func (s *Store) collectChild(address uint32, area geom.Rect, q *query) {
	if bits := s.Look(address).Bits; bits&frame.Group != 0 {
		group := s.containers[bits.Index()]
		q = q.inner(group, area)
		if q == &everything && group.isPlainList() {
			s.list.short = append(s.list.short, group.children...)
		} else {
			s.collect(group, q, SinglePass)
		}
	} else {
		s.list.short = append(s.list.short, address)
	}
}

// isPlainList reports whether a group's children can be drawn just as they are listed, as a character's parts can.
func (ct *Container) isPlainList() bool {
	return ct.shown && !ct.isolated && !ct.waiting && ct.sort == ByInsertion && len(ct.groups) == 0 && len(ct.children) <= chunkSize
}

// Pick calls visit for each record under a point of the layer, from the top down,
// until it returns true. An item of a batch is given as the batch. The scene must be synced.
func (s *Store) Pick(tree *Tree, at geom.Vec, visit func(Ref) bool) bool {
	point := geom.Rect{Min: at, Max: at}
	segments := s.collectTree(tree, query{area: point, view: point}, SinglePass)
	for i := len(segments) - 1; i >= 0; i-- {
		records := segments[i].Records
		for j := len(records) - 1; j >= 0; j-- {
			if ref, ok := s.hit(records[j], at); ok && visit(ref) {
				return true
			}
		}
	}
	return false
}

func (s *Store) hit(address uint32, at geom.Vec) (Ref, bool) {
	look := s.Look(address)
	ct := s.containers[look.Parent]
	if look.Bits&(frame.Hidden|frame.Moving) != 0 || ct.source != nil || !ct.clip.Contains(at) || s.MaskAround(address) != 0 {
		return Ref{}, false
	}
	if ct.meshFeatures != 0 {
		inverse, ok := ct.world.Inverse()
		return ct.Ref(), ok && s.meshes.covers(look, inverse.Apply(at))
	}
	matrix := ct.world.Times(localMatrix(s.drawn(address), look))
	inverse, ok := matrix.Inverse()
	if !ok || !s.quadOf(look).Contains(inverse.Apply(at)) {
		return Ref{}, false
	}
	for outer := ct; outer.id != 0; outer = s.containers[s.Look(outer.address).Parent] {
		if outer.Unpickable {
			return Ref{}, false
		}
	}
	if s.hits != nil && !s.hits.covers(s, address, inverse.Apply(at)) {
		return Ref{}, false
	}
	if ct.batch != nil {
		return ct.Ref(), true
	}
	return s.ref(address), true
}

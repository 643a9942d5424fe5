package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Segment is a run of records in draw order.
type Segment struct {
	Records []uint32
	version uint64 // if not zero, equal versions hold equal records
}

// List is the result of Collect. Long runs are not copied into it, and so cost
// nothing while they stay the same.
type List struct {
	Segments []Segment
	short    []uint32
	start    int
}

func (l *List) addLong(records []uint32, version uint64) {
	l.cut()
	l.Segments = append(l.Segments, Segment{records, version})
}

func (l *List) cut() {
	if l.start < len(l.short) {
		l.Segments = append(l.Segments, Segment{Records: l.short[l.start:]})
		l.start = len(l.short)
	}
}

// Collect lists, in draw order, at least the records of a layer that touch area.
// It may include hidden ones. The result is valid until the next call.
func (s *Store) Collect(tree *Tree, area geom.Rect, pass Pass) []Segment {
	l := &s.list
	l.Segments, l.short, l.start = l.Segments[:0], l.short[:0], 0
	if s.NoCulling {
		area = frame.Everywhere
	}
	if touches(tree.Extent(), area) {
		s.collect(tree.root, area, pass)
	}
	l.cut()
	return l.Segments
}

// maxUnculled is the most children that are listed without culling them.
const maxUnculled = 16

func (s *Store) collect(ct *Container, area geom.Rect, pass Pass) {
	if !ct.shown {
		return
	}
	records, version := ct.children, uint64(0)
	if len(records) > maxUnculled || ct.sort != ByInsertion || ct.source != nil || ct.groups > 0 {
		inverse, ok := ct.world.Inverse()
		if !ok {
			return
		}
		local := inverse.Bounds(area)
		if ct.source != nil {
			s.list.short = ct.source.Collect(s.list.short, local, pass)
			return
		}
		records, version = s.visible(ct, local)
	}
	switch {
	case ct.groups > 0 && ct.sort == ByY && s.collectInterleaved(records, area):
	case ct.groups > 0:
		for _, address := range records {
			s.collectChild(address, area)
		}
	case len(records) > fewChildren:
		s.list.addLong(records, version)
	default:
		s.list.short = append(s.list.short, records...)
	}
}

func (s *Store) collectChild(address uint32, area geom.Rect) {
	if bits := s.Look(address).Bits; bits&frame.Group != 0 {
		s.collect(s.containers[bits.Index()], area, SinglePass)
	} else {
		s.list.short = append(s.list.short, address)
	}
}

// Pick calls visit for each record under a point of the layer, from the top down,
// until it returns true. An item of a batch is given as the batch. The scene must be synced.
func (s *Store) Pick(tree *Tree, at geom.Vec, visit func(Ref) bool) bool {
	segments := s.Collect(tree, geom.Rect{Min: at, Max: at}, SinglePass)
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
	if look.Bits&(frame.Hidden|frame.Moving) != 0 || ct.source != nil || !ct.clip.Contains(at) {
		return Ref{}, false
	}
	matrix := ct.world.Times(localMatrix(s.drawn(address), look))
	inverse, ok := matrix.Inverse()
	if !ok || !s.quadOf(look).Contains(inverse.Apply(at)) {
		return Ref{}, false
	}
	if ct.batch != nil {
		return ct.Ref(), true
	}
	return s.ref(address), true
}

package scene

import (
	"math/bits"
	"sort"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// listView lists the children that touch an area in the container's index, in draw order.
func (s *Store) listView(ct *Container, area geom.Rect) {
	x, view, parts := ct.index, ct.index.view[:0], ct.Parts()
	x.area, x.version, x.moved = area, s.newVersion(), x.moved[:0]
	switch {
	case area == frame.Everywhere && parts == 1 && ct.sort != ByInsertion:
		x.view = resized(view, len(ct.children))
		s.sorter.sort(s, x.view, ct.children, ct.sort)
		return
	case area == frame.Everywhere:
		view = resized(view, len(ct.children)/parts)
		for i := range view {
			view[i] = ct.children[i*parts]
		}
	case x.bvh != nil:
		view, parts = x.bvh.find(view, rootNode, area, 0), 1
		s.sorter.sort(s, view, view, bySeq)
	case ct.scansInChunks():
		view = s.scanBatch(view, ct, area, parts)
	default:
		view, parts = s.scan(view, ct.children, area, x.radius, 0), 1
	}
	x.view = ct.withParts(s.sorted(ct, view), parts)
}

func (ct *Container) scansInChunks() bool { return ct.batch != nil && ct.index.radius < frame.Far }

// scanBatch is scan for all of a batch, a chunk at a time. Of an item's parts it lists the first.
func (s *Store) scanBatch(out []uint32, ct *Container, area geom.Rect, parts int) []uint32 {
	n, near := len(ct.children), area.Grow(ct.index.radius)
	s.Visited += n
	var firstParts uint64
	for i := 0; i < chunkSize; i += parts {
		firstParts |= 1 << i
	}
	for from := 0; from < n; from += chunkSize {
		first := ct.children[from]
		poses := (*vector.Chunk)(s.page(first).drawn[first&slotMask:])
		which := vector.Within(poses, near) & (firstParts << ((parts - from%parts) % parts)) & (1<<min(n-from, chunkSize) - 1)
		if which == 0 {
			continue
		}
		for inside := vector.Within(poses, area); which != 0; which &= which - 1 {
			i := bits.TrailingZeros64(which)
			if inside>>i&1 != 0 || s.anyMatches(ct.children[from+i:][:parts], area) {
				out = append(out, first+uint32(i))
			}
		}
	}
	return out
}

func (s *Store) anyMatches(records []uint32, area geom.Rect) bool {
	for _, address := range records {
		if s.matches(address, area, 0) {
			return true
		}
	}
	return false
}

// revisionCost is what moving one child within the last view costs, in children that are listed and sorted anew.
const revisionCost = 64

// noteMoved notes that the view has yet to follow some records, which are bits counted from first.
func (x *index) noteMoved(first uint32, which uint64, children int) {
	if (len(x.moved)+bits.OnesCount64(which))*revisionCost > children {
		x.version = 0
	}
	for ; which != 0 && x.version != 0; which &= which - 1 {
		x.moved = append(x.moved, first+uint32(bits.TrailingZeros64(which)))
	}
}

// reviseView takes the moved children out of the last view, and merges them in again. The others keep their order.
func (s *Store) reviseView(ct *Container) {
	x := ct.index
	if len(x.moved) == 0 {
		return
	}
	from := len(s.stack)
	kept, moved := s.withoutMoved(x.view, x.moved)
	if x.area == frame.Everywhere {
		s.stack = append(s.stack, moved...)
	} else {
		s.stack = s.scan(s.stack, moved, x.area, frame.Far, 0)
	}
	moved = s.inDrawOrder(ct, s.stack[from:])
	end := len(kept)
	view := reserve(kept, len(moved))[:end+len(moved)]
	for i := len(moved) - 1; i >= 0; i-- {
		at := s.placeAmong(view[:end], moved[i], ct.sort)
		copy(view[at+i+1:], view[at:end])
		view[at+i], end = moved[i], at
	}
	x.view, x.version, x.moved, s.stack = view, s.newVersion(), x.moved[:0], s.stack[:from]
}

// withoutMoved removes the moved records from a view, and the repeats from among them. It also removes
// the holes, which have no Seq to be compared by.
func (s *Store) withoutMoved(view, moved []uint32) (kept, distinct []uint32) {
	s.marks = resized(s.marks, int(s.usedChunks))
	marks := s.marks
	kept, distinct = view[:0], moved[:0]
	for _, address := range moved {
		if word, bit := &marks[address>>chunkBits], uint64(1)<<(address%chunkSize); *word&bit == 0 {
			*word, distinct = *word|bit, append(distinct, address)
		}
	}
	for _, address := range view {
		if marks[address>>chunkBits]>>(address%chunkSize)&1 == 0 && address != hole {
			kept = append(kept, address)
		}
	}
	for _, address := range distinct {
		marks[address>>chunkBits] = 0
	}
	return kept, distinct
}

// placeAmong returns how many of some sorted records are drawn before another.
func (s *Store) placeAmong(records []uint32, address uint32, by Sort) int {
	if by == ByInsertion {
		by = bySeq
	}
	key, seq := s.sortKey(address, by), s.Look(address).Seq
	return sort.Search(len(records), func(i int) bool {
		other := s.sortKey(records[i], by)
		return other > key || other == key && s.Look(records[i]).Seq > seq
	})
}

package scene

import (
	"cmp"
	"slices"
	"sort"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// queue is a batch's visible items, waiting for their turn among the batch's siblings.
type queue struct {
	items []uint32
	shift float32 // from their depth to the parent's
	seq   uint32  // of the batch, for ties
}

// interleaves reports whether a child is a batch whose items sort one by one among its
// siblings, so that a crowd can walk behind a tree. Both must sort by y, and the batch
// must be neither rotated nor scaled.
func (s *Store) interleaves(address uint32) bool {
	look := s.Look(address)
	if look.Bits&frame.Group == 0 {
		return false
	}
	inner := s.containers[look.Bits.Index()]
	return inner.batch != nil && inner.sort == ByY && inner.shown && !inner.isolated && look.Scale == geom.Vec{X: 1, Y: 1} && s.drawn(address).Rotation == 0
}

func (s *Store) depth(address uint32) float32 { return s.Look(address).Z + s.drawn(address).Pos.Y }

// collectInterleaved lists the visible children of a container that sorts by y, if any of them interleaves.
func (s *Store) collectInterleaved(children []uint32, area geom.Rect, q *query) bool {
	if len(children) < 2 || !slices.ContainsFunc(children, s.interleaves) {
		return false
	}
	var room [4]queue
	queues := room[:0]
	for _, address := range children {
		if !s.interleaves(address) {
			continue
		}
		inner := s.containers[s.Look(address).Bits.Index()]
		if local := q.areaIn(inner); touches(inner.content.bounds, local) {
			items, _ := s.drawable(inner, local, q)
			queues = append(queues, queue{items, s.depth(address), s.Look(address).Seq})
		}
	}
	for _, address := range children {
		if !s.interleaves(address) {
			s.drain(queues, turn{s.depth(address), s.Look(address).Seq})
			s.collectChild(address, area, q)
		}
	}
	s.drain(queues, turn{frame.Far, 0})
	return true
}

// turn is a place in the order of a container's children.
type turn struct {
	depth float32
	seq   uint32
}

// before puts NaN first, as the sort does. An item at that depth must not hold up the others.
func (t turn) before(u turn) bool {
	return cmp.Or(cmp.Compare(t.depth, u.depth), cmp.Compare(t.seq, u.seq)) < 0
}

func (s *Store) turnOf(q *queue, i int) turn { return turn{s.depth(q.items[i]) + q.shift, q.seq} }

// drain lists, in order, the waiting items that come before a turn.
func (s *Store) drain(queues []queue, end turn) {
	for {
		var first *queue
		least, next := end, end
		for i := range queues {
			if q := &queues[i]; len(q.items) > 0 {
				if head := s.turnOf(q, 0); head.before(least) {
					first, least, next = q, head, least
				} else if head.before(next) {
					next = head
				}
			}
		}
		if first == nil {
			return
		}
		n := s.itemsBefore(first, next)
		s.list.short, first.items = append(s.list.short, first.items[:n]...), first.items[n:]
	}
}

// itemsBefore counts the items that come before a turn, given that the first does. It doubles its stride, so
// a short run is found as quickly as by looking at each.
func (s *Store) itemsBefore(q *queue, end turn) int {
	low, high := 1, 1
	for high < len(q.items) && s.turnOf(q, high).before(end) {
		low, high = high+1, 2*high+1
	}
	return low + sort.Search(min(high, len(q.items))-low, func(i int) bool { return !s.turnOf(q, low+i).before(end) })
}

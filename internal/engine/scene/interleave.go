package scene

import (
	"slices"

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
			s.drain(queues, s.depth(address), s.Look(address).Seq)
			s.collectChild(address, area, q)
		}
	}
	s.drain(queues, frame.Far, 0)
	return true
}

// drain lists, in order, the waiting items that come before a depth and a Seq.
func (s *Store) drain(queues []queue, depth float32, seq uint32) {
	for {
		var first *queue
		least, leastSeq := depth, seq
		for i := range queues {
			if q := &queues[i]; len(q.items) > 0 {
				// An item whose depth is NaN is not drawn, and must not hold up the others.
				if d := s.depth(q.items[0]) + q.shift; !(d >= least) || d == least && q.seq < leastSeq {
					first, least, leastSeq = q, d, q.seq
				}
			}
		}
		if first == nil {
			return
		}
		s.list.short, first.items = append(s.list.short, first.items[0]), first.items[1:]
	}
}

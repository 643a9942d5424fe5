package scene

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Watch marks a record that needs work only while it is in view, so that a search finds it then.
type Watch struct {
	// Kind is HasAnimation for a sprite, and HasExposeHook for a group.
	Kind frame.Features
	// Reach is, for a sprite, the least and the greatest size of the images that it will show.
	// For a group it is an area, in its own coordinates, that counts as painted by it.
	Reach geom.Rect
	// Due is when an animation needs its next frame, on Clock.
	Due   time.Duration
	Clock *loop.Clock
	// Owner is told when the record is removed or gets another watch.
	Owner interface{ Unwatched() }
}

// player is the Owner of an animation's watch.
type player interface{ Image() *Image }

func (s *Store) playerAt(address uint32) player {
	if w := s.watchAt(address); w != nil && w.Kind == HasAnimation {
		return w.Owner.(player)
	}
	return nil
}

// quad returns the rectangle, in a sprite's own coordinates, around all the images that it will show.
func (w *Watch) quad(look *frame.Look) geom.Rect {
	return enclose(quadAround(look, w.Reach.Min), quadAround(look, w.Reach.Max))
}

// Watch returns the record's watch, or nil.
func (r Ref) Watch() *Watch { return r.Store().watchAt(r.Address()) }

// SetWatch replaces the record's watch. Nil ends it.
func (r Ref) SetWatch(w *Watch) {
	s, address := r.Store(), r.Address()
	if w == nil && s.watchAt(address) == nil {
		return
	}
	s.unwatch(address)
	if r.page.watch == nil {
		r.page.watch = new([pageSize]*Watch)
	}
	r.page.watch[r.slot] = w
	s.reclassified = append(s.reclassified, address)
}

// SetReach changes the reach of a group's watch, and repaints the new one.
func (r Ref) SetReach(reach geom.Rect) {
	if w := r.Watch(); w.Reach != reach {
		s := r.Store()
		w.Reach, s.reclassified = reach, append(s.reclassified, r.Address())
		if !reach.Empty() {
			r.Container().Repaint(reach)
		}
	}
}

func (s *Store) watchAt(address uint32) *Watch {
	if all := s.page(address).watch; all != nil {
		return all[address&slotMask]
	}
	return nil
}

func (s *Store) unwatch(address uint32) {
	if w := s.watchAt(address); w != nil {
		s.page(address).watch[address&slotMask] = nil
		w.Owner.Unwatched()
	}
}

// Animated appends the watches of the animated sprites that the user sees, or only of those that are due.
func (s *Store) Animated(out []*Watch, due bool) []*Watch {
	features := HasAnimation
	if due {
		features |= onlyDue
	}
	s.searchOnscreen(features, func(address uint32) { out = s.appendWatch(out, address) })
	return out
}

// mayBeDue is a quick test that every record passes which a search with onlyDue wants.
func (p *page) mayBeDue(slot uint32) bool {
	if p.watch != nil {
		if w := p.watch[slot]; w != nil && w.Clock != nil {
			return w.Clock.Now() >= w.Due && p.look[slot].Bits&frame.Hidden == 0
		}
	}
	return p.look[slot].Bits&frame.Group != 0
}

// Exposed appends the watches of the groups with an expose hook that the next frame repaints. One may be listed twice.
func (s *Store) Exposed(out []*Watch) []*Watch {
	for _, tree := range s.trees {
		if tree.Features()&HasExposeHook == 0 {
			continue
		}
		for _, w := range tree.Watchers {
			if !w.Onscreen {
				continue
			}
			for _, box := range w.Damage.Boxes() {
				if box = box.Grow(w.Spread.Pixels).Intersect(w.Box); !box.Empty() {
					for _, address := range s.Search(tree, w.Projection, box, HasExposeHook) {
						out = s.appendWatch(out, address)
					}
				}
			}
		}
	}
	return out
}

func (s *Store) appendWatch(out []*Watch, address uint32) []*Watch {
	if w := s.watchAt(address); w != nil { // it may have ended since the last Sync
		return append(out, w)
	}
	return out
}

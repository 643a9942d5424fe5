package scene

import "github.com/drowse-engine/drowse/geom"

// arrangement is a container's sort and clip. No record holds them, so they are compared on their own.
type arrangement struct {
	of   *Container
	sort Sort
	clip geom.Rect
}

// saveArrangement keeps the sort and the clip as they were drawn, before one of them is set.
func (ct *Container) saveArrangement() {
	if !ct.rearranged {
		ct.rearranged = true
		ct.store.rearranged = append(ct.store.rearranged, arrangement{ct, ct.sort, ct.ownClip})
	}
}

func (a arrangement) outdated() bool { return a.sort != a.of.sort || a.clip != a.of.ownClip }

func (s *Store) syncArrangements() {
	for _, before := range s.rearranged {
		before.of.rearranged = false
		if before.outdated() {
			before.of.invalidate()
		}
	}
	s.rearranged = emptied(s.rearranged)
}

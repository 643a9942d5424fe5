package scene

import "github.com/drowse-engine/drowse/internal/engine/frame"

// liveFeatures are those of the records that a source lists in its LivePass.
const liveFeatures = HasFlipbooks | HasTextures

// Search returns the records and groups of a layer that may touch a box and have one of the features,
// in no order. It passes by those that have none. The result is valid until the next call.
func (s *Store) Search(tree *Tree, projection frame.Projection, box frame.Box, features frame.Features) []uint32 {
	s.found = s.found[:0]
	if q := queryFor(projection, box); touches(tree.Extent(), q.area) {
		s.search(tree.root, &q, features)
	}
	if projection.Rotation.Slanted() {
		s.rotating.narrow(s, projection, box)
	}
	return s.found
}

func (s *Store) search(ct *Container, q *query, features frame.Features) {
	// A source learns its features as it builds records, which is too late for a texture to be drawn first.
	inside := ct.content.features&features != 0 || ct.source != nil && features&HasTextures != 0
	if !ct.shown || !inside && ct.own&features == 0 {
		return
	}
	area := q.areaIn(ct)
	if !touches(ct.content.bounds, area) {
		return
	}
	if ct.own&features != 0 {
		s.found = append(s.found, ct.address)
	}
	if !inside {
		return
	}
	from := len(s.stack)
	switch {
	case ct.source == nil:
		s.matching(ct, area, features)
	case features&^liveFeatures == 0:
		s.stack = ct.source.Collect(s.stack, area, LivePass)
	default:
		s.stack = ct.source.Collect(s.stack, area, SinglePass)
	}
	for _, address := range s.stack[from:] {
		pose, look := s.drawn(address), s.drawnLook(address)
		switch {
		case look.Bits&frame.Group != 0:
			group := s.containers[look.Bits.Index()]
			s.search(group, q.inner(group, area), features)
		case pose.Tint >= frame.Transparent:
		case ct.source == nil || s.featuresOf(pose, look)&features != 0 && touches(s.boundsOf(address, pose, look), area):
			s.found = append(s.found, address)
		}
	}
	s.stack = s.stack[:from]
}

// searchOnscreen calls visit for what Search finds in every view that the user sees.
func (s *Store) searchOnscreen(features frame.Features, visit func(address uint32)) {
	for _, tree := range s.trees {
		if tree.Features()&features == 0 {
			continue
		}
		for _, w := range tree.Watchers {
			if w.Onscreen {
				for _, address := range s.Search(tree, w.Projection, w.Box, features) {
					visit(address)
				}
			}
		}
	}
}

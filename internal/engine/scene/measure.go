package scene

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// markStale lists ct, and so its ancestors, for measure.
func (ct *Container) markStale() {
	if ct.stale || ct.id == 0 {
		return
	}
	parent := ct.store.containers[ct.store.Look(ct.address).Parent]
	ct.stale, ct.nextStale, parent.firstStale = true, parent.firstStale, ct
	parent.markStale()
}

// markContentStale notes that a child of ct has changed.
func (ct *Container) markContentStale() {
	if !ct.contentStale && ct.id != 0 {
		ct.contentStale = true
		ct.markStale()
	}
}

// reviewLater has a later Sync measure the container, though nothing in it changes.
func (ct *Container) reviewLater() {
	if !ct.inReview {
		ct.inReview = true
		ct.store.review = append(ct.store.review, ct)
	}
}

// reviewContainers lists for measure the containers whose index is due, and the crowds that have come to rest.
func (s *Store) reviewContainers() {
	waiting := s.review[:0]
	for _, ct := range s.review {
		switch {
		case ct.gone:
		case ct.unmeasured && ct.isCrowd() && (ct.index == nil || !ct.paysForBVH()):
			waiting = append(waiting, ct)
		default:
			ct.inReview = false
			ct.markStale()
		}
	}
	clear(s.review[len(waiting):])
	s.review = waiting
}

// measureBelow brings the summaries of the stale containers in ct up to date.
func (s *Store) measureBelow(ct *Container) {
	for ct.firstStale != nil {
		inner := ct.firstStale
		ct.firstStale, inner.nextStale = inner.nextStale, nil
		if inner.firstStale != nil {
			s.measureBelow(inner)
		}
		if inner.contentStale || inner.unmeasured || inner.index != nil || inner.source != nil {
			s.measureContent(inner)
		}
		s.measureOuter(inner)
		ct.notify(inner.address)
		inner.stale, inner.contentStale = false, false
		if ct.id != 0 {
			ct.content.features |= inner.outer.features
			ct.growRadius(inner.address, s.Look(inner.address))
			ct.childChanged(inner.address)
		}
	}
}

// measureContent summarizes the children. It leaves out a crowd without a hierarchy, if that is large or
// the frame is full, as measuring each child would cost more than all else.
func (s *Store) measureContent(ct *Container) {
	if ct.source != nil {
		ct.content.cover = areaOf(ct.content.bounds)
		return
	}
	crowd := len(ct.children) > fewChildren && ct.isCrowd()
	skip := crowd && (len(ct.children) > 4*chunkSize || ct.tree.saturated())
	if ct.contentStale {
		if crowd {
			ct.ensureIndex()
			ct.chargeScan() // without a hierarchy it is measured, or scanned for want of bounds
		}
		ct.crowdUntil = s.frames + crowdFrames
	}
	if ct.index != nil {
		ct.settleIndex()
	}
	switch t := ct.hierarchy(); {
	case t != nil:
		ct.content, ct.unmeasured = t.nodes[rootNode].summary, false
	case !ct.contentStale && !ct.unmeasured:
	case skip:
		if !ct.unmeasured || ct.restyled && s.frames%featureFrames == 0 {
			ct.content.features, ct.restyled = ct.crowdFeatures(), false
		}
		ct.content.bounds, ct.content.cover, ct.unmeasured = frame.Everywhere, 0, true
		ct.reviewLater()
	default:
		s.Visited += len(ct.children)
		ct.content, ct.unmeasured = nothing, false
		for _, address := range ct.children {
			own := s.summaryOf(address)
			ct.content.add(&own)
		}
	}
	if w := s.watchAt(ct.address); w != nil && !ct.unmeasured {
		if !w.Reach.Empty() {
			ct.content.bounds = enclose(ct.content.bounds, w.Reach)
		}
		// It is one picture, such as a label, and not worth damaging glyph by glyph.
		if !ct.content.empty() {
			ct.content.cover = max(ct.content.cover, areaOf(ct.content.bounds))
		}
	}
}

// measureOuter summarizes a group in its parent's coordinates.
func (s *Store) measureOuter(ct *Container) {
	pose, look := s.drawn(ct.address), s.Look(ct.address)
	ct.own = placementFeatures(pose, look) | s.shaderFeatures(ct.address) | ct.meshFeatures
	if ct.ownClip != frame.Everywhere {
		ct.own |= frame.HasClip
	}
	if w := s.watchAt(ct.address); w != nil {
		ct.own |= w.Kind
	}
	matrix := localMatrix(pose, look)
	det := matrix.Det()
	if det < 0 {
		det = -det
	}
	ct.outer = summary{matrix.Bounds(ct.content.bounds), ct.content.cover * det, ct.content.features | ct.own}
	if pose.Tint >= frame.Transparent && look.Parent != 0 {
		ct.outer = nothing
	}
	if ct.effect != nil {
		s.effects.measure(ct)
	}
}

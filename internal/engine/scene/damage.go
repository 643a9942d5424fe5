package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// saturated reports whether a further change in the layer needs no damage.
func (t *Tree) saturated() bool {
	for i := range t.Watchers {
		if !t.Watchers[i].Damage.Full() || t.UnchangedFrames != 0 {
			return false
		}
	}
	return true
}

func (ct *Container) needsDamage() bool { return ct.shown && ct.tree != nil && !ct.tree.saturated() }

// clipped returns the part of a watcher's box in which the container can paint.
func (ct *Container) clipped(w *Watcher) frame.Box {
	switch {
	case ct.clip == frame.Everywhere:
		return w.Box
	case ct.clip.Empty():
		return frame.Box{}
	}
	return w.Projection.Project(ct.clip, w.Box)
}

// damage repaints r, given in the container's own coordinates, and reports whether any picture holds it.
func (ct *Container) damage(r geom.Rect) (seen bool) {
	if ct.shown {
		for i := range ct.tree.Watchers {
			seen = ct.damageFor(&ct.tree.Watchers[i], r) || seen
		}
	}
	return seen
}

func (ct *Container) damageFor(w *Watcher, r geom.Rect) (seen bool) {
	if ct.under != nil {
		return ct.store.effects.damage(ct, *w, r)
	}
	if w.Projection.Rotated() {
		return ct.store.rotating.damage(ct, *w, ct.world, r)
	}
	box := w.Projection.Project(ct.world.Bounds(r), ct.clipped(w))
	w.Damage.Add(w.Spread.Apply(box))
	return !box.Empty()
}

func (ct *Container) damageRecord(address uint32, pose *frame.Pose, look *frame.Look) {
	var seen bool
	switch s := ct.store; {
	case pose.Tint >= frame.Transparent:
	case s.rotating.damageRecord != nil:
		seen = s.rotating.damageRecord(ct, address, pose, look)
	default:
		seen = ct.damage(s.boundsOf(address, pose, look))
	}
	if seen {
		ct.tree.UnchangedFrames = 0
	}
}

// damageAll repaints what the container shows.
func (ct *Container) damageAll() {
	if !ct.needsDamage() {
		return
	}
	for i := range ct.tree.Watchers {
		if ct.damageContent(&ct.tree.Watchers[i], 0) {
			ct.tree.UnchangedFrames = 0
		}
	}
}

// DamageAll adds all that the layer showed at the last Sync to a watcher's damage.
func (t *Tree) DamageAll(w Watcher) { t.root.damageContent(&w, 0) }

// damageContent adds the children in a watcher's view to its damage, and reports whether there are any.
// It takes them as they were at the last Sync, and leaves out the space between them. If features
// is not zero, it may leave out the children that have none of them.
func (ct *Container) damageContent(w *Watcher, features frame.Features) (seen bool) {
	if !ct.shown {
		return false
	}
	if ct.content.dense(len(ct.children)) || ct.source != nil || ct.lostChild || w.Damage.Full() {
		return ct.damageFor(w, ct.content.bounds)
	}
	s, q := ct.store, queryFor(w.Projection, w.Box)
	area := q.areaIn(ct)
	if !touches(ct.content.bounds, area) {
		return false
	}
	if watch := s.watchAt(ct.address); watch != nil && !watch.Reach.Empty() {
		seen = ct.damageFor(w, watch.Reach)
	}
	radius := float32(frame.Far)
	if len(ct.children) > fewChildren && !ct.content.bounds.In(area) {
		radius = ct.ensureIndex().radius
		ct.chargeScan()
	}
	if t := ct.hierarchy(); t != nil {
		return ct.damageNode(w, &t.nodes[rootNode], area, features) || seen
	}
	return ct.damageChildren(w, ct.children, area, radius, features) || seen
}

func (ct *Container) damageNode(w *Watcher, n *node, area geom.Rect, features frame.Features) (seen bool) {
	switch {
	case !n.matches(area, features):
		return false
	case n.dense(int(n.count)) || w.Damage.Full():
		return ct.damageFor(w, n.bounds)
	case n.left == 0:
		return ct.damageChildren(w, n.members[:n.count], area, frame.Far, features)
	}
	nodes := ct.index.bvh.nodes
	seen = ct.damageNode(w, &nodes[n.left], area, features)
	return ct.damageNode(w, &nodes[n.right], area, features) || seen
}

func (ct *Container) damageChildren(w *Watcher, children []uint32, area geom.Rect, radius float32, features frame.Features) (seen bool) {
	s, from := ct.store, len(ct.store.stack)
	for ; len(children) > 0 && !w.Damage.Full(); children = children[min(chunkSize, len(children)):] {
		s.stack = s.scan(s.stack[:from], children[:min(chunkSize, len(children))], area, radius, features)
		for _, address := range s.stack[from:] {
			switch pose, look := s.drawn(address), s.drawnLook(address); {
			case look.Parent != ct.id: // it has come since
			case look.Bits&frame.Group != 0:
				seen = s.containers[look.Bits.Index()].damageContent(w, features) || seen
			case pose.Tint < frame.Transparent:
				seen = ct.damageFor(w, s.boundsOf(address, pose, look)) || seen
			}
		}
	}
	s.stack = s.stack[:from]
	return seen
}

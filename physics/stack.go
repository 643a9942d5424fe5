package physics

import (
	"math"
	"slices"
)

// maxSink limits how far below a falling body the grid is searched for what it lands on.
const maxSink = 64

// settleStacks places falling bodies on top of supported ones. Pushing in pairs would leave a tall
// stack soft and jittery. Bodies are handled from the ground up, so each finds the body below it
// already in place, and any stack is rigid at once.
func (w *World) settleStacks() {
	if w.down == 0 {
		return
	}
	if w.shapes != nil {
		w.shapes.settleStacks()
		return
	}
	axis, down := w.downAxis&1, w.downSign
	w.stacks = w.stacks[:0]
	var sink float32
	for at := range w.awake {
		if m := &w.awake[at]; m.gravity != 0 && (m.pinned&w.down == 0 || m.climbs()) {
			height := -float32(m.prev[axis]*down) - m.half[axis]
			w.stacks = append(w.stacks, uint64(sortable(height))<<32|uint64(at))
			sink = greater(sink, float32((m.pos[axis]-m.prev[axis])*down))
		}
	}
	slices.Sort(w.stacks)
	landed := false
	for _, key := range w.stacks {
		m := &w.awake[uint32(key)]
		if below := w.support(m, lesser(sink, maxSink)); below != nil {
			w.stand(m, below)
			landed = true
		}
	}
	if landed {
		w.grid.sort(w.awake, 0)
	}
}

// sortable returns bits that sort as v does.
func sortable(v float32) uint32 {
	bits := math.Float32bits(v)
	return bits ^ (uint32(int32(bits)>>31) | 1<<31)
}

// support returns the highest supported box that m has landed on, or nil. The grid holds bodies at
// the positions that they fell to, which are up to sink below where they now stand.
func (w *World) support(m *state, sink float32) (best *state) {
	axis := w.downAxis & 1
	from, to := m.pos, m.pos
	from[axis] = m.prev[axis]
	to[axis] += float32(sink * w.downSign)
	var path box
	path.span(m, &from, &to, slop)

	deepest := -m.skin()
	w.found = append(w.grid.find(w.found[:0], &path), w.grid.large...)
	awake := len(w.found)
	w.found = w.sleepers.find(w.found, &path)
	for k, i := range w.found {
		o := &w.inactive[i]
		if k < awake {
			o = &w.awake[i]
		}
		if o.pinned&w.down == 0 || m.overlap(o, 1-axis) <= slop {
			continue
		}
		if depth := w.sinkDepth(m, o, &m.pos, &o.pos); depth > deepest && o.shape == boxShape && w.wasAbove(m, o) && !m.ignores(o) {
			deepest, best = depth, o
		}
	}
	return best
}

// sinkDepth returns how far the base of m, at p, is below the top of o, at q.
func (w *World) sinkDepth(m, o *state, p, q *xy) float32 {
	axis := w.downAxis & 1
	return m.half[axis] + o.half[axis] - float32((q[axis]-p[axis])*w.downSign)
}

// wasAbove reports whether m was above o. It is false for bodies that meet side by side or overlap
// deeply: a pile that was dropped on one spot should spread out, not shoot up.
func (w *World) wasAbove(m, o *state) bool {
	axis := w.downAxis & 1
	depth := w.sinkDepth(m, o, &m.prev, &o.prev)
	shared := m.half[1-axis] + o.half[1-axis] - abs(o.prev[1-axis]-m.prev[1-axis])
	if m.climbs() && shared > 2*slop {
		over := float32((o.prev[axis] - m.prev[axis]) * w.downSign)
		if over > slop || over >= -slop && m.slot > o.slot {
			return true
		}
	}
	return depth <= slop+m.skin() || depth < lesser(shared, lesser(m.half[axis], o.half[axis]))
}

func (w *World) stand(m, on *state) {
	axis, down := w.downAxis&1, w.downSign
	depth := w.sinkDepth(m, on, &m.pos, &on.pos)
	if before := w.sinkDepth(m, on, &m.prev, &on.prev); m.stuck >= giveUpSteps && before > 0 {
		depth = greater(depth-before, 0) // there is no room above: only keep it from sinking further
	}
	var lift xy
	lift[axis] = -float32(depth * down)
	m.clearance -= abs(depth)
	if m.clearance > 0 {
		m.pos[axis] += lift[axis]
	} else {
		w.slide(m, lift)
	}
	m.beforePush = m.pos
	if closing := m.vel[axis] - on.vel[axis]; closing*down > 0 {
		m.vel[axis] = on.vel[axis] + w.rebound(m, axis, closing, greater(m.bounce, on.bounce))
	}
	m.pinned |= w.down
	m.touch |= w.down
	m.ground = on.ground
	on.touch |= side(axis, -down)
	if (m.flags|on.flags)&reports != 0 {
		w.contacts.record(m.slot, on.slot)
	}
}

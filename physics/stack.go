package physics

import (
	"math"
	"slices"
)

// maxSink bounds how far below a falling body the grid is searched for what it lands on.
const maxSink = 64

// settleStacks stands falling bodies on those that stand firm. Pushing in pairs
// would leave a tall pile soft and restless. Taken from the ground up, each
// body finds the one below it already in place, so any pile is rigid at once.
func (w *World) settleStacks() {
	if w.down == 0 {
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
		w.grid.sort(w.awake)
	}
}

// sortable returns bits that sort as v does.
func sortable(v float32) uint32 {
	bits := math.Float32bits(v)
	return bits ^ (uint32(int32(bits)>>31) | 1<<31)
}

// support returns the highest firm body that m has come down on, or nil. The
// grid has bodies where they fell to, which is up to sink below where they stand.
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
		o := &w.still[i]
		if k < awake {
			o = &w.awake[i]
		}
		if o.pinned&w.down == 0 || m.overlap(o, 1-axis) <= slop {
			continue
		}
		if depth := w.sunk(m, o, &m.pos, &o.pos); depth > deepest && w.wasAbove(m, o) && !m.ignores(o) {
			deepest, best = depth, o
		}
	}
	return best
}

// sunk returns how far the base of m, at p, is below the top of o, at q.
func (w *World) sunk(m, o *state, p, q *xy) float32 {
	axis := w.downAxis & 1
	return m.half[axis] + o.half[axis] - float32((q[axis]-p[axis])*w.downSign)
}

// wasAbove leaves out bodies that meet side by side, and those deep in each
// other: a heap that was dropped on one spot should spread out, not shoot up.
func (w *World) wasAbove(m, o *state) bool {
	axis := w.downAxis & 1
	depth := w.sunk(m, o, &m.prev, &o.prev)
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
	depth := w.sunk(m, on, &m.pos, &on.pos)
	if before := w.sunk(m, on, &m.prev, &on.prev); m.stuck >= patience && before > 0 {
		depth = greater(depth-before, 0) // there is no room above: it only sinks no further
	}
	var lift xy
	lift[axis] = -float32(depth * down)
	if m.room -= abs(depth); m.room > 0 {
		m.pos[axis] += lift[axis]
	} else {
		w.slide(m, lift)
	}
	m.safe = m.pos
	if closing := m.vel[axis] - on.vel[axis]; closing*down > 0 {
		m.vel[axis] = on.vel[axis] + w.rebound(m, axis, closing, greater(m.bounce, on.bounce))
	}
	m.pinned |= w.down
	m.touch |= w.down
	m.ground = on.ground
	on.touch |= side(axis, -down)
	if (m.flags|on.flags)&reports != 0 {
		w.contacts.note(m.slot, on.slot)
	}
}

package physics

import (
	"cmp"
	"slices"
)

// facing returns the axis on which two overlapping bodies meet, and the
// direction from a to b. If they were apart on one axis when the step began,
// that is the one: a fast fall onto a ledge is then a landing, not a shove.
func (w *World) facing(a, b *state) (axis int, sign float32) {
	dx, dy := b.prev[0]-a.prev[0], b.prev[1]-a.prev[1]
	apartX := a.half[0]+b.half[0]-abs(dx) <= slop
	apartY := a.half[1]+b.half[1]-abs(dy) <= slop
	if apartX != apartY {
		if apartX {
			return 0, signOf(dx)
		}
		return 1, signOf(dy)
	}
	dx, dy = b.pos[0]-a.pos[0], b.pos[1]-a.pos[1]
	if dx == 0 && dy == 0 {
		h := scramble(uint32(a.slot)+w.steps, uint32(b.slot))
		return int(h & 1), float32(h&2) - 1
	}
	if a.half[0]+b.half[0]-abs(dx) < a.half[1]+b.half[1]-abs(dy) {
		return 0, signOf(dx)
	}
	return 1, signOf(dy)
}

// collide parts two overlapping bodies and exchanges their momentum, with force for mass.
func (w *World) collide(a, b *state) {
	if a.ignores(b) {
		return
	}
	if (a.flags|b.flags)&reports != 0 {
		w.contacts.note(a.slot, b.slot)
	}
	axis, sign := w.facing(a, b)
	if sign < 0 {
		a, b = b, a
	}
	axis &= 1
	forward, back := Right<<(2*uint(axis)), Left<<(2*uint(axis))
	a.touch |= forward
	b.touch |= back
	if w.down&(forward|back) != 0 && w.holdsUp(a, b) {
		return
	}

	// A body with its back to a wall cannot give way, however weak it is.
	shareA := b.force / (a.force + b.force)
	if pinned := a.pinned&back | b.pinned&forward; pinned == back {
		shareA = 0
	} else if pinned == forward {
		shareA = 1
	}
	shareB := 1 - shareA
	if depth := a.half[axis] + b.half[axis] - (b.pos[axis] - a.pos[axis]); depth > slop {
		depth -= slop / 2
		a.pos[axis] -= float32(depth * shareA)
		b.pos[axis] += float32(depth * shareB)
	}
	if closing := a.vel[axis] - b.vel[axis]; closing > 0 {
		closing = float32(closing * (1 + greater(a.bounce, b.bounce)))
		a.vel[axis] -= float32(closing * shareA)
		b.vel[axis] += float32(closing * shareB)
	}
}

// stack is one body on top of another. Pushing in pairs would leave a tall
// pile soft and restless, so stacks are settled last, from the ground up.
type stack struct {
	upper, lower int32
	level        float32 // of the lower body's base; less is lower
}

// holdsUp notes a stack if a and b, in the order of gravity's axis, are one. It
// reports whether the lower body stands firm, so that no push is needed.
func (w *World) holdsUp(a, b *state) bool {
	upper, lower, axis := a, b, w.downAxis&1
	if w.downSign < 0 {
		upper, lower = b, a
	}
	sunk := upper.half[axis] + lower.half[axis] - abs(lower.prev[axis]-upper.prev[axis])
	if upper.gravity == 0 || sunk > lesser(upper.half[axis], lower.half[axis]) {
		return false // a heap that was dropped on one spot spreads out, and does not shoot up
	}
	w.addStack(upper, lower)
	return lower.pinned&w.down != 0 || lower.flags&wasStacked != 0
}

func (w *World) addStack(upper, lower *state) {
	axis := w.downAxis & 1
	w.stacks = append(w.stacks, stack{upper.slot, lower.slot, -float32(lower.prev[axis]*w.downSign) - lower.half[axis]})
}

func (w *World) settleStacks() {
	slices.SortFunc(w.stacks, func(a, b stack) int {
		if a.level != b.level {
			return int(signOf(a.level - b.level))
		}
		return cmp.Or(int(a.lower-b.lower), int(a.upper-b.upper))
	})
	axis, down := w.downAxis&1, w.downSign
	for _, s := range w.stacks {
		upper, lower := w.state(s.upper), w.state(s.lower)
		depth := upper.half[axis] + lower.half[axis] - float32((lower.pos[axis]-upper.pos[axis])*down)
		if lower.pinned&w.down == 0 || depth < -slop || upper.overlap(lower, 1-axis) <= 0 {
			continue
		}
		if depth > 0 {
			var lift xy
			lift[axis] = -float32(depth * down)
			if upper.room -= depth; upper.room > 0 {
				upper.pos[axis] += lift[axis]
			} else {
				w.slide(upper, lift)
			}
		}
		if closing := upper.vel[axis] - lower.vel[axis]; closing*down > 0 {
			upper.vel[axis] = lower.vel[axis] + w.rebound(upper, axis, closing, greater(upper.bounce, lower.bounce))
		}
		upper.pinned |= w.down
		upper.flags |= stacked
		if upper.ground == none {
			upper.ground = lower.ground
		}
	}
}

// rebound returns the velocity after a hit. A hop too small to outlast gravity
// is none, or a ball would never rest.
func (w *World) rebound(m *state, axis int, vel, bounce float32) float32 {
	back := -float32(vel * bounce)
	if abs(back) <= float32(2*abs(w.fall[axis&1])*m.gravity) {
		return 0
	}
	return back
}

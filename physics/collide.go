package physics

// facing returns the axis on which two overlapping bodies meet, and the
// direction from a to b. If they were apart on one axis when the step began,
// that is the one: a fast fall onto a ledge is then a landing, not a shove.
// If they were apart on neither, it marks them as squeezed.
func (w *World) facing(a, b *state) (axis int, sign float32) {
	dx, dy := b.prev[0]-a.prev[0], b.prev[1]-a.prev[1]
	apartX := a.half[0]+b.half[0]-abs(dx) <= slop
	apartY := a.half[1]+b.half[1]-abs(dy) <= slop
	if !apartX && !apartY {
		a.flags |= squeezed
		b.flags |= squeezed
	} else if apartX != apartY {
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
	reachX, reachY := a.half[0]+b.half[0], a.half[1]+b.half[1]
	sideways := reachX-abs(dx) < reachY-abs(dy)
	if min(a.stuck, b.stuck) > 1 {
		// The shortest way out would string a heap of oblong bodies out in a line.
		sideways = abs(dx)*reachY > abs(dy)*reachX
	}
	if sideways {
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

	// A body with its back to a wall cannot give way, however weak it is,
	// and becomes a wall to the next in the row.
	byForce := b.force / (a.force + b.force)
	shareA := byForce
	if pinned := a.pinned&back | b.pinned&forward; pinned == back {
		shareA = 0
	} else if pinned == forward {
		shareA = 1
	}
	a.braced |= b.pinned & forward
	b.braced |= a.pinned & back
	shareB := 1 - shareA
	if depth := a.half[axis] + b.half[axis] - (b.pos[axis] - a.pos[axis]); depth > slop {
		depth -= slop / 2
		a.pos[axis] -= float32(depth * shareA)
		b.pos[axis] += float32(depth * shareB)
	}
	if closing := a.vel[axis] - b.vel[axis]; closing > 0 {
		// A wall at its back lends a body no momentum, or a bouncy crowd would gain speed without end.
		if shareA == 0 && a.vel[axis] > 0 || shareB == 0 && b.vel[axis] < 0 {
			shareA, shareB = byForce, 1-byForce
		}
		closing = float32(closing * (1 + greater(a.bounce, b.bounce)))
		a.vel[axis] -= float32(closing * shareA)
		b.vel[axis] += float32(closing * shareB)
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

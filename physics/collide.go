package physics

// contactNormal returns the axis on which two overlapping bodies meet, and the direction from a to b. If they
// were apart on one axis when the step began, it returns that axis: a fast fall onto a ledge is then a
// landing, not a sideways push. If they already overlapped on both axes, it marks them as penetrating.
func (w *World) contactNormal(a, b *state) (axis int, sign float32) {
	dx, dy := b.prev[0]-a.prev[0], b.prev[1]-a.prev[1]
	apartX := a.half[0]+b.half[0]-abs(dx) <= slop
	apartY := a.half[1]+b.half[1]-abs(dy) <= slop
	if !apartX && !apartY {
		a.flags |= penetrating
		b.flags |= penetrating
	} else if apartX != apartY {
		if apartX {
			return 0, signOf(dx)
		}
		return 1, signOf(dy)
	}
	dx, dy = b.pos[0]-a.pos[0], b.pos[1]-a.pos[1]
	if dx == 0 && dy == 0 {
		h := hash(uint32(a.slot)+w.steps, uint32(b.slot))
		return int(h & 1), float32(h&2) - 1
	}
	reachX, reachY := a.half[0]+b.half[0], a.half[1]+b.half[1]
	sideways := reachX-abs(dx) < reachY-abs(dy)
	if min(a.stuck, b.stuck) > 1 {
		// The shortest way out would spread a pile of oblong bodies into a line.
		sideways = abs(dx)*reachY > abs(dy)*reachX
	}
	if sideways {
		return 0, signOf(dx)
	}
	return 1, signOf(dy)
}

// collide separates two overlapping bodies and exchanges their momentum, using force as mass.
func (w *World) collide(a, b *state) {
	if a.ignores(b) {
		return
	}
	if a.shape|b.shape != boxShape {
		w.shapes.collide(a, b)
		return
	}
	if (a.flags|b.flags)&reports != 0 {
		w.contacts.record(a.slot, b.slot)
	}
	axis, sign := w.contactNormal(a, b)
	if sign < 0 {
		a, b = b, a
	}
	axis &= 1
	forward, back := Right<<(2*uint(axis)), Left<<(2*uint(axis))
	a.touch |= forward
	b.touch |= back

	// A body with its back to a wall cannot give way, however weak it is, and acts as a wall for the
	// next body in the row.
	byForce := b.force / (a.force + b.force)
	fractionA := byForce
	if pinned := a.pinned&back | b.pinned&forward; pinned == back {
		fractionA = 0
	} else if pinned == forward {
		fractionA = 1
	}
	a.braced |= b.pinned & forward
	b.braced |= a.pinned & back
	fractionB := 1 - fractionA
	if depth := a.half[axis] + b.half[axis] - (b.pos[axis] - a.pos[axis]); depth > slop {
		depth -= slop / 2
		a.pos[axis] -= float32(depth * fractionA)
		b.pos[axis] += float32(depth * fractionB)
	}
	if closing := a.vel[axis] - b.vel[axis]; closing > 0 {
		// A wall behind a body must not add momentum to it, or a bouncy crowd would gain speed without end.
		if fractionA == 0 && a.vel[axis] > 0 || fractionB == 0 && b.vel[axis] < 0 {
			fractionA, fractionB = byForce, 1-byForce
		}
		closing = float32(closing * (1 + greater(a.bounce, b.bounce)))
		a.vel[axis] -= float32(closing * fractionA)
		b.vel[axis] += float32(closing * fractionB)
	}
}

// rebound returns the velocity after a hit. A bounce that gravity would cancel within two steps
// becomes zero, or a ball would never rest.
func (w *World) rebound(m *state, axis int, vel, bounce float32) float32 {
	back := -float32(vel * bounce)
	if abs(back) <= float32(2*abs(w.gravityStep[axis&1])*m.gravity) {
		return 0
	}
	return back
}

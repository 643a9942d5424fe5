package physics

// collide is [World.collide] for two dynamic bodies of which one or both are circles.
func (s *solver) collide(a, b *state) {
	gap, normal := s.gap(b, a, b.pos, a.pos)
	if gap >= 0 {
		return
	}
	if (a.flags|b.flags)&reports != 0 {
		s.contacts.record(a.slot, b.slot)
	}
	depth := -gap
	if before, _ := s.gap(b, a, b.prev, a.prev); before < -slop {
		a.flags |= penetrating
		b.flags |= penetrating
		if a.pos == b.pos {
			h := hash(uint32(a.slot)+s.steps, uint32(b.slot))
			normal = vec{float64(h&255) - 127.5, float64(h>>8&255) - 127.5}.unit()
		}
	} else if n, past, met := s.meeting(b, a, slop); met && depth > slop {
		normal, depth = n, past // a fast ball may already be past the other's center
	}
	back := normal.scale(-1)
	a.touch |= s.sides(back)
	b.touch |= s.sides(normal)
	for axis := range 2 {
		if v := float32(normal.axis(axis)); abs(v) > 0.95 {
			a.braced |= b.pinned & side(axis, v)
			b.braced |= a.pinned & side(axis, -v)
		}
	}
	if depth > slop {
		moveA, moveB := share(a, b, normal, a.pinned, b.pinned)
		a.pos = toVec(a.pos).add(moveA.scale(depth - slop/2)).xy()
		b.pos = toVec(b.pos).add(moveB.scale(depth - slop/2)).xy()
	}
	exchange(a, b, normal, a.pinned&^a.leaving(), b.pinned&^b.leaving(), greater(a.bounce, b.bounce))
}

// leaving returns the sides that m is moving away from. A wall there must not add to its momentum.
func (m *state) leaving() (sides Sides) {
	for axis, v := range m.vel {
		if v != 0 {
			sides |= side(axis, -v)
		}
	}
	return sides
}

// exchange applies the impulse of a collision along the normal from a to b.
func exchange(a, b *state, normal vec, blockedA, blockedB Sides, bounce float32) {
	if closing := toVec(a.vel).sub(toVec(b.vel)).dot(normal); closing > 0 {
		closing *= float64(1 + bounce)
		changeA, changeB := share(a, b, normal, blockedA, blockedB)
		a.vel = toVec(a.vel).add(changeA.scale(closing)).xy()
		b.vel = toVec(b.vel).add(changeB.scale(closing)).xy()
	}
}

// share returns the moves that take a and b one unit apart along the normal from a to b. Each gives way
// in proportion to the other's force, and not toward its blocked sides, unless both are blocked.
func share(a, b *state, normal vec, blockedA, blockedB Sides) (moveA, moveB vec) {
	moveA, moveB = freePart(normal.scale(-1), blockedA), freePart(normal, blockedB)
	if moveA == (vec{}) && moveB == (vec{}) {
		moveA, moveB = normal.scale(-1), normal
	}
	moveA, moveB = moveA.scale(float64(b.force)), moveB.scale(float64(a.force))
	apart := moveB.sub(moveA).dot(normal)
	return moveA.scale(1 / apart), moveB.scale(1 / apart)
}

// freePart returns the part of a unit vector that does not point at a blocked side. A small part counts
// as none, or a body would shoot out sideways.
func freePart(direction vec, blocked Sides) (free vec) {
	for axis, v := range direction.xy() {
		if blocked&side(axis, v) == 0 {
			free = free.add(onAxis(axis, direction.axis(axis)))
		}
	}
	if free.dot(free) < 0.1 {
		return vec{}
	}
	return free
}

// disturbs reports whether the idle body m must wake a sleeping one that its box overlaps.
func (s *solver) disturbs(m, sleeper *state) bool {
	gap, normal := s.gap(m, sleeper, m.pos, sleeper.pos)
	if gap >= 0 {
		return false
	}
	m.touch |= s.sides(normal)
	if before, _ := s.gap(m, sleeper, m.prev, sleeper.pos); before < -slop {
		m.flags |= penetrating
		if m.stuck < giveUpSteps {
			return true
		}
	}
	push := -toVec(m.vel).dot(normal)
	if m.gravity != 0 && sleeper.pinned&s.down != 0 {
		push -= float64(2 * toVec(s.gravityStep).length()) // its weight
	}
	return push > idleSpeed
}

// held reports whether the bodies and surfaces that m touches cancel its velocity. Slanted contacts do
// not each block one side, so this goes by the result: the velocity would have ended m's idleness.
func (s *solver) held(m *state) bool {
	distance := toVec(m.vel).length() * float64(s.dt) * float64(s.sleepSteps)
	return m.touch != 0 && (distance > 2*idleDistance || m.shape == circleShape && m.pinned&s.down != 0 && m.gravity != 0)
}

package physics

// Pushes alone spread a heap as slowly as heat, and never settle one that has
// no room. So for a body that is stuck inside others, a push that keeps its
// direction gathers momentum, and one that wavers dies down.
const (
	momentum   = 0.97
	cooling    = 0.93
	warming    = 1.04
	walkerGive = 0.4 // more would make a pressing crowd boil
	bracing    = 12  // steps in which a row against a wall sorts itself out unaided
	climbing   = 30  // steps in a heap, after which a body under gravity climbs out
	patience   = 900 // steps in a heap, after which a body starts to give up
)

// relax adjusts this step's push on a body that is in a heap, or just was.
func (w *World) relax(m *state) {
	if m.flags&squeezed == 0 {
		m.surge, m.stuck = xy{}, max(m.stuck-4, 0)
		if m.stuck < patience {
			m.give = 1
		}
		return
	}
	if m.braced&^w.down != 0 && m.stuck < bracing {
		m.surge, m.stuck = xy{}, m.stuck+1
		return
	}
	dx, dy := m.pos[0]-m.safe[0], m.pos[1]-m.safe[1]
	if w.walks(m) {
		// It never cools. Momentum is then the pressure that keeps a crowd from collapsing.
		m.give, m.stuck = walkerGive, 1
		m.follow(dx, dy)
		return
	}
	if float32(dx*m.surge[0])+float32(dy*m.surge[1]) < 0 || m.stuck == 2*patience {
		m.give = greater(m.give*cooling, 1e-6)
	} else if m.stuck < patience {
		m.give = lesser(m.give*warming, 1)
	}
	if m.stuck < patience && m.idle >= w.sleepSteps/2 {
		m.give, m.idle = 1, 0 // too early to fall asleep like this
	}
	m.stuck = min(m.stuck+1, 2*patience)
	m.follow(dx, dy)
}

// follow replaces this step's push by a share of (dx, dy), added to the last one.
func (m *state) follow(dx, dy float32) {
	m.surge[0] = float32(m.surge[0]*momentum) + float32(dx*m.give)
	m.surge[1] = float32(m.surge[1]*momentum) + float32(dy*m.give)
	m.pos[0], m.pos[1] = m.safe[0]+m.surge[0], m.safe[1]+m.surge[1]
}

// walks reports whether m has a velocity of its own, apart from falling.
func (w *World) walks(m *state) bool {
	if w.down != 0 && m.gravity != 0 {
		return abs(m.vel[1-w.downAxis&1]) >= stopSpeed
	}
	return abs(m.vel[0])+abs(m.vel[1]) >= stopSpeed
}

// climbs reports whether m should get on top of what it is stuck in. A crammed
// floor has more room above it than at its far ends.
func (m *state) climbs() bool { return m.stuck >= climbing && m.stuck < patience }

package physics

// Pushes alone spread a pile as slowly as heat diffuses, and never settle a pile that has no room.
// So for a body that is stuck inside others, a push that keeps its direction gains momentum, and a
// push that oscillates is damped.
const (
	momentum         = 0.97
	complianceDecay  = 0.93
	complianceGrowth = 1.04
	walkerCompliance = 0.4 // more would make a crowd under pressure jitter
	braceSteps       = 12  // steps that a row against a wall gets to resolve without momentum
	climbSteps       = 30  // steps in a pile, after which a body under gravity climbs out
	giveUpSteps      = 900 // steps in a pile, after which a body starts to accept its overlap
)

// relax adjusts this step's push on a body that is in a pile, or just was.
func (w *World) relax(m *state) {
	if m.flags&penetrating == 0 {
		m.lastPush, m.stuck = xy{}, max(m.stuck-4, 0)
		if m.stuck < giveUpSteps {
			m.compliance = 1
		}
		return
	}
	if m.braced&^w.down != 0 && m.stuck < braceSteps {
		m.lastPush, m.stuck = xy{}, m.stuck+1
		return
	}
	dx, dy := m.pos[0]-m.beforePush[0], m.pos[1]-m.beforePush[1]
	if w.walks(m) {
		// A walking body is never damped. Momentum is then the pressure that keeps a crowd from collapsing.
		m.compliance, m.stuck = walkerCompliance, 1
		m.applyPush(dx, dy)
		return
	}
	if float32(dx*m.lastPush[0])+float32(dy*m.lastPush[1]) < 0 || m.stuck == 2*giveUpSteps {
		m.compliance = greater(m.compliance*complianceDecay, 1e-6)
	} else if m.stuck < giveUpSteps {
		m.compliance = lesser(m.compliance*complianceGrowth, 1)
	}
	if m.stuck < giveUpSteps && m.idle >= w.sleepSteps/2 {
		m.compliance, m.idle = 1, 0 // too early to fall asleep like this
	}
	m.stuck = min(m.stuck+1, 2*giveUpSteps)
	m.applyPush(dx, dy)
}

// applyPush replaces this step's push with a fraction of (dx, dy) plus the last push's momentum.
func (m *state) applyPush(dx, dy float32) {
	m.lastPush[0] = float32(m.lastPush[0]*momentum) + float32(dx*m.compliance)
	m.lastPush[1] = float32(m.lastPush[1]*momentum) + float32(dy*m.compliance)
	m.pos[0], m.pos[1] = m.beforePush[0]+m.lastPush[0], m.beforePush[1]+m.lastPush[1]
}

// walks reports whether m has a velocity of its own, apart from falling.
func (w *World) walks(m *state) bool {
	if w.down != 0 && m.gravity != 0 {
		return abs(m.vel[1-w.downAxis&1]) >= stopSpeed
	}
	return abs(m.vel[0])+abs(m.vel[1]) >= stopSpeed
}

// climbs reports whether m should move on top of the bodies that it is stuck in. A crowded floor
// has more room above it than at its far ends.
func (m *state) climbs() bool { return m.stuck >= climbSteps && m.stuck < giveUpSteps }

package physics

import (
	"math"
	"slices"
)

// sidewaysWeight bounds the sideways speed that a step on any slope gives, as a fraction of a step's fall.
const sidewaysWeight = 0.6

// settleStacks is [World.settleStacks] for a world with shapes. From the ground up, each body repeats its
// move with the supported bodies below it as solids. A pile is then rigid, and a ball rolls into a hollow
// and stops there.
func (s *solver) settleStacks() {
	axis, down := s.downAxis&1, s.downSign
	s.stacks = s.stacks[:0]
	var sink float32
	for at := range s.awake {
		if m := &s.awake[at]; m.gravity != 0 && (!s.stayedOnFloor(m) || m.climbs()) {
			s.stacks = append(s.stacks, s.stackKey(m))
			sink = greater(sink, float32((m.pos[axis]-m.prev[axis])*down))
		}
	}
	slices.Sort(s.stacks)
	sink = lesser(sink, maxSink)
	moved := false
	for _, key := range s.stacks {
		m := &s.awake[uint32(key)]
		if m.flags&justWoken == 0 && s.repeatMove(m, sink) {
			moved = true
		}
		if m.shape == boxShape && (m.pinned&s.down == 0 || m.climbs()) {
			if below := s.support(m, sink); below != nil {
				s.stand(m, below)
				moved = true
			}
		}
	}
	if moved {
		s.grid.sort(s.awake, 0)
	}
}

// stayedOnFloor reports whether m has spent this step on a floor that needs no help to hold it.
func (s *solver) stayedOnFloor(m *state) bool {
	if m.pinned&s.down == 0 {
		return false
	}
	last, axis := &s.moves[m.slot], s.downAxis&1
	return last.step != s.steps || (last.onFlatFloor || s.grips(m)) && abs(m.pos[axis]-last.from[axis]) <= m.skin()
}

// comesLater reports whether settleStacks will repeat the move of o after that of m.
func (s *solver) comesLater(o, m *state) bool {
	return o.gravity != 0 && !s.stayedOnFloor(o) && s.stackKey(o) > s.stackKey(m)
}

// stackKey sorts awake bodies from the ground up. A support's center is always the lower one.
func (s *solver) stackKey(m *state) uint64 {
	return uint64(sortable(-float32(m.prev[s.downAxis&1]*s.downSign)))<<32 | uint64(s.slots[m.slot].awakeAt)
}

// lastMove returns the move that an awake body has made in this step.
func (s *solver) lastMove(m *state) move {
	if last := s.moves[m.slot]; last.step == s.steps {
		return last
	}
	// It was far from any solid.
	return move{from: m.prev, vel: m.vel, d: xy{m.pos[0] - m.prev[0], m.pos[1] - m.prev[1]}}
}

// isSlow reports whether gravity gives a velocity as high within two steps.
func (s *solver) isSlow(vel xy) bool { return toVec(vel).length() <= 2*toVec(s.gravityStep).length() }

// repeatMove makes m's move again among the bodies that can support it, and reports whether there are any.
func (s *solver) repeatMove(m *state, sink float32) bool {
	last := s.lastMove(m)
	if s.balls == 0 && !last.sliding {
		return false
	}
	reach := float32(toVec(last.d).length()) + slop
	to := last.from
	to[s.downAxis&1] += float32(sink * s.downSign)
	var area box
	area.span(m, &last.from, &to, lesser(reach, maxSink))
	s.found = append(s.grid.find(s.found[:0], &area), s.grid.large...)
	awake := len(s.found)
	s.found = s.sleepers.find(s.found, &area)
	// A box does not roll, so one that moves sideways without sliding is walking, and means to push.
	walks := m.shape == boxShape && !last.sliding && toVec(last.vel).without(s.up()).length() > sidewaysWeight*toVec(s.gravityStep).length()
	slow, needed := s.isSlow(last.vel) && !walks, false
	for k, i := range s.found {
		o := &s.inactive[i]
		if k < awake {
			o = &s.awake[i]
		}
		if o == m || m.ignores(o) {
			continue
		}
		gap, normal := s.gap(m, o, last.from, o.pos)
		if gap > float64(reach)+1 {
			continue
		}
		const beside = 0.05
		c, round, lift := s.bodyCollider(o), m.shape|o.shape != boxShape, normal.dot(s.up())
		above := lift < -beside
		c.support, c.firm = o, above
		supported := o.pinned&s.down != 0
		switch {
		case supported && round && lift > beside: // m lands on it
		case supported && !above && !walks && gap <= slop: // m leans on it
		case slow && s.isSlow(o.vel) && o.gravity != 0: // if these pushed each other, an arch would never stop trembling
		default:
			continue
		}
		if k < awake && s.comesLater(o, m) {
			c.center, c.firm = toVec(s.lastMove(o).from), above || !supported
		}
		c.falling = lift > beside && !supported
		s.supports, needed = append(s.supports, c), needed || round || last.sliding
	}
	if !needed {
		s.supports = s.supports[:0]
		return false
	}
	m.pos, m.vel, m.touch, m.ground = last.from, last.vel, last.touch, none
	m.pinned &^= s.down
	s.slide(m, last.d)
	m.beforePush, s.supports = m.pos, s.supports[:0]
	return true
}

// knock lets m knock its support sideways. The mere weight of m does not, so that a pile can rest.
func (s *solver) knock(m, support *state, normal vec, bounce float32) {
	closing := toVec(support.vel).sub(toVec(m.vel)).dot(normal)
	weight := toVec(s.gravityStep).length() * (sidewaysWeight + float64(2.4*math.Abs(normal.dot(s.up()))))
	if closing > weight && s.slots[support.slot].awakeAt != none {
		blocked := support.pinned&^support.leaving() | s.down
		if freePart(normal.scale(-1), blocked) != (vec{}) {
			before, last := support.vel, &s.moves[support.slot]
			exchange(support, m, normal, blocked, 0, bounce)
			// Its own move may still be repeated.
			last.vel = toVec(last.vel).add(toVec(support.vel).sub(toVec(before))).xy()
		}
	}
}

package physics

// The corrections that hold up a jam of balls and boxes on slopes can repeat in a cycle. A body that has
// only trembled for ten seconds is therefore put to sleep, and wakes no others.
const (
	trembleDistance = 4
	trembleTime     = 30 // in units of World.sleepSteps
	napTime         = 3  // the same; a longer sleep ends the trembling
	trembleSpeed    = 8  // in steps of falling
)

type trembling uint8

const (
	unwatched trembling = iota // it is new, or something has changed it or its place
	watched
	trembles
)

// watch is where a body has been since a step.
type watch struct {
	anchor      xy
	since, seen uint32
}

// stopTrembling lists for sleep the bodies that only tremble.
func (s *solver) stopTrembling() {
	if s.down == 0 || s.noSleep {
		return
	}
	third, maxSpeed := uint32(s.sleepSteps), trembleSpeed*toVec(s.gravityStep).length()
	flanks := side(1-s.downAxis, -1) | side(1-s.downAxis, 1)
	for at := range s.awake {
		m := &s.awake[at]
		w := &s.watches[m.slot]
		away := abs(m.pos[0]-w.anchor[0])+abs(m.pos[1]-w.anchor[1]) > trembleDistance
		if m.trembling == unwatched || away || s.steps-w.seen > napTime*third || toVec(m.vel).length() > maxSpeed {
			if m.trembling == trembles { // it has not woken what lay on it
				var around box
				around.span(m, &w.anchor, &m.pos, trembleDistance)
				s.toWake = s.sleepers.find(s.toWake, &around)
			}
			m.trembling, w.anchor, w.since = watched, m.pos, s.steps
		}
		w.seen = s.steps
		held := m.pinned&s.down != 0 || m.touch&flanks == flanks
		if s.steps-w.since < trembleTime*third || !held || m.gravity == 0 {
			continue
		}
		m.trembling = trembles
		if m.flags&justWoken == 0 {
			m.vel, m.anchor = xy{}, m.pos
			if m.idle < s.sleepSteps { // or else it is listed
				s.toSleep = append(s.toSleep, m.slot)
			}
		}
	}
	s.wakeAnew()
}

package physics

const (
	idleReach = 0.1  // a body that stays this near one point is idle
	idleSpeed = 0.01 // and one that is slower than this is not going anywhere
	napSteps  = 4    // how long a body that a neighbor woke stays up if it has no cause to move
)

// wake moves a sleeping body to the awake array.
func (w *World) wake(i int32) {
	s := &w.slots[i]
	if s.awakeAt != none {
		return
	}
	w.sleepers.remove(i)
	w.listeners.remove(i)
	s.awakeAt = int32(len(w.awake))
	w.awake = append(w.awake, w.still[i])
	m := &w.awake[s.awakeAt]
	m.safe, m.room, m.idle = m.pos, 0, w.sleepSteps-napSteps
	m.flags |= justWoken
	if w.scans > maxScans {
		w.lookup.put(m)
	}
}

func (w *World) wakeWithin(area box) {
	w.rousing = w.sleepers.find(w.rousing, &area)
	w.wakeRoused()
}

// wakeRiders wakes what a platform touches on its path, and all that is stacked on those.
func (w *World) wakeRiders(platform int32, path box) {
	at := len(w.awake)
	for w.wakeWithin(path); at < len(w.awake); at++ {
		if m := &w.awake[at]; m.ground == platform {
			path.span(m, &m.pos, &m.pos, nearby)
			w.wakeWithin(path)
		}
	}
}

func (w *World) wakeRoused() {
	for _, i := range w.rousing {
		w.wake(i)
	}
	w.rousing = w.rousing[:0]
}

// meetSleepers rouses the sleepers that m runs into or, if it has stirred from
// its anchor, that it touched there. An idle body only leans on them. Were it
// to wake them, two neighbors could keep each other up for ever.
func (w *World) meetSleepers(m *state, stirred bool) {
	var around box
	around.span(m, &m.anchor, &m.pos, nearby)
	w.found = w.sleepers.find(w.found[:0], &around)
	for _, i := range w.found {
		o := &w.still[i]
		if m.ignores(o) {
			continue
		}
		if stirred {
			w.rousing = append(w.rousing, i)
			continue
		}
		if m.overlap(o, 0) <= 0 || m.overlap(o, 1) <= 0 {
			continue
		}
		axis, sign := w.facing(m, o)
		toward := side(axis, sign)
		m.touch |= toward
		m.braced |= o.pinned & toward
		stands := toward == w.down && m.gravity != 0 && o.pinned&toward != 0
		inside := m.stuck < patience && m.overlap(o, axis) > slop
		if !stands && (inside || m.vel[axis&1]*sign > idleSpeed) {
			w.rousing = append(w.rousing, i)
		}
	}
}

// sleepIdle puts to sleep the bodies that have been idle for long enough.
func (w *World) sleepIdle() {
	for _, i := range w.drowsy {
		m := w.state(i)
		if w.noSleep || !m.resting() || m.ground != none && w.slots[m.ground].drifting {
			continue
		}
		m.vel, m.prev = xy{}, m.pos
		w.still[i] = *m
		w.unlist(i)
		w.file(i)
		w.markUnseen(i)
	}
	w.drowsy = w.drowsy[:0]
}

// resting tells a body that is held in place from one that is merely slow.
func (m *state) resting() bool {
	for axis, v := range m.vel {
		if abs(v) > idleSpeed && m.touch&side(axis, v) == 0 {
			return false
		}
	}
	return abs(m.pos[0]-m.anchor[0])+abs(m.pos[1]-m.anchor[1]) <= idleReach
}

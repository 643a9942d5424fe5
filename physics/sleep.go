package physics

const (
	idleDistance  = 0.1  // a body that stays this near one point is idle
	idleSpeed     = 0.01 // a body that is slower than this counts as not moving
	minAwakeSteps = 4    // how long a woken body stays awake if nothing moves it
)

// wake moves a sleeping body to the awake array.
func (w *World) wake(i int32) {
	s := &w.slots[i]
	if s.awakeAt != none {
		return
	}
	w.sleepers.remove(i)
	w.reporters.remove(i)
	s.awakeAt = int32(len(w.awake))
	w.awake = append(w.awake, w.inactive[i])
	m := &w.awake[s.awakeAt]
	m.beforePush, m.clearance, m.idle = m.pos, 0, w.sleepSteps-minAwakeSteps
	m.flags |= justWoken
	w.updateTrack(s.awakeAt)
	if w.scans > maxScans {
		w.lookup.put(m)
	}
}

func (w *World) wakeWithin(area box) {
	first := len(w.awake)
	w.toWake = w.sleepers.find(w.toWake, &area)
	w.wakeAnew()
	if w.hasLeaned {
		w.wakeLeaners(first)
	}
}

// wakeRiders wakes the bodies that a platform touches on its path, and all bodies stacked on them.
func (w *World) wakeRiders(platform int32, path box) {
	at := len(w.awake)
	for w.wakeWithin(path); at < len(w.awake); at++ {
		if m := &w.awake[at]; m.ground == platform {
			path.span(m, &m.pos, &m.pos, touchMargin)
			w.wakeWithin(path)
		}
	}
}

// wakeAnew is wakeQueued for bodies whose surroundings have changed, which ends their trembling.
func (w *World) wakeAnew() {
	for _, i := range w.toWake {
		w.state(i).trembling = unwatched
	}
	w.wakeQueued()
}

func (w *World) wakeQueued() {
	for _, i := range w.toWake {
		w.wake(i)
	}
	w.toWake = w.toWake[:0]
}

// checkSleepers queues sleeping bodies for waking: those that m runs into and, if m has moved from
// its anchor, those that it touched there. An idle body only leans on sleepers. If it woke them,
// two neighbors could keep each other awake forever.
func (w *World) checkSleepers(m *state, moved bool) {
	if m.trembling == trembles {
		return
	}
	var around box
	around.span(m, &m.anchor, &m.pos, touchMargin)
	w.found = w.sleepers.find(w.found[:0], &around)
	for _, i := range w.found {
		o := &w.inactive[i]
		if m.ignores(o) {
			continue
		}
		if moved {
			w.toWake = append(w.toWake, i)
			continue
		}
		if m.overlap(o, 0) <= 0 || m.overlap(o, 1) <= 0 {
			continue
		}
		if m.shape|o.shape != boxShape {
			if w.shapes.disturbs(m, o) {
				w.toWake = append(w.toWake, i)
			}
			continue
		}
		axis, sign := w.contactNormal(m, o)
		toward := side(axis, sign)
		m.touch |= toward
		m.braced |= o.pinned & toward
		stands := toward == w.down && m.gravity != 0 && o.pinned&toward != 0
		inside := m.stuck < giveUpSteps && m.overlap(o, axis) > slop
		if !stands && (inside || m.vel[axis&1]*sign > idleSpeed) {
			w.toWake = append(w.toWake, i)
		}
	}
}

// sleepIdle puts to sleep the bodies that have been idle for long enough.
func (w *World) sleepIdle() {
	for _, i := range w.toSleep {
		m := w.state(i)
		if w.noSleep || !w.resting(m, w.leaning(i)) || m.ground != none && w.slots[m.ground].kinematic {
			continue
		}
		m.vel, m.prev = xy{}, m.pos
		w.inactive[i] = *m
		w.removeAwake(i)
		w.updateIndexes(i)
		w.markUnreported(i)
	}
	w.toSleep = w.toSleep[:0]
}

// resting reports whether m is held in place, as opposed to just moving slowly. The game
// overrides the bounce off a side that the body leans on.
func (w *World) resting(m *state, leaning Sides) bool {
	for axis, v := range m.vel {
		if abs(v) > idleSpeed && m.touch&(side(axis, v)|leaning&side(axis, -v)) == 0 && (w.shapes == nil || !w.shapes.held(m)) {
			return false
		}
	}
	return abs(m.pos[0]-m.anchor[0])+abs(m.pos[1]-m.anchor[1]) <= idleDistance
}

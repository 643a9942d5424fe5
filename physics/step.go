package physics

// Drag and friction stop what is slower than stopSpeed, or it would coast for ever.
const stopSpeed = 0.5

// step moves the world on by one fixed step.
func (w *World) step() {
	w.steps++
	w.changed, w.scans = false, 0

	w.moveDrifting()
	w.moveAwake()
	w.wakeRoused()
	w.sortAwake()
	w.settleStacks()
	w.pushApart()
	w.finishPushes()
	w.findContacts()
	w.retireDrifting()
	w.sleepIdle()
	w.reportContacts()
}

// moveDrifting moves solids and sensors by their velocity.
func (w *World) moveDrifting() {
	w.fastest = 0
	for _, i := range w.drifting {
		m := &w.still[i]
		if m.kind == Dynamic { // removed, and the slot perhaps used again
			continue
		}
		m.prev = m.pos
		if m.vel == (xy{}) {
			continue
		}
		for axis := range 2 {
			to := m.pos[axis] + float32(m.vel[axis]*w.dt)
			m.pos[axis] = clamp(to, -worldLimit, worldLimit)
			if m.pos[axis] != to {
				m.vel[axis] = 0
			}
		}
		m.anchor = m.pos
		w.file(i)
		if m.kind != Sensor {
			w.fastest = greater(w.fastest, abs(m.pos[0]-m.prev[0])+abs(m.pos[1]-m.prev[1]))
			var path box
			path.span(m, &m.prev, &m.pos, nearby+m.skin())
			w.wakeRiders(i, path)
		}
	}
}

// retireDrifting forgets the solids and sensors that stood still in this step.
func (w *World) retireDrifting() {
	kept := w.drifting[:0]
	for _, i := range w.drifting {
		m := &w.still[i]
		m.flags &^= arrived
		if m.kind != Dynamic && (m.vel != xy{} || m.prev != m.pos) {
			kept = append(kept, i)
		} else {
			w.slots[i].drifting = false
		}
	}
	w.drifting = kept
}

// moveAwake applies gravity and drag, and moves each body as far as solids let
// it. Most bodies have room, and for them the loop makes no call.
func (w *World) moveAwake() {
	dt, fallX, fallY, down, closing := w.dt, w.fall[0], w.fall[1], w.down, w.closing+w.fastest
	w.closing = 0
	level := ^(down | down&(Left|Top)<<1 | down&(Right|Bottom)>>1) // stacks see to the axis of gravity
	awake, anyAsleep := w.awake, w.sleepers.count > 0
	for at := range awake {
		m := &awake[at]
		if m.touch&down != 0 {
			m.rub(1 - w.downAxis)
		}
		vx, vy := float32(m.vel[0]*m.keep), float32(m.vel[1]*m.keep)
		if abs(vx)+abs(vy) < stopSpeed && m.keep < 1 {
			vx, vy = 0, 0
		}
		vx, vy = vx+float32(fallX*m.gravity), vy+float32(fallY*m.gravity)
		m.vel[0], m.vel[1] = vx, vy
		m.touch, m.pinned = 0, 0
		m.flags &= reports

		x, y, dx, dy := m.pos[0], m.pos[1], float32(vx*dt), float32(vy*dt)
		m.prev[0], m.prev[1] = x, y
		m.room -= abs(dx) + abs(dy) + closing
		if m.room > 0 && m.ground == none {
			m.pos[0], m.pos[1] = x+dx, y+dy
		} else {
			w.travel(m, xy{dx, dy})
		}
		m.pinned, m.braced = m.pinned|m.braced&level, 0
		m.safe[0], m.safe[1] = m.pos[0], m.pos[1]

		stirred := abs(x-m.anchor[0])+abs(y-m.anchor[1]) > idleReach
		if anyAsleep {
			w.meetSleepers(m, stirred)
		}
		m.idle++
		if stirred {
			m.anchor[0], m.anchor[1], m.idle = x, y, 0
		}
	}
}

// rub applies friction along an axis.
func (m *state) rub(axis int) {
	v := &m.vel[axis&1]
	*v *= m.grip
	if abs(*v) < stopSpeed && m.grip < 1 {
		*v = 0
	}
}

// finishPushes replays the pushes of bodies near a solid as moves, so that no
// crowd can press a body into a wall. It also lists who may fall asleep.
func (w *World) finishPushes() {
	awake, sleepSteps := w.awake, w.sleepSteps
	for at := range awake {
		m := &awake[at]
		if int32(m.flags&squeezed)|m.stuck != 0 {
			w.relax(m)
		}
		dx, dy := m.pos[0]-m.safe[0], m.pos[1]-m.safe[1]
		push := abs(dx) + abs(dy)
		m.room -= push
		if m.room <= 0 && push > 0 {
			m.pos = m.safe
			w.slide(m, xy{dx, dy})
		}
		if m.idle >= sleepSteps {
			m.idle = sleepSteps
			w.drowsy = append(w.drowsy, m.slot)
		}
	}
}

package physics

// Drag and friction stop a body that is slower than stopSpeed, or it would coast forever.
const stopSpeed = 0.5

// step advances the world by one fixed step.
func (w *World) step() {
	w.steps++
	w.changed, w.scans = false, 0

	w.moveKinematic()
	w.moveAwake()
	w.wakeQueued()
	w.sortAwake()
	w.settleStacks()
	w.pushApart()
	w.finishPushes()
	if w.shapes != nil {
		w.shapes.stopTrembling()
	}
	w.findContacts()
	w.pruneKinematic()
	w.sleepIdle()
	w.reportContacts()
}

// moveKinematic moves solids and sensors by their velocity.
func (w *World) moveKinematic() {
	w.maxSolidMove = 0
	for _, i := range w.kinematic {
		m := &w.inactive[i]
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
		w.updateIndexes(i)
		if m.kind != Sensor {
			w.maxSolidMove = greater(w.maxSolidMove, abs(m.pos[0]-m.prev[0])+abs(m.pos[1]-m.prev[1]))
			var path box
			path.span(m, &m.prev, &m.pos, touchMargin+m.skin())
			w.wakeRiders(i, path)
		}
	}
}

// pruneKinematic removes from the list the solids and sensors that did not move in this step.
func (w *World) pruneKinematic() {
	kept := w.kinematic[:0]
	for _, i := range w.kinematic {
		m := &w.inactive[i]
		m.flags &^= justPlaced
		if m.kind != Dynamic && (m.vel != xy{} || m.prev != m.pos) {
			kept = append(kept, i)
		} else {
			w.slots[i].kinematic = false
		}
	}
	w.kinematic = kept
}

// moveAwake applies gravity and drag, and moves each body as far as solids let it. Most bodies have
// enough clearance, and for them the loop makes no call.
func (w *World) moveAwake() {
	dt, fallX, fallY, down, closing := w.dt, w.gravityStep[0], w.gravityStep[1], w.down, w.solidApproach+w.maxSolidMove
	w.solidApproach = 0
	level := ^(down | down&(Left|Top)<<1 | down&(Right|Bottom)>>1) // settleStacks handles the axis of gravity
	awake, anyAsleep := w.awake, w.sleepers.count > 0
	w.grid.keys = resize(w.grid.keys, len(awake))
	for at := range awake {
		m := &awake[at]
		if m.touch&down != 0 {
			m.applyFriction(1 - w.downAxis)
		}
		vx, vy := float32(m.vel[0]*m.dragFactor), float32(m.vel[1]*m.dragFactor)
		if abs(vx)+abs(vy) < stopSpeed && m.dragFactor < 1 {
			vx, vy = 0, 0
		}
		vx, vy = vx+float32(fallX*m.gravity), vy+float32(fallY*m.gravity)
		m.vel[0], m.vel[1] = vx, vy
		m.touch, m.pinned = 0, 0
		m.flags &= reports

		x, y, dx, dy := m.pos[0], m.pos[1], float32(vx*dt), float32(vy*dt)
		m.prev[0], m.prev[1] = x, y
		m.clearance -= abs(dx) + abs(dy) + closing
		if m.clearance > 0 && m.ground == none {
			m.pos[0], m.pos[1] = x+dx, y+dy
		} else if m.ground != none || !w.roam(m, dx, dy) {
			w.moveNearSolids(m, xy{dx, dy})
		}
		m.pinned, m.braced = m.pinned|m.braced&level, 0
		m.beforePush[0], m.beforePush[1] = m.pos[0], m.pos[1]
		w.grid.keys[at] = w.grid.keyOf(m) // while the body is in the CPU's cache

		moved := abs(x-m.anchor[0])+abs(y-m.anchor[1]) > idleDistance
		if anyAsleep {
			reach := greater(m.half[0], m.half[1]) + abs(m.pos[0]-m.anchor[0]) + abs(m.pos[1]-m.anchor[1]) + touchMargin
			if !w.sleepers.farFromAll(m.pos[0], m.pos[1], reach) {
				w.checkSleepers(m, moved)
			}
		}
		m.idle++
		if moved {
			m.anchor[0], m.anchor[1], m.idle = x, y, 0
		}
	}
}

// applyFriction applies friction along an axis.
func (m *state) applyFriction(axis int) {
	v := &m.vel[axis&1]
	*v *= m.frictionFactor
	if abs(*v) < stopSpeed && m.frictionFactor < 1 {
		*v = 0
	}
}

// finishPushes replays the pushes of bodies near a solid as moves, so that no crowd can press a
// body into a wall. It also lists the bodies that may fall asleep.
func (w *World) finishPushes() {
	awake, tracks, sleepSteps := w.awake, w.positions.tracks, w.sleepSteps
	for at := range awake {
		m := &awake[at]
		if int32(m.flags&penetrating)|m.stuck != 0 {
			w.relax(m)
		}
		dx, dy := m.pos[0]-m.beforePush[0], m.pos[1]-m.beforePush[1]
		push := abs(dx) + abs(dy)
		m.clearance -= push
		if m.clearance <= 0 && push > 0 {
			m.pos = m.beforePush
			if !w.roam(m, dx, dy) {
				w.slide(m, xy{dx, dy})
			}
		}
		if tracks != nil {
			tracks[at].set(m)
		}
		if m.idle >= sleepSteps {
			m.idle = sleepSteps
			w.toSleep = append(w.toSleep, m.slot)
		}
	}
}

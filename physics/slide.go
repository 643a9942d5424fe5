package physics

// lookAhead is how far around a body solids are gathered. The gap to the nearest solid is the
// body's clearance. Until the body has moved that far, it needs no new search.
const lookAhead = 16

// obstacle is a solid or a tile near the body that is being moved.
type obstacle struct {
	box
	slot   int32 // or tileSlot
	bounce float32
	oneWay bool
}

// gather fills w.obstacles with what m could hit on a move by d.
func (w *World) gather(m *state, d xy) {
	w.obstacles = w.obstacles[:0]
	if w.solids.count == 0 && w.tiles.cells == nil {
		return
	}
	var area box
	area.span(m, &m.pos, &xy{m.pos[0] + d[0], m.pos[1] + d[1]}, lookAhead)
	w.found = w.solids.find(w.found[:0], &area)
	for _, i := range w.found {
		if o := &w.inactive[i]; i != w.carrier && !m.ignores(o) {
			w.obstacles = append(w.obstacles, obstacle{o.box(), i, o.bounce, o.kind == OneWay})
		}
	}
	if m.ignore&w.tiles.group == 0 {
		w.obstacles = w.tiles.gather(w.obstacles, &area)
	}
}

// moveNearSolids moves a body that may be near solids: first with the platform that it rides, then out of
// any solid that has moved into it, and then by its own move d.
func (w *World) moveNearSolids(m *state, d xy) {
	if m.ground != none {
		ground := &w.inactive[m.ground]
		if ground.kind != Dynamic && ground.flags&justPlaced == 0 && ground.pos != ground.prev {
			w.carry(m, m.ground, xy{ground.pos[0] - ground.prev[0], ground.pos[1] - ground.prev[1]})
		}
	}
	if w.solids.count > 0 {
		w.leaveSolids(m)
	}
	m.pinned, m.ground = 0, none
	w.slide(m, d)
}

// carry lets a solid move m, without changing m's velocity.
func (w *World) carry(m *state, solid int32, d xy) {
	vel := m.vel
	w.carrier = solid
	w.slide(m, d)
	m.vel, w.carrier = vel, none
}

// leaveSolids moves m out of the solids that it overlaps or that passed over it. A body that is
// crushed between two solids stays inside the moving one.
func (w *World) leaveSolids(m *state) {
	var area box
	area.span(m, &m.pos, &m.pos, w.maxSolidMove)
	w.nearSolids = w.solids.find(w.nearSolids[:0], &area)
	for _, i := range w.nearSolids {
		o := &w.inactive[i]
		if m.ignores(o) {
			continue
		}
		if m.shape|o.shape != boxShape {
			w.shapes.leaveSolid(m, o)
			continue
		}
		axis, sign, ok := m.exitDirection(o)
		if !ok {
			continue
		}
		var d xy
		d[axis] = o.pos[axis] + float32(sign*(o.half[axis]+m.half[axis])) - m.pos[axis]
		w.carry(m, i, d)
		m.touch |= side(axis, -sign)
		if m.vel[axis]*sign < 0 {
			m.vel[axis] = w.rebound(m, axis, m.vel[axis], greater(m.bounce, o.bounce))
		}
	}
}

// exitDirection returns the direction in which m must move to be clear of the solid o, if it must.
func (m *state) exitDirection(o *state) (axis int, sign float32, ok bool) {
	skin := m.skin() + o.skin()
	for axis := range 2 {
		// Did a face of o pass the near side of m in this step?
		sign, reach := signOf(o.pos[axis]-o.prev[axis]), m.half[axis]+o.half[axis]
		wasAhead := float32((m.prev[axis]-o.prev[axis])*sign) >= reach-skin
		isBehind := float32((m.pos[axis]-o.pos[axis])*sign) < reach-float32(skin/4)
		if o.pos[axis] != o.prev[axis] && wasAhead && isBehind && m.overlap(o, 1-axis) > skin {
			return axis, sign, o.kind == Solid || side(axis, sign) == Top
		}
	}
	x, y := m.overlap(o, 0), m.overlap(o, 1)
	if o.kind != Solid || lesser(x, y) <= m.skin() {
		return 0, 0, false
	}
	if y <= x {
		axis = 1
	}
	return axis, -signOf(o.pos[axis] - m.pos[axis]), true
}

// piece is the farthest that a diagonal move goes on its shorter axis before it turns to the other.
const piece = 8

// roam is a quick slide for a box with nothing in sight, and has the same result. It reports false if it does not apply.
func (w *World) roam(m *state, dx, dy float32) bool {
	x, y, margin := m.pos[0], m.pos[1], lookAhead+1+w.maxSolidMove
	reachX, reachY := m.half[0]+abs(dx)+margin, m.half[1]+abs(dy)+margin
	area := box{xy{x - reachX, y - reachY}, xy{x + reachX, y + reachY}}
	inside := area.lo[0] > w.bounds.lo[0] && area.lo[1] > w.bounds.lo[1] && area.hi[0] < w.bounds.hi[0] && area.hi[1] < w.bounds.hi[1]
	if !inside || w.shapes != nil || abs(dx) >= piece && abs(dy) >= piece || !w.tiles.isOpen(area.lo[0], area.lo[1], area.hi[0], area.hi[1]) ||
		!w.solids.farFromAll(x, y, greater(reachX, reachY)) && w.solids.levelsNear(&area) != 0 {
		return false
	}
	if dx != 0 {
		m.pos[0] = x + dx
	}
	if dy != 0 {
		m.pos[1] = y + dy
	}
	m.clearance = lookAhead - float32(4*m.skin())
	return true
}

// slide moves m by d, one axis after the other, so that it slides along what blocks it.
// Each axis is swept, so no speed takes it through a wall. A long diagonal is cut into
// pieces to keep the path straight.
func (w *World) slide(m *state, d xy) {
	if w.shapes != nil && w.shapes.slide(m, d) {
		return
	}
	const maxPieces = 256
	pieces := 1 + int(lesser(lesser(abs(d[0]), abs(d[1]))/piece, maxPieces))
	d = xy{d[0] / float32(pieces), d[1] / float32(pieces)}
	for range pieces {
		w.gather(m, d)
		for axis := range 2 {
			if d[axis] != 0 && w.sweep(m, axis, d[axis]) {
				d[axis] = 0
			}
		}
	}
	w.probe(m)
}

// sweep moves m along one axis, and reports whether something stopped it.
func (w *World) sweep(m *state, axis int, d float32) (stopped bool) {
	axis &= 1
	across, sign, skin := 1-axis, signOf(d), m.skin()
	lo, hi := m.pos[across]-m.half[across]+skin, m.pos[across]+m.half[across]-skin
	toward := side(axis, sign)

	// Distances are measured along the move, so that one loop serves both directions.
	front := float32(m.pos[axis]*sign) + m.half[axis]
	limit := w.bounds.hi[axis]
	if sign < 0 {
		limit = -w.bounds.lo[axis]
	}
	var hit *obstacle
	for k := range w.obstacles {
		o := &w.obstacles[k]
		if o.hi[across] <= lo || o.lo[across] >= hi || o.oneWay && toward != Bottom {
			continue
		}
		face := o.lo[axis]
		if sign < 0 {
			face = -o.hi[axis]
		}
		if face >= front-skin && face < limit {
			limit, hit = face, o
		}
	}
	if front+abs(d) < limit {
		m.pos[axis] += d
		return false
	}
	m.pos[axis] = float32((limit - m.half[axis]) * sign)
	m.touch |= toward
	bounce := m.bounce
	if hit != nil {
		bounce = greater(bounce, hit.bounce)
		w.recordObstacle(m, hit)
	}
	if m.vel[axis]*sign > 0 {
		m.vel[axis] = w.rebound(m, axis, m.vel[axis], bounce)
	}
	return true
}

// probe finds the sides of m that are flush with the bounds or an obstacle, the solid that m stands
// on, and its clearance.
func (w *World) probe(m *state) {
	skin, room := m.skin(), float32(lookAhead)
	var pinned Sides
	for axis := range 2 {
		lo, hi := w.bounds.lo[axis]+m.half[axis], w.bounds.hi[axis]-m.half[axis]
		m.pos[axis] = clamp(m.pos[axis], lo, hi)
		before, after := m.pos[axis]-lo, hi-m.pos[axis]
		if before <= skin {
			pinned |= side(axis, -1)
		}
		if after <= skin {
			pinned |= side(axis, 1)
		}
		room = lesser(room, lesser(before, after))
	}
	b := m.box()
	for k := range w.obstacles {
		o := &w.obstacles[k]
		gapX, gapY := greater(o.lo[0]-b.hi[0], b.lo[0]-o.hi[0]), greater(o.lo[1]-b.hi[1], b.lo[1]-o.hi[1])
		room = lesser(room, greater(gapX, gapY))
		var at Sides
		if abs(gapY) <= skin && gapX < -skin {
			at = side(1, o.lo[1]-m.pos[1])
		} else if abs(gapX) <= skin && gapY < -skin {
			at = side(0, o.lo[0]-m.pos[0])
		}
		if at == 0 || o.oneWay && (at != Bottom || m.vel[1] < 0) {
			continue
		}
		pinned |= at
		w.recordObstacle(m, o)
		if at == w.down && o.slot != tileSlot && (m.ground == none || w.slots[o.slot].kinematic) {
			m.ground = o.slot
		}
	}
	m.clearance = room - float32(4*skin)
	m.pinned |= pinned
	m.touch |= pinned
}

func (w *World) recordObstacle(m *state, o *obstacle) {
	if m.flags&reports != 0 || o.slot != tileSlot && w.inactive[o.slot].flags&reports != 0 {
		w.contacts.record(m.slot, o.slot)
	}
}

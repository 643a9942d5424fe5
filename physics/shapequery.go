package physics

import "math"

// touches is [World.touches] for bodies of which one or both are not boxes.
func (s *solver) touches(m, o *state) bool {
	if m.kind != Dynamic {
		m, o = o, m
	}
	if m.kind != Dynamic || o.kind != Dynamic && o.kind != Sensor {
		return false
	}
	gap, _ := s.gap(m, o, m.pos, o.pos)
	if o.kind == Dynamic {
		return gap < touchMargin
	}
	// A body that crossed a sensor within one step counts as a contact too.
	_, _, crossed := s.meeting(m, o, 0)
	return gap < 0 || crossed
}

// overlaps reports whether the inside of m meets an area.
func (s *solver) overlaps(m *state, area box) bool {
	a, shape := boxCollider(area, none), s.formOf(m)
	gap, _ := a.gap(&shape, a.center.sub(toVec(m.pos)))
	return gap < 0
}

func (s *solver) raycastBody(r ray, m *state) ray {
	c := s.bodyCollider(m)
	return c.raycast(r)
}

func (s *solver) raycastTile(r ray, t Tile, cell box) ray {
	c := s.tileCollider(t, cell)
	return c.raycast(r)
}

// raycast returns r with c as its hit, if c is nearer than its hit so far.
func (c *collider) raycast(r ray) ray {
	p, d := toVec(r.from).sub(c.center), toVec(r.d)
	var enter float64
	var normal vec
	var ok bool
	if c.polygon != nil {
		enter, normal, ok = c.polygon.raycast(p, d)
	} else {
		enter, normal, ok = raycastCircle(c.radius, p, d)
	}
	if ok && enter >= 0 && enter <= 1 && (!c.oneWay || facesUp(normal)) && r.nearer(float32(enter), c.slot) {
		r.fraction, r.slot, r.slanted = float32(enter), c.slot, normal.xy()
	}
	return r
}

func raycastCircle(radius float64, p, d vec) (enter float64, normal vec, ok bool) {
	if d == (vec{}) {
		return 0, vec{}, false
	}
	nearest := -p.dot(d) / d.dot(d)
	miss := p.add(d.scale(nearest))
	chord := float64(radius*radius) - miss.dot(miss)
	if chord <= 0 {
		return 0, vec{}, false
	}
	enter = nearest - math.Sqrt(chord/d.dot(d))
	return enter, p.add(d.scale(enter)).scale(1 / radius), true
}

func (p *polygon) raycast(from, d vec) (enter float64, normal vec, ok bool) {
	enter, leave := -1.0, math.MaxFloat64
	for _, f := range p.faces[boxFaces:] {
		distance, closing := f.normal.dot(from)-f.offset, -f.normal.dot(d)
		switch {
		case closing > 0:
			if t := distance / closing; t > enter {
				enter, normal = t, f.normal
			}
		case closing < 0:
			leave = min(leave, distance/closing)
		case distance > 0 || distance == 0 && f.normal.x >= 0 && f.normal.y >= 0:
			return 0, vec{}, false // like a box, it includes its top and left edges
		}
	}
	return enter, normal, enter <= leave && leave > 0
}

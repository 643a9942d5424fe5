package physics

// collider is an obstacle of any shape: a solid, a tile, a wall of the bounds, or a body in a pile.
type collider struct {
	form
	center  vec
	slot    int32 // or tileSlot, or none for the bounds
	bounce  float32
	oneWay  bool
	support *state // if it is a dynamic body
	firm    bool   // that body counts as still, and cannot be knocked aside
	falling bool   // that body is below the moving one, but nothing holds it

	ignored bool // the moving body is inside it
}

func (s *solver) bodyCollider(o *state) collider {
	return collider{form: s.formOf(o), center: toVec(o.pos), slot: o.slot, bounce: o.bounce, oneWay: o.kind == OneWay}
}

func boxCollider(b box, slot int32) collider {
	lo, hi := toVec(b.lo), toVec(b.hi)
	return collider{form: form{half: hi.sub(lo).scale(0.5)}, center: lo.add(hi).scale(0.5), slot: slot}
}

func (s *solver) tileCollider(t Tile, cell box) collider {
	c := boxCollider(cell, tileSlot)
	c.oneWay = t == OneWayTile
	if t >= firstShapedTile {
		f := &s.tileForms[t-firstShapedTile]
		c.form, c.oneWay = f.form, f.oneWay
	}
	return c
}

// gatherColliders fills s.colliders with what is within reach of m, and reports whether any is not a box.
func (s *solver) gatherColliders(m *state, reach xy) (shaped bool) {
	var area box
	area.span(m, &xy{m.pos[0] - reach[0], m.pos[1] - reach[1]}, &xy{m.pos[0] + reach[0], m.pos[1] + reach[1]}, lookAhead)
	s.colliders = append(s.colliders[:0], s.supports...)
	s.found = s.solids.find(s.found[:0], &area)
	for _, i := range s.found {
		if o := &s.inactive[i]; i != s.carrier && !m.ignores(o) {
			s.colliders = append(s.colliders, s.bodyCollider(o))
			shaped = shaped || o.shape != boxShape
		}
	}
	if g := &s.tiles; g.cells != nil && m.ignore&g.group == 0 {
		left, top, right, bottom := g.cellsIn(&area)
		for row := top; row <= bottom; row++ {
			for col := left; col <= right; col++ {
				if t := g.cells[row*g.count[0]+col]; t != OpenTile {
					s.colliders = append(s.colliders, s.tileCollider(t, g.box(col, row)))
					shaped = shaped || t >= firstShapedTile
				}
			}
		}
	}
	const far = 16 * worldLimit
	for axis := range 2 {
		if area.lo[axis] <= s.bounds.lo[axis] {
			wall := box{xy{-far, -far}, xy{far, far}}
			wall.hi[axis] = s.bounds.lo[axis]
			s.colliders = append(s.colliders, boxCollider(wall, none))
		}
		if area.hi[axis] >= s.bounds.hi[axis] {
			wall := box{xy{-far, -far}, xy{far, far}}
			wall.lo[axis] = s.bounds.hi[axis]
			s.colliders = append(s.colliders, boxCollider(wall, none))
		}
	}
	return shaped
}

// recordCollider notes a contact, if either side reports them.
func (s *solver) recordCollider(m *state, c *collider) {
	if c.slot != none && (m.flags&reports != 0 || c.slot != tileSlot && s.state(c.slot).flags&reports != 0) {
		s.contacts.record(m.slot, c.slot)
	}
}

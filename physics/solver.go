package physics

import "math"

// solver is the shapeSolver of a world that has a circle or a polygon.
type solver struct {
	*World
	polygons  []*polygon // by slot
	moves     []move     // by slot
	watches   []watch    // by slot
	tileForms []tileForm // by Tile, from firstShapedTile
	colliders []collider // around the body that is being moved
	supports  []collider // the bodies among them, while a pile is settled

	// A normal is a floor's if its upward part is at least this.
	floorNormal float64
}

type tileForm struct {
	form
	oneWay bool
}

func newSolver(w *World) shapeSolver {
	const tolerance = 1e-4 // so that a slope of exactly MaxSlope is a floor
	return &solver{
		World: w, floorNormal: 1/vec{1, float64(w.maxSlope)}.length() - tolerance,
		colliders: make([]collider, 0, 64), supports: make([]collider, 0, 32),
	}
}

func (s *solver) reserve() {
	n := len(s.slots)
	s.polygons, s.moves, s.watches = resize(s.polygons, n), resize(s.moves, n), resize(s.watches, n)
}

func (s *solver) setShape(slot int32, def *shapeDef) {
	s.reserve()
	if def.kind == polygonShape {
		s.polygons[slot] = &polygon{def: def}
		s.resize(slot)
	}
}

func (s *solver) resize(slot int32) { s.polygons[slot].fit(s.state(slot).half) }

func (s *solver) setTiles(shapes []TileShape) {
	half := xy{s.tiles.size[0] / 2, s.tiles.size[1] / 2}
	s.tileForms = make([]tileForm, len(shapes))
	for i, t := range shapes {
		f := &s.tileForms[i]
		f.oneWay = t.OneWay
		if t.Shape.kind() == circleShape {
			f.radius = float64(lesser(half[0], half[1]))
		} else {
			f.polygon = &polygon{def: t.Shape.def}
			f.polygon.fit(half)
		}
	}
}

func (s *solver) formOf(m *state) form {
	switch m.shape {
	case circleShape:
		return form{radius: float64(m.half[0])}
	case polygonShape:
		return form{polygon: s.polygons[m.slot]}
	}
	return form{half: toVec(m.half)}
}

// gap returns the gap between a dynamic body and another body, with the normal that points at m.
func (s *solver) gap(m, o *state, mAt, oAt xy) (float64, vec) {
	a, b := s.formOf(m), s.formOf(o)
	return a.gap(&b, toVec(mAt).sub(toVec(oAt)))
}

// meeting is [form.meeting] for the moves that a dynamic body and another body made in this step.
func (s *solver) meeting(m, o *state, depth float64) (normal vec, past float64, met bool) {
	a, b := s.formOf(m), s.formOf(o)
	return a.meeting(&b, toVec(m.prev).sub(toVec(o.prev)), toVec(m.pos).sub(toVec(o.pos)), depth)
}

// up returns the direction against gravity, or zero.
func (s *solver) up() vec {
	if s.down == 0 {
		return vec{}
	}
	return onAxis(s.downAxis, -float64(s.downSign))
}

func (s *solver) isFloor(normal vec) bool { return normal.dot(s.up()) >= s.floorNormal }

// grips reports whether m stands on slopes, as opposed to rolling down them.
func (s *solver) grips(m *state) bool { return m.shape == boxShape && m.gravity != 0 && s.down != 0 }

// sides returns the sides on which a body touches a surface.
func (s *solver) sides(normal vec) (sides Sides) {
	toward := normal.scale(-1).xy()
	switch level := 1 - s.downAxis&1; {
	case s.down == 0:
		const slanted = 0.38 // each of the eight directions gets 45 degrees
		for axis, v := range toward {
			if abs(v) > slanted {
				sides |= side(axis, v)
			}
		}
		return sides
	case s.isFloor(normal):
		return s.down
	case normal.dot(s.up()) < -math.Sqrt2/2:
		return side(s.downAxis, -s.downSign)
	default:
		return side(level, toward[level])
	}
}

// reflect returns m's velocity after it hits a surface that moves with the velocity base. As for boxes,
// a bounce that gravity would cancel within two steps is none.
func (s *solver) reflect(m *state, normal, base vec, bounce float32) (vel xy, bounced bool) {
	closing := -toVec(m.vel).sub(base).dot(normal)
	if closing <= 0 {
		return m.vel, false
	}
	back := float64(closing * float64(bounce))
	if back <= 2*math.Abs(toVec(s.gravityStep).dot(normal))*float64(m.gravity) {
		back = 0
	}
	return toVec(m.vel).add(normal.scale(closing + back)).xy(), back > 0
}

// exit returns the move that takes m a distance along a normal. A body that grips leaves a floor
// straight upward, or it would creep downhill.
func (s *solver) exit(m *state, normal vec, distance float64) vec {
	if s.grips(m) && s.isFloor(normal) {
		return s.up().scale(distance / normal.dot(s.up()))
	}
	return normal.scale(distance)
}

// leaveSolid moves m out of a solid that it overlaps, or that passed over it.
func (s *solver) leaveSolid(m, o *state) {
	skin := float64(m.skin() + o.skin())
	var normal vec
	var depth float64
	met := false
	if o.pos != o.prev {
		normal, depth, met = s.meeting(m, o, skin)
		met = met && depth > skin/8 && toVec(o.pos).sub(toVec(o.prev)).dot(normal) > 0
	}
	if met && o.kind == OneWay && !facesUp(normal) {
		return
	}
	if !met {
		gap, n := s.gap(m, o, m.pos, o.pos)
		if o.kind != Solid || gap >= -skin {
			return
		}
		normal, depth = n, -gap
	}
	s.carry(m, o.slot, s.exit(m, normal, depth).xy())
	m.touch |= s.sides(normal)
	if s.grips(m) && s.isFloor(normal) {
		normal = s.up()
	}
	m.vel, _ = s.reflect(m, normal, vec{}, greater(m.bounce, o.bounce))
}

// facesUp reports whether a surface is the top of a one-way platform.
func facesUp(normal vec) bool { return normal.y < -0.2 }

package physics

import "math"

// move is how a body's last slide began, so that it can be repeated among more obstacles.
type move struct {
	from, vel, d xy
	touch        Sides
	step         uint32
	onFlatFloor  bool // when it ended
	sliding      bool // it hit a slope that is too steep to stand on
}

// glide is one move of a body among shapes. Unlike [World.slide] it does not take one axis after the
// other: it goes straight to the first hit, and goes on along that surface with what is left.
type glide struct {
	*solver
	m    *state
	form form
	pos  vec
	skin float64

	grips    bool
	grounded bool // it grips, and has been on a floor during this move
	bounced  bool
}

// slide moves m by d, unless m and all around it are boxes.
func (s *solver) slide(m *state, d xy) (handled bool) {
	s.moves[m.slot] = move{from: m.pos, vel: m.vel, d: d, touch: m.touch, step: s.steps}

	// Short pieces keep the number of colliders low.
	const piece, maxPieces = 8, 256
	pieces := 1 + int(lesser(greater(abs(d[0]), abs(d[1]))/piece, maxPieces))
	g := glide{solver: s, m: m, form: s.formOf(m), grips: s.grips(m)}
	part := toVec(d).scale(1 / float64(pieces))
	for k := range pieces {
		length := float32(part.length())
		reach := xy{length, length}
		if g.grips {
			reach[s.downAxis&1] += float32(length * s.maxSlope)
		}
		m.pos = s.withinBounds(m)
		if shaped := s.gatherColliders(m, reach); !shaped && pieces == 1 && m.shape == boxShape && len(s.supports) == 0 {
			return false
		}
		g.pos, g.skin = toVec(m.pos), float64(m.skin())
		part = g.run(part)
		m.pos = g.pos.xy()
		if part == (vec{}) && k > 0 {
			break
		}
	}
	m.pos = s.withinBounds(m)
	g.probe()
	return true
}

func (s *solver) withinBounds(m *state) (pos xy) {
	for axis := range 2 {
		pos[axis] = clamp(m.pos[axis], s.bounds.lo[axis]+m.half[axis], s.bounds.hi[axis]-m.half[axis])
	}
	return pos
}

// run moves by d, and returns d as the surfaces on the way have changed it.
func (g *glide) run(d vec) vec {
	const maxHits = 8
	g.leaveRounding()
	start, up := g.pos, g.up()
	g.grounded = false
	path := d
	if g.grips && d.dot(up) <= 0 && toVec(g.m.vel).dot(up) <= 0 {
		if normal, ok := g.stepDown(2 * g.skin); ok {
			d, path = d.without(up), g.follow(d, normal)
		}
	}
	var last vec
	for hits, left := 0, 1.0; hits < maxHits && path != (vec{}); hits++ {
		step := path.scale(left)
		c, fraction, normal := g.firstHit(step)
		g.pos = g.pos.add(step.scale(fraction))
		if c == nil {
			break
		}
		left = float64(left * (1 - fraction))
		d, path = g.hit(c, normal, d)
		if g.settlesBetween(last, normal) {
			g.m.vel = xy{}
			return vec{}
		}
		// Two surfaces that send the body into each other are a corner.
		if path.dot(last) < -1e-9 && fraction*step.length() < g.skin {
			d, path = vec{}, vec{}
			if !g.bounced && toVec(g.m.vel).dot(last) < 0 {
				g.m.vel = xy{}
			}
		}
		last = normal
	}
	if moved := g.pos.sub(start); g.grounded && toVec(g.m.vel).dot(up) <= 0 && moved != (vec{}) {
		// Stay on a floor that falls away, as at the crest of a hill.
		g.stepDown(float64(moved.without(up).length()*float64(g.maxSlope)) + max(moved.dot(up), 0) + g.skin)
	}
	return d
}

// settlesBetween reports whether the body has slowly rolled from one side of a hollow to the other, or to
// the foot of a slope. It would otherwise rock there forever.
func (g *glide) settlesBetween(a, b vec) bool {
	var hollow cradle
	hollow.add(a, g.up())
	hollow.add(b, g.up())
	atFoot := b == g.up() && a != b && a.dot(b) > 0
	return !g.grounded && (hollow.holds() || atFoot) && g.m.gravity != 0 && g.isSlow(g.m.vel)
}

// leaveRounding moves the body out of what the rounding of its position has put it in, and marks what
// it is really inside. As with boxes, it can then walk out of that.
func (g *glide) leaveRounding() {
	inside := float64(4*g.skin) + 0.05
	for i := range g.colliders {
		c := &g.colliders[i]
		if c.support != nil {
			continue
		}
		gap, normal := g.form.contact(&c.form, g.pos.sub(c.center), g.skin)
		c.ignored = gap < -inside || c.oneWay && gap < 0 && (gap < -2*g.skin || !facesUp(normal))
		if gap < 0 && !c.ignored {
			if gap, _ := g.form.gap(&c.form, g.pos.sub(c.center)); gap < 0 {
				g.pos = g.pos.add(g.exit(g.m, normal, -gap))
			}
		}
	}
}

// firstHit returns the first collider that a move would take the body into, and the fraction of the move
// that ends flush with it. Only going in by half the skin counts, so a body that slides along a surface
// passes the corners of its other pieces.
func (g *glide) firstHit(d vec) (first *collider, fraction float64, normal vec) {
	earliest, length := math.MaxFloat64, d.length()
	fraction = 1
	for i := range g.colliders {
		c := &g.colliders[i]
		p := g.pos.sub(c.center)
		gap, _ := g.form.gap(&c.form, p)
		if c.ignored || gap > length || c.oneWay && gap < -2*g.skin {
			continue
		}
		t, hit := g.form.cast(&c.form, p, d, min(-g.skin/2, gap-float64(g.skin/16)))
		if !hit || t >= earliest {
			continue
		}
		at := p.add(d.scale(t))
		gap, n := g.form.contact(&c.form, at, g.skin)
		if n.dot(d) >= 0 {
			gap, n = g.form.gap(&c.form, at)
		}
		if closing := -n.dot(d); closing > 0 && (!c.oneWay || facesUp(n)) {
			first, earliest, fraction, normal = c, t, max(t+gap/closing, 0), n
		}
	}
	return first, fraction, normal
}

// stepDown puts the body on a floor, if there is one within a distance below it.
func (g *glide) stepDown(distance float64) (normal vec, ok bool) {
	d := g.up().scale(-distance)
	c, fraction, normal := g.firstHit(d)
	if c == nil || !g.isFloor(normal) {
		return vec{}, false
	}
	g.pos = g.pos.add(d.scale(fraction))
	g.hit(c, normal, vec{})
	return normal, true
}

// follow returns the path along a floor that gets as far sideways as d does.
func (g *glide) follow(d, floor vec) vec {
	level := d.without(g.up())
	return level.sub(g.up().scale(level.dot(floor) / floor.dot(g.up())))
}

// hit changes the velocity for a hit. It returns what remains of the move d, and the path that this takes.
func (g *glide) hit(c *collider, normal, d vec) (rest, path vec) {
	m, up := g.m, g.up()
	m.touch |= g.sides(normal)
	g.recordCollider(m, c)
	bounce := greater(m.bounce, c.bounce)
	var base vec
	if c.support != nil && !c.firm {
		g.knock(m, c.support, normal, bounce)
		base = toVec(c.support.vel)
	}
	reflect := func(normal vec) {
		var bounced bool
		m.vel, bounced = g.reflect(m, normal, base, bounce)
		g.bounced = g.bounced || bounced
	}
	level := normal.without(up)
	if normal.dot(up) > 0 && !g.isFloor(normal) {
		g.moves[m.slot].sliding = true
	}
	switch {
	case g.grips && g.isFloor(normal):
		reflect(up)
		g.grounded = true
		return d.without(up), g.follow(d, normal)
	case g.grounded:
		if level = d.scale(-1); level != (vec{}) {
			reflect(level.unit())
		}
		return vec{}, vec{}
	case g.grips && normal.dot(up) > 0 && bounce == 0:
		// A steep slope is a wall to a body that runs at it. Its fall keeps its speed, or a game that sets
		// the level speed in each step would stop the slide. Only a body that is held up loses it.
		reflect(level.unit())
		if m.beforePush != m.prev {
			reflect(normal)
		}
		if rise := d.dot(up); rise > 0 {
			d = up.scale(rise).sub(level.scale(rise * normal.dot(up) / level.dot(level)))
			return d, d
		}
		if d.dot(level) < 0 {
			d = d.without(level.unit())
		}
	default:
		reflect(normal)
	}
	d = d.without(normal)
	return d, d
}

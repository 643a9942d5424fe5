package physics

import "math"

// form is a shape at its real size, around the center of its box: a box, a circle or a polygon.
type form struct {
	half    vec
	radius  float64
	polygon *polygon
}

type polygon struct {
	def *shapeDef
	// First the four sides of the smallest box around it, and then its edges.
	faces []face
}

type face struct {
	from, to vec // of an edge
	normal   vec
	offset   float64 // from the center, along the normal
}

const boxFaces = 4

// fit scales p to a box.
func (p *polygon) fit(half xy) {
	corners := p.def.corners
	corner := func(i int) vec {
		c := corners[i%len(corners)]
		return vec{float64((float64(2*c.x) - 1) * float64(half[0])), float64((float64(2*c.y) - 1) * float64(half[1]))}
	}
	p.faces = p.faces[:0]
	for _, normal := range [boxFaces]vec{{y: -1}, {y: 1}, {x: -1}, {x: 1}} {
		offset := -math.MaxFloat64
		for i := range corners {
			offset = max(offset, normal.dot(corner(i)))
		}
		p.faces = append(p.faces, face{normal: normal, offset: offset})
	}
	for i := range corners {
		if from, to := corner(i), corner(i+1); from != to {
			normal := vec{to.y - from.y, from.x - to.x}.unit()
			p.faces = append(p.faces, face{from, to, normal, normal.dot(from)})
		}
	}
}

// gap returns how far a box or circle at p is from o at the origin, and the normal that points away
// from o. An overlap is negative. The gap is a convex function of p, and never more than the distance.
func (f *form) gap(o *form, p vec) (gap float64, normal vec) {
	switch {
	case o.polygon == nil:
		return roundedBoxGap(f.half.add(o.half), f.radius+o.radius, p)
	case f.radius > 0:
		gap, normal = o.polygon.distance(p)
		return gap - f.radius, normal
	}
	return o.polygon.boxGap(f.half, p, 0)
}

// contact is like gap, but where a box meets a slanted face within skin of that face's end, it returns
// the slanted face. The corners between the pieces of a ramp would otherwise act as walls and ledges.
func (f *form) contact(o *form, p vec, skin float64) (gap float64, normal vec) {
	if o.polygon != nil && f.radius == 0 {
		return o.polygon.boxGap(f.half, p, skin)
	}
	return f.gap(o, p)
}

func roundedBoxGap(half vec, radius float64, p vec) (gap float64, normal vec) {
	out, sign := p.abs().sub(half), vec{math.Copysign(1, p.x), math.Copysign(1, p.y)}
	switch {
	case radius > 0 && out.x > 0 && out.y > 0:
		length := out.length()
		return length - radius, vec{sign.x * out.x / length, sign.y * out.y / length}
	case out.x > out.y:
		return out.x - radius, vec{x: sign.x}
	}
	return out.y - radius, vec{y: sign.y}
}

// boxGap returns the face that best separates a box at the given point from p. Slanted faces get a head start.
func (p *polygon) boxGap(half, at vec, headStart float64) (gap float64, normal vec) {
	best := -math.MaxFloat64
	for i := range p.faces {
		f := &p.faces[i]
		g := f.normal.dot(at) - f.offset - f.normal.abs().dot(half)
		score := g
		if f.normal.x != 0 && f.normal.y != 0 {
			score += headStart
		}
		if score > best {
			best, gap, normal = score, g, f.normal
		}
	}
	return gap, normal
}

// distance returns how far a point is outside p.
func (p *polygon) distance(point vec) (distance float64, normal vec) {
	distance = -math.MaxFloat64
	for i := boxFaces; i < len(p.faces); i++ {
		f := &p.faces[i]
		if d := f.normal.dot(point) - f.offset; d > distance {
			distance, normal = d, f.normal
		}
		// The point may lie beyond the corner between this edge and the one before it.
		before := &p.faces[i-1]
		if i == boxFaces {
			before = &p.faces[len(p.faces)-1]
		}
		if out := point.sub(f.from); out.dot(f.to.sub(f.from)) < 0 && out.dot(before.to.sub(before.from)) > 0 {
			if d := out.length(); d > distance {
				distance, normal = d, out.unit()
			}
		}
	}
	return distance, normal
}

// cast returns the fraction of the move d at which f, starting at p, has come down to a gap of level
// from o. It uses Newton's method, which cannot overshoot on a convex function, and which needs one
// step for each flat face.
func (f *form) cast(o *form, p, d vec, level float64) (fraction float64, hit bool) {
	const precision, maxSteps = 1e-6, 32
	for range maxSteps {
		gap, normal := f.gap(o, p.add(d.scale(fraction)))
		if gap <= level+precision {
			break
		}
		closing := -normal.dot(d)
		if gap-level >= closing*(1-fraction) {
			return 0, false
		}
		fraction += (gap - level) / closing
	}
	return fraction, true
}

// meeting returns the normal at which f first touched o on its way from one point to another, and how
// far it has gone past that. It reports false if they did not meet, or overlapped from the start by
// more than depth.
func (f *form) meeting(o *form, from, to vec, depth float64) (normal vec, past float64, met bool) {
	start, _ := f.gap(o, from)
	if start < -depth {
		return vec{}, 0, false
	}
	d := to.sub(from)
	fraction, hit := f.cast(o, from, d, min(start, 0)-1e-4)
	if !hit {
		return vec{}, 0, false
	}
	at := from.add(d.scale(fraction))
	gap, normal := f.contact(o, at, depth)
	return normal, -gap - normal.dot(to.sub(at)), true
}

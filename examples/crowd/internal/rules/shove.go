package rules

import "github.com/drowse-engine/drowse/geom"

// shove is how the crowd goes about pushing the moon toward the lantern in one step.
// The zero value is a crowd that leaves the moon alone.
type shove struct {
	moon, ahead         geom.Vec
	radius, reach, tail float32
}

func (g *Game) planShove() shove {
	m := &g.Moon
	pos := m.Body.Pos()
	m.Lit = pos.Dist(g.Lantern) < m.Reach()
	if !m.Lit {
		return shove{}
	}
	return shove{
		moon: pos, ahead: g.Lantern.Sub(pos).Unit(),
		radius: m.Radius, reach: m.Radius + g.Light() + g.Spread(), tail: m.Radius + 0.6*g.Spread(),
	}
}

// joins reports whether someone at p is near enough to help.
func (s *shove) joins(p geom.Vec) bool {
	d := p.Sub(s.moon)
	return d.Dot(d) < s.reach*s.reach
}

// course steers folk in the wedge behind the moon into the moon, and the others around it to join them.
func (s *shove) course(p geom.Vec) (course geom.Vec, pushing bool) {
	offset, outward := p.Sub(s.moon), geom.V(s.ahead.Y, -s.ahead.X)
	along, aside := offset.Dot(s.ahead), offset.Dot(outward)
	if aside < 0 {
		outward, aside = outward.Scale(-1), -aside
	}
	switch {
	case along < 0 && aside < 0.5*s.radius-0.5*along:
		return offset.Scale(-1).Unit().Add(s.ahead).Unit(), true
	case along > -0.3*s.radius && along < 2.5*s.radius && aside < 1.15*s.radius:
		return outward, false
	}
	course = s.moon.Sub(s.ahead.Scale(s.tail)).Sub(p).Unit()
	if along < 0 {
		return course.Scale(0.7).Add(s.ahead.Scale(0.3)), false
	}
	return course, false
}

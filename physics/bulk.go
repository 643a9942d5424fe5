package physics

import (
	"iter"

	"github.com/drowse-engine/drowse/geom"
)

func (m *state) drawPos(share float32) geom.Vec {
	return geom.Vec{
		X: m.prev[0] + float32((m.pos[0]-m.prev[0])*share),
		Y: m.prev[1] + float32((m.pos[1]-m.prev[1])*share),
	}
}

// Moved yields the tag and the [Body.DrawPos] of each body that is new, or has
// moved, since Moved last yielded it. It does not visit sleeping bodies.
func (w *World) Moved() iter.Seq2[int, geom.Vec] {
	return func(yield func(int, geom.Vec) bool) {
		share := float32(w.owed)
		// Backward, so that a body removed inside the loop hides no other.
		for at := len(w.awake) - 1; at >= 0; at-- {
			if at >= len(w.awake) {
				continue
			}
			m := &w.awake[at]
			if p := m.drawPos(share); m.show(p) && !yield(int(m.tag), p) {
				return
			}
		}
		for at := len(w.unseen) - 1; at >= 0; at-- {
			i, last := w.unseen[at], len(w.unseen)-1
			s := &w.slots[i]
			if !s.drifting {
				s.unseen = false
				w.unseen[at] = w.unseen[last]
				w.unseen = w.unseen[:last]
			}
			m := w.state(i)
			if p := m.drawPos(share); s.gen&1 == 1 && m.show(p) && !yield(int(m.tag), p) {
				return
			}
		}
	}
}

// show notes that m is drawn at p, and reports whether that is news.
func (m *state) show(p geom.Vec) bool {
	news := p.X != m.shown[0] || p.Y != m.shown[1]
	m.shown[0], m.shown[1] = p.X, p.Y
	return news
}

// Steering is a dynamic body as [World.Steer] lends it. Velocity and Force may be changed.
type Steering struct {
	Tag      int
	Pos      geom.Vec
	Velocity geom.Vec
	// Force holds until an Advance has run a step. Then the body's own is back,
	// so one that leaves the area needs no attention.
	Force float32
}

// Steer calls f for each dynamic body that overlaps area. A body wakes if f
// changes its velocity. The pointer is valid only during the call.
func (w *World) Steer(area geom.Rect, f func(*Steering)) {
	bodies := w.Query(w.steered[:0], area, 0)
	w.steered = nil // f may steer too
	for _, b := range bodies {
		if !b.Alive() {
			continue
		}
		m, s := w.state(b.slot), &w.steering
		if m.kind != Dynamic {
			continue
		}
		vel, force := m.vel.vec(), w.slots[b.slot].force
		outer := *s
		*s = Steering{int(m.tag), m.pos.vec(), vel, force}
		f(s)
		newVel, newForce := s.Velocity, s.Force
		*s = outer
		if !b.Alive() {
			continue
		}
		if newForce != force {
			w.overrule(b.slot, checkForce(newForce))
		}
		if newVel != vel {
			b.SetVelocity(newVel)
		}
	}
	w.steered = bodies
}

func (w *World) overrule(i int32, force float32) {
	w.state(i).force = force
	if s := &w.slots[i]; !s.overruled {
		s.overruled = true
		w.overruled = append(w.overruled, i)
	}
}

func (w *World) restoreForces() {
	for _, i := range w.overruled {
		w.slots[i].overruled = false
		w.state(i).force = w.slots[i].force
	}
	w.overruled = w.overruled[:0]
}

package physics

import (
	"iter"

	"github.com/drowse-engine/drowse/geom"
)

func (m *state) drawPos(fraction float32) geom.Vec {
	return geom.Vec{X: between(m.prev[0], m.pos[0], fraction), Y: between(m.prev[1], m.pos[1], fraction)}
}

func between(from, to, fraction float32) float32 { return from + float32((to-from)*fraction) }

// Moved yields the tag and the [Body.DrawPos] of each body that is new, or has
// moved, since Moved last yielded it. It does not visit sleeping bodies.
func (w *World) Moved() iter.Seq2[int, geom.Vec] {
	return func(yield func(int, geom.Vec) bool) {
		fraction := float32(w.accumulator)
		// Backward, so that a body removed inside the loop does not make the loop skip another.
		for at := len(w.awake) - 1; at >= 0; at-- {
			if at >= len(w.awake) {
				continue
			}
			m := &w.awake[at]
			if p := m.drawPos(fraction); m.markReported(p) && !yield(int(m.tag), p) {
				return
			}
		}
		for at := len(w.unreported) - 1; at >= 0; at-- {
			i, last := w.unreported[at], len(w.unreported)-1
			s := &w.slots[i]
			if !s.kinematic {
				s.unreported = false
				w.unreported[at] = w.unreported[last]
				w.unreported = w.unreported[:last]
			}
			m := w.state(i)
			if p := m.drawPos(fraction); s.gen&1 == 1 && m.markReported(p) && !yield(int(m.tag), p) {
				return
			}
		}
	}
}

// markReported records that m is drawn at p, and reports whether that position has changed.
func (m *state) markReported(p geom.Vec) bool {
	changed := p.X != m.reported[0] || p.Y != m.reported[1]
	m.reported[0], m.reported[1] = p.X, p.Y
	return changed
}

// Steering is a dynamic body as [World.Steer] passes it to its callback. Velocity and
// Force may be changed.
type Steering struct {
	Tag      int
	Pos      geom.Vec
	Velocity geom.Vec
	// Force applies until Advance has run a step. Then the body's own force is restored, so a body that
	// leaves the area needs no reset.
	Force float32
}

// Steer calls f for each dynamic body that overlaps area. A body wakes if f
// changes its velocity. The pointer is valid only during the call.
func (w *World) Steer(area geom.Rect, f func(*Steering)) {
	bodies := w.Query(w.steered[:0], area, 0)
	w.steered = nil // f may call Steer too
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
			w.overrideForce(b.slot, checkForce(newForce))
		}
		if newVel != vel {
			b.SetVelocity(newVel)
		}
	}
	w.steered = bodies
}

func (w *World) overrideForce(i int32, force float32) {
	w.state(i).force = force
	if s := &w.slots[i]; !s.overridden {
		s.overridden = true
		w.overridden = append(w.overridden, i)
	}
}

func (w *World) restoreForces() {
	for _, i := range w.overridden {
		w.slots[i].overridden = false
		w.state(i).force = w.slots[i].force
	}
	w.overridden = w.overridden[:0]
}

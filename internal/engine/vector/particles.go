package vector

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Particle is one vector of values, one of the rates at which they change, and what stays the same.
type Particle struct {
	Pos           geom.Vec
	Rotation, Age float32 // Age is a fraction of its life

	Velocity      geom.Vec
	Spin, AgeRate float32

	Size  float32
	Color frame.Color
}

// Step is what some time does to any particle.
type Step struct {
	Dt, VelocityToPos, VelocityKept float32
	PosGain, VelocityGain           geom.Vec
}

// Advance moves one particle, and reports whether it is still alive.
func (p *Particle) Advance(s *Step) bool {
	p.Pos.X = p.Pos.X + float32(p.Velocity.X*s.VelocityToPos) + s.PosGain.X
	p.Pos.Y = p.Pos.Y + float32(p.Velocity.Y*s.VelocityToPos) + s.PosGain.Y
	p.Velocity.X = float32(p.Velocity.X*s.VelocityKept) + s.VelocityGain.X
	p.Velocity.Y = float32(p.Velocity.Y*s.VelocityKept) + s.VelocityGain.Y
	p.Rotation += float32(p.Spin * s.Dt)
	p.Age += float32(p.AgeRate * s.Dt)
	return p.Age < 1
}

func advanceParticlesPlain(particles []Particle, step *Step) []Particle {
	kept := 0
	for i := range particles {
		if p := &particles[i]; p.Advance(step) {
			if kept < i {
				particles[kept] = *p
			}
			kept++
		}
	}
	return particles[:kept]
}

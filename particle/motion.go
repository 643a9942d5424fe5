package particle

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

const fullTurn = 2 * math.Pi

type particle struct {
	pos, velocity  geom.Vec
	rotation, spin float32
	age, ageRate   float32 // age as a fraction of its life, and how much that grows per second
	size           float32
	color          drowse.Color
}

// randomFloat returns a random number from 0 up to 1.
func (e *Emitter) randomFloat() float32 { return float32(e.random.Uint64()>>40) / (1 << 24) }

func (e *Emitter) newParticle(at geom.Vec) particle {
	c := &e.config
	p := particle{
		pos:      at.Add(c.Area.At(geom.Vec{X: e.randomFloat(), Y: e.randomFloat()})),
		velocity: geom.Polar(c.Angle.at(e.randomFloat()), c.Speed.at(e.randomFloat())),
		rotation: c.Rotation.at(e.randomFloat()),
		spin:     c.Spin.at(e.randomFloat()),
		ageRate:  1 / max(Between(c.Life.Seconds(), c.MaxLife.Seconds()).at(e.randomFloat()), 1e-6),
		size:     c.Size.at(e.randomFloat()),
		color:    drowse.White,
	}
	if len(c.Palette) > 0 {
		p.color = c.Palette[e.random.Uint64()%uint64(len(c.Palette))]
	}
	return p
}

// integrator is the exact effect of gravity and drag over one step, so that a particle takes the same
// path at any frame rate. It is computed once for all particles.
type integrator struct {
	dt, velocityToPos, dragFactor   float32
	gravityToPos, gravityToVelocity geom.Vec
}

func newIntegrator(c *Config, dt float32) integrator {
	t, drag := float64(dt), float64(c.Drag)
	glide, fall, keep := t, t*t/2, 1.0
	if drag*t > 1e-7 {
		lost := -math.Expm1(-drag * t)
		glide, keep = lost/drag, 1-lost
		fall = (t - glide) / drag
	}
	return integrator{dt, float32(glide), float32(keep), c.Gravity.Scale(float32(fall)), c.Gravity.Scale(float32(glide))}
}

func (p *particle) advance(f integrator) (alive bool) {
	p.pos = p.pos.Add(p.velocity.Scale(f.velocityToPos)).Add(f.gravityToPos)
	p.velocity = p.velocity.Scale(f.dragFactor).Add(f.gravityToVelocity)
	p.rotation += p.spin * f.dt
	p.age += p.ageRate * f.dt
	return p.age < 1
}

// advanceAll moves the particles and drops the dead ones. It keeps their order, or overlapping
// particles would flicker.
func (e *Emitter) advanceAll(dt float32) {
	f, kept := newIntegrator(&e.config, dt), 0
	for i := range e.alive {
		if p := &e.alive[i]; p.advance(f) {
			e.alive[kept] = *p
			kept++
		}
	}
	e.alive = e.alive[:kept]
}

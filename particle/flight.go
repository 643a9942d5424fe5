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
	age, aging     float32 // as a share of its life, and that share for each second
	size           float32
	color          drowse.Color
}

// draw returns a random number from 0 up to 1.
func (e *Emitter) draw() float32 { return float32(e.random.Uint64()>>40) / (1 << 24) }

func (e *Emitter) newParticle(at geom.Vec) particle {
	c := &e.config
	p := particle{
		pos:      at.Add(c.Area.At(geom.Vec{X: e.draw(), Y: e.draw()})),
		velocity: geom.Polar(c.Angle.at(e.draw()), c.Speed.at(e.draw())),
		rotation: c.Rotation.at(e.draw()),
		spin:     c.Spin.at(e.draw()),
		aging:    1 / max(Between(c.Life.Seconds(), c.MaxLife.Seconds()).at(e.draw()), 1e-6),
		size:     c.Size.at(e.draw()),
		color:    drowse.White,
	}
	if len(c.Palette) > 0 {
		p.color = c.Palette[e.random.Uint64()%uint64(len(c.Palette))]
	}
	return p
}

// flight is the exact effect of gravity and drag over one step, so that a particle takes
// the same path at any frame rate. It is worked out once for all of them.
type flight struct {
	dt, glide, keep float32
	fall, gain      geom.Vec
}

func newFlight(c *Config, dt float32) flight {
	t, drag := float64(dt), float64(c.Drag)
	glide, fall, keep := t, t*t/2, 1.0
	if drag*t > 1e-7 {
		lost := -math.Expm1(-drag * t)
		glide, keep = lost/drag, 1-lost
		fall = (t - glide) / drag
	}
	return flight{dt, float32(glide), float32(keep), c.Gravity.Scale(float32(fall)), c.Gravity.Scale(float32(glide))}
}

func (p *particle) fly(f flight) (alive bool) {
	p.pos = p.pos.Add(p.velocity.Scale(f.glide)).Add(f.fall)
	p.velocity = p.velocity.Scale(f.keep).Add(f.gain)
	p.rotation += p.spin * f.dt
	p.age += p.aging * f.dt
	return p.age < 1
}

// age moves the particles and drops the dead. It keeps their order, or overlapping ones would flicker.
func (e *Emitter) age(dt float32) {
	f, kept := newFlight(&e.config, dt), 0
	for i := range e.alive {
		if p := &e.alive[i]; p.fly(f) {
			e.alive[kept] = *p
			kept++
		}
	}
	e.alive = e.alive[:kept]
}

package particle

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

const fullTurn = 2 * math.Pi

// randomFloat returns a random number from 0 up to 1.
func (e *Emitter) randomFloat() float32 { return float32(e.random.Uint64()>>40) / (1 << 24) }

func (e *Emitter) newParticle(at geom.Vec) vector.Particle {
	c := &e.config
	p := vector.Particle{
		Pos:      at.Add(c.Area.At(geom.Vec{X: e.randomFloat(), Y: e.randomFloat()})),
		Velocity: geom.Polar(c.Angle.at(e.randomFloat()), c.Speed.at(e.randomFloat())),
		Rotation: c.Rotation.at(e.randomFloat()),
		Spin:     c.Spin.at(e.randomFloat()),
		AgeRate:  1 / max(Between(c.Life.Seconds(), c.MaxLife.Seconds()).at(e.randomFloat()), 1e-6),
		Size:     c.Size.at(e.randomFloat()),
		Color:    frame.White,
	}
	if len(c.Palette) > 0 {
		p.Color = frame.Color(c.Palette[e.random.Uint64()%uint64(len(c.Palette))])
	}
	return p
}

// newStep returns the exact effect of gravity and drag over some time, so that a particle takes the same
// path at any frame rate.
func newStep(c *Config, dt float32) vector.Step {
	t, drag := float64(dt), float64(c.Drag)
	glide, fall, keep := t, t*t/2, 1.0
	if drag*t > 1e-7 {
		lost := -math.Expm1(-drag * t)
		glide, keep = lost/drag, 1-lost
		fall = (t - glide) / drag
	}
	return vector.Step{
		Dt: dt, VelocityToPos: float32(glide), VelocityKept: float32(keep),
		PosGain: c.Gravity.Scale(float32(fall)), VelocityGain: c.Gravity.Scale(float32(glide)),
	}
}

package particle

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Config says how an emitter's particles spawn, move and look. With the zero value, they stand
// still for a second.
type Config struct {
	// Life is how long a particle lives. The default is a second.
	Life time.Duration
	// MaxLife, if above Life, gives each particle a random lifetime between the two.
	MaxLife time.Duration

	// Area is where particles spawn, relative to the point of a burst or a stream.
	Area geom.Rect
	// Speed is in units per second.
	Speed Range
	// Angle is the direction of flight in radians, clockwise from the right. The default is all directions.
	Angle Range
	// Gravity is added to the velocity each second.
	Gravity geom.Vec
	// Drag slows particles: at 1 they lose 63% of their speed in a second, at 2 in half a second.
	Drag float32

	// Rotation is the image's initial angle, and Spin its change in radians per second.
	Rotation, Spin Range
	// Align adds the direction of flight to the rotation, for sparks and rain.
	Align bool
	// Size scales a particle for its whole life. The default is 1.
	Size Range
	// Palette, if set, tints each particle with one of its colors.
	Palette []drowse.Color

	// Colors, Alphas and Scales are values over a particle's life, evenly spaced from birth
	// to death: Alphas {0, 1, 1, 0} fades in and out. They multiply Palette and Size.
	Colors         []drowse.Color
	Alphas, Scales []float32
	// Blend is the emitter's blend mode. With BlendAdd, particles glow where they overlap.
	Blend drowse.Blend

	// Max is the most particles alive at once; no more are spawned. The default is 1000, and
	// the limit 1,048,576.
	Max int
	// Seed chooses the random numbers. The same seed and calls give the same particles.
	Seed uint64
}

const maxParticles = 1 << 20

// Range is an interval from which each particle picks a random number. The zero Range stands for a
// field's default.
type Range struct {
	from, to float32
	set      bool
}

// Between returns the range from a to b.
func Between[A, B geom.Number](a A, b B) Range { return Range{float32(a), float32(b), true} }

// Exactly returns the range that contains only n.
func Exactly[N geom.Number](n N) Range { return Between(n, n) }

func (r Range) at(fraction float32) float32 { return r.from + (r.to-r.from)*fraction }

// withDefaults returns c with the defaults filled in and its slices copied.
func (c Config) withDefaults() Config {
	if c.Life < 0 || c.Max < 0 || c.Max > maxParticles || !(c.Drag >= 0) {
		panic("drowse: particles need a Life and a Drag that are not negative, and a Max from 0 to 1,048,576")
	}
	if c.Life == 0 && c.MaxLife <= 0 {
		c.Life = time.Second
	}
	c.MaxLife = max(c.MaxLife, c.Life)
	if !c.Angle.set {
		c.Angle = Between(0, fullTurn)
	}
	if !c.Size.set {
		c.Size = Exactly(1)
	}
	if c.Max == 0 {
		c.Max = 1000
	}
	c.Palette, c.Colors = slices.Clone(c.Palette), slices.Clone(c.Colors)
	c.Alphas, c.Scales = slices.Clone(c.Alphas), slices.Clone(c.Scales)
	return c
}

package particle

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// tintSteps matches the resolution of a color channel, so the lookup table makes a fade no less smooth.
const tintSteps = 256

func tintsOverLife(colors []drowse.Color, alphas []float32) *[tintSteps]drowse.Color {
	table := new([tintSteps]drowse.Color)
	for i := range table {
		age := float32(i) / (tintSteps - 1)
		color := overLife(colors, age, drowse.White, drowse.Color.Lerp)
		table[i] = color.WithAlpha(color.Alpha() * overLife(alphas, age, 1, geom.Lerp))
	}
	return table
}

// overLife returns the value at an age from 0 to 1, among evenly spaced stops.
func overLife[T any](stops []T, age float32, none T, lerp func(a, b T, fraction float32) T) T {
	if len(stops) == 0 {
		return none
	}
	last := len(stops) - 1
	place := age * float32(last)
	i := min(int(place), last)
	return lerp(stops[i], stops[min(i+1, last)], place-float32(i))
}

// multiply multiplies two colors' channels and their opacities.
func multiply(a, b drowse.Color) (product drowse.Color) {
	a, b = a^drowse.Transparent, b^drowse.Transparent
	for shift := 0; shift < 32; shift += 8 {
		product |= ((a>>shift&255)*(b>>shift&255) + 127) / 255 << shift
	}
	return product ^ drowse.Transparent
}

// writeBatch writes the particles from first on into the batch.
func (e *Emitter) writeBatch(first int) {
	c, batch, particles := &e.config, drowse.Batch{Node: e.Node}, e.alive[first:]
	batch.Resize(len(e.alive), e.image)
	batch.EditRange(first, len(e.alive), func(poses []drowse.Pose) {
		for i := range poses {
			p := &particles[i]
			pose := drowse.Pose{Pos: p.pos, Rotation: p.rotation, Tint: e.tints[uint8(p.age*tintSteps)]}
			if p.color != drowse.White {
				pose.Tint = multiply(pose.Tint, p.color)
			}
			if c.Align {
				pose.Rotation += p.velocity.Angle()
			}
			poses[i] = pose
		}
	})
	if len(c.Scales) == 0 && c.Size == Exactly(1) {
		return // a new item looks right already
	}
	for i := range particles {
		p := &particles[i]
		var look drowse.Look // hidden, since a Scale of zero would mean 1
		if scale := p.size * overLife(c.Scales, p.age, 1, geom.Lerp); scale > 0 {
			look = drowse.Look{Image: e.image, Scale: geom.Vec{X: scale, Y: scale}}
		}
		batch.SetLook(first+i, look)
	}
}

package particle

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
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

// writeBatch writes the particles from first on into the batch.
func (e *Emitter) writeBatch(first int) {
	c, batch, particles := &e.config, drowse.Batch{Node: e.Node}, e.alive[first:]
	batch.Resize(len(e.alive), e.image)
	batch.EditRange(first, len(e.alive), func(poses []drowse.Pose) {
		for i := range poses {
			p := &particles[i]
			tint := frame.Color(e.tints[uint8(p.Age*tintSteps)]).Times(p.Color)
			pose := drowse.Pose{Pos: p.Pos, Rotation: p.Rotation, Tint: drowse.Color(tint)}
			if c.Align {
				pose.Rotation += p.Velocity.Angle()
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
		if scale := p.Size * overLife(c.Scales, p.Age, 1, geom.Lerp); scale > 0 {
			look = drowse.Look{Image: e.image, Scale: geom.Vec{X: scale, Y: scale}}
		}
		batch.SetLook(first+i, look)
	}
}

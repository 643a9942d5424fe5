//go:build !js

// Package shaders compares shaders in Go with their translations in WebGL2. Both get the same made-up inputs, so no
// renderer takes part: agree.js has the GPU's half of this file.
package shaders

import (
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shader"
)

// Side is the width and the height of the square of pixels that a shader colors.
const Side = 8

// nudge is how far Pixel.Scale is moved to find the pixels that lie at a step.
const nudge = 0.001

// Case is a shader with its parameters, and the colors that it gives in Go.
type Case struct {
	Name, GLSL string
	Words      []uint32
	Want       [Side * Side][4]float32
	// AtStep marks the pixels that a slightly different Pixel.Scale changes visibly. A shader adds that to each
	// rounded number that it floors or compares.
	AtStep [Side * Side]bool
}

// Run runs a shader in Go.
func Run[P any](fn func(shader.Pixel, P) shader.Color, params P) Case {
	var s effect.Shading
	effect.Encode(&s, fn, params)
	c := Case{Name: s.Shader().Name, GLSL: strings.ReplaceAll(s.Shader().GLSL, "$", "s0_"), Words: s.Words()}
	bound := s.Shader().Bind()
	bound.Load(s.Words())
	for i := range c.Want {
		pos := geom.V(i%Side, i/Side)
		uv := pos.Add(geom.V(0.5, 0.5)).Scale(1.0 / Side)
		at := func(scale float32) [4]float32 {
			return bound.Run(&frame.Fragment{UV: uv, Pos: pos, Size: geom.V(24, 16), Scale: scale, Step: 0.5, Time: 2.5, Input: input(uv), Images: images{}})
		}
		scale := 0.3 + float32(i)*0.0137
		c.Want[i] = at(scale)
		c.AtStep[i] = max(Distance(c.Want[i], at(scale-nudge)), Distance(c.Want[i], at(scale+nudge))) > 2.0/255
	}
	return c
}

// Distance returns the largest difference in any channel, which is NaN if any channel is.
func Distance(a, b [4]float32) (d float32) {
	for i := range a {
		d = max(d, a[i]-b[i], b[i]-a[i])
	}
	return d
}

type input geom.Vec

func (in input) Color() [4]float32    { return [4]float32{in.X, in.Y, 0.25, 1} }
func (in input) Original() [4]float32 { return [4]float32{0.5, in.X, in.Y, 0.75} }

func (in input) At(offset geom.Vec) [4]float32 {
	return input(geom.Vec(in).Add(offset.Scale(0.25))).Color()
}

func (in input) Neighbor(dx, dy int32) [4]float32 { return in.At(geom.V(dx, dy).Scale(0.5)) }

type images struct{}

func (images) Size(entry uint32) geom.Vec { return geom.V(entry+3, 5) }

func (images) At(entry uint32, uv geom.Vec) [4]float32 {
	return [4]float32{uv.Y, uv.X, float32(entry), 1}
}

func (i images) Pixel(entry uint32, x, y int32) [4]float32 {
	return i.At(entry, geom.V(x, y).Scale(0.125))
}

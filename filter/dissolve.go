package filter

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

// Dissolve eats the picture away in blotches. It is also a [Transition], which sets Amount itself.
type Dissolve struct {
	// Amount goes from 0 for the whole picture to 1 for none of it.
	Amount float32
	// Size is that of a blotch. It is 8 if left zero.
	Size float32
	// Edge, from 0 to 1, is how much of what is about to go has EdgeColor, as if it burned.
	Edge      float32
	EdgeColor drowse.Color
}

// AddPasses implements [Filter].
func (d Dissolve) AddPasses(to *Passes) {
	if d.Amount > 0 {
		AddPass(to, DissolveShader, d, Pass{})
	}
}

// AddStage implements [Transition].
func (d Dissolve) AddStage(to *Passes, shown float32) {
	d.Amount = 1 - shown
	AddPass(to, DissolveShader, d, Pass{})
}

// DissolveShader is a [Dissolve] as a material.
//
//drowse:shader
func DissolveShader(in shader.Pixel, d Dissolve) shader.Color {
	const soft = 0.03
	size := d.Size
	if size <= 0 {
		size = 8
	}
	// Noise gathers around the middle. Stretched, it lets the picture go at an even pace.
	noise := shader.Smoothstep(0.1, 0.9, shader.FractalNoise(in.Pos.Scale(1/size), 2))
	left := noise + d.Edge + soft - d.Amount*(1+d.Edge+soft)
	c, edge := in.Color(), shader.ColorOf(d.EdgeColor)
	burnt := edge.Scale(c.A).Add(c.Scale(1 - edge.A))
	c = c.Lerp(burnt, shader.Clamp((d.Edge+soft-left)/soft, 0, 1)*min(d.Edge/soft, 1))
	return c.Scale(shader.Clamp(left/soft, 0, 1))
}

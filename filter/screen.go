package filter

import (
	"cmp"
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

// Vignette darkens or colors the picture toward the corners of the camera's viewport.
type Vignette struct {
	// Amount, from 0 to 1, is how much of Color the corners get.
	Amount float32
	// Clear, from 0 to 1, is how much of the way from the middle to a corner stays as it is.
	Clear float32
	Color drowse.Color
}

// AddPasses implements [Filter].
func (v Vignette) AddPasses(to *Passes) {
	if v.Amount > 0 {
		AddPass(to, vignette, v, Pass{})
	}
}

//drowse:shader
func vignette(in shader.Pixel, v Vignette) shader.Color {
	c, color := in.Color(), shader.ColorOf(v.Color)
	fromMiddle := in.UV.Sub(shader.V2(0.5, 0.5)).Len() * math.Sqrt2
	amount := min(v.Amount, 1) * shader.Smoothstep(min(v.Clear, 0.999), 1, fromMiddle)
	return color.Scale(c.A * amount).Add(c.Scale(1 - color.A*amount))
}

// CRT makes the camera's viewport look like an old television. It does not bend where the pointer is.
type CRT struct {
	// Bend is how far the glass pulls the corners in.
	Bend float32
	// Scanlines, from 0 to 1, is how dark the gaps between the lines are.
	Scanlines float32
	// LineHeight is the distance between two lines. It is 3 if left zero.
	LineHeight float32
	// Fringe is how far red and blue stray to the sides.
	Fringe float32
	// Flicker, from 0 to 1, is the strength of a band that rolls down the screen. It keeps the game awake.
	Flicker float32
}

// AddPasses implements [Filter].
func (c CRT) AddPasses(to *Passes) {
	c.Bend, c.Fringe, c.LineHeight = length(c.Bend), length(c.Fringe), cmp.Or(length(c.LineHeight), 3)
	fn := tube
	if c.Flicker > 0 {
		fn = flickeringTube
	}
	AddPass(to, fn, c, Pass{Reach: c.Bend*math.Sqrt2 + c.Fringe})
}

//drowse:shader
func tube(in shader.Pixel, p CRT) shader.Color {
	centered := in.UV.Scale(2).Sub(shader.V2(1, 1))
	bend := centered.Mul(shader.V2(centered.Y*centered.Y, centered.X*centered.X)).Scale(p.Bend)
	red, c, blue := in.At(bend.Add(shader.V2(p.Fringe, 0))), in.At(bend), in.At(bend.Sub(shader.V2(p.Fringe, 0)))
	at := in.UV.Mul(in.Size).Add(bend)

	// Lines of fewer than three pixels would beat against the canvas's own, so they fade to their average.
	sharpness := shader.Clamp(p.LineHeight*in.Scale-2, 0, 1)
	gap := 0.5 + 0.5*sharpness*shader.Cos(2*math.Pi*shader.Fract(at.Y/p.LineHeight))
	light := (1 - p.Scanlines*gap) * (1 + p.Scanlines/3)

	inside := shader.Clamp(min(at.X, at.Y, in.Size.X-at.X, in.Size.Y-at.Y)*in.Scale+0.5, 0, 1)
	alpha := max(red.A, c.A, blue.A)
	lit := shader.Color{R: min(red.R*light, alpha), G: min(c.G*light, alpha), B: min(blue.B*light, alpha), A: alpha}
	return shader.Color{A: c.A}.Lerp(lit, inside)
}

//drowse:shader
func flickeringTube(in shader.Pixel, p CRT) shader.Color {
	const secondsPerRoll = 4
	c := tube(in, p)
	band := shader.Fract(in.UV.Y - in.Time()/secondsPerRoll)
	light := 1 - p.Flicker*shader.Smoothstep(0.7, 0.95, band)*(1-shader.Smoothstep(0.95, 1, band))
	return shader.Color{R: c.R * light, G: c.G * light, B: c.B * light, A: c.A}
}

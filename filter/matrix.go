package filter

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/shader"
)

// ColorMatrix mixes each color's channels, as SVG's feColorMatrix does. Its four rows give red, green, blue and alpha.
// Each has a factor for each of those, and then a number to add. The colors go from 0 to 1, and are not premultiplied.
//
// [Saturation] and the functions beside it return the usual matrices.
type ColorMatrix [20]float32

// AddPasses implements [Filter].
func (m ColorMatrix) AddPasses(to *Passes) { AddPass(to, ColorMatrixShader, m, Pass{}) }

// ColorMatrixShader is a [ColorMatrix] as a material.
//
//drowse:shader
func ColorMatrixShader(in shader.Pixel, m ColorMatrix) shader.Color {
	c := in.Color()
	rgb := c.Straight()
	mixed := shader.Color{
		R: rgb.Dot(shader.V3(m[0], m[1], m[2])) + c.A*m[3] + m[4],
		G: rgb.Dot(shader.V3(m[5], m[6], m[7])) + c.A*m[8] + m[9],
		B: rgb.Dot(shader.V3(m[10], m[11], m[12])) + c.A*m[13] + m[14],
		A: rgb.Dot(shader.V3(m[15], m[16], m[17])) + c.A*m[18] + m[19],
	}.Clamp()
	return shader.Premultiply(shader.V3(mixed.R, mixed.G, mixed.B), mixed.A)
}

// Then returns one matrix that applies m and then next. It takes one pass where two filters take two.
func (m ColorMatrix) Then(next ColorMatrix) (both ColorMatrix) {
	for row := range 4 {
		both[5*row+4] = next[5*row+4]
		for column := range 5 {
			for i := range 4 {
				both[5*row+column] += next[5*row+i] * m[5*i+column]
			}
		}
	}
	return both
}

// rgbMatrix returns a matrix that leaves alpha alone. Factor gives what one input channel adds to one output channel.
func rgbMatrix(offset float32, factor func(out, in int) float32) (m ColorMatrix) {
	for out := range 3 {
		for in := range 3 {
			m[5*out+in] = factor(out, in)
		}
		m[5*out+4] = offset
	}
	m[18] = 1
	return m
}

func identity(out, in int) float32 {
	if out == in {
		return 1
	}
	return 0
}

// luminance is each channel's part of a color's brightness in sRGB.
var luminance = [3]float32{0.2126, 0.7152, 0.0722}

// Saturation scales how far colors are from gray: 0 leaves only gray, and 1 changes nothing.
func Saturation(factor float32) ColorMatrix {
	return rgbMatrix(0, func(out, in int) float32 { return shader.Mix(luminance[in], identity(out, in), factor) })
}

// Brightness multiplies the colors: 0 is black, and 1 changes nothing.
func Brightness(factor float32) ColorMatrix {
	return rgbMatrix(0, func(out, in int) float32 { return factor * identity(out, in) })
}

// Contrast scales how far colors are from the middle gray: 1 changes nothing, and -1 inverts them.
func Contrast(factor float32) ColorMatrix {
	return rgbMatrix((1-factor)/2, func(out, in int) float32 { return factor * identity(out, in) })
}

// Sepia tones the colors brown, from 0 for not at all to 1.
func Sepia(amount float32) ColorMatrix {
	tone := [3]float32{1.25, 1.05, 0.78}
	return rgbMatrix(0, func(out, in int) float32 { return shader.Mix(identity(out, in), tone[out]*luminance[in], amount) })
}

// Veil mixes the colors with one color, from 0 for not at all to 1.
func Veil(color drowse.Color, amount float32) ColorMatrix {
	m, veil := Brightness(1-amount), shader.ColorOf(color).Straight().Scale(amount)
	m[4], m[9], m[14] = veil.X, veil.Y, veil.Z
	return m
}

// Hue rotates the colors around the gray axis. A third of a full turn takes red to green.
func Hue(radians float32) ColorMatrix {
	const root3 = 1.7320508
	sin, cos := shader.Sin(radians), shader.Cos(radians)
	parts := [3]float32{cos, sin / root3, -sin / root3}
	return rgbMatrix(0, func(out, in int) float32 { return (1-cos)/3 + parts[(out-in+3)%3] })
}

package shader

import "github.com/drowse-engine/drowse"

// Color has channels from 0 to 1. R, G and B are premultiplied by A, so scaling a color fades it, and the zero
// value is transparent.
type Color struct{ R, G, B, A float32 }

// RGB returns an opaque color.
func RGB(r, g, b float32) Color { return Color{r, g, b, 1} }

// Premultiply returns the color with the given red, green and blue, and the given opacity.
func Premultiply(rgb Vec3, alpha float32) Color {
	return Color{rgb.X * alpha, rgb.Y * alpha, rgb.Z * alpha, alpha}
}

// ColorOf converts one of the engine's colors, such as a parameter or the constant 0xff8800.
func ColorOf(c drowse.Color) Color {
	return RGB(float32(c>>16&255)/255, float32(c>>8&255)/255, float32(c&255)/255).Scale(float32(255-c>>24) / 255)
}

func colorFrom(c [4]float32) Color { return Color{c[0], c[1], c[2], c[3]} }

// Straight returns red, green and blue without the premultiplied alpha. A transparent color gives black.
func (c Color) Straight() Vec3 {
	if c.A <= 0 {
		return Vec3{}
	}
	return Vec3{c.R / c.A, c.G / c.A, c.B / c.A}
}

// Add returns c+d, in all four channels.
func (c Color) Add(d Color) Color { return Color{c.R + d.R, c.G + d.G, c.B + d.B, c.A + d.A} }

// Sub returns c-d, in all four channels.
func (c Color) Sub(d Color) Color { return Color{c.R - d.R, c.G - d.G, c.B - d.B, c.A - d.A} }

// Mul returns c tinted by d: their product, channel by channel.
func (c Color) Mul(d Color) Color { return Color{c.R * d.R, c.G * d.G, c.B * d.B, c.A * d.A} }

// Scale returns c with all four channels multiplied by k.
func (c Color) Scale(k float32) Color { return Color{c.R * k, c.G * k, c.B * k, c.A * k} }

// Lerp returns c at t = 0, d at t = 1, and a mix in between.
func (c Color) Lerp(d Color, t float32) Color { return c.Add(d.Sub(c).Scale(t)) }

// Over returns c drawn over another color.
func (c Color) Over(under Color) Color { return c.Add(under.Scale(1 - c.A)) }

// Luminance returns the brightness of c over black, from 0 to 1, with the weights of Rec. 709.
func (c Color) Luminance() float32 { return 0.2126*c.R + 0.7152*c.G + 0.0722*c.B }

// Clamp returns c with A limited to between 0 and 1, and the other channels to between 0 and A.
func (c Color) Clamp() Color {
	a := Clamp(c.A, 0, 1)
	return Color{Clamp(c.R, 0, a), Clamp(c.G, 0, a), Clamp(c.B, 0, a), a}
}

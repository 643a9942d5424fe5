// Package art draws pixel art and synthesizes sounds for the examples' asset generators.
// Drawing uses integers alone, so a generator gives the same pixels on every machine.
package art

import "image/color"

// Color is 0xTTRRGGBB, where TT is transparency, so that a plain 0xRRGGBB is opaque.
type Color uint32

// Clear is the color of an untouched pixel.
const Clear Color = 0xff000000

// Light moves c toward a warm white. Tinted highlights and shadows keep a palette cohesive.
func (c Color) Light(percent int) Color { return c.Mix(0xfff8dc, percent) }

// Dark moves c toward a deep plum.
func (c Color) Dark(percent int) Color { return c.Mix(0x2a1830, percent) }

// Mix moves c toward another color and keeps its opacity.
func (c Color) Mix(to Color, percent int) Color {
	mixed := c & Clear
	for shift := 0; shift < 24; shift += 8 {
		a, b := int(c>>shift&0xff), int(to>>shift&0xff)
		mixed |= Color(a+(b-a)*percent/100) << shift
	}
	return mixed
}

// Alpha returns c with the given opacity.
func (c Color) Alpha(percent int) Color { return c&^Clear | Color(255-255*percent/100)<<24 }

func (c Color) nrgba() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: ^uint8(c >> 24)}
}

func colorOf(p color.NRGBA) Color {
	return Color(^p.A)<<24 | Color(p.R)<<16 | Color(p.G)<<8 | Color(p.B)
}

// over composites c on top of under.
func (c Color) over(under Color) Color {
	top, low := c.nrgba(), under.nrgba()
	a, b := int(top.A)*255, int(low.A)*(255-int(top.A))
	if a == 0 {
		return under
	}
	mix := func(t, l uint8) uint8 { return uint8((int(t)*a + int(l)*b) / (a + b)) }
	return colorOf(color.NRGBA{R: mix(top.R, low.R), G: mix(top.G, low.G), B: mix(top.B, low.B), A: uint8((a + b) / 255)})
}

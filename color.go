package drowse

import (
	"image/color"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Color is written as in CSS: 0xff8800 is orange. The top byte is transparency, so a plain 0xRRGGBB
// is opaque and the zero value is black. It implements image/color.Color.
type Color uint32

// Predefined colors.
const (
	Black Color = 0x000000
	// White as a tint leaves an image unchanged.
	White       Color = 0xffffff
	Transparent Color = 0xff000000
)

// RGB returns the opaque color with the given channels.
func RGB(r, g, b uint8) Color { return Color(r)<<16 | Color(g)<<8 | Color(b) }

// ColorOf converts any image/color.Color, such as one from an image's At. It keeps 8 bits per channel.
func ColorOf(c color.Color) Color {
	if own, ok := c.(Color); ok { // going through premultiplied alpha would round it
		return own
	}
	straight := color.NRGBAModel.Convert(c).(color.NRGBA)
	return RGB(straight.R, straight.G, straight.B) | Color(255-straight.A)<<24
}

// WithAlpha returns c with the given opacity, from 0 to 1.
func (c Color) WithAlpha(alpha float32) Color { return Color(frame.Color(c).WithAlpha(alpha)) }

// Alpha returns the opacity of c, from 0 to 1.
func (c Color) Alpha() float32 { return frame.Color(c).Alpha() }

// Lerp returns c at t = 0, d at t = 1, and a mix in between.
func (c Color) Lerp(d Color, t float32) Color {
	weight := Color(0)
	if t >= 1 {
		return d
	} else if t > 0 {
		weight = Color(t*256 + 0.5)
	}
	// Two channels fit in one multiplication.
	const pair = 0x00ff00ff
	low := (c&pair*(256-weight) + d&pair*weight + 0x00800080) >> 8 & pair
	high := (c>>8&pair*(256-weight) + d>>8&pair*weight + 0x00800080) &^ pair
	return high | low
}

// RGBA implements image/color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	a = uint32(255-c>>24) * 0x101
	channel := func(v Color) uint32 { return uint32(v&255) * a / 255 }
	return channel(c >> 16), channel(c >> 8), channel(c), a
}

// Blend says how a sprite's colors combine with the colors under it.
type Blend uint8

// The blend modes, as in CSS. Normal and Add share a draw call. Any other mode starts a new draw
// call, and the modes from Overlay on also copy the pixels under the sprite.
const (
	BlendNormal     = Blend(frame.Normal)
	BlendAdd        = Blend(frame.Add)
	BlendScreen     = Blend(frame.Screen)
	BlendMultiply   = Blend(frame.Multiply)
	BlendOverlay    = Blend(frame.Overlay)
	BlendDarken     = Blend(frame.Darken)
	BlendLighten    = Blend(frame.Lighten)
	BlendColorDodge = Blend(frame.ColorDodge)
	BlendColorBurn  = Blend(frame.ColorBurn)
	BlendHardLight  = Blend(frame.HardLight)
	BlendSoftLight  = Blend(frame.SoftLight)
	BlendDifference = Blend(frame.Difference)
	BlendExclusion  = Blend(frame.Exclusion)
)

// BlendMask is the mode of a node that is neither drawn nor picked, and only serves as a mask. Package filter sets it.
const BlendMask = Blend(frame.Stencil)

//go:build !js

package colr

import (
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/font/opentype/tables"
)

// rgba is a premultiplied color, from 0 to 1.
type rgba [4]float32

// color returns black for the index that means the text's color, since one image serves labels of every color.
func (p *painter) color(index uint16, alpha tables.Fixed214) rgba {
	c := tables.ColorRecord{Alpha: 255}
	if palette := p.face.CPAL[0]; int(index) < len(palette) {
		c = palette[index]
	}
	a := float32(c.Alpha) / 255 * min(max(number(alpha), 0), 1)
	return rgba{float32(c.Red) / 255 * a, float32(c.Green) / 255 * a, float32(c.Blue) / 255 * a, a}
}

func fromBytes(c []uint8) rgba {
	return rgba{float32(c[0]) / 255, float32(c[1]) / 255, float32(c[2]) / 255, float32(c[3]) / 255}
}

func (c rgba) bytes() color.RGBA {
	channel := func(v float32) uint8 { return uint8(max(min(v, c[3], 1), 0)*255 + 0.5) }
	return color.RGBA{channel(c[0]), channel(c[1]), channel(c[2]), channel(c[3])}
}

func mix(a rgba, partOfA float32, b rgba, partOfB float32) (sum rgba) {
	for i := range sum {
		sum[i] = a[i]*partOfA + b[i]*partOfB
	}
	return sum
}

// composite combines a source into a backdrop of the same size.
func composite(backdrop, source *image.RGBA, mode tables.CompositeMode) {
	blend := blends[mode]
	for at := 0; at < len(backdrop.Pix); at += 4 {
		s, b := fromBytes(source.Pix[at:]), fromBytes(backdrop.Pix[at:])
		ofSource, ofBackdrop := weights(mode, s[3], b[3])
		sum := mix(s, ofSource, b, ofBackdrop)
		if blend != nil && s[3] > 0 && b[3] > 0 {
			for i := range 3 {
				sum[i] += b[3] * (s[3]*blend(s[i]/s[3], b[i]/b[3]) - s[i])
			}
		}
		c := sum.bytes()
		copy(backdrop.Pix[at:], []uint8{c.R, c.G, c.B, c.A})
	}
}

// weights returns how much of the source and of the backdrop a mode keeps, given their opacities.
func weights(mode tables.CompositeMode, s, b float32) (ofSource, ofBackdrop float32) {
	switch mode {
	case tables.CompositeClear:
		return 0, 0
	case tables.CompositeSrc:
		return 1, 0
	case tables.CompositeDest:
		return 0, 1
	case tables.CompositeDestOver:
		return 1 - b, 1
	case tables.CompositeSrcIn:
		return b, 0
	case tables.CompositeDestIn:
		return 0, s
	case tables.CompositeSrcOut:
		return 1 - b, 0
	case tables.CompositeDestOut:
		return 0, 1 - s
	case tables.CompositeSrcAtop:
		return b, 1 - s
	case tables.CompositeDestAtop:
		return 1 - b, s
	case tables.CompositeXor:
		return 1 - b, 1 - s
	case tables.CompositePlus:
		return 1, 1
	}
	return 1, 1 - s
}

// blends take a channel of the source and of the backdrop. The modes that mix hue, saturation and luminosity draw the
// source as it is.
var blends = map[tables.CompositeMode]func(s, b float32) float32{
	tables.CompositeMultiply:   func(s, b float32) float32 { return s * b },
	tables.CompositeScreen:     func(s, b float32) float32 { return s + b - s*b },
	tables.CompositeDarken:     func(s, b float32) float32 { return min(s, b) },
	tables.CompositeLighten:    func(s, b float32) float32 { return max(s, b) },
	tables.CompositeDifference: func(s, b float32) float32 { return max(s-b, b-s) },
	tables.CompositeExclusion:  func(s, b float32) float32 { return s + b - 2*s*b },
	tables.CompositeColorDodge: func(s, b float32) float32 { return min(b/max(1-s, 1e-6), 1) },
	tables.CompositeColorBurn:  func(s, b float32) float32 { return 1 - min((1-b)/max(s, 1e-6), 1) },
	tables.CompositeOverlay:    func(s, b float32) float32 { return hardLight(b, s) },
	tables.CompositeHardLight:  hardLight,
	tables.CompositeSoftLight:  softLight,
}

func hardLight(s, b float32) float32 {
	if s <= 0.5 {
		return 2 * s * b
	}
	return 1 - 2*(1-s)*(1-b)
}

func softLight(s, b float32) float32 {
	switch {
	case s <= 0.5:
		return b - (1-2*s)*b*(1-b)
	case b <= 0.25:
		return b + (2*s-1)*((16*b-12)*b+3)*b
	}
	return b + (2*s-1)*(float32(math.Sqrt(float64(b)))-b)
}

package soft

import (
	"encoding/binary"
	"math"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// color is premultiplied red, green, blue and alpha, from 0 to 1.
type color [4]float32

func load(p []uint8) color {
	const k = 1.0 / 255
	_ = p[3]
	return color{float32(p[0]) * k, float32(p[1]) * k, float32(p[2]) * k, float32(p[3]) * k}
}

func (c color) store(p []uint8) {
	_ = p[3]
	p[0], p[1], p[2], p[3] = toByte(c[0]), toByte(c[1]), toByte(c[2]), toByte(c[3])
}

func toByte(v float32) uint8 {
	if v >= 1 {
		return 255
	}
	if v > 0 {
		return uint8(v*255 + 0.5)
	}
	return 0
}

func (c color) times(d color) color { return color{c[0] * d[0], c[1] * d[1], c[2] * d[2], c[3] * d[3]} }

// plus returns c + d*k.
func (c color) plus(d color, k float32) color {
	return color{c[0] + d[0]*k, c[1] + d[1]*k, c[2] + d[2]*k, c[3] + d[3]*k}
}

// blendRow puts untinted pixels over a row. Most are opaque or clear, and need no arithmetic.
func blendRow(dst, src []uint8, mode frame.Blend) {
	if mode == frame.Replace {
		copy(dst, src)
		return
	}
	for i := 0; i < len(dst); i += 4 {
		word := binary.LittleEndian.Uint32(src[i:])
		switch {
		case word == 0:
		case word >= 0xff000000 && mode == frame.Normal:
			binary.LittleEndian.PutUint32(dst[i:], word)
		default:
			blend(dst[i:], load(src[i:]), mode)
		}
	}
}

func blend(p []uint8, s color, mode frame.Blend) {
	if mode == frame.Replace {
		s.store(p)
		return
	}
	d := load(p)
	out := s.plus(d, 1-s[3])
	switch mode {
	case frame.Normal:
	case frame.Add:
		out = s.plus(d, 1)
	case frame.Multiply:
		for i := range 4 {
			out[i] = d[i] * (s[i] + 1 - s[3])
		}
	case frame.Erase:
		out = color{}.plus(d, 1-s[3])
	case frame.Fill:
		out = d.plus(s, min(s[3], 1-d[3]))
		out[3] = d[3] + s[3]
	case frame.Screen:
		out = s.plus(d, 1).plus(s.times(d), -1)
	default:
		if s[3] > 0 && d[3] > 0 {
			for i := range 3 {
				out[i] = s[i]*(1-d[3]) + d[i]*(1-s[3]) + s[3]*d[3]*mix(mode, min(d[i]/d[3], 1), min(s[i]/s[3], 1))
			}
		}
	}
	out.store(p)
}

// mix is a separable blend function of W3C's Compositing and Blending, on straight colors.
func mix(mode frame.Blend, back, s float32) float32 {
	switch mode {
	case frame.Overlay:
		return mix(frame.HardLight, s, back)
	case frame.Darken:
		return min(back, s)
	case frame.Lighten:
		return max(back, s)
	case frame.ColorDodge:
		return min(1, back/max(1-s, 1e-6))
	case frame.ColorBurn:
		return 1 - min(1, (1-back)/max(s, 1e-6))
	case frame.HardLight:
		if s <= 0.5 {
			return back * 2 * s
		}
		return 1 - 2*(1-back)*(1-s)
	case frame.SoftLight:
		if s <= 0.5 {
			return back - (1-2*s)*back*(1-back)
		}
		lift := float32(math.Sqrt(float64(back)))
		if back <= 0.25 {
			lift = ((16*back-12)*back + 4) * back
		}
		return back + (2*s-1)*(lift-back)
	case frame.Difference:
		return abs(back - s)
	case frame.Exclusion:
		return back + s - 2*back*s
	}
	return back * s
}

func abs(v float32) float32 { return float32(math.Abs(float64(v))) }

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

//go:build !js

package woff2

import (
	"encoding/binary"
	"math"
)

// streams is the glyph table as WOFF2 splits it, by the kind of data.
type streams struct{ contours, points, flags, glyphs, composites, boxes *stream }

func appendWords(out []byte, words ...int) []byte {
	for _, word := range words {
		out = binary.BigEndian.AppendUint16(out, uint16(word))
	}
	return out
}

// restoreGlyphs also returns each glyph's left edge, as two bytes.
func restoreGlyphs(s *stream) (glyf, loca, lefts []byte) {
	s.take(4)
	count := s.uint(2)
	s.take(2)
	sizes := s.part(7 * 4)
	next := func() *stream { return s.part(sizes.uint(4)) }
	in := streams{next(), next(), next(), next(), next(), next()}
	boxed := in.boxes.take(4 * ((count + 31) / 32))
	loca = make([]byte, 4)
	for i := 0; i < count && !*s.short; i++ {
		var glyph []byte
		if contours := int(int16(in.contours.uint(2))); contours > 0 {
			glyph = in.simple(contours)
		} else if contours < 0 {
			glyph = in.composite()
		}
		lefts = append(lefts, 0, 0)
		if glyph != nil {
			if boxed[i/8]&(0x80>>(i%8)) != 0 {
				copy(glyph[2:], in.boxes.take(8))
			}
			copy(lefts[2*i:], glyph[2:4])
		}
		glyf = append(glyf, glyph...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
	}
	return glyf, loca, lefts
}

func (in *streams) simple(contours int) []byte {
	var ends, flags, xs, ys []byte
	points := 0
	for range contours {
		points += in.points.uint255()
		ends = appendWords(ends, points-1)
	}
	x, y, left, bottom, right, top := 0, 0, math.MaxInt16, math.MaxInt16, math.MinInt16, math.MinInt16
	for _, flag := range in.flags.take(points) {
		dx, dy := step(int(flag&127), in.glyphs)
		x, y = x+dx, y+dy
		left, bottom, right, top = min(left, x), min(bottom, y), max(right, x), max(top, y)
		flags, xs, ys = append(flags, ^flag>>7), appendWords(xs, dx), appendWords(ys, dy)
	}
	in.glyphs.uint255() // the length of the instructions
	glyph := appendWords(append(appendWords(nil, contours, left, bottom, right, top), ends...), 0)
	return append(append(append(glyph, flags...), xs...), ys...)
}

// step decodes a point's distance from the one before it. The code says how many bits
// each axis has, what is added to them, and in its lowest bits the signs.
func step(code int, s *stream) (dx, dy int) {
	signed := func(positive, v int) int { return v * (positive&1*2 - 1) }
	switch {
	case code < 10:
		return 0, signed(code, code>>1<<8+s.uint(1))
	case code < 20:
		return signed(code, (code-10)>>1<<8+s.uint(1)), 0
	case code < 84:
		n, v := code-20, s.uint(1)
		dx, dy = 1+n&0x30+v>>4, 1+n&0x0c<<2+v&15
	case code < 120:
		n, v := code-84, s.uint(2)
		dx, dy = 1+n/12<<8+v>>8, 1+n%12>>2<<8+v&255
	case code < 124:
		v := s.uint(3)
		dx, dy = v>>12, v&0xfff
	default:
		dx, dy = s.uint(2), s.uint(2)
	}
	return signed(code, dx), signed(code>>1, dy)
}

func (in *streams) composite() []byte {
	const wordArguments, scale, more, twoScales, matrix, instructions = 0x1, 0x8, 0x20, 0x40, 0x80, 0x100
	glyph, all := appendWords(nil, -1, 0, 0, 0, 0), 0
	for flags := more; flags&more != 0; all |= flags {
		flags = in.composites.uint(2)
		size := 4 + 2*(flags&wordArguments)
		switch {
		case flags&scale != 0:
			size += 2
		case flags&twoScales != 0:
			size += 4
		case flags&matrix != 0:
			size += 8
		}
		glyph = append(appendWords(glyph, flags&^instructions), in.composites.take(size)...)
	}
	if all&instructions != 0 {
		in.glyphs.uint255()
	}
	return glyph
}

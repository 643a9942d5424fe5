package frame

import (
	"image"
	"math"
	"math/bits"

	"github.com/drowse-engine/drowse/geom"
)

// Sampling is a way to read a picture, beyond its filter. It shares the byte Entry.Gutter, and a picture that
// has one keeps that way's data in place of Entry.Margins.
type Sampling uint8

// The ways to read a picture.
const (
	// SampleLevels reads a shrunk picture from its mipmaps, which lie elsewhere in the atlas.
	SampleLevels Sampling = 1 << (4 + iota)
	// SampleField takes the median of red, green and blue as the distance from an edge, and gives white inside it.
	SampleField
)

// LeastLevel is the mipmap level up to which a picture counts as not shrunk, so that rounding does not blur one at its own size.
const LeastLevel = 0.01

// CoverageBias keeps rounding from giving a tile a part of a pixel that it only touches. It is in 255ths of a pixel.
const CoverageBias = 0.05

// LevelsShift is the bits that each coordinate of the mipmaps' corner takes. The page comes above them.
const LevelsShift = 11

// Samples reports whether the picture is read in a way.
func (e *Entry) Samples(way Sampling) bool { return Sampling(e.Gutter)&way != 0 }

func (e *Entry) setSampling(way Sampling, data uint32) {
	e.Gutter |= uint8(way)
	e.Margins = [4]uint8{uint8(data), uint8(data >> 8), uint8(data >> 16), uint8(data >> 24)}
}

func (e *Entry) samplingData() uint32 { return Cast[uint32](e.Margins[:])[0] }

// SetLevels gives the picture mipmaps, which lie from a corner of a page as LevelRect says.
func (e *Entry) SetLevels(page int, corner image.Point) {
	e.setSampling(SampleLevels, uint32((page<<LevelsShift|corner.Y)<<LevelsShift|corner.X))
}

// Levels returns what SetLevels was given.
func (e *Entry) Levels() (page int, corner image.Point) {
	const mask = 1<<LevelsShift - 1
	data := int(e.samplingData())
	return data >> (2 * LevelsShift), image.Pt(data&mask, data>>LevelsShift&mask)
}

// SetField makes the picture a distance field, whose values from 0 to 1 span so many texels.
func (e *Entry) SetField(span float32) { e.setSampling(SampleField, math.Float32bits(span)) }

// FieldSpan returns what SetField was given.
func (e *Entry) FieldSpan() float32 { return math.Float32frombits(e.samplingData()) }

// TexelsPerPixel returns the length of a pixel along each axis of a picture that m takes to pixels.
// The longer one chooses the mipmap level.
func TexelsPerPixel(m Matrix) geom.Vec {
	return geom.Vec{X: m.Y.Len(), Y: m.X.Len()}.Scale(1 / float32(math.Abs(float64(m.Det()))))
}

// LastLevel returns the level at which a picture is one texel. Level 0 is the picture itself.
func LastLevel(size image.Point) int { return bits.Len(uint(max(size.X, size.Y))) - 1 }

// LevelRect returns where a level from 1 on lies among a picture's mipmaps: the first at the left, and the
// others in a column beside it. Each level spans the whole picture, so an odd side has no texel left over.
func LevelRect(size image.Point, level int) image.Rectangle {
	r := image.Rect(0, 0, max(size.X>>level, 1), max(size.Y>>level, 1))
	if level == 1 {
		return r
	}
	return r.Add(image.Pt(max(size.X>>1, 1), size.Y>>1-size.Y>>(level-1)+level-2))
}

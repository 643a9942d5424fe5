package frame

import (
	"math/bits"

	"github.com/drowse-engine/drowse/geom"
)

// Pass is one run of a filter's shader over a command's box. Positions count pixels from the box's corner.
// Each picture that it reads lies in the corner of its target, and is transparent outside its size, unless it is clamped.
type Pass struct {
	PassSetup
	PassUniforms
}

// PassSetup is the part of a pass that chooses its program and its textures.
type PassSetup struct {
	Shader                int32 // an index of Frame.Shaders, or CopyShader
	Variant               PassVariant
	Input, Original, Mask int32 // targets
}

// CopyShader stands for the shader that returns its input.
const CopyShader = -1

// PassVariant lists what a pass does besides running its shader.
type PassVariant uint32

// The variants.
const (
	// PassResampled means that the input's pixels have another size than the output's.
	PassResampled PassVariant = 1 << iota
	// PassSparse leaves a pixel transparent if all that the shader has read of its input is. A group's picture then
	// does not depend on how tightly its bounds are known.
	PassSparse
	// PassClamped continues a picture beyond its size with the pixels at its edge. So what lies outside a camera's
	// viewport does not show in it.
	PassClamped
	// PassMasked multiplies by the alpha of Mask.
	PassMasked
)

// PassUniforms is the part of a pass that the shader reads.
type PassUniforms struct {
	// A position times Ratio, plus InputShift, is a position in the input.
	InputShift, InputSize geom.Vec
	// A position times Level, plus OriginalShift, is a position in the original.
	OriginalShift, OriginalSize geom.Vec
	// Level is the side of an output pixel in canvas pixels, and Reach is in pixels of the input.
	Ratio, Level float32
	Reach        geom.Vec
	// A position times Level, plus Grid, is a point that scrolls with the layer. Place takes that to Fragment.Pos.
	Place Matrix
	Grid  geom.Vec
	// ViewMin and ViewSize are the camera's viewport among such points, and Size is its size in screen units.
	ViewMin, ViewSize geom.Vec
	Size              geom.Vec
	Scale, Params     float32
	Tint              [4]float32
	// AxisX and AxisY are one unit along each of the target's axes, in pixels of the input.
	AxisX, AxisY geom.Vec
	// A position plus MaskShift is a position in the mask.
	MaskShift geom.Vec
	Inverted  float32 // 1 for a mask that hides where it is opaque
	Step      float32
}

// Coarse returns the squares of a grid that b touches. Their side is a power of two.
func (b Box) Coarse(side int32) Box {
	shift := bits.TrailingZeros32(uint32(side))
	return Box{b.X0 >> shift, b.Y0 >> shift, (b.X1 + side - 1) >> shift, (b.Y1 + side - 1) >> shift}
}

// Spread says how far filters carry a change: by some pixels, but not out of a box. The zero value is not at all.
type Spread struct {
	Pixels int32
	Within Box
}

// Anywhere is the Spread.Pixels of a filter that may read all of its viewport.
const Anywhere = 1 << 15

// Apply returns the pixels that a change in b reaches.
func (s Spread) Apply(b Box) Box {
	if s.Pixels == 0 || b.Empty() {
		return b
	}
	return b.Grow(s.Pixels).Intersect(s.Within)
}

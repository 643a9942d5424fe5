// Package frame is the plain data that goes from the scene to a renderer: the
// records that the GPU reads, and the description of one frame.
//
// The shaders and the JavaScript get their copy of these layouts and numbers from
// internal/tools/constgen. After a change here, run go generate ./internal/tools/constgen.
package frame

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Color is 0xTTRRGGBB, where TT is transparency, so that a bare 0xRRGGBB is opaque.
type Color uint32

// White leaves a picture as it is when used as a tint.
const White Color = 0xffffff

// Transparent is the color of nothing.
const Transparent Color = 0xff000000

// Times multiplies two colors, channel by channel.
func (c Color) Times(d Color) Color {
	if c == White || d == White {
		return c ^ d ^ White
	}
	c, d = c^Transparent, d^Transparent
	var product Color
	for shift := 0; shift < 32; shift += 8 {
		product |= ((c>>shift&255)*(d>>shift&255) + 127) / 255 << shift
	}
	return product ^ Transparent
}

// WithAlpha returns c with its opacity replaced. NaN counts as 0.
func (c Color) WithAlpha(alpha float32) Color {
	if !(alpha > 0) {
		return c | Transparent
	}
	return c&White | (255-Color(min(alpha, 1)*255+0.5))<<24
}

// Alpha returns the opacity of c, from 0 to 1.
func (c Color) Alpha() float32 { return float32(255-c>>24) / 255 }

// Premultiplied returns red, green, blue and alpha, from 0 to 1.
func (c Color) Premultiplied() [4]float32 {
	a := c.Alpha()
	return [4]float32{float32(c>>16&255) / 255 * a, float32(c>>8&255) / 255 * a, float32(c&255) / 255 * a, a}
}

// Pose is the half of a record that changes often. It has a table of its own, so
// a moving sprite uploads 16 bytes.
type Pose struct {
	Pos      geom.Vec
	Rotation float32
	Tint     Color
}

// Look is the half of a record that seldom changes.
type Look struct {
	Scale  geom.Vec
	Origin geom.Vec // a fraction of the picture's size
	Bits   Bits
	Parent uint32  // the index of its Container
	Z      float32 // Z and Seq are for sorting; the GPU ignores them, but for the Z of a Triangle
	Seq    uint32
}

// Bits holds a record's entry (for a group, its container), flags and blend mode.
type Bits uint32

// The parts of Bits.
const (
	IndexMask  Bits = 1<<19 - 1
	FlipX      Bits = 1 << 19
	FlipY      Bits = 1 << 20
	Transpose  Bits = 1 << 21 // swaps the picture's axes, before the flips
	Hidden     Bits = 1 << 22
	RepeatX    Bits = 1 << 23
	RepeatY    Bits = 1 << 24
	Moving     Bits = 1 << 25 // has a Motion
	Group      Bits = 1 << 26
	Dead       Bits = 1 << 27
	BlendShift      = 28 // the blend mode fills the bits from here up
)

// Index returns the record's entry or, for a group, its container.
func (b Bits) Index() uint32 { return uint32(b & IndexMask) }

// Blend returns the record's own blend mode.
func (b Bits) Blend() Blend { return Blend(b >> BlendShift) }

// WithBlend returns b with another blend mode.
func (b Bits) WithBlend(mode Blend) Bits { return b&(1<<BlendShift-1) | Bits(mode)<<BlendShift }

// With returns b with flag set or cleared.
func (b Bits) With(flag Bits, on bool) Bits {
	if on {
		return b | flag
	}
	return b &^ flag
}

// Blend says how a color combines with what lies under it.
type Blend int32

// The modes from Overlay to MultiplyExact read a copy of the backdrop.
const (
	Normal Blend = iota
	Add
	Screen
	Multiply // keeps the backdrop's alpha, and so is exact only over an opaque one
	Erase    // takes the color's alpha away from what lies under it
	Overlay
	Darken
	Lighten
	ColorDodge
	ColorBurn
	HardLight
	SoftLight
	Difference
	Exclusion
	MultiplyExact
	Stencil // is drawn only as a mask, and never reaches a renderer
	// The modes from here on are only for commands.
	Replace
	// Fill adds a color that is not premultiplied, as far as the pixel has alpha left. Drawn from front to back, neighbors
	// that share a pixel add up and leave no seam.
	Fill
)

// ReadsBackdrop reports whether the mode needs a copy of what lies under the color.
func (b Blend) ReadsBackdrop() bool { return b >= Overlay && b <= MultiplyExact }

// Motion is movement that the vertex shader evaluates from its Projection's time. The CPU keeps
// that time small, and puts what came before into Age, Angle and Phase.
type Motion struct {
	Velocity geom.Vec
	Spin     float32
	Period   float32 // seconds after which it starts over; 0 for never
	Start    float32 // the time at which the last four hold
	FPS      float32
	Frames   uint32 // consecutive entries to cycle through
	_        uint32
	Age      float32 // seconds since it last started
	Left     float32 // seconds until it starts over
	Angle    float32 // how far it has spun, less whole turns
	Phase    float32 // the frames that it has shown, less whole loops
}

// Apply moves a pose as the vertex shader does, and returns which frame of its strip shows.
func (m *Motion) Apply(pose *Pose, now float32) uint32 {
	t, age, angle, phase := now-m.Start, m.Age, m.Angle, m.Phase
	if m.Period > 0 && t >= m.Left {
		t -= m.Left
		t -= m.Period * float32(math.Floor(float64(t/m.Period)))
		age, angle, phase = 0, 0, 0
	}
	pose.Pos = pose.Pos.Add(m.Velocity.Scale(age + t))
	pose.Rotation += angle + m.Spin*t
	return uint32(max(phase+t*m.FPS, 0)) % max(m.Frames, 1)
}

// Container is a group's transform, already combined with its ancestors'.
type Container struct {
	Matrix Matrix
	Tint   Color
	Info   uint32 // the index of its Projection, and above it its Blend
	Clip   geom.Rect
}

// The parts of Container.Info.
const (
	InfoProjectionMask = MaxProjections - 1
	InfoBlendShift     = 8
)

// Projection takes a layer's coordinates to device pixels: it rotates, scales, and adds the offset. The offset
// is whole and is added after snapping, so scrolling moves a picture without changing it.
type Projection struct {
	Scale    float32
	Offset   geom.Vec
	Time     float32
	Rotation Rotation
}

// MaxProjections is the size of the shader's array of projections. It is a power of two.
const MaxProjections = 128

// A word of the Order table holds a record's address. The bits above it say which piece of a split image to draw.
const (
	AddressBits = 22
	AddressMask = 1<<AddressBits - 1
)

// SnapBias is added before rounding a corner down to a pixel. It is a little over
// a half so that renderers agree on corners that lie exactly between two pixels.
const SnapBias = 0.5 + 1.0/200

// TexelBias does the same for a pixel that lies exactly between two texels.
const TexelBias = 1.0 / 700

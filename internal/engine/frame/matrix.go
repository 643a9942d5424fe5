package frame

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Far stands for infinity. It is finite so that multiplying it by zero gives zero.
const Far = 1e12

// LeastRepeatScale is the smallest size in pixels at which a repeating image's texel is drawn. Below it, bounds
// that reach Far might not cover the target.
const LeastRepeatScale = 1e-7

// Everywhere holds all that can be drawn.
var Everywhere = geom.Rect{Min: geom.Vec{X: -Far, Y: -Far}, Max: geom.Vec{X: Far, Y: Far}}

// Matrix is an affine transform: where the two axes and the origin go.
type Matrix struct{ X, Y, T geom.Vec }

// Identity changes nothing.
var Identity = Matrix{X: geom.Vec{X: 1}, Y: geom.Vec{Y: 1}}

// Compose scales, then rotates, then moves.
func Compose(pos geom.Vec, rotation float32, scale geom.Vec) Matrix {
	if rotation == 0 {
		return Matrix{geom.Vec{X: scale.X}, geom.Vec{Y: scale.Y}, pos}
	}
	sin, cos := Sincos(rotation)
	return Matrix{geom.Vec{X: cos * scale.X, Y: sin * scale.X}, geom.Vec{X: -sin * scale.Y, Y: cos * scale.Y}, pos}
}

// Sincos is the shader's own polynomial. A GPU's built-in one may be off by 1/2048,
// which would let a large sprite stray outside its damage.
func Sincos(angle float32) (sin, cos float32) {
	quarter := float32(math.Floor(float64(angle*(2/math.Pi) + 0.5)))
	x := angle - quarter*1.5703125 - quarter*4.8382679e-4
	xx := x * x
	sin = x + x*xx*(-0.16666655+xx*(0.0083321608+xx*-0.00019515296))
	cos = 1 + xx*(-0.5+xx*(0.041666646+xx*(-0.0013887316+xx*0.000024433157)))
	switch int32(quarter) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// ApplyLinear applies m to a direction, which the translation does not change.
func (m *Matrix) ApplyLinear(v geom.Vec) geom.Vec {
	return geom.Vec{X: m.X.X*v.X + m.Y.X*v.Y, Y: m.X.Y*v.X + m.Y.Y*v.Y}
}

// Apply applies m to a point.
func (m *Matrix) Apply(p geom.Vec) geom.Vec {
	return geom.Vec{X: m.X.X*p.X + m.Y.X*p.Y + m.T.X, Y: m.X.Y*p.X + m.Y.Y*p.Y + m.T.Y}
}

// Times returns the transform that applies inner and then m.
func (m *Matrix) Times(inner Matrix) Matrix {
	return Matrix{m.ApplyLinear(inner.X), m.ApplyLinear(inner.Y), m.Apply(inner.T)}
}

// Det returns the factor by which m changes areas; it is negative for a mirror.
func (m *Matrix) Det() float32 { return m.X.X*m.Y.Y - m.Y.X*m.X.Y }

// Inverse returns the transform that undoes m, if there is one.
func (m *Matrix) Inverse() (Matrix, bool) {
	det := m.Det()
	if !(det > 0 || det < 0) {
		return Matrix{}, false
	}
	inv := Matrix{X: geom.Vec{X: m.Y.Y / det, Y: -m.X.Y / det}, Y: geom.Vec{X: -m.Y.X / det, Y: m.X.X / det}}
	inv.T = inv.ApplyLinear(m.T).Scale(-1)
	return inv, true
}

// Rotated reports whether m does more than scale and move.
func (m *Matrix) Rotated() bool { return m.X.Y != 0 || m.Y.X != 0 }

// Bounds returns the smallest rectangle around the image of r.
func (m *Matrix) Bounds(r geom.Rect) geom.Rect {
	x0, x1 := span(m.X.X*r.Min.X, m.X.X*r.Max.X)
	y0, y1 := span(m.Y.Y*r.Min.Y, m.Y.Y*r.Max.Y)
	if m.Rotated() {
		lo, hi := span(m.Y.X*r.Min.Y, m.Y.X*r.Max.Y)
		x0, x1 = x0+lo, x1+hi
		lo, hi = span(m.X.Y*r.Min.X, m.X.Y*r.Max.X)
		y0, y1 = y0+lo, y1+hi
	}
	return geom.Rect{Min: geom.Vec{X: x0 + m.T.X, Y: y0 + m.T.Y}, Max: geom.Vec{X: x1 + m.T.X, Y: y1 + m.T.Y}}
}

// span orders two numbers. The min and max built-ins are calls in wasm.
func span(a, b float32) (lo, hi float32) {
	if b < a {
		return b, a
	}
	return a, b
}

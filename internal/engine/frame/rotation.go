package frame

import "github.com/drowse-engine/drowse/geom"

// Rotation is what a rotated camera does to a layer before the scale. The zero value does nothing.
type Rotation struct {
	// Axis is where the layer's x axis goes. It has length 1.
	Axis geom.Vec
	// Shift, less than a pixel, is added afterwards. It keeps the point that the camera rotates about on a whole pixel.
	Shift geom.Vec
}

// Matrix returns a rotation other than the zero value as a transform.
func (r Rotation) Matrix() Matrix {
	return Matrix{r.Axis, geom.Vec{X: -r.Axis.Y, Y: r.Axis.X}, r.Shift}
}

// Inverse returns the transform that undoes Matrix.
func (r Rotation) Inverse() Matrix {
	m := Matrix{X: geom.Vec{X: r.Axis.X, Y: -r.Axis.Y}, Y: geom.Vec{X: r.Axis.Y, Y: r.Axis.X}}
	m.T = m.ApplyLinear(r.Shift).Scale(-1)
	return m
}

// Slanted reports whether the rotation is not a whole number of quarter turns.
func (r Rotation) Slanted() bool { return r.Axis.X != 0 && r.Axis.Y != 0 }

// Rotated reports whether p does more than scale and move.
func (p Projection) Rotated() bool { return p.Rotation.Axis != geom.Vec{} }

// Subpixels is the steps in a pixel to which slanted corners are rounded where quads or triangles must meet
// without a gap. Every GPU has at least this precision, so they all cover the same pixels.
const Subpixels = 16

// A rotated clip is moved by this many pixels, so that renderers agree on pixels whose centers lie on its edge.
const (
	ClipBiasX = 1.0 / 200
	ClipBiasY = 1.0 / 350
)

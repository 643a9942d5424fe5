package frame

import "github.com/drowse-engine/drowse/geom"

// Triangle is what a record of a mesh draws in place of its quad, which is the rectangle around it. The record's
// Container has InfoMesh, and its Look.Z is an index of the table Triangles.
type Triangle struct {
	A, B, C                geom.Vec // in the container's coordinates
	UVA, UVB, UVC          geom.Vec // in pixels of the whole picture, which repeats
	ColorA, ColorB, ColorC Color
	_                      uint32
}

// InfoMesh is the bit of Container.Info that marks a mesh.
const InfoMesh = MaxProjections

// LeastTexels is twice the area, in pixels of the picture, up to which a triangle counts as showing only a point or a line of it.
const LeastTexels = 1e-4

// Area returns the area of a triangle, which is negative if its corners go counterclockwise on the screen.
func Area(a, b, c geom.Vec) float64 {
	x, y := float64(a.X), float64(a.Y)
	return (float64((float64(b.X)-x)*(float64(c.Y)-y)) - float64((float64(b.Y)-y)*(float64(c.X)-x))) / 2
}

// UVBounds returns the rectangle around the triangle's part of the picture.
func (t *Triangle) UVBounds() geom.Rect { return around(t.UVA, t.UVB, t.UVC) }

// Bounds returns the rectangle around the triangle.
func (t *Triangle) Bounds() geom.Rect { return around(t.A, t.B, t.C) }

func around(a, b, c geom.Vec) geom.Rect {
	r := geom.Rect{Min: a, Max: a}
	for _, p := range [...]geom.Vec{b, c} {
		r.Min.X, _ = span(r.Min.X, p.X)
		r.Min.Y, _ = span(r.Min.Y, p.Y)
		_, r.Max.X = span(r.Max.X, p.X)
		_, r.Max.Y = span(r.Max.Y, p.Y)
	}
	return r
}

// Contains reports whether a point lies in the triangle or on its edge.
func (t *Triangle) Contains(p geom.Vec) bool {
	whole := Area(t.A, t.B, t.C)
	return Area(p, t.A, t.B)*whole >= 0 && Area(p, t.B, t.C)*whole >= 0 && Area(p, t.C, t.A)*whole >= 0
}

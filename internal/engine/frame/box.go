package frame

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Box is a rectangle of device pixels, from (X0, Y0) up to but not including (X1, Y1).
type Box struct{ X0, Y0, X1, Y1 int32 }

// BoxOf returns r as a box.
func BoxOf(r image.Rectangle) Box {
	return Box{int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y)}
}

// Empty reports whether b holds no pixel.
func (b Box) Empty() bool { return b.X0 >= b.X1 || b.Y0 >= b.Y1 }

// Area returns the number of pixels in b.
func (b Box) Area() int {
	if b.Empty() {
		return 0
	}
	return int(b.X1-b.X0) * int(b.Y1-b.Y0)
}

// Add returns b moved by (dx, dy).
func (b Box) Add(dx, dy int32) Box { return Box{b.X0 + dx, b.Y0 + dy, b.X1 + dx, b.Y1 + dy} }

// Grow returns b with each side moved outwards by d.
func (b Box) Grow(d int32) Box { return Box{b.X0 - d, b.Y0 - d, b.X1 + d, b.Y1 + d} }

// Intersect returns the pixels that b and c share.
func (b Box) Intersect(c Box) Box {
	return Box{max(b.X0, c.X0), max(b.Y0, c.Y0), min(b.X1, c.X1), min(b.Y1, c.Y1)}
}

// Union returns the smallest box around b and c, neither of which may be empty.
func (b Box) Union(c Box) Box {
	return Box{min(b.X0, c.X0), min(b.Y0, c.Y0), max(b.X1, c.X1), max(b.Y1, c.Y1)}
}

// Without returns what is left of b outside c, as boxes that may be empty.
func (b Box) Without(c Box) [4]Box {
	c = c.Intersect(b)
	if c.Empty() {
		return [4]Box{b}
	}
	return [4]Box{{b.X0, b.Y0, b.X1, c.Y0}, {b.X0, c.Y1, b.X1, b.Y1}, {b.X0, c.Y0, c.X0, c.Y1}, {c.X1, c.Y0, b.X1, c.Y1}}
}

// Overlaps reports whether b and c share a pixel.
func (b Box) Overlaps(c Box) bool { return !b.Intersect(c).Empty() }

// In reports whether no side of b lies outside c.
func (b Box) In(c Box) bool { return c.X0 <= b.X0 && c.Y0 <= b.Y0 && b.X1 <= c.X1 && b.Y1 <= c.Y1 }

// Rect returns b as a rectangle.
func (b Box) Rect() geom.Rect { return geom.Rect{Min: geom.V(b.X0, b.Y0), Max: geom.V(b.X1, b.Y1)} }

// bleed is how far, in device pixels, snapping and smooth edges draw outside a record's bounds.
const bleed = 1

// Project returns the pixels of within that something with the bounds r may touch.
func (p Projection) Project(r geom.Rect, within Box) Box {
	if p.Rotated() {
		m := p.Rotation.Matrix()
		r = m.Bounds(r)
	}
	scale, dx, dy := float64(p.Scale), float64(p.Offset.X), float64(p.Offset.Y)
	x0, x1 := float64(r.Min.X)*scale+dx-bleed, float64(r.Max.X)*scale+dx+bleed
	y0, y1 := float64(r.Min.Y)*scale+dy-bleed, float64(r.Max.Y)*scale+dy+bleed
	if !(x0 < float64(within.X1) && x1 > float64(within.X0) && y0 < float64(within.Y1) && y1 > float64(within.Y0)) {
		return Box{}
	}
	if x0 > float64(within.X0) {
		within.X0 = int32(math.Floor(x0))
	}
	if y0 > float64(within.Y0) {
		within.Y0 = int32(math.Floor(y0))
	}
	if x1 < float64(within.X1) {
		within.X1 = int32(math.Ceil(x1))
	}
	if y1 < float64(within.Y1) {
		within.Y1 = int32(math.Ceil(y1))
	}
	return within
}

// Area returns a rectangle of the layer that holds all that may touch the pixels b.
func (p Projection) Area(b Box) geom.Rect {
	return p.RectFromDevice(b.Rect().Grow(bleed + 1))
}

// RectFromDevice returns the smallest rectangle of the layer around a rectangle of device pixels.
func (p Projection) RectFromDevice(r geom.Rect) geom.Rect {
	r = geom.Rect{Min: p.unscale(r.Min), Max: p.unscale(r.Max)}
	if p.Rotated() {
		m := p.Rotation.Inverse()
		r = m.Bounds(r)
	}
	return r
}

// Unscrolled returns p without its offset and time. Where that is equal, two pictures differ only by whole pixels.
func (p Projection) Unscrolled() Projection { return Projection{Scale: p.Scale, Rotation: p.Rotation} }

// ToDevice takes a point of the layer to device pixels.
func (p Projection) ToDevice(v geom.Vec) geom.Vec {
	if p.Rotated() {
		m := p.Rotation.Matrix()
		v = m.Apply(v)
	}
	return v.Scale(p.Scale).Add(p.Offset)
}

// FromDevice undoes ToDevice.
func (p Projection) FromDevice(v geom.Vec) geom.Vec {
	return p.RectFromDevice(geom.Rect{Min: v, Max: v}).Min
}

func (p Projection) unscale(v geom.Vec) geom.Vec {
	return geom.Vec{X: (v.X - p.Offset.X) / p.Scale, Y: (v.Y - p.Offset.Y) / p.Scale}
}

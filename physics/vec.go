package physics

import "math"

// vec is a vector for the geometry of shapes. Slanted faces need more precision than a position has.
type vec struct{ x, y float64 }

func toVec(p xy) vec { return vec{float64(p[0]), float64(p[1])} }
func (v vec) xy() xy { return xy{float32(v.x), float32(v.y)} }

func (v vec) add(w vec) vec       { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec       { return vec{v.x - w.x, v.y - w.y} }
func (v vec) scale(k float64) vec { return vec{float64(v.x * k), float64(v.y * k)} }
func (v vec) dot(w vec) float64   { return float64(v.x*w.x) + float64(v.y*w.y) }
func (v vec) cross(w vec) float64 { return float64(v.x*w.y) - float64(v.y*w.x) }
func (v vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v vec) abs() vec            { return vec{math.Abs(v.x), math.Abs(v.y)} }

// unit must not be called on the zero vector.
func (v vec) unit() vec {
	length := v.length()
	return vec{v.x / length, v.y / length}
}

// without returns v without its part along the unit vector n.
func (v vec) without(n vec) vec { return v.sub(n.scale(v.dot(n))) }

func (v vec) axis(axis int) float64 {
	if axis == 0 {
		return v.x
	}
	return v.y
}

// onAxis returns the vector that has the given length along an axis.
func onAxis(axis int, length float64) vec {
	if axis == 0 {
		return vec{x: length}
	}
	return vec{y: length}
}

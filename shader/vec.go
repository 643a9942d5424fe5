package shader

import "github.com/drowse-engine/drowse/geom"

// Vec2 is the engine's vector. A shader may use all of package geom.
type Vec2 = geom.Vec

// Vec3 is a vector of three numbers, such as a surface normal or a color without alpha.
type Vec3 struct{ X, Y, Z float32 }

// V2 returns the vector (x, y).
func V2(x, y float32) Vec2 { return Vec2{X: x, Y: y} }

// V3 returns the vector (x, y, z).
func V3(x, y, z float32) Vec3 { return Vec3{x, y, z} }

// Add returns v+w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Mul returns v multiplied by w, axis by axis.
func (v Vec3) Mul(w Vec3) Vec3 { return Vec3{v.X * w.X, v.Y * w.Y, v.Z * w.Z} }

// Scale returns v multiplied by k.
func (v Vec3) Scale(k float32) Vec3 { return Vec3{v.X * k, v.Y * k, v.Z * k} }

// Dot returns the dot product of v and w.
func (v Vec3) Dot(w Vec3) float32 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the cross product of v and w.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Len returns the length of v.
func (v Vec3) Len() float32 { return sqrt(v.Dot(v)) }

// Unit returns v with length 1. The zero vector stays zero.
func (v Vec3) Unit() Vec3 {
	length := v.Len()
	if length == 0 {
		return Vec3{}
	}
	return v.Scale(1 / length)
}

// Lerp returns v at t = 0, w at t = 1, and the straight line through them elsewhere.
func (v Vec3) Lerp(w Vec3, t float32) Vec3 { return v.Add(w.Sub(v).Scale(t)) }

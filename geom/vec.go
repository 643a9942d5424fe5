// Package geom has the points and rectangles that the rest of drowse uses.
//
// Coordinates are float32, x grows to the right and y downwards, and angles are radians, clockwise on the
// screen. The constructors take any mix of number types, so that a game needs no conversions.
package geom

import "math"

// Number is any type that the constructors convert to float32.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Vec is a point, a direction or a size.
type Vec struct{ X, Y float32 }

// V returns the vector (x, y).
func V[X, Y Number](x X, y Y) Vec { return Vec{float32(x), float32(y)} }

// Polar returns the vector with the given angle and length.
func Polar[A, L Number](angle A, length L) Vec {
	sin, cos := math.Sincos(float64(angle))
	return V(cos*float64(length), sin*float64(length))
}

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v multiplied by k.
func (v Vec) Scale(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Mul returns v multiplied by w, axis by axis.
func (v Vec) Mul(w Vec) Vec { return Vec{v.X * w.X, v.Y * w.Y} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float32 { return v.X*w.X + v.Y*w.Y }

// Len returns the length of v.
func (v Vec) Len() float32 {
	x, y := float64(v.X), float64(v.Y)
	return float32(math.Sqrt(x*x + y*y))
}

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) float32 { return v.Sub(w).Len() }

// Unit returns v with length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	l := v.Len()
	if l == 0 {
		return Vec{}
	}
	return Vec{v.X / l, v.Y / l}
}

// Angle returns the direction of v, from -π to π. Zero is to the right.
func (v Vec) Angle() float32 { return float32(math.Atan2(float64(v.Y), float64(v.X))) }

// Rotate returns v rotated about (0, 0).
func (v Vec) Rotate(angle float32) Vec {
	d := Polar(angle, 1)
	return Vec{v.X*d.X - v.Y*d.Y, v.X*d.Y + v.Y*d.X}
}

// Lerp returns v at t = 0, w at t = 1, and the straight line through them elsewhere.
func (v Vec) Lerp(w Vec, t float32) Vec { return Vec{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Toward returns v moved by at most step in the direction of target. It arrives exactly, so a game
// that moves things with it can fall asleep.
func (v Vec) Toward(target Vec, step float32) Vec {
	d := v.Dist(target)
	if d <= step || d == 0 {
		return target
	}
	return v.Add(target.Sub(v).Scale(step / d))
}

// Floor returns v rounded down on both axes.
func (v Vec) Floor() Vec { return V(math.Floor(float64(v.X)), math.Floor(float64(v.Y))) }

// Round returns the nearest point with whole coordinates. Halves round up.
func (v Vec) Round() Vec { return V(math.Floor(float64(v.X)+0.5), math.Floor(float64(v.Y)+0.5)) }

// Lerp returns exactly a at t = 0 and exactly b at t = 1.
func Lerp(a, b, t float32) float32 {
	if t == 1 {
		return b
	}
	return a + (b-a)*t
}

// Clamp returns v, limited to between lo and hi.
func Clamp[T Number](v, lo, hi T) T { return greater(lesser(v, hi), lo) }

// In wasm the built-in min and max of floats are function calls, and several times slower than
// lesser and greater.
func lesser[T Number](a, b T) T {
	if b < a {
		return b
	}
	return a
}

func greater[T Number](a, b T) T {
	if b > a {
		return b
	}
	return a
}

package physics

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// Every product that feeds a sum in this package is wrapped in a conversion.
// Without it arm64 fuses the two and rounds differently from amd64 and wasm.

const (
	worldLimit  = 1 << 20 // beyond this, float32 is too coarse for pixels
	speedLimit  = 1 << 20
	slop        = 0.1  // overlap that two bodies tolerate, so that a crowd can settle
	touchMargin = 0.25 // gap across which two bodies still count as touching
)

// Sides is a set of the sides of a body.
type Sides uint8

// The sides of a body, as seen on the screen.
const (
	Left Sides = 1 << iota
	Right
	Top
	Bottom
)

// Has reports whether s contains any of the given sides.
func (s Sides) Has(sides Sides) bool { return s&sides != 0 }

// side returns the side that faces along an axis, in the direction of sign.
func side(axis int, sign float32) Sides {
	if sign > 0 {
		return Right << (2 * uint(axis&1))
	}
	return Left << (2 * uint(axis&1))
}

// xy is a vector that can be indexed by axis, so that one routine serves both.
type xy [2]float32

func toXY(v geom.Vec) xy    { return xy{v.X, v.Y} }
func (p *xy) vec() geom.Vec { return geom.Vec{X: p[0], Y: p[1]} }

type box struct{ lo, hi xy }

func (b *box) touches(c *box) bool {
	return b.lo[0] <= c.hi[0] && c.lo[0] <= b.hi[0] && b.lo[1] <= c.hi[1] && c.lo[1] <= b.hi[1]
}

// span sets b to the area that m sweeps between two points, plus a margin.
func (b *box) span(m *state, from, to *xy, margin float32) {
	hx, hy := m.half[0]+margin, m.half[1]+margin
	b.lo[0], b.hi[0] = lesser(from[0], to[0])-hx, greater(from[0], to[0])+hx
	b.lo[1], b.hi[1] = lesser(from[1], to[1])-hy, greater(from[1], to[1])+hy
}

// raycast returns the fraction of the move d at which a point that starts at p enters the inside
// of b, and the axis on which it enters. The fraction is negative if p starts inside.
func (b *box) raycast(p, d xy) (enter float32, axis int, ok bool) {
	enter, leave := float32(-1), float32(math.MaxFloat32)
	for a := range 2 {
		if d[a] == 0 {
			if p[a] <= b.lo[a] || p[a] >= b.hi[a] {
				return 0, 0, false
			}
			continue
		}
		t, u := (b.lo[a]-p[a])/d[a], (b.hi[a]-p[a])/d[a]
		if first := lesser(t, u); first > enter {
			enter, axis = first, a
		}
		leave = lesser(leave, greater(t, u))
	}
	return enter, axis, enter <= leave && enter <= 1 && leave > 0
}

func abs(v float32) float32 { return float32(math.Abs(float64(v))) }

// lesser and greater replace min and max, which on floats are function calls in wasm.
func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func signOf(v float32) float32 {
	if v < 0 {
		return -1
	}
	return 1
}

func clamp(v, lo, hi float32) float32 { return greater(lo, lesser(v, hi)) }

// cellOf returns the cell that holds v, where perCell is one over the size of a cell.
func cellOf(v float32, perCell float64) int { return int(math.Floor(float64(v) * perCell)) }

// sizeClass returns the exponent of the smallest power of two above size, at least 0.
func sizeClass(size float32) int { return max(int(math.Float32bits(size)>>23)-126, 0) }

const sizeClasses = 24

// finite returns v, clamped to ±limit, and panics if it is NaN or infinite.
func finite(what string, v geom.Vec, limit float32) xy {
	if !(abs(v.X) <= math.MaxFloat32 && abs(v.Y) <= math.MaxFloat32) {
		panic("physics: " + what + " is NaN or infinite; look for a division by zero")
	}
	return xy{clamp(v.X, -limit, limit), clamp(v.Y, -limit, limit)}
}

func require(ok bool, message string) {
	if !ok {
		panic("physics: " + message)
	}
}

package shader

import "math"

// Pi is π.
const Pi = math.Pi

// The translator replaces these functions with GLSL's own. The exported functions keep them away from the
// arguments for which GLSL defines no result.
func sqrt(x float32) float32     { return float32(math.Sqrt(float64(x))) }
func pow(x, y float32) float32   { return float32(math.Pow(float64(x), float64(y))) }
func log(x float32) float32      { return float32(math.Log(float64(x))) }
func sin(x float32) float32      { return float32(math.Sin(float64(x))) }
func cos(x float32) float32      { return float32(math.Cos(float64(x))) }
func atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }

// Abs returns x without its sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Sign returns -1, 0 or 1.
func Sign(x float32) float32 {
	switch {
	case x < 0:
		return -1
	case x > 0:
		return 1
	}
	return 0
}

// Floor rounds down.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Ceil rounds up.
func Ceil(x float32) float32 { return float32(math.Ceil(float64(x))) }

// Round returns the nearest whole number. Halves round up.
func Round(x float32) float32 { return Floor(x + 0.5) }

// Fract returns x - Floor(x).
func Fract(x float32) float32 { return x - Floor(x) }

// Mod returns the remainder of x/y, with the sign of y. Mod(x, 0) is 0.
func Mod(x, y float32) float32 {
	if y == 0 {
		return 0
	}
	r := x - y*Floor(x/y)
	// A GPU's division is not exact, so the quotient may be off by one.
	if r*y < 0 {
		r += y
	}
	if Abs(r) >= Abs(y) {
		r -= y
	}
	return r
}

// Clamp returns x, limited to between lo and hi.
func Clamp(x, lo, hi float32) float32 { return max(min(x, hi), lo) }

// Mix returns a at t = 0, b at t = 1, and the straight line through them elsewhere. Vectors and colors have Lerp.
func Mix(a, b, t float32) float32 { return a + (b-a)*t }

// Step returns 0 if x is less than edge, and otherwise 1.
func Step(edge, x float32) float32 {
	if x < edge {
		return 0
	}
	return 1
}

// Smoothstep eases from 0 at x = from to 1 at x = to. Either may be the greater one. If they are equal, it is Step.
func Smoothstep(from, to, x float32) float32 {
	if from == to {
		return Step(from, x)
	}
	t := Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// Sqrt returns the square root of x, or 0 if x is negative.
func Sqrt(x float32) float32 { return sqrt(max(x, 0)) }

// Pow returns x to the power y. A negative x counts as positive unless y is an odd whole number.
// Pow(x, 0) is 1, and any other power of 0 is 0.
func Pow(x, y float32) float32 {
	switch {
	case y == 0:
		return 1
	case x == 0:
		return 0
	case x < 0 && Fract(y*0.5) == 0.5:
		return -pow(-x, y)
	}
	return pow(Abs(x), y)
}

// Exp returns e to the power x.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Log returns the natural logarithm of x. An x below 1e-30 counts as 1e-30.
func Log(x float32) float32 { return log(max(x, 1e-30)) }

// Sin returns the sine of an angle in radians.
func Sin(angle float32) float32 { return sin(wrapAngle(angle)) }

// Cos returns the cosine of an angle in radians.
func Cos(angle float32) float32 { return cos(wrapAngle(angle)) }

// Tan returns the tangent of an angle in radians.
func Tan(angle float32) float32 { return Sin(angle) / Cos(angle) }

// wrapAngle returns the same direction between -π and π, where a GPU's sine is accurate.
func wrapAngle(angle float32) float32 { return angle - 2*Pi*Round(angle*(0.5/Pi)) }

// Asin returns the angle whose sine is x. It limits x to between -1 and 1.
func Asin(x float32) float32 { return Atan2(x, Sqrt(1-x*x)) }

// Acos returns the angle whose cosine is x. It limits x to between -1 and 1.
func Acos(x float32) float32 { return Atan2(Sqrt(1-x*x), x) }

// Atan2 returns the direction of (x, y), from -π to π. Atan2(0, 0) is 0.
func Atan2(y, x float32) float32 {
	switch {
	case x == 0:
		return Sign(y) * (Pi / 2)
	case y == 0 && x < 0: // GPUs differ on the sign of zero
		return Pi
	}
	return atan2(y, x)
}

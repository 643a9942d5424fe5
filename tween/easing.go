package tween

import "math"

// Easing maps the fraction of a step's time that has passed, from 0 to 1, to the fraction of the change
// that is applied. It may overshoot. Whatever it returns, a step starts and ends on its exact values.
//
// The curves here start slowly. [Out] and [InOut] reverse them: Out(Quad) suits most arrivals.
type Easing func(t float32) float32

// Out returns the curve in reverse: it starts quickly and ends slowly.
func Out(curve Easing) Easing { return func(t float32) float32 { return 1 - curve(1-t) } }

// InOut returns the curve up to the middle, and its reverse from there.
func InOut(curve Easing) Easing {
	return func(t float32) float32 {
		if t < 0.5 {
			return curve(2*t) / 2
		}
		return 1 - curve(2-2*t)/2
	}
}

// Linear is a constant speed.
func Linear(t float32) float32 { return t }

// Sine is the gentlest curve, a quarter of a wave.
func Sine(t float32) float32 { return 1 - float32(math.Cos(float64(t)*math.Pi/2)) }

// Quad accelerates constantly, like a falling object.
func Quad(t float32) float32 { return t * t }

// Cubic is steeper than Quad.
func Cubic(t float32) float32 { return t * t * t }

// Expo doubles its speed ten times.
func Expo(t float32) float32 { return float32(math.Exp2(10*float64(t))-1) / 1023 }

// Back moves backward by a tenth of the distance before it moves forward.
func Back(t float32) float32 {
	const pull = 1.70158
	return t * t * (t + pull*(t-1))
}

// Elastic swings wider and wider, as a spring does in reverse.
func Elastic(t float32) float32 {
	const period = 0.3
	return Expo(t) * float32(math.Cos(float64(1-t)*2*math.Pi/period))
}

// Bounce bounces three times before it moves to the target. Out(Bounce) moves like a dropped ball.
func Bounce(t float32) float32 {
	// In reverse, and in units of the fall's time: each hop is half as long as the last.
	x, middle, half := (1-t)*2.75, float32(0), float32(1)
	for range 3 {
		if x > middle+half {
			middle, half = middle+1.5*half, half/2
		}
	}
	return half*half - (x-middle)*(x-middle)
}

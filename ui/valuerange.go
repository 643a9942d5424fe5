package ui

import (
	"math"
	"strconv"
	"strings"
)

// valueRange is the values that a slider can have. It counts in decimals, so that nine steps of 0.1
// equal the 0.9 that a game has written.
type valueRange struct {
	low, high float64
	stride    float64 // of a key
	discrete  bool    // the pointer keeps to the strides too
}

func newValueRange(low, high, step float32) valueRange {
	if low == 0 && high == 0 {
		high = 1
	}
	r := valueRange{low: asWritten(low), high: asWritten(high), stride: asWritten(step), discrete: step > 0}
	r.high = max(r.high, r.low)
	if !r.discrete {
		r.stride = asWritten(float32((r.high - r.low) / 20))
	}
	return r
}

// asWritten returns the shortest decimal that rounds to v. NaN gives 0, and an infinity a large number.
func asWritten(v float32) float64 {
	const largest = 1e30
	if math.IsNaN(float64(v)) {
		return 0
	}
	exact, _ := strconv.ParseFloat(strconv.FormatFloat(float64(max(min(v, largest), -largest)), 'g', -1, 32), 64)
	return exact
}

// snap returns the nearest value of the range. High is one, even if it lies between two strides.
func (r valueRange) snap(value float32) float32 {
	v := float64(value)
	switch {
	case !(value > float32(r.low)):
		return float32(r.low)
	case value >= float32(r.high):
		return float32(r.high)
	case !r.discrete:
		return value
	}
	nearest := r.afterStrides(math.Round((v - r.low) / r.stride))
	if r.high-v < math.Abs(float64(nearest)-v) {
		return float32(r.high)
	}
	return nearest
}

func (r valueRange) afterStrides(n float64) float32 {
	v := r.low + n*r.stride
	if math.Abs(v) < r.stride*1e-9 { // what is left of -0.3 + 3*0.1
		v = 0
	}
	return float32(max(min(v, r.high), r.low))
}

// stepped returns the next value after a whole number of strides, in a direction.
func (r valueRange) stepped(value float32, direction int) float32 {
	if r.stride == 0 {
		return value
	}
	n := math.Round((float64(value) - r.low) / r.stride)
	if nearest := r.afterStrides(n); nearest != value && (nearest > value) == (direction > 0) {
		return nearest
	}
	return r.afterStrides(n + math.Copysign(1, float64(direction)))
}

func (r valueRange) at(fraction float32) float32 {
	return float32(r.low + (r.high-r.low)*float64(clampTo(1, fraction)))
}

func (r valueRange) fraction(value float32) float32 {
	return clampTo(1, float32((float64(value)-r.low)/(r.high-r.low)))
}

// format shows as many decimals as a stride has, so that the text keeps its length.
func (r valueRange) format(value float32) string {
	if r.low == 0 && r.high == 1 {
		return strconv.Itoa(int(value*100+0.5)) + "%"
	}
	decimals := max(decimalsOf(r.stride), decimalsOf(r.low), decimalsOf(r.high))
	if !r.discrete && r.high > r.low {
		decimals = max(int(math.Ceil(2-math.Log10(r.high-r.low))), 0)
	}
	s := strconv.FormatFloat(float64(value), 'f', min(decimals, 6), 32)
	if strings.Trim(s, "-0.") == "" {
		s = strings.TrimPrefix(s, "-")
	}
	return s
}

func decimalsOf(v float64) int {
	_, fraction, _ := strings.Cut(strconv.FormatFloat(v, 'f', -1, 32), ".")
	return len(fraction)
}

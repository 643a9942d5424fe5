//go:build !js

package sound

import (
	"math"
	"slices"
	"sync"
)

const (
	// blockFrames is the most frames that are resampled at once.
	blockFrames = 128
	// baseTaps is the width of the filter. It is wider for a sound that has more frames than the output takes.
	baseTaps = 16
	maxTaps  = 4 * baseTaps
)

// source is a sound's interleaved samples, with silence before and after.
type source interface {
	read(to []float32, from int64)
}

// skipSilence clears the part of a read that lies before the first frame, and returns the rest.
func skipSilence(to []float32, from int64, channels int) ([]float32, int64) {
	n := min(int(max(-from, 0))*channels, len(to))
	clear(to[:n])
	return to[n:], max(from, 0)
}

// filter is a windowed sinc. It has a row of weights for each of the positions between two frames.
type filter struct {
	taps, phases int
	weights      func() []float32
}

var filters = [...]filter{newFilter(baseTaps), newFilter(baseTaps * 3 / 2), newFilter(2 * baseTaps), newFilter(3 * baseTaps), newFilter(maxTaps)}

func newFilter(taps int) filter {
	phases := 1024 * baseTaps / taps
	return filter{taps, phases, sync.OnceValue(func() []float32 {
		weights := make([]float32, 0, (phases+1)*taps)
		for phase := range phases + 1 {
			for tap := range taps {
				x := (float64(tap-taps/2+1) - float64(phase)/float64(phases)) * math.Pi / float64(taps)
				blackman, sinc := 0.42+0.5*math.Cos(2*x)+0.08*math.Cos(4*x), 1.0
				if x != 0 {
					sinc = math.Sin(x*baseTaps) / (x * baseTaps)
				}
				weights = append(weights, float32(blackman*sinc*baseTaps/float64(taps)))
			}
		}
		return weights
	})}
}

// filterFor returns the narrowest filter that keeps high tones from folding back below 20 kHz, or else the widest.
func filterFor(step float64) *filter {
	for i := range filters {
		if step <= 1.15*float64(filters[i].taps)/baseTaps {
			return &filters[i]
		}
	}
	return &filters[len(filters)-1]
}

// resampler holds the buffers that all voices share.
type resampler struct {
	window []float32
	out    [2 * blockFrames]float32
}

// resample returns stereo frames from a position on, a step apart. They are valid until the next call.
func (r *resampler) resample(from source, channels int, position, step float64, frames int) []float32 {
	out := r.out[:2*frames]
	first := int64(position)
	offset := position - float64(first)
	if step == 1 && offset == 0 {
		from.read(out[:frames*channels], first)
		for i := frames - 1; i >= 0 && channels == 1; i-- {
			out[2*i], out[2*i+1] = out[i], out[i]
		}
		return out
	}
	f := filterFor(step)
	weights := f.weights()
	size := (int(offset+step*float64(frames)) + f.taps) * channels
	r.window = slices.Grow(r.window[:0], size)[:size]
	from.read(r.window, first-int64(f.taps/2-1))
	for i := range frames {
		at := offset + step*float64(i)
		whole := int(at)
		row := weights[int((at-float64(whole))*float64(f.phases)+0.5)*f.taps:][:f.taps]
		if channels == 1 {
			sum := dotMono(row, r.window[whole:])
			out[2*i], out[2*i+1] = sum, sum
		} else {
			out[2*i], out[2*i+1] = dotStereo(row, r.window[2*whole:])
		}
	}
	return out
}

// dotMono and dotStereo take several taps at once, so that the additions do not wait for each other.
func dotMono(w, in []float32) (sum float32) {
	for ; len(w) >= 8 && len(in) >= 8; w, in = w[8:], in[8:] {
		sum += (w[0]*in[0] + w[1]*in[1] + w[2]*in[2] + w[3]*in[3]) + (w[4]*in[4] + w[5]*in[5] + w[6]*in[6] + w[7]*in[7])
	}
	return sum
}

func dotStereo(w, in []float32) (left, right float32) {
	for ; len(w) >= 4 && len(in) >= 8; w, in = w[4:], in[8:] {
		left += w[0]*in[0] + w[1]*in[2] + w[2]*in[4] + w[3]*in[6]
		right += w[0]*in[1] + w[1]*in[3] + w[2]*in[5] + w[3]*in[7]
	}
	return left, right
}

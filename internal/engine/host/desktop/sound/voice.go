//go:build !js

package sound

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/output"
)

const (
	// smoothing is the part of the way that a gain moves in each frame: a time constant of 5 ms, which keeps it from clicking.
	smoothing = 1 / (0.005 * output.Rate)
	// closeEnough is the distance from which a gain jumps to its target.
	closeEnough = 0.001
)

// voice is one playback of a clip.
type voice struct {
	id, group      int32
	clip           *clip
	loop           bool
	ended, watched atomic.Bool

	// These belong to the game's goroutine.
	mix     device.Mix
	started bool

	// The rest is under the mixer's lock.
	settings
	changedAt time.Time
	// timedAt is the time of position for a voice that is on the clock, and otherwise zero.
	timedAt time.Time
	// position is in the clip's frames, and counts on through a loop. A voice plays past pausedAt as it fades out.
	position, pausedAt float64
	gains, target      gains
	stream             *stream
}

// settings is a voice's mix together with its group's and the master volume.
type settings struct {
	gain, pan, rate float32
	paused          bool
}

func (s settings) audible() bool { return !s.paused && s.gain > 0 }

// gains is how much of the clip's left and right goes to the left, and then to the right.
type gains [4]float32

// panned follows WebAudio's StereoPannerNode. It moves one side of a stereo sound across to the other.
func panned(gain, pan float32, channels int) gains {
	share := func(x float32) (left, right float32) {
		sin, cos := math.Sincos(float64(x) * math.Pi / 2)
		return gain * float32(cos), gain * float32(sin)
	}
	switch {
	case channels == 1:
		left, right := share((pan + 1) / 2)
		return gains{left, 0, 0, right}
	case pan < 0:
		left, right := share(pan + 1)
		return gains{gain, left, 0, right}
	}
	left, right := share(pan)
	return gains{left, 0, right, gain}
}

// isEffect reports whether the voice neither loops nor streams.
func (v *voice) isEffect() bool { return !v.loop && v.clip.file == nil }

func (v *voice) silent() bool { return v.gains == gains{} }

func (v *voice) muted() bool { return v.isEffect() && v.gain == 0 && v.silent() }

// needsDevice is false for a silent loop and a muted effect. Anything else has to play on to its end.
func (v *voice) needsDevice() bool {
	if v.loop || v.muted() && !v.timedAt.IsZero() {
		return v.audible() && !v.ended.Load()
	}
	return !v.paused && !v.ended.Load()
}

// speed returns the clip's frames in a second.
func (v *voice) speed() float64 { return float64(v.rate) * float64(v.clip.rate) }

func (v *voice) apply(set settings) {
	switch {
	case set.paused && !v.paused:
		v.pausedAt = v.position
	case !set.paused && v.paused && v.silent():
		v.position = v.pausedAt
	}
	v.settings, v.target = set, panned(set.gain, set.pan, v.clip.channels)
}

// render adds the voice to out. It returns false once the clip is over.
func (v *voice) render(out []float32, r *resampler) bool {
	step := v.speed() / output.Rate
	target := v.target
	fading := v.paused || v.ended.Load()
	if fading {
		target = gains{}
	}
	for len(out) > 0 && (!fading || !v.silent()) {
		block := out[:min(len(out), 2*blockFrames)]
		out = out[len(block):]
		next := v.position + step*float64(len(block)/2)
		source, length := source(v), v.clip.frames
		if v.stream != nil {
			if !fading {
				v.stream.release(int64(v.position) - maxTaps)
			}
			var ready bool
			if length, ready = v.stream.has(int64(next) + maxTaps); !ready {
				v.gains = gains{} // it fades in when the decoder has caught up
				return true
			}
			source = v.stream
		} else if v.loop {
			length = math.MaxInt64
		}
		if v.position == 0 {
			v.gains = target
		}
		if !v.silent() || target != v.gains {
			v.gains.add(block, r.resample(source, v.clip.channels, v.position, step, len(block)/2), target)
		}
		v.position = next
		if !fading && next >= float64(length) {
			return false
		}
	}
	return true
}

// add mixes stereo samples into out, while the gains approach their target.
func (g *gains) add(out, in []float32, target gains) {
	a, b, c, d := g[0], g[1], g[2], g[3]
	in = in[:len(out)]
	if *g == target {
		for i := 0; i < len(out)-1; i += 2 {
			out[i] += a*in[i] + b*in[i+1]
			out[i+1] += c*in[i] + d*in[i+1]
		}
		return
	}
	for i := 0; i < len(out)-1; i += 2 {
		a, b = a+(target[0]-a)*smoothing, b+(target[1]-b)*smoothing
		c, d = c+(target[2]-c)*smoothing, d+(target[3]-d)*smoothing
		out[i] += a*in[i] + b*in[i+1]
		out[i+1] += c*in[i] + d*in[i+1]
	}
	*g = gains{a, b, c, d}
	for i, gain := range g {
		if max(gain-target[i], target[i]-gain) > closeEnough {
			return
		}
	}
	*g = target
}

// read implements source, for a clip that is in memory.
func (v *voice) read(to []float32, from int64) {
	c := v.clip
	to, from = skipSilence(to, from, c.channels)
	for len(to) > 0 && (v.loop || from < c.frames) {
		n := copy(to, c.samples[int(from%c.frames)*c.channels:])
		to, from = to[n:], c.frames
	}
	clear(to)
}

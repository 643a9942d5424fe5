//go:build !js

package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/output"
)

func TestAVoiceHasItsVolumesAndPanFromTheFirstSample(t *testing.T) {
	const half = math.Sqrt2 / 2
	for _, c := range []struct {
		levels      []float64
		pan         float32
		left, right float64
	}{
		{[]float64{0.8}, 0, 0.8 * half, 0.8 * half},
		{[]float64{0.8}, -1, 0.8, 0},
		{[]float64{0.8}, 1.0 / 3, 0.4, 0.4 * math.Sqrt(3)},
		{[]float64{0.8, 0.4}, 0, 0.8, 0.4},
		{[]float64{0.8, 0.4}, 1, 0, 1.2},
		{[]float64{0.8, 0.4}, -0.5, 0.8 + 0.4*half, 0.4 * half},
	} {
		withRig(t, func(r *rig) {
			r.Play(r.load(steady(time.Second, 0)), 0, true)
			r.play(20 * ms)
			voice := r.Play(r.load(steady(50*ms, c.levels...)), 7, false)
			time.Sleep(30 * ms) // a slow tick, during which the mixer goes on
			r.SetMix(voice, device.Mix{Volume: 0.5, Pan: c.pan, Rate: 1})
			r.SetGroupMix(7, device.GroupMix{Volume: 0.5})
			r.SetVolume(0.5)
			heard := r.play(100 * ms)
			for i := 0; i < len(heard); i += 2 {
				left, right := c.left/8, c.right/8
				if frame := i / 2; frame < 30*48 || frame >= 80*48 {
					left, right = 0, 0
				}
				if !near(heard[i], left) || !near(heard[i+1], right) {
					r.t.Fatalf("%v at pan %v: frame %d is %v, want %v and %v", c.levels, c.pan, i/2, heard[i:i+2], left, right)
				}
			}
		})
	}
}

func TestVoicesAddUpAndClip(t *testing.T) {
	withRig(t, func(r *rig) {
		clip := r.load(steady(20*ms, 0.25, -0.5))
		for range 3 {
			r.Play(clip, 0, false)
		}
		if got := r.play(10 * ms); got[0] != 0.75 || got[1] != -1 || clip.Seconds != 0.02 {
			r.t.Errorf("heard %v from a clip of %v s", got[:2], clip.Seconds)
		}
	})
}

// Each clip has whole periods, so any gap or jump where it loops would show as an error.
func TestLoopsStayPureAtEveryRate(t *testing.T) {
	for _, c := range []struct {
		rate         int
		hertz, speed float64
		level        float64
	}{
		{48000, 1000, 1, 0.5}, {44100, 1000, 1, 0.5}, {44100, 14000, 1, 0.5}, {22050, 6000, 1, 0.5}, {8000, 440, 1.25, 0.5},
		{96000, 1000, 1, 0.5}, {48000, 1000, 1.5, 0.5}, {44100, 1000, 3, 0.5}, {48000, 4000, 1.0 / 16, 0.5}, {768000, 20, 16, 0.5},
		{48000, 20000, 2, 0}, {96000, 36000, 1, 0}, {48000, 10000, 4, 0}, // too high to be played
	} {
		for _, load := range []func(*rig, []byte) *device.Clip{(*rig).load, (*rig).stream} {
			withRig(t, func(r *rig) {
				clip := load(r, tone(c.rate, c.rate/10, c.hertz))
				if r.clip(clip).file != nil && c.rate > 1e5 {
					return // a device would ask for more at once than a stream holds
				}
				r.SetMix(r.Play(clip, 0, true), device.Mix{Volume: 1, Rate: float32(c.speed)})
				heard, worst := r.play(250*ms), 0.0
				for i := 400; i < len(heard); i++ { // after the start, which the filter rounds off
					want := c.level * math.Sin(2*math.Pi*c.hertz*c.speed*float64(i/2)/output.Rate) * float64(1-i%2*2)
					worst = max(worst, math.Abs(float64(heard[i])-want))
				}
				if len(heard) != 2*250*48 || worst > 0.001 {
					r.t.Errorf("%+v: %d samples are off by up to %.4f", c, len(heard), worst)
				}
			})
		}
	}
}

func TestNoChangeClicks(t *testing.T) {
	withRig(t, func(r *rig) {
		voice := r.Play(r.load(steady(10*ms, 1)), 0, true)
		heard := r.play(10 * ms)
		const half = math.Sqrt2 / 2
		for i, step := range []struct {
			do   func()
			left float64
		}{
			{func() { r.SetVolume(0) }, 0},
			{func() { r.SetVolume(1) }, half},
			{func() { r.SetMix(voice, device.Mix{Volume: 1, Pan: -1, Rate: 1}) }, 1},
			{func() { r.SetGroupMix(0, device.GroupMix{Volume: 1, Paused: true}) }, 0},
			{func() { r.SetGroupMix(0, device.GroupMix{Volume: 0.5}) }, 0.5},
			{func() { r.SetMix(voice, device.Mix{Volume: 1, Rate: 1.3}) }, half / 2},
			{func() { r.Stop(voice) }, 0},
		} {
			step.do()
			heard = append(heard, r.play(50*ms)...)
			if got := heard[len(heard)-2]; math.Abs(float64(got)-step.left) > 0.001 {
				r.t.Errorf("after step %d the left is at %v, want %v", i, got, step.left)
			}
		}
		for i := 2; i < len(heard); i++ {
			if jump := math.Abs(float64(heard[i] - heard[i-2])); jump > 0.005 {
				r.t.Fatalf("frame %d jumps by %v", i/2, jump)
			}
		}
	})
}

func TestAPausedVoiceGoesOnFromWhereItWas(t *testing.T) {
	for _, load := range []func(*rig, []byte) *device.Clip{(*rig).load, (*rig).stream} {
		withRig(t, func(r *rig) {
			voice := r.Play(load(r, counting(48*200)), 0, false)
			ends := r.ends(voice)
			r.play(100 * ms)
			r.SetMix(voice, device.Mix{Volume: 1, Rate: 1, Paused: true})
			if heard := r.play(time.Minute); slices.Max(heard[2*48*40:]) != 0 || !r.Playing(voice) {
				r.t.Error("it has not paused")
			}
			r.wantDevice("in the pause", false, 1)
			r.SetMix(voice, normal)
			if heard := r.play(90 * ms); math.Round(float64(heard[len(heard)-1])*1e6) != 48*190-1 || *ends != 0 {
				r.t.Errorf("it is at frame %v", heard[len(heard)-1]*1e6)
			}
			if r.play(10 * ms); *ends != 1 || r.Playing(voice) {
				r.t.Errorf("it has ended %d times", *ends)
			}
		})
	}
}

func busyMixer(tb testing.TB, voices int) *mixer {
	s := newSpeaker(nil, nil, nil)
	s.mixer.running = true // the test is the device
	clip, err := s.Decode("tone.wav", tone(44100, 4410, 1000))
	if err != nil {
		tb.Fatal(err)
	}
	for range voices {
		s.Play(clip, 0, true)
	}
	s.commit()
	return s.mixer
}

func TestMixingDoesNotAllocate(t *testing.T) {
	m, out := busyMixer(t, 8), make([]float32, 960)
	if n := testing.AllocsPerRun(20, func() { m.fill(out) }); n != 0 || slices.Max(out) != 1 {
		t.Errorf("%v allocations for a buffer with a peak of %v", n, slices.Max(out))
	}
}

// BenchmarkMix mixes 10 ms of as many stereo voices as there can be, from 44100 Hz.
func BenchmarkMix(b *testing.B) {
	m, out := busyMixer(b, maxVoices), make([]float32, 960)
	for b.Loop() {
		m.fill(out)
	}
}

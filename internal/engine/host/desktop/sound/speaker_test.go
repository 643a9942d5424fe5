//go:build !js

package sound

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

func TestOnEndIsNotForAVoiceThatWasStopped(t *testing.T) {
	withRig(t, func(r *rig) {
		a, b := r.load(steady(50*ms, 0.1)), r.load(steady(50*ms, 0.1))
		voices := []int32{r.Play(a, 0, false), r.Play(a, 0, false), r.Play(b, 0, false), r.Play(a, 0, false)}
		var ends []*int
		for _, v := range voices {
			ends = append(ends, r.ends(v))
		}
		r.play(20 * ms)
		r.Stop(voices[1])
		r.StopClip(b)
		r.Free(b)
		r.commit()
		time.Sleep(100 * ms)
		r.Stop(voices[3]) // its end has been posted
		late := r.ends(voices[0])
		r.play(0)
		if got := []int{*ends[0], *ends[1], *ends[2], *ends[3], *late}; !slices.Equal(got, []int{1, 0, 0, 0, 0}) {
			r.t.Errorf("the ends are %v", got)
		}
		if r.Playing(r.Play(b, 0, false)) || len(r.mixer.voices) > 0 {
			r.t.Errorf("a freed clip plays, or the mixer keeps %d voices", len(r.mixer.voices))
		}
	})
}

func TestOneVoiceTooManyDropsTheOldestEffect(t *testing.T) {
	withRig(t, func(r *rig) {
		clip := r.load(steady(time.Second, 0.001, 0))
		loop, first, second := r.Play(clip, 0, true), r.Play(clip, 0, false), r.Play(clip, 0, false)
		ends := r.ends(first)
		for range maxVoices - 2 {
			r.Play(clip, 0, false)
		}
		if heard := r.play(10 * ms); *ends != 1 || r.Playing(first) || !r.Playing(loop) || !r.Playing(second) || !near(heard[0], 0.128) {
			r.t.Errorf("%d ends, and a level of %v", *ends, heard[0])
		}
		for range 1000 {
			r.Play(clip, 0, true)
		}
		if r.play(50 * ms); r.Playing(loop) || len(r.mixer.voices) != maxVoices {
			r.t.Errorf("the mixer has %d voices", len(r.mixer.voices))
		}
	})
}

func TestOnlyTheNewestEffectWaitsInAPause(t *testing.T) {
	withRig(t, func(r *rig) {
		clip := r.load(steady(time.Second, 0.1))
		begun := r.Play(clip, 0, false)
		r.play(10 * ms)
		r.SetGroupMix(0, device.GroupMix{Volume: 1, Paused: true})
		held := r.Play(clip, 0, false)
		r.SetMix(held, device.Mix{Volume: 1, Rate: 1, Paused: true})
		loop, older := r.Play(clip, 0, true), r.Play(clip, 0, false)
		ends := r.ends(older)
		r.play(10 * ms)
		newest := r.Play(clip, 0, false)
		r.play(time.Minute)
		if *ends != 1 || r.Playing(older) || !r.Playing(begun) || !r.Playing(held) || !r.Playing(loop) || !r.Playing(newest) {
			r.t.Errorf("the wrong voices wait, and the older has ended %d times", *ends)
		}
	})
}

func TestTheDeviceIsOpenOnlyWhileItIsNeeded(t *testing.T) {
	withRig(t, func(r *rig) {
		clip := r.load(steady(100*ms, 0.5))
		r.SetVolume(0.9)
		r.play(time.Second)
		r.wantDevice("before any sound", false, 0)
		for range 2 {
			r.Play(clip, 0, false)
			r.play(2000 * ms)
			r.wantDevice("soon after a sound", true, 1)
		}
		r.play(200 * ms)
		r.wantDevice("two seconds after it", false, 1)

		loop := r.Play(clip, 0, true)
		r.play(3 * time.Second)
		r.wantDevice("in a loop", true, 2)
		r.SetVolume(0)
		r.play(3 * time.Second)
		r.wantDevice("in a muted loop", false, 2)
		if !r.Playing(loop) || r.mixer.timer.Stop() {
			r.t.Error("the loop has ended, or a timer is set")
		}
	})
}

func TestAMutedEffectRunsWithoutTheDevice(t *testing.T) {
	withRig(t, func(r *rig) {
		clip := r.load(counting(48 * 400))
		r.SetVolume(0)
		fast, slow := r.Play(clip, 0, false), r.Play(clip, 0, false)
		r.SetMix(fast, device.Mix{Volume: 1, Rate: 2})
		ends := r.ends(fast)
		r.play(199 * ms)
		early := *ends
		if r.play(51 * ms); early != 0 || *ends != 1 || !r.Playing(slow) {
			r.t.Errorf("it has ended %d and then %d times", early, *ends)
		}
		r.wantDevice("for muted effects", false, 0)
		r.SetVolume(1)
		if heard := r.play(50 * ms); heard[0] > 0.0001 || math.Abs(float64(heard[len(heard)-1])*1e6-48*300) > 2 {
			r.t.Errorf("it goes on from %v to frame %v", heard[0], heard[len(heard)-1]*1e6)
		}
	})
}

func TestWithoutADeviceVoicesEndOnTime(t *testing.T) {
	for _, worksFor := range []time.Duration{0, 200 * ms, 1500 * ms} {
		withRig(t, func(r *rig) {
			file := steady(2*time.Second, 0.1)
			effect, music, loop := r.Play(r.load(file), 0, false), r.Play(r.stream(file), 1, false), r.Play(r.load(file), 0, true)
			effectEnds, musicEnds := r.ends(effect), r.ends(music)
			if worksFor > 0 {
				r.play(worksFor)
			}
			r.locked(func() { r.broken = errors.New("unplugged") })
			r.play(1600*ms - worksFor)
			r.SetGroupMix(1, device.GroupMix{Volume: 1, Paused: true})
			var got []int
			for _, wait := range []time.Duration{380 * ms, 30 * ms, time.Hour, 380 * ms, 30 * ms} {
				r.play(wait)
				got = append(got, *effectEnds+*musicEnds)
				if wait == time.Hour {
					r.SetGroupMix(1, device.GroupMix{Volume: 1})
				}
			}
			if !slices.Equal(got, []int{0, 1, 1, 1, 2}) || !r.Playing(loop) || r.mixer.timer.Stop() || r.opens > 3 {
				r.t.Errorf("after %v the ends are %v, and the device was tried %d times", worksFor, got, r.opens)
			}
			if !slices.Equal(r.complaints, []string{"the game goes on without sound: unplugged"}) {
				r.t.Errorf("it said %q", r.complaints)
			}
		})
	}
}

func TestADeviceThatComesBackIsUsedForTheNextSound(t *testing.T) {
	withRig(t, func(r *rig) {
		r.broken = errors.New("unplugged")
		silence := r.load(steady(10*ms, 0))
		r.Play(r.stream(counting(48*8000)), 0, false)
		for range 60 {
			r.Play(silence, 0, false)
			r.play(100 * ms)
		}
		r.wantDevice("after six seconds", false, 2)
		r.locked(func() { r.broken = nil })
		r.mixer.failedAt = r.mixer.failedAt.Add(-retryDelay)
		r.Play(silence, 0, false)
		if heard := r.play(500 * ms); math.Abs(float64(heard[len(heard)-1])*1e6/48-6500) > 20 {
			r.t.Errorf("the music is at %v ms", heard[len(heard)-1]*1e6/48)
		}
	})
}

func TestAStreamIsReadAsItPlays(t *testing.T) {
	withRig(t, func(r *rig) {
		const frames = 48 * 5000
		clip := r.stream(counting(frames))
		file := r.files["music.wav"]
		voice := r.Play(clip, 0, false)
		heard := r.play(100 * ms)
		if file.read.Load() > 8*(ringFrames+16000) || clip.Seconds != 5 {
			r.t.Errorf("%d bytes of %v s were read", file.read.Load(), clip.Seconds)
		}
		heard = append(heard, r.play(4900*ms)...)
		for i, sample := range heard {
			if sample != float32(float64(i/2)/1e6) {
				r.t.Fatalf("frame %d is %v", i/2, sample*1e6)
			}
		}
		r.Free(clip)
		if r.play(0); len(heard) != 2*frames || r.Playing(voice) || !file.closed {
			r.t.Errorf("heard %d frames; the file is closed: %v", len(heard)/2, file.closed)
		}
	})
}

func TestASlowOrBrokenStreamHoldsUpNothingElse(t *testing.T) {
	withRig(t, func(r *rig) {
		music := r.stream(steady(time.Second, 0.1, 0))
		disk := make(chan error)
		r.files["music.wav"].before = func() error { return <-disk }
		ends := r.ends(r.Play(music, 0, true))
		r.Play(r.load(steady(time.Second, 0, 0.2)), 0, false)
		if heard := r.play(50 * ms); heard[100] != 0 || heard[101] != 0.2 {
			r.t.Errorf("heard %v", heard[100:102])
		}
		disk <- nil
		disk <- errors.New("bad sector")
		if heard := r.play(100 * ms); heard[0] != 0.1 || *ends != 1 || len(r.complaints) != 1 ||
			!strings.HasPrefix(r.complaints[0], "music.wav: the stream broke off") || !strings.HasSuffix(r.complaints[0], "bad sector") {
			r.t.Errorf("heard %v, then %d ends and %q", heard[0], *ends, r.complaints)
		}
	})
}

func TestErrorsNameTheFile(t *testing.T) {
	withRig(t, func(r *rig) {
		r.stream(steady(ms, 0))
		file := r.files["music.wav"]
		file.Reset([]byte("fLaC"))
		_, streamErr := r.Stream("music.wav")
		_, decodeErr := r.Decode("é b.wav", nil)
		_, missing := r.Stream("gone.wav")
		if !strings.HasPrefix(streamErr.Error(), "music.wav: it is a FLAC file") || !file.closed ||
			decodeErr.Error() != "é b.wav: the file is empty" || !errors.Is(missing, fs.ErrNotExist) {
			r.t.Errorf("the errors are %q, %q and %q", streamErr, decodeErr, missing)
		}
	})
}

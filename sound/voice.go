package sound

import "github.com/drowse-engine/drowse/internal/engine/device"

// Voice is one playback of a sound. The sound plays even if the Voice is not kept. The methods do
// nothing for a voice that has ended, or for nil.
type Voice struct {
	sound   *Sound
	speaker device.Speaker
	id      int32
	mix     device.Mix
	stopped bool
}

func (v *Voice) live() bool { return v != nil && v.speaker != nil && !v.stopped && !v.sound.freed }

// SetVolume sets the volume, from 0 to 1. The default is 1.
func (v *Voice) SetVolume(volume float32) {
	if v.live() && setClamped(&v.mix.Volume, volume, 0, 1) {
		v.speaker.SetMix(v.id, v.mix)
	}
}

// SetPan places the voice from -1, on the left, to 1, on the right.
func (v *Voice) SetPan(pan float32) {
	if v.live() && setClamped(&v.mix.Pan, pan, -1, 1) {
		v.speaker.SetMix(v.id, v.mix)
	}
}

// SetRate sets the speed and with it the pitch, from 1/16 to 16: 2 is an octave higher.
func (v *Voice) SetRate(rate float32) {
	if v.live() && setClamped(&v.mix.Rate, rate, 1.0/16, 16) {
		v.speaker.SetMix(v.id, v.mix)
	}
}

// SetPaused pauses or resumes the voice.
func (v *Voice) SetPaused(paused bool) {
	if v.live() && v.mix.Paused != paused {
		v.mix.Paused = paused
		v.speaker.SetMix(v.id, v.mix)
	}
}

// Active reports whether the voice has not ended yet. An active voice may be paused, or waiting for
// the user's first input.
func (v *Voice) Active() bool { return v.live() && v.speaker.Playing(v.id) }

// Stop ends the voice.
func (v *Voice) Stop() {
	if v.live() {
		v.stopped = true
		v.speaker.Stop(v.id)
	}
}

// OnEnd sets a function to call in a tick when the voice has finished or was dropped. The function
// is not called for a voice that the game stopped.
func (v *Voice) OnEnd(fn func()) {
	if v.live() {
		v.speaker.OnEnd(v.sound.clip, v.id, func() {
			if v.live() && fn != nil {
				fn()
			}
		})
	}
}

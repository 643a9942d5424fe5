package sound

import "github.com/drowse-engine/drowse/internal/engine/device"

// Voice is one playing of a sound. It need not be kept. Once it has ended, and for nil,
// its methods do nothing.
type Voice struct {
	sound   *Sound
	speaker device.Speaker
	id      int32
	mix     device.Mix
	stopped bool
}

func (v *Voice) live() bool { return v != nil && v.speaker != nil && !v.stopped && !v.sound.freed }

// SetVolume sets the volume, from 0 to 1. A new voice has 1.
func (v *Voice) SetVolume(volume float32) {
	if v.live() && set(&v.mix.Volume, volume, 0, 1) {
		v.speaker.SetMix(v.id, v.mix)
	}
}

// SetPan places the voice from -1, on the left, to 1, on the right.
func (v *Voice) SetPan(pan float32) {
	if v.live() && set(&v.mix.Pan, pan, -1, 1) {
		v.speaker.SetMix(v.id, v.mix)
	}
}

// SetRate sets the speed and with it the pitch, from 1/16 to 16: 2 is an octave higher.
func (v *Voice) SetRate(rate float32) {
	if v.live() && set(&v.mix.Rate, rate, 1.0/16, 16) {
		v.speaker.SetMix(v.id, v.mix)
	}
}

// SetPaused holds the voice where it is, or lets it go on.
func (v *Voice) SetPaused(paused bool) {
	if v.live() && v.mix.Paused != paused {
		v.mix.Paused = paused
		v.speaker.SetMix(v.id, v.mix)
	}
}

// Active reports whether the voice has yet to end. It may be paused, or waiting for the first gesture.
func (v *Voice) Active() bool { return v.live() && v.speaker.Playing(v.id) }

// Stop ends the voice.
func (v *Voice) Stop() {
	if v.live() {
		v.stopped = true
		v.speaker.Stop(v.id)
	}
}

// OnEnd sets a function to call in a tick when the voice has played out or was dropped.
// It is not called for one that the game stopped.
func (v *Voice) OnEnd(fn func()) {
	if v.live() {
		v.speaker.OnEnd(v.sound.clip, v.id, func() {
			if v.live() && fn != nil {
				fn()
			}
		})
	}
}

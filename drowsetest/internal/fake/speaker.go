package fake

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// keptVoices is how many ended voices are kept at least. Older ones are dropped, so that a long
// test's memory stays bounded.
const keptVoices = 1000

// Speaker is a device.Speaker that records what it is asked to play.
type Speaker struct {
	Volume float32
	// Voices is sorted oldest first.
	Voices []*Voice

	app    *core.App
	lastID int32
	groups map[int32]device.GroupMix
}

// Voice is one playback of a clip.
type Voice struct {
	Clip *device.Clip
	Loop bool
	Mix  device.Mix
	// GroupMix is that of its group.
	GroupMix device.GroupMix

	id, group int32
	since     time.Duration // the last change
	left      time.Duration // how much of the clip was left then, at rate 1
	stopped   bool
	onEnd     func()
	timer     *loop.Task
}

// Now returns the time of the app's last tick.
func (s *Speaker) Now() time.Duration { return s.app.RealTime().Clock().Now() }

// ActiveAt reports whether the voice has not ended by the given time.
func (v *Voice) ActiveAt(now time.Duration) bool { return !v.stopped && v.leftAt(now) > 0 }

// Paused reports whether the voice or its group is paused.
func (v *Voice) Paused() bool { return v.Mix.Paused || v.GroupMix.Paused }

func (v *Voice) leftAt(now time.Duration) time.Duration {
	if v.Loop || v.Paused() {
		return v.left
	}
	return v.left - time.Duration(float64(now-v.since)*float64(v.Mix.Rate))
}

// Start implements device.Speaker. The fake needs no post, as its timers fire inside ticks.
func (*Speaker) Start(func(func())) {}

// Play implements device.Speaker.
func (s *Speaker) Play(clip *device.Clip, group int32, loop bool) int32 {
	now := s.Now()
	groupMix, known := s.groups[group]
	if !known {
		groupMix.Volume = 1
	}
	length := time.Duration(clip.Seconds * float64(time.Second))
	if groupMix.Paused && clip.ID != streamed {
		for _, v := range s.Voices {
			if v.Clip == clip && !v.Loop && !v.Mix.Paused && v.leftAt(now) == length {
				s.change(v.id, func(v *Voice) { v.left = 0 })
			}
		}
	}
	if old := len(s.Voices) - keptVoices; old >= keptVoices {
		kept := slices.DeleteFunc(s.Voices[:old], func(v *Voice) bool { return !v.ActiveAt(now) })
		s.Voices = slices.Concat(kept, s.Voices[old:])
	}
	s.lastID++
	s.Voices = append(s.Voices, &Voice{
		Clip: clip, Loop: loop, Mix: device.Mix{Volume: 1, Rate: 1}, GroupMix: groupMix,
		id: s.lastID, group: group, since: now, left: length,
	})
	return s.lastID
}

func (s *Speaker) active(id int32) *Voice {
	at, found := slices.BinarySearchFunc(s.Voices, id, func(v *Voice, id int32) int { return int(v.id - id) })
	if !found || !s.Voices[at].ActiveAt(s.Now()) {
		return nil
	}
	return s.Voices[at]
}

func (s *Speaker) change(id int32, edit func(*Voice)) {
	v := s.active(id)
	if v == nil {
		return
	}
	v.left, v.since = v.leftAt(s.Now()), s.Now()
	edit(v)
	v.timer.Stop()
	if v.onEnd != nil && !v.stopped && !v.Loop && (!v.Paused() || v.left == 0) {
		v.timer = s.app.RealTime().After(loop.CauseHere("sound's OnEnd"), time.Duration(float64(v.left)/float64(v.Mix.Rate))+2, 0, v.onEnd)
	}
}

// SetMix implements device.Speaker.
func (s *Speaker) SetMix(id int32, mix device.Mix) { s.change(id, func(v *Voice) { v.Mix = mix }) }

// SetGroupMix implements device.Speaker.
func (s *Speaker) SetGroupMix(group int32, mix device.GroupMix) {
	if s.groups == nil {
		s.groups = map[int32]device.GroupMix{}
	}
	s.groups[group] = mix
	for _, v := range s.Voices {
		if v.group == group {
			s.change(v.id, func(v *Voice) { v.GroupMix = mix })
		}
	}
}

// Playing implements device.Speaker.
func (s *Speaker) Playing(id int32) bool { return s.active(id) != nil }

// OnEnd implements device.Speaker.
func (s *Speaker) OnEnd(_ *device.Clip, id int32, fn func()) {
	s.change(id, func(v *Voice) { v.onEnd = fn })
}

// Stop implements device.Speaker.
func (s *Speaker) Stop(id int32) { s.change(id, func(v *Voice) { v.stopped = true }) }

// StopClip implements device.Speaker.
func (s *Speaker) StopClip(clip *device.Clip) {
	for _, v := range s.Voices {
		if v.Clip == clip {
			s.Stop(v.id)
		}
	}
}

// Free implements device.Speaker.
func (s *Speaker) Free(*device.Clip) {}

// SetVolume implements device.Speaker.
func (s *Speaker) SetVolume(volume float32) { s.Volume = volume }

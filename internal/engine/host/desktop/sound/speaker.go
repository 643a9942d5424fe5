//go:build !js

// Package sound is the desktop host's speaker. It behaves as the browser's does.
//
// The speaker belongs to the game's goroutine, and hands its changes to the mixer after each tick. The mixer runs on a
// goroutine of its own, which exists only while something can be heard.
package sound

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/output"
)

const maxVoices = 128

func init() {
	desktop.Plug(func(h *desktop.Host) {
		s := newSpeaker(h.Open, output.New(cmp.Or(h.Title, h.Name)), h.Warn)
		h.Devices.Speaker = s
		h.AfterTick(s.commit)
		h.OnExit(s.mixer.close)
	})
}

// speaker is a device.Speaker.
type speaker struct {
	library
	mixer *mixer
	// voices is sorted oldest first. It may still hold some that the mixer has ended.
	voices    []*voice
	endings   map[int32]ending
	groups    map[int32]device.GroupMix
	volume    float32
	lastVoice int32
	changed   bool
}

type ending struct {
	clip *clip
	fn   func()
}

func newSpeaker(open opener, out output.Device, warn func(error)) *speaker {
	return &speaker{
		library: library{open: open, clips: map[int32]*clip{}},
		mixer:   &mixer{device: out, warn: warn},
		endings: map[int32]ending{}, groups: map[int32]device.GroupMix{}, volume: 1,
	}
}

func (s *speaker) Start(post func(func())) {
	s.mixer.reportEnd = func(id int32) {
		post(func() {
			if e, waiting := s.endings[id]; waiting {
				delete(s.endings, id)
				e.fn()
			}
		})
	}
}

// commit hands over a tick's changes at once, so that a voice starts with all that was set on it.
func (s *speaker) commit() {
	if !s.changed {
		return
	}
	s.changed = false
	s.mixer.update(s.voices, func(v *voice) settings {
		group := s.group(v.group)
		set := settings{gain: v.mix.Volume * group.Volume * s.volume, pan: v.mix.Pan, rate: v.mix.Rate, paused: v.mix.Paused || group.Paused}
		v.started = v.started || set.audible()
		return set
	})
}

func (s *speaker) group(id int32) device.GroupMix {
	if mix, known := s.groups[id]; known {
		return mix
	}
	return device.GroupMix{Volume: 1}
}

func (s *speaker) Play(c *device.Clip, group int32, loop bool) int32 {
	clip := s.clip(c)
	if clip == nil {
		return 0
	}
	if s.group(group).Paused {
		for _, v := range s.voices {
			if v.clip == clip && v.isEffect() && !v.started && !v.mix.Paused {
				s.mixer.end(v) // they would all start at once
			}
		}
	}
	s.forgetEnded()
	if len(s.voices) >= maxVoices {
		s.mixer.end(s.voices[max(slices.IndexFunc(s.voices, (*voice).isEffect), 0)])
	}
	s.lastVoice++
	s.voices = append(s.voices, &voice{id: s.lastVoice, clip: clip, group: group, loop: loop, mix: device.Mix{Volume: 1, Rate: 1}})
	s.changed = true
	return s.lastVoice
}

func (s *speaker) forgetEnded() {
	s.voices = slices.DeleteFunc(s.voices, func(v *voice) bool { return v.ended.Load() })
}

// active returns nil for a voice that has ended.
func (s *speaker) active(id int32) *voice {
	at, found := slices.BinarySearchFunc(s.voices, id, func(v *voice, id int32) int { return cmp.Compare(v.id, id) })
	if !found || s.voices[at].ended.Load() {
		return nil
	}
	return s.voices[at]
}

func (s *speaker) Playing(id int32) bool { return s.active(id) != nil }

func (s *speaker) SetMix(id int32, mix device.Mix) {
	if v := s.active(id); v != nil {
		v.mix, s.changed = mix, true
	}
}

func (s *speaker) SetGroupMix(group int32, mix device.GroupMix) {
	s.groups[group], s.changed = mix, true
}

func (s *speaker) SetVolume(volume float32) { s.volume, s.changed = volume, true }

func (s *speaker) OnEnd(_ *device.Clip, id int32, fn func()) {
	v := s.active(id)
	if v == nil {
		return
	}
	s.endings[id] = ending{v.clip, fn}
	v.watched.Store(true)
	if v.ended.Load() { // just now, so the mixer may not have seen the watch
		s.mixer.reportEnd(id)
	}
}

func (s *speaker) Stop(id int32) {
	delete(s.endings, id)
	if v := s.active(id); v != nil {
		v.ended.Store(true)
		s.changed = true
	}
}

func (s *speaker) StopClip(c *device.Clip) {
	clip := s.clip(c)
	for id, e := range s.endings {
		if e.clip == clip {
			delete(s.endings, id)
		}
	}
	for _, v := range s.voices {
		if v.clip == clip {
			s.Stop(v.id)
		}
	}
	s.forgetEnded()
}

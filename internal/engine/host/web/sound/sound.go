//go:build js

// Package sound is the browser's WebAudio.
package sound

import (
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

//go:wasmimport drowse/sound play
func play(clip, group int32, loop bool) int32

//go:wasmimport drowse/sound mixGroup
func setGroupMix(group int32, volume float32, paused bool)

//go:wasmimport drowse/sound mix
func setMix(voice int32, volume, pan, rate float32, paused bool)

//go:wasmimport drowse/sound playing
func playing(voice int32) bool

//go:wasmimport drowse/sound watch
func watch(voice int32) bool

//go:wasmimport drowse/sound stop
func stop(voice int32)

//go:wasmimport drowse/sound free
func free(clip int32)

//go:wasmimport drowse/sound stopClip
func stopClip(clip int32)

//go:wasmimport drowse/sound volume
func setVolume(volume float32)

func init() { web.Devices.Speaker = &speaker{} }

// speaker is a device.Speaker.
type speaker struct{ endings map[int32]ending }

func (*speaker) Decode(name string, data []byte) (*device.Clip, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return await(name, web.Part("sound").Call("decode", bytes))
}

// Stream implements device.Speaker. It checks only the start of the file.
func (*speaker) Stream(path string) (*device.Clip, error) {
	return await(path, web.Part("sound").Call("stream", path))
}

// await takes a promise of a clip's number, of an error message, or of null for a missing file.
func await(name string, promise js.Value) (*device.Clip, error) {
	result, err := web.Await(promise)
	switch {
	case err != nil:
	case result.IsNull():
		err = fs.ErrNotExist
	case result.Type() == js.TypeString:
		err = errors.New(result.String())
	default:
		return &device.Clip{Name: name, ID: int32(result.Int())}, nil
	}
	return nil, &platform.NamedError{Name: name, Err: err}
}

type ending struct {
	clip *device.Clip
	fn   func()
}

func (s *speaker) Start(post func(func())) {
	s.endings = map[int32]ending{}
	web.Part("sound").Call("onEnd", js.FuncOf(func(_ js.Value, args []js.Value) any {
		voice := int32(args[0].Int())
		post(func() {
			if e, waiting := s.endings[voice]; waiting {
				delete(s.endings, voice)
				e.fn()
			}
		})
		return nil
	}))
}

func (s *speaker) Play(clip *device.Clip, group int32, loop bool) int32 {
	return play(clip.ID, group, loop)
}

func (s *speaker) SetGroupMix(group int32, m device.GroupMix) { setGroupMix(group, m.Volume, m.Paused) }

func (s *speaker) SetMix(voice int32, m device.Mix) { setMix(voice, m.Volume, m.Pan, m.Rate, m.Paused) }

func (s *speaker) Playing(voice int32) bool { return playing(voice) }

func (s *speaker) OnEnd(clip *device.Clip, voice int32, fn func()) {
	if watch(voice) {
		s.endings[voice] = ending{clip, fn}
	}
}

func (s *speaker) Stop(voice int32) {
	delete(s.endings, voice)
	stop(voice)
}

func (s *speaker) StopClip(clip *device.Clip) {
	for voice, e := range s.endings {
		if e.clip == clip {
			delete(s.endings, voice)
		}
	}
	stopClip(clip.ID)
}

func (s *speaker) Free(clip *device.Clip) { free(clip.ID) }

func (s *speaker) SetVolume(volume float32) { setVolume(volume) }

//go:build js

// Package sound is the browser's WebAudio.
package sound

import (
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

//go:wasmimport drowse/sound play
func play(clip int32, loop bool) int32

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

// Decode decodes a whole file.
func Decode(name string, data []byte) (*device.Clip, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return await(name, web.Part("sound").Call("decode", bytes))
}

// Stream checks the start of a file.
func Stream(path string) (*device.Clip, error) {
	return await(path, web.Part("sound").Call("stream", path))
}

// await takes a promise of a clip's number, of a complaint, or of null for a missing file.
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
	return nil, &core.NamedError{Name: name, Err: err}
}

type ending struct {
	clip *device.Clip
	fn   func()
}

// Speaker is a device.Speaker.
type Speaker struct{ endings map[int32]ending }

// NewSpeaker returns a speaker that calls OnEnd's functions through post.
func NewSpeaker(post func(func())) *Speaker {
	s := &Speaker{map[int32]ending{}}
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
	return s
}

// Play implements device.Speaker.
func (s *Speaker) Play(clip *device.Clip, loop bool) int32 { return play(clip.ID, loop) }

// SetMix implements device.Speaker.
func (s *Speaker) SetMix(voice int32, m device.Mix) { setMix(voice, m.Volume, m.Pan, m.Rate, m.Paused) }

// Playing implements device.Speaker.
func (s *Speaker) Playing(voice int32) bool { return playing(voice) }

// OnEnd implements device.Speaker.
func (s *Speaker) OnEnd(clip *device.Clip, voice int32, fn func()) {
	if watch(voice) {
		s.endings[voice] = ending{clip, fn}
	}
}

// Stop implements device.Speaker.
func (s *Speaker) Stop(voice int32) {
	delete(s.endings, voice)
	stop(voice)
}

// StopClip implements device.Speaker.
func (s *Speaker) StopClip(clip *device.Clip) {
	for voice, e := range s.endings {
		if e.clip == clip {
			delete(s.endings, voice)
		}
	}
	stopClip(clip.ID)
}

// Free implements device.Speaker.
func (s *Speaker) Free(clip *device.Clip) { free(clip.ID) }

// SetVolume implements device.Speaker.
func (s *Speaker) SetVolume(volume float32) { setVolume(volume) }

// Package sound plays effects and music, through WebAudio or the desktop's sound device.
//
// Browsers keep a page silent until its first click, tap or key press. Loops and streams that were
// started earlier wait for that input, and other sounds are dropped. Sounds keep playing in a
// paused scene, and in a hidden tab unless [SetPauseWhileHidden] is on. They end with the scene that
// loaded them. Playing wakes the game only for [Voice.OnEnd]. While nothing plays, the audio hardware
// is released.
//
// Each sound is in a [Group] with a volume of its own: [Effects], [Music], or one that the game adds.
//
// Under go test nothing is heard, and what was played is recorded: see drowsetest.Game.Sounds.
package sound

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Sound is a file that can be played, also several times at once. A nil Sound, which the loaders return
// with an error, is silent, so a game can go on without a file that failed to load.
type Sound struct {
	scene   *drowse.Scene
	clip    *device.Clip
	group   *Group
	onClose *drowse.Task
	freed   bool
}

// Load fetches a sound and decodes all of it, so that it starts at once and loops without
// a gap. It is for effects: a minute of stereo takes 23 MB. Every browser reads WAV and MP3.
//
// Like all loading it blocks, so call it from the setup function or from another goroutine.
func Load(scene *drowse.Scene, path string) (*Sound, error) {
	data, err := scene.LoadFile(path)
	if err != nil {
		return nil, err
	}
	return Decode(scene, path, data)
}

// Decode is Load for a file's bytes. The name is used in error messages and tests.
func Decode(scene *drowse.Scene, name string, data []byte) (*Sound, error) {
	return open(scene, name, Effects, func(s device.Speaker) (*device.Clip, error) { return s.Decode(name, data) })
}

// Stream is Load for music. It waits only for the start of the file, and fetches and
// decodes the rest as it plays.
func Stream(scene *drowse.Scene, path string) (*Sound, error) {
	return open(scene, path, Music, func(s device.Speaker) (*device.Clip, error) { return s.Stream(path) })
}

func open(scene *drowse.Scene, name string, group func(*drowse.App) *Group, read func(device.Speaker) (*device.Clip, error)) (*Sound, error) {
	app := scene.App()
	if _, err := ext.Loader(app, name); err != nil {
		return nil, err
	}
	speaker := ext.Devices(app).Speaker
	if speaker == nil {
		return nil, &ext.NamedError{Name: name, Err: device.ErrMissing}
	}
	clip, err := read(speaker)
	if err != nil {
		return nil, err
	}
	s := &Sound{scene: scene, clip: clip, group: group(app)}
	app.Post(s.joinScene) // this may not be the scene's goroutine
	return s, nil
}

func (s *Sound) joinScene() {
	switch {
	case s.freed || s.onClose != nil:
	case ext.StateOf(s.scene).Closed:
		s.Free()
	default:
		s.onClose = s.scene.OnClose(s.Free)
	}
}

// SetGroup puts the voices that start from now on in a group. It ignores nil.
func (s *Sound) SetGroup(group *Group) {
	if s != nil && group != nil {
		s.group = group
	}
}

// Play plays the sound once. Settings that are made on the voice in the same callback
// apply from its start.
func (s *Sound) Play() *Voice { return s.start(false) }

// Loop plays the sound again and again, until it is stopped.
func (s *Sound) Loop() *Voice { return s.start(true) }

func (s *Sound) start(loop bool) *Voice {
	v := &Voice{mix: device.Mix{Volume: 1, Rate: 1}}
	if s == nil {
		return v
	}
	s.joinScene()
	if !s.freed {
		v.sound, v.speaker = s, mixerOf(s.scene.App()).speaker
		v.id = v.speaker.Play(s.clip, s.group.id, loop)
	}
	return v
}

// Stop ends all the voices of the sound.
func (s *Sound) Stop() {
	if s != nil {
		mixerOf(s.scene.App()).speaker.StopClip(s.clip)
	}
}

// Free stops the sound and releases its memory. Playing it then does nothing.
func (s *Sound) Free() {
	if s != nil && !s.freed {
		s.freed = true
		s.onClose.Stop()
		s.Stop()
		mixerOf(s.scene.App()).speaker.Free(s.clip)
	}
}

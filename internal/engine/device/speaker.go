package device

// Speaker decodes and plays clips. A voice is one playback of a clip, and has a number that
// is never used again. Methods ignore voices that have ended.
type Speaker interface {
	// Decode decodes a whole file. It blocks, and any goroutine may call it.
	Decode(name string, data []byte) (*Clip, error)
	// Stream is Decode for a file that is fetched and decoded as it plays.
	Stream(path string) (*Clip, error)

	// Start is called once, before any method below. Post runs a function in the next tick.
	Start(post func(func()))
	// Play starts a voice in a group, which is any number. In a paused group, it drops the clip's
	// effects that are still waiting to start. An effect is a voice that neither loops nor streams.
	Play(clip *Clip, group int32, loop bool) (voice int32)
	// SetGroupMix applies to a group's present and later voices. A group starts at volume 1.
	SetGroupMix(group int32, mix GroupMix)
	SetMix(voice int32, mix Mix)
	Playing(voice int32) bool
	// OnEnd has fn called in a tick once the voice has finished or was dropped, but not if it is stopped.
	OnEnd(clip *Clip, voice int32, fn func())
	Stop(voice int32)
	StopClip(clip *Clip)
	Free(clip *Clip)
	SetVolume(volume float32)
}

// Clip is audio that a Speaker can play.
type Clip struct {
	Name string
	// ID is the speaker's own number for the clip.
	ID int32
	// Seconds is the length, or 0 if the speaker does not report it.
	Seconds float64
}

// GroupMix is how a group's voices play, on top of their own Mix.
type GroupMix struct {
	Volume float32
	Paused bool
}

// Mix is how a voice plays.
type Mix struct {
	Volume, Pan, Rate float32
	Paused            bool
}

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
	Play(clip *Clip, loop bool) (voice int32)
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

// Mix is how a voice plays.
type Mix struct {
	Volume, Pan, Rate float32
	Paused            bool
}

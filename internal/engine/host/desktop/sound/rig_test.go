//go:build !js

package sound

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/output"
)

// rig is a speaker on a fake clock, with a device that takes 10 ms at a time and records them.
type rig struct {
	*speaker
	t     *testing.T
	files map[string]*testFile

	mu sync.Mutex
	// broken is what the device fails with, if it is not nil.
	broken     error
	open       bool
	opens      int
	heard      []float32
	posts      []func()
	complaints []string
}

func withRig(t *testing.T, test func(r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, files: map[string]*testFile{}}
		r.speaker = newSpeaker(r.openFile, r.device, func(err error) { r.locked(func() { r.complaints = append(r.complaints, err.Error()) }) })
		r.Start(func(fn func()) { r.locked(func() { r.posts = append(r.posts, fn) }) })
		defer time.Sleep(time.Second)
		defer r.mixer.close()
		test(r)
	})
}

func (r *rig) locked(fn func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	fn()
}

func (r *rig) device(fill output.Fill) (err error) {
	r.locked(func() { r.opens, r.open, err = r.opens+1, true, r.broken })
	defer r.locked(func() { r.open = false })
	buffer := make([]float32, 2*output.Rate/100)
	for more := true; more && err == nil; {
		time.Sleep(5 * time.Millisecond) // between the ticks
		more = fill(buffer)
		r.locked(func() { r.heard = append(r.heard, buffer...) })
		time.Sleep(5*time.Millisecond - 1)
		r.locked(func() { err = r.broken })
	}
	return err
}

// play ends a tick, lets time pass, and runs what was posted. It returns what was heard.
func (r *rig) play(d time.Duration) (heard []float32) {
	r.commit()
	time.Sleep(d)
	synctest.Wait()
	var posts []func()
	r.locked(func() { heard, posts, r.heard, r.posts = r.heard, r.posts, nil, nil })
	for _, fn := range posts {
		fn()
	}
	return heard
}

func (r *rig) wantDevice(when string, open bool, opens int) {
	r.t.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.open != open || r.opens != opens {
		r.t.Errorf("%s the device is open: %v, and has been opened %d times; want %v and %d", when, r.open, r.opens, open, opens)
	}
}

// ends returns a count of the calls of a voice's OnEnd.
func (r *rig) ends(voice int32) *int {
	count := new(int)
	r.OnEnd(nil, voice, func() { *count++ })
	return count
}

func (r *rig) load(data []byte) *device.Clip {
	clip, err := r.Decode("effect.wav", data)
	if err != nil {
		r.t.Fatal(err)
	}
	return clip
}

func (r *rig) stream(data []byte) *device.Clip {
	r.files["music.wav"] = &testFile{Reader: bytes.NewReader(data)}
	clip, err := r.Stream("music.wav")
	if err != nil {
		r.t.Fatal(err)
	}
	return clip
}

func (r *rig) openFile(name string) (io.ReadSeekCloser, error) {
	if file := r.files[name]; file != nil {
		return file, nil
	}
	return nil, &fs.PathError{Op: "load", Path: name, Err: fs.ErrNotExist}
}

type testFile struct {
	*bytes.Reader
	read   atomic.Int64
	closed bool
	// before may hold up a read, or make it fail.
	before func() error
}

func (f *testFile) Read(to []byte) (int, error) {
	if f.before != nil {
		if err := f.before(); err != nil {
			return 0, err
		}
	}
	f.read.Add(int64(len(to)))
	return f.Reader.Read(to)
}

func (f *testFile) Close() error {
	f.closed = true
	return nil
}

// wav returns a file of floats.
func wav(rate, channels, frames int, sample func(frame, channel int) float64) []byte {
	le := binary.LittleEndian
	data := []byte("RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00")
	for _, word := range []int{3 | channels<<16, rate, rate * channels * 4, channels*4 | 32<<16} {
		data = le.AppendUint32(data, uint32(word))
	}
	data = le.AppendUint32(append(data, "data"...), uint32(frames*channels*4))
	for i := range frames * channels {
		data = le.AppendUint32(data, math.Float32bits(float32(sample(i/channels, i%channels))))
	}
	return data
}

// steady returns a file with one value in each channel.
func steady(d time.Duration, levels ...float64) []byte {
	return wav(output.Rate, len(levels), int(d*output.Rate/time.Second), func(_, channel int) float64 { return levels[channel] })
}

// tone returns a stereo file with a sine on the left and its negative on the right.
func tone(rate, frames int, hertz float64) []byte {
	return wav(rate, 2, frames, func(frame, channel int) float64 {
		return math.Sin(2*math.Pi*hertz*float64(frame)/float64(rate)) * (0.5 - float64(channel))
	})
}

// counting returns a stereo file in which each frame holds its own number, in millionths.
func counting(frames int) []byte {
	return wav(output.Rate, 2, frames, func(frame, _ int) float64 { return float64(frame) / 1e6 })
}

func near(got float32, want float64) bool { return math.Abs(float64(got)-want) < 1e-4 }

const ms = time.Millisecond

var normal = device.Mix{Volume: 1, Rate: 1}

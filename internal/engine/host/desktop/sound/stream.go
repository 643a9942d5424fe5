//go:build !js

package sound

import (
	"errors"
	"fmt"
	"io"
	"math"
	"sync/atomic"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/decode"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/output"
)

// ringFrames is how far a stream is decoded ahead: 1.4 seconds at 48000 Hz. Half of it holds the largest block.
const ringFrames = 2 * (blockFrames*16*decode.MaxRate/output.Rate + 2*maxTaps)

// stream decodes a voice's file on a goroutine of its own, which sleeps while the ring is more than half full.
// The mixer never waits for it.
type stream struct {
	channels int
	ring     []float32
	// The ring holds the frames from released up to written. Both count on through a loop.
	released, written atomic.Int64
	finished, closed  atomic.Bool
	wake              chan struct{}
}

func startStream(c *clip, loop bool, warn func(error)) *stream {
	s := &stream{channels: c.channels, wake: make(chan struct{}, 1)}
	go func() {
		defer s.finished.Store(true)
		s.ring = make([]float32, ringFrames*c.channels)
		if err := s.decode(c.file, loop); err != nil && !s.closed.Load() {
			warn(fmt.Errorf("%s: the stream broke off: %w", c.name, err))
		}
	}()
	return s
}

func (s *stream) decode(file *decode.File, loop bool) error {
	reader, fresh := file.NewReader(), true
	for !s.closed.Load() {
		samples, err := reader.Next()
		switch {
		case err == nil:
			s.write(samples)
			fresh = false
		case !errors.Is(err, io.EOF):
			return err
		case fresh:
			return errors.New("the file has become empty")
		case loop:
			reader, fresh = file.NewReader(), true
		default:
			return nil
		}
	}
	return nil
}

func (s *stream) room() int64 { return s.released.Load() + ringFrames - s.written.Load() }

func (s *stream) write(samples []float32) {
	for len(samples) > 0 && !s.closed.Load() {
		room := int(min(s.room(), ringFrames))
		if room == 0 {
			<-s.wake
			continue
		}
		n := copy(s.ring[int(s.written.Load()%ringFrames)*s.channels:], samples[:min(len(samples), room*s.channels)])
		samples = samples[n:]
		s.written.Add(int64(n / s.channels))
	}
}

// release says that the frames before one are no longer needed.
func (s *stream) release(frame int64) {
	if frame > s.released.Load() {
		s.released.Store(frame)
	}
	if s.room() >= ringFrames/2 {
		s.signal()
	}
}

func (s *stream) close() {
	s.closed.Store(true)
	s.signal()
}

func (s *stream) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// has reports whether the frames before one can be read. The length is the largest number until it is known.
func (s *stream) has(frame int64) (length int64, ready bool) {
	if s.finished.Load() {
		return s.written.Load(), true
	}
	return math.MaxInt64, frame <= s.written.Load()
}

// read implements source.
func (s *stream) read(to []float32, from int64) {
	to, from = skipSilence(to, from, s.channels)
	for written := s.written.Load(); len(to) > 0 && from < written; {
		n := copy(to[:min(len(to), int(written-from)*s.channels)], s.ring[int(from%ringFrames)*s.channels:])
		to, from = to[n:], from+int64(n/s.channels)
	}
	clear(to)
}

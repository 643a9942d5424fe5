//go:build !js

// Package decode reads WAV, Ogg Vorbis, Ogg Opus and MP3 files. It tells the format by a file's content.
package decode

import (
	"errors"
	"fmt"
	"io"
)

const (
	// MaxRate is the highest sample rate, in Hz.
	MaxRate = 768000
	minRate = 1000
	// maxMemory is the most bytes of samples that ReadAll returns.
	maxMemory = 256 << 20
)

var (
	errEmpty  = errors.New("it has no samples")
	errCutOff = errors.New("it is cut off before its first sample")
)

// File is a sound whose headers have been read. Several goroutines may read it at once.
type File struct {
	// Rate is in Hz.
	Rate int
	// Channels is 1 or 2. A file with more is mixed down.
	Channels int
	// Frames is the length in samples of one channel. A damaged file may end earlier.
	Frames int64

	// stored is the number of channels in the file, and order lists them as a WAV file would.
	stored int
	order  []int
	// delay is the number of frames that the encoder put before the sound.
	delay int64
	start func() (packets, error)
}

// packets returns the next interleaved samples, which may be none, or io.EOF. They are valid until the next call.
type packets func() ([]float32, error)

// Open reads a file's headers, and checks that its first samples decode.
func Open(source io.ReaderAt, size int64) (f *File, err error) {
	defer catch(&err)
	f, err = identify(io.NewSectionReader(source, 0, size))
	switch {
	case err != nil:
		return nil, err
	case f.Rate < minRate || f.Rate > MaxRate:
		return nil, fmt.Errorf("its sample rate is %d Hz, and must be from %d to %d", f.Rate, minRate, MaxRate)
	case f.stored == 0:
		return nil, errors.New("it has no channels")
	case f.Frames <= 0:
		return nil, errEmpty
	}
	f.Channels = min(f.stored, 2)
	if _, err = f.NewReader().Next(); errors.Is(err, io.EOF) {
		err = errEmpty
	}
	return f, err
}

// catch turns a decoder's panic into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged: %v", cause)
	}
}

// ReadAll returns all the samples, interleaved.
func (f *File) ReadAll() ([]float32, error) {
	if bytes := f.Frames * int64(f.Channels) * 4; bytes > maxMemory {
		return nil, fmt.Errorf("its samples would take %d MB, and the limit is %d MB; play it with sound.Stream", (bytes-1)>>20+1, maxMemory>>20)
	}
	all := make([]float32, 0, f.Frames*int64(f.Channels))
	for r := f.NewReader(); ; {
		samples, err := r.Next()
		if errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		all = append(all, samples...)
	}
}

// Reader decodes a File from its start.
type Reader struct {
	file *File
	next packets
	// at is the number of the next frame. It is negative within the encoder's delay.
	at int64
}

// NewReader returns a reader that has not yet touched the file.
func (f *File) NewReader() *Reader { return &Reader{file: f, at: -f.delay} }

// Next returns at least one frame of interleaved samples, which are valid until the next call, or an error such as io.EOF.
func (r *Reader) Next() (samples []float32, err error) {
	defer catch(&err)
	f := r.file
	if r.next == nil {
		if r.next, err = f.start(); err != nil {
			return nil, err
		}
	}
	for r.at < f.Frames {
		samples, err = r.next()
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			break // a browser also plays a file up to where it is cut off
		} else if err != nil {
			return nil, fmt.Errorf("it is damaged at %.2f s: %w", float64(max(r.at, 0))/float64(f.Rate), err)
		}
		frames := int64(len(samples) / f.stored)
		from, to := max(-r.at, 0), min(frames, f.Frames-r.at)
		r.at += frames
		if from < to {
			return f.mixDown(samples[int(from)*f.stored : int(to)*f.stored]), nil
		}
	}
	return nil, io.EOF
}

// mixDown leaves at most two channels, in place, by WebAudio's rules: quad and 5.1 are mixed, and any other layout
// gives its front pair.
func (f *File) mixDown(samples []float32) []float32 {
	const sqrtHalf = 0.70710678
	if f.stored <= 2 {
		return samples
	}
	at := [6]int{0, 1, 2, 3, 4, 5}
	copy(at[:], f.order)
	frames := len(samples) / f.stored
	for i := range frames {
		in := samples[i*f.stored:]
		left, right := in[at[0]], in[at[1]]
		switch f.stored {
		case 4:
			left, right = (left+in[at[2]])/2, (right+in[at[3]])/2
		case 6:
			left, right = left+sqrtHalf*(in[at[2]]+in[at[4]]), right+sqrtHalf*(in[at[2]]+in[at[5]])
		}
		samples[2*i], samples[2*i+1] = left, right
	}
	return samples[:2*frames]
}

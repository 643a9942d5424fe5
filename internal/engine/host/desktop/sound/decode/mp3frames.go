//go:build !js

package decode

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
)

// mpegHeader is the first four bytes of a frame of MPEG audio.
type mpegHeader uint32

const (
	mpegSync = 0xffe00000
	// mpegStream is the bits that all the frames of a file share: sync, version, layer and sample rate.
	mpegStream = 0xfffe0c00
	mpegNoCRC  = 1 << 16
	mpeg25     = 0
	mpeg2      = 2
	mpeg1      = 3
	layer2     = 2
	layer3     = 1
)

// The bit rates of layer III, in kbit/s.
var (
	mpeg1Bitrates = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0}
	mpeg2Bitrates = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}
)

func headerOf(data []byte) mpegHeader {
	if len(data) < 4 {
		return 0
	}
	return mpegHeader(binary.BigEndian.Uint32(data))
}

func (h mpegHeader) version() int { return int(h >> 19 & 3) }
func (h mpegHeader) layer() int   { return int(h >> 17 & 3) }
func (h mpegHeader) mono() bool   { return h>>6&3 == 3 }

func (h mpegHeader) rate() int {
	return [4]int{44100, 48000, 32000, 0}[h>>10&3] * [4]int{mpeg25: 1, mpeg2: 2, mpeg1: 4}[h.version()] / 4
}

// length returns the samples of one channel in a frame.
func (h mpegHeader) length() int {
	if h.version() == mpeg1 {
		return 1152
	}
	return 576
}

// size returns the bytes in the frame, or 0 if this is no header of layer III with a stated bit rate.
func (h mpegHeader) size() int {
	bitrate := mpeg2Bitrates[h>>12&15]
	if h.version() == mpeg1 {
		bitrate = mpeg1Bitrates[h>>12&15]
	}
	if h&mpegSync != mpegSync || h.layer() != layer3 || bitrate == 0 || h.rate() == 0 {
		return 0
	}
	return h.length()/8*1000*bitrate/h.rate() + int(h>>9&1)
}

// sideStart returns where the frame's side information starts.
func (h mpegHeader) sideStart() int {
	if h&mpegNoCRC != 0 {
		return 4
	}
	return 6
}

func (h mpegHeader) sideSize() int {
	switch {
	case h.version() == mpeg1 && !h.mono():
		return 32
	case h.version() != mpeg1 && h.mono():
		return 9
	}
	return 17
}

// mpegFrames splits a file into frames. It passes over tags and junk, where the decoder would see frames by chance.
type mpegFrames struct {
	in *bufio.Reader
	// stream is the shared bits of the headers, or 0 before the first frame.
	stream mpegHeader
	inStep bool
	// at is the number of bytes that have been read.
	at int64
}

// maxJunk is how far into a file its first frame may be.
const maxJunk = 64 << 10

// next returns a frame, which is valid until the next call, or io.EOF.
func (m *mpegFrames) next() ([]byte, error) {
	for m.stream != 0 || m.at < maxJunk {
		data, err := m.in.Peek(4)
		if err != nil {
			return nil, err
		}
		h := headerOf(data)
		if size := h.size(); size > h.sideStart()+h.sideSize() && (m.stream == 0 || h&mpegStream == m.stream) {
			data, err = m.in.Peek(size + 4)
			if err != nil && !errors.Is(err, io.EOF) {
				return nil, err
			}
			// After junk, a header counts only if another follows its frame.
			if len(data) >= size && (m.inStep || headerOf(data[size:])&mpegStream == h&mpegStream) {
				m.stream, m.inStep = h&mpegStream, true
				m.skip(size)
				return data[:size], nil
			}
		}
		m.inStep = false
		m.skip(1)
	}
	return nil, io.EOF
}

func (m *mpegFrames) skip(n int) {
	_, _ = m.in.Discard(n) // they are in the buffer
	m.at += int64(n)
}

//go:build !js

package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/hajimehoshi/go-mp3"
)

// decoderDelay is the number of samples that any MP3 decoder puts before the encoder's first.
const decoderDelay = 529

var errUnknown = errors.New("it is not a WAV, Ogg Vorbis, Ogg Opus or MP3 file")

func openMP3(file *io.SectionReader) (*File, error) {
	if head, _ := readAt(file, 0, 4); headerOf(head)&mpegSync == mpegSync && headerOf(head).layer() == layer2 {
		return nil, unsupported("an MP2 file")
	}
	frames := mpegFrames{in: readFrom(file, 0)}
	first, err := frames.next()
	if errors.Is(err, io.EOF) {
		return nil, errUnknown
	} else if err != nil {
		return nil, err
	}
	h := headerOf(first)
	if h.rate() == 8000 {
		return nil, errors.New("it is an MP3 file at 8000 Hz, which a desktop game cannot play; convert it to 11025 Hz or more")
	}
	f := &File{Rate: h.rate(), stored: 2}
	if h.mono() {
		f.stored = 1
	}
	info, isInfo := readInfo(first)
	start := frames.at
	if !isInfo {
		start -= int64(len(first))
		f.Frames = int64(h.length())
	}
	for _, err = frames.next(); err == nil; _, err = frames.next() {
		f.Frames += int64(h.length())
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	if f.Frames == info.frames*int64(h.length()) { // or else the file has been cut, or joined to another
		f.Frames -= max(info.padding, 0)
	}
	f.delay = info.delay
	f.Frames -= f.delay
	f.start = func() (packets, error) {
		r := &mp3Reader{frames: mpegFrames{in: readFrom(file, start), stream: h & mpegStream, inStep: true}, channels: f.stored}
		return r.next, nil
	}
	return f, nil
}

// mp3Info is what an encoder says in a silent first frame. Delay and padding are the decoded samples to drop at each end.
type mp3Info struct{ frames, delay, padding int64 }

func readInfo(frame []byte) (info mp3Info, ok bool) {
	at := 4 + headerOf(frame).sideSize()
	if !has(frame, at, "Xing") && !has(frame, at, "Info") || len(frame) < at+12 {
		return info, has(frame, 36, "VBRI")
	}
	flags := frame[at+7]
	if flags&1 != 0 {
		info.frames = int64(binary.BigEndian.Uint32(frame[at+8:]))
	}
	at += 8
	for bit, size := range []int{4, 4, 100, 4} { // the frames, the bytes, a table for seeking, and the quality
		at += size * int(flags>>bit&1)
	}
	if len(frame) >= at+24 && (has(frame, at, "LAME") || has(frame, at, "Lavf") || has(frame, at, "Lavc")) {
		both := int64(binary.BigEndian.Uint32(frame[at+20:]))
		info.delay, info.padding = both>>12&0xfff+decoderDelay, both&0xfff-decoderDelay
	}
	return info, true
}

// mp3Reader gives the library one frame at a time, so that a bad frame costs only its own 26 ms.
type mp3Reader struct {
	frames   mpegFrames
	channels int
	decoder  *mp3.Decoder
	input    bytes.Buffer
	widener  widener
	pcm      [1152 * 4]byte // always 16-bit stereo
	samples  [1152 * 2]float32
}

func (r *mp3Reader) next() ([]float32, error) {
	frame, err := r.frames.next()
	if err != nil {
		return nil, err
	}
	h := headerOf(frame)
	if h.version() != mpeg1 {
		frame = slices.Clone(frame)
		following, _ := r.frames.in.Peek(8) // there is none after the last
		frame = r.widener.widen(frame, following)
	}
	pcm := r.pcm[:h.length()*4]
	if r.decode(frame, pcm) != nil {
		r.decoder = nil
		clear(pcm)
	}
	samples := r.samples[:h.length()*r.channels]
	for i := range samples {
		samples[i] = float32(int16(le.Uint16(pcm[i*4/r.channels:]))) / (1 << 15)
	}
	return samples, nil
}

func (r *mp3Reader) decode(frame, pcm []byte) (err error) {
	defer catch(&err)
	r.input.Reset()
	r.input.Write(frame)
	if r.decoder == nil {
		if r.decoder, err = mp3.NewDecoder(&r.input); err != nil {
			return err
		}
	}
	_, err = io.ReadFull(r.decoder, pcm)
	return err
}

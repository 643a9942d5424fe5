//go:build !js

package decode

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/jfreymuth/oggvorbis"
	"github.com/pion/opus"
	"github.com/pion/opus/pkg/oggreader"
)

const (
	pageHeaderSize = 27
	opusRate       = 48000
	// maxPacketFrames is the longest packet of either codec: 120 ms of Opus.
	maxPacketFrames = 5760
)

func openOgg(file *io.SectionReader, head []byte) (*File, error) {
	if len(head) < pageHeaderSize || len(head) < pageHeaderSize+int(head[pageHeaderSize-1])+19 {
		return nil, errCutOff
	}
	first := head[pageHeaderSize+int(head[pageHeaderSize-1]):]
	var f *File
	switch {
	case has(first, 0, "\x01vorbis"):
		f = vorbisFile(file, first)
	case has(first, 0, "OpusHead") && first[9] <= 2 && first[18] == 0:
		f = opusFile(file, first)
	case has(first, 0, "OpusHead"):
		return nil, unsupported("an Opus file with more than one mono or stereo track")
	case has(first, 0, "\x7fFLAC"):
		return nil, unsupported("an Ogg FLAC file")
	default:
		return nil, unsupported("an Ogg file that does not start with Vorbis or Opus")
	}
	length, err := oggLength(file)
	f.Frames = length - f.delay
	return f, err
}

// oggLength returns the position at the last whole page of the file's first stream.
func oggLength(file *io.SectionReader) (int64, error) {
	const lastPage = 4
	var length, packets int64
	for at := int64(0); ; {
		page, err := readAt(file, at, pageHeaderSize+255)
		if err != nil {
			return 0, err
		}
		if len(page) < pageHeaderSize || len(page) < pageHeaderSize+int(page[pageHeaderSize-1]) {
			break
		}
		if !has(page, 0, "OggS") {
			return 0, fmt.Errorf("it is damaged: no Ogg page starts at byte %d", at)
		}
		at += pageHeaderSize
		for _, size := range page[pageHeaderSize:][:page[pageHeaderSize-1]] {
			at += 1 + int64(size)
			if size < 255 {
				packets++
			}
		}
		if at > file.Size() {
			break
		}
		length = max(length, int64(le.Uint64(page[6:]))) // it is -1 on a page where no packet ends
		if page[5]&lastPage != 0 {
			return min(length, packets*maxPacketFrames), nil // a piece of a broadcast does not count from 0
		}
	}
	if length == 0 {
		return 0, errCutOff
	}
	return min(length, packets*maxPacketFrames), nil
}

func headerError(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutOff
	}
	return fmt.Errorf("it is damaged at its start: %w", err)
}

func vorbisFile(file *io.SectionReader, header []byte) *File {
	f := &File{stored: int(header[11]), Rate: int(le.Uint32(header[12:]))}
	if f.stored > 2 && f.stored != 4 {
		f.order = []int{0, 2, 1, 5, 3, 4} // the center lies between left and right, and the bass comes last
	}
	f.start = func() (packets, error) {
		decoder, err := oggvorbis.NewReader(readFrom(file, 0))
		if err != nil {
			return nil, headerError(err)
		}
		samples := make([]float32, 2048*f.stored)
		return func() ([]float32, error) {
			n, err := decoder.Read(samples)
			if n > 0 && (errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)) {
				err = nil // the next call meets the end again
			}
			return samples[:n], err
		}, nil
	}
	return f
}

func opusFile(file *io.SectionReader, header []byte) *File {
	f := &File{stored: int(header[9]), Rate: opusRate, delay: int64(le.Uint16(header[10:]))}
	gain := float32(math.Pow(10, float64(int16(le.Uint16(header[16:])))/(20*256))) // from 256ths of a decibel
	f.start = func() (packets, error) {
		pages, _, err := oggreader.NewWith(readFrom(file, 0))
		if err == nil {
			_, _, err = pages.ParseNextPacket() // the tags
		}
		if err != nil {
			return nil, headerError(err)
		}
		decoder, err := opus.NewDecoderWithOutput(opusRate, f.stored)
		if err != nil {
			return nil, headerError(err)
		}
		samples := make([]float32, maxPacketFrames*f.stored)
		return func() ([]float32, error) {
			packet, _, err := pages.ParseNextPacket()
			if err != nil {
				return nil, err
			}
			frames, err := decoder.DecodeToFloat32(packet, samples)
			for i := range frames * f.stored {
				samples[i] = finite(samples[i] * gain)
			}
			return samples[:frames*f.stored], err
		}, nil
	}
	return f
}

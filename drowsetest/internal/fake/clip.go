package fake

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// streamed is the ID of every clip from Stream.
const streamed = 1

// Stream implements device.Speaker.
func (s *Speaker) Stream(path string) (*device.Clip, error) {
	data, err := s.app.ReadFile(path)
	if err != nil {
		return nil, err
	}
	clip, err := s.Decode(path, data)
	if err == nil {
		clip.ID = streamed
	}
	return clip, err
}

// Decode implements device.Speaker. It checks that a file starts like audio. It reads a WAV's
// length, and assumes that any other format lasts one second.
func (*Speaker) Decode(name string, data []byte) (*device.Clip, error) {
	has := func(at int, mark string) bool { return len(data) >= at && bytes.HasPrefix(data[at:], []byte(mark)) }
	isMPEG := len(data) > 1 && data[0] == 0xff && data[1]&0xe0 == 0xe0
	switch {
	case has(0, "RIFF") && has(8, "WAVE"):
		if seconds := wavSeconds(data[12:]); seconds > 0 {
			return &device.Clip{Name: name, Seconds: seconds}, nil
		}
	case isMPEG, has(0, "ID3"), has(0, "OggS"), has(0, "fLaC"), has(4, "ftyp"), has(0, "\x1a\x45\xdf\xa3"):
		return &device.Clip{Name: name, Seconds: 1}, nil
	}
	return nil, fmt.Errorf("%s: not a sound that a browser can decode", name)
}

func wavSeconds(chunks []byte) float64 {
	var bytesPerSecond uint32
	for len(chunks) >= 8 {
		kind, body := string(chunks[:4]), chunks[8:]
		size := int(min(int64(binary.LittleEndian.Uint32(chunks[4:])), int64(len(body))))
		if kind == "fmt " && size >= 12 {
			bytesPerSecond = binary.LittleEndian.Uint32(body[8:])
		} else if kind == "data" && bytesPerSecond > 0 {
			return float64(size) / float64(bytesPerSecond)
		}
		chunks = body[min(size+size%2, len(body)):]
	}
	return 0
}

//go:build !js

package decode

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/filekind"
)

// otherSounds is the formats that are recognized only to name them in an error.
var otherSounds = [...]struct {
	offset     int
	text, kind string
}{
	{0, "fLaC", "a FLAC file"},
	{4, "ftyp", "an MP4 or M4A file"},
	{0, "\xff\xf1", "an AAC file"},
	{0, "\xff\xf9", "an AAC file"},
	{0, "\x1a\x45\xdf\xa3", "a WebM or Matroska file"},
	{8, "AIF", "an AIFF file"},
	{0, "caff", "a CAF file"},
	{0, "RIFX", "a big-endian WAV file"},
	{0, ".snd", "an AU file"},
	{0, "\x30\x26\xb2\x75", "a WMA file"},
	{0, "MThd", "a MIDI file"},
	{0, "Extended Module:", "a tracker module"},
	{0, "IMPM", "a tracker module"},
	{44, "SCRM", "a tracker module"},
	{1080, "M.K.", "a tracker module"},
}

func unsupported(kind string) error {
	return fmt.Errorf("it is %s, which a desktop game cannot play; convert it to Ogg Vorbis, MP3 or 16-bit WAV", kind)
}

func identify(file *io.SectionReader) (*File, error) {
	if file.Size() == 0 {
		return nil, errors.New("the file is empty")
	}
	file = skipID3(file)
	head, err := readAt(file, 0, 4096)
	if err != nil {
		return nil, err
	}
	switch {
	case (has(head, 0, "RIFF") || has(head, 0, "RF64")) && has(head, 8, "WAVE"):
		return openWAV(file)
	case has(head, 0, "OggS"):
		return openOgg(file, head)
	case len(head) == 0:
		return nil, errCutOff
	}
	if kind := filekind.Of(head); kind != "" {
		return nil, fmt.Errorf("it is %s, and not a sound", kind)
	}
	for _, other := range otherSounds {
		if has(head, other.offset, other.text) {
			return nil, unsupported(other.kind)
		}
	}
	return openMP3(file) // which has no signature
}

// skipID3 returns what follows the tags at a file's start. Their pictures may hold anything that looks like a frame.
func skipID3(file *io.SectionReader) *io.SectionReader {
	const headerSize, hasFooter = 10, 0x10
	for at := int64(0); ; {
		tag, _ := readAt(file, at, headerSize) // the next read reports a failure
		if len(tag) < headerSize || !has(tag, 0, "ID3") {
			return io.NewSectionReader(file, at, max(file.Size()-at, 0))
		}
		at += headerSize + (int64(tag[6])<<21 | int64(tag[7])<<14 | int64(tag[8])<<7 | int64(tag[9]))
		if tag[5]&hasFooter != 0 {
			at += headerSize
		}
	}
}

func has(data []byte, offset int, text string) bool {
	return offset <= len(data) && strings.HasPrefix(string(data[offset:min(offset+len(text), len(data))]), text)
}

// readAt returns fewer bytes at the end of the file.
func readAt(file io.ReaderAt, offset int64, size int) ([]byte, error) {
	data := make([]byte, size)
	n, err := file.ReadAt(data, offset)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], err
}

// readFrom returns a reader with a position of its own.
func readFrom(file *io.SectionReader, offset int64) *bufio.Reader {
	return bufio.NewReaderSize(io.NewSectionReader(file, offset, file.Size()-offset), 16<<10)
}

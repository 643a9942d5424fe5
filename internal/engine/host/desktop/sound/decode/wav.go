//go:build !js

package decode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// The format tags of WAV files.
const (
	wavPCM        = 1
	wavFloat      = 3
	wavALaw       = 6
	wavMuLaw      = 7
	wavExtensible = 0xfffe
)

var wavCodecs = map[uint16]string{2: "ADPCM", 0x11: "IMA ADPCM", 0x31: "GSM", 0x50: "MP2", 0x55: "MP3"}

var le = binary.LittleEndian

func openWAV(file *io.SectionReader) (*File, error) {
	format, data, err := wavChunks(file)
	if err != nil {
		return nil, err
	}
	tag, channels, bits := le.Uint16(format), int(le.Uint16(format[2:])), int(le.Uint16(format[14:]))
	if tag == wavExtensible && len(format) >= 26 {
		tag = le.Uint16(format[24:])
	}
	width := (bits + 7) / 8
	sample := wavSample(tag, width)
	if codec := wavCodecs[tag]; codec != "" {
		return nil, unsupported("a WAV file that is compressed with " + codec)
	} else if sample == nil {
		return nil, unsupported(fmt.Sprintf("a WAV file with format %#x and %d-bit samples", tag, bits))
	}
	f := &File{Rate: int(le.Uint32(format[4:])), stored: channels, Frames: data.Size() / int64(max(channels, 1)*width)}
	f.start = func() (packets, error) {
		in := readFrom(data, 0)
		samples := make([]float32, max(4096/channels, 1)*channels)
		bytes := make([]byte, len(samples)*width)
		return func() ([]float32, error) {
			n, err := io.ReadFull(in, bytes)
			if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
				return nil, err
			}
			for i := range n / width {
				samples[i] = sample(bytes[i*width:])
			}
			return samples[:n/width], nil
		}, nil
	}
	return f, nil
}

// wavChunks finds the format and the samples.
func wavChunks(file *io.SectionReader) (format []byte, data *io.SectionReader, err error) {
	for at := int64(12); format == nil || data == nil; {
		head, err := readAt(file, at, 8+26)
		if err != nil {
			return nil, nil, err
		}
		if len(head) < 8 {
			if format == nil {
				return nil, nil, errors.New("it is damaged or cut off: it has no fmt chunk")
			}
			return nil, nil, errors.New("it is damaged or cut off: it has no data chunk")
		}
		at += 8
		size := min(int64(le.Uint32(head[4:])), file.Size()-at)
		switch string(head[:4]) {
		case "fmt ":
			if size < 16 {
				return nil, nil, fmt.Errorf("it is damaged or cut off: its fmt chunk has only %d bytes", size)
			}
			format = head[8 : 8+min(size, 26)]
		case "data":
			if size == 0 || le.Uint32(head[4:]) == math.MaxUint32 { // a recorder that could not go back to write the size
				size = file.Size() - at
			}
			data = io.NewSectionReader(file, at, size)
		}
		at += size
		if size%2 == 1 {
			// Some programs leave out the zero that should follow a chunk of odd size.
			if pad, _ := readAt(file, at, 1); has(pad, 0, "\x00") || has(pad, 0, " ") {
				at++
			}
		}
	}
	return format, data, nil
}

// wavSample returns the function that reads one sample, or nil. Samples of 12 or 20 bits fill the upper bits of theirs.
func wavSample(tag uint16, width int) func([]byte) float32 {
	switch [2]int{int(tag), width} {
	case [2]int{wavPCM, 1}:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / (1 << 7) }
	case [2]int{wavPCM, 2}:
		return func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) }
	case [2]int{wavPCM, 3}:
		return func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23) }
	case [2]int{wavPCM, 4}:
		return func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case [2]int{wavFloat, 4}:
		return func(b []byte) float32 { return finite(math.Float32frombits(le.Uint32(b))) }
	case [2]int{wavFloat, 8}:
		return func(b []byte) float32 { return finite(float32(math.Float64frombits(le.Uint64(b)))) }
	case [2]int{wavALaw, 1}:
		return aLaw
	case [2]int{wavMuLaw, 1}:
		return muLaw
	}
	return nil
}

// finite keeps one bad sample from turning the whole mix into NaN.
func finite(sample float32) float32 {
	if sample > -1e6 && sample < 1e6 {
		return sample
	}
	return 0
}

// aLaw expands a sample of ITU-T G.711, which has a sign, three bits of exponent and four of mantissa.
func aLaw(b []byte) float32 {
	code := b[0] ^ 0x55
	level := int(code&15)<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		level = (level + 256) << (exponent - 1)
	}
	if code < 0x80 {
		level = -level
	}
	return float32(level) / (1 << 15)
}

// muLaw expands G.711's other kind of sample.
func muLaw(b []byte) float32 {
	const bias = 132
	code := ^b[0]
	level := (int(code&15)<<3+bias)<<(code>>4&7) - bias
	if code >= 0x80 {
		level = -level
	}
	return float32(level) / (1 << 15)
}

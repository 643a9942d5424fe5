//go:build !js

package decode

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

func pack(values ...any) (data []byte) {
	for _, v := range values {
		if text, ok := v.(string); ok {
			v = []byte(text)
		}
		data, _ = binary.Append(data, le, v) // all have a fixed size
	}
	return data
}

func chunk(kind string, body []byte) []byte {
	return pack(kind, uint32(len(body)), body, make([]byte, len(body)%2))
}

func format(tag, channels, rate, bits int) []byte {
	align := channels * ((bits + 7) / 8)
	return pack(uint16(tag), uint16(channels), uint32(rate), uint32(rate*align), uint16(align), uint16(bits))
}

func riff(chunks ...[]byte) []byte { return chunk("RIFF", pack("WAVE", slices.Concat(chunks...))) }

func wav(tag, channels, bits int, samples ...any) []byte {
	return riff(chunk("fmt ", format(tag, channels, 8000, bits)), chunk("data", pack(samples...)))
}

func decodeAll(data []byte) (*File, []float32, error) {
	f, err := Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, nil, err
	}
	samples, err := f.ReadAll()
	return f, samples, err
}

func TestEveryKindOfWAVGivesItsSamples(t *testing.T) {
	halves, mono16, data := []float32{0.5, -0.5}, chunk("fmt ", format(wavPCM, 1, 8000, 16)), pack([]int16{1 << 14, -1 << 14})
	extensible := func(tag, bits int) []byte {
		return chunk("fmt ", pack(format(wavExtensible, 1, 8000, bits), uint16(22), uint16(bits), uint32(4), uint16(tag), make([]byte, 14)))
	}
	for name, c := range map[string]struct {
		file     []byte
		channels int
		want     []float32
	}{
		"8 bits":             {wav(wavPCM, 1, 8, []uint8{192, 64, 128}), 1, []float32{0.5, -0.5, 0}},
		"16 bits":            {wav(wavPCM, 2, 16, data), 2, halves},
		"20 bits":            {wav(wavPCM, 1, 20, "\x00\x00\x40\x00\x00\xc0"), 1, halves},
		"24 bits":            {wav(wavPCM, 1, 24, "\x00\x80\x40\x00\x80\xbf"), 1, []float32{0.5 + 1.0/256, -0.5 - 1.0/256}},
		"32 bits":            {wav(wavPCM, 1, 32, []int32{1 << 30, -1 << 30}), 1, halves},
		"float":              {wav(wavFloat, 1, 32, []float32{0.5, float32(math.NaN()), float32(math.Inf(1))}), 1, []float32{0.5, 0, 0}},
		"double":             {wav(wavFloat, 1, 64, []float64{0.5, -0.5}), 1, halves},
		"A-law":              {wav(wavALaw, 1, 8, "\xd5\x2a"), 1, []float32{8.0 / 32768, -32256.0 / 32768}},
		"mu-law":             {wav(wavMuLaw, 1, 8, "\xff\x00\x80"), 1, []float32{0, -32124.0 / 32768, 32124.0 / 32768}},
		"extensible":         {riff(extensible(wavPCM, 16), chunk("data", data)), 1, halves},
		"extensible float":   {riff(extensible(wavFloat, 32), chunk("data", pack(halves))), 1, halves},
		"more chunks":        {riff(chunk("JUNK", []byte("odd")), mono16, chunk("fact", nil), chunk("data", data), chunk("LIST", []byte("text"))), 1, halves},
		"no padding":         {riff(pack("LIST", uint32(3), "odd"), mono16, chunk("data", data)), 1, halves},
		"data first":         {riff(chunk("data", data), mono16), 1, halves},
		"no size":            {riff(mono16, pack("data", uint32(0), data)), 1, halves},
		"the largest size":   {riff(mono16, pack("data", uint32(math.MaxUint32), data)), 1, halves},
		"cut off in a frame": {wav(wavPCM, 2, 16, data, data)[:50], 2, halves},
		"after a tag":        {pack("ID3\x03\x00\x00\x00\x00\x00\x02..", wav(wavPCM, 1, 16, data)), 1, halves},
		"three channels":     {wav(wavFloat, 3, 32, []float32{0.1, 0.2, 0.3, 0.4, 0.5, 0.6}), 2, []float32{0.1, 0.2, 0.4, 0.5}},
		"quad":               {wav(wavFloat, 4, 32, []float32{0.1, 0.2, 0.3, 0.4}), 2, []float32{0.2, 0.3}},
		"5.1":                {wav(wavFloat, 6, 32, []float32{0.1, 0.2, 0.3, 1, 0.4, 0.5}), 2, []float32{0.1 + 0.7/math.Sqrt2, 0.2 + 0.8/math.Sqrt2}},
	} {
		f, got, err := decodeAll(c.file)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if f.Rate != 8000 || f.Channels != c.channels || int(f.Frames)*f.Channels != len(c.want) ||
			!slices.EqualFunc(got, c.want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-6 }) {
			t.Errorf("%s: %d frames of %d channels at %d Hz are %v, want %v", name, f.Frames, f.Channels, f.Rate, got, c.want)
		}
	}
}

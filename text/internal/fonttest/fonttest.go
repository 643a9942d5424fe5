//go:build !js

// Package fonttest packs a TrueType font as WOFF and WOFF2, so that tests need no font files.
package fonttest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/drowse-engine/drowse/text/internal/woff2"
)

var big = binary.BigEndian

func words(out []byte, values ...int) []byte {
	for _, v := range values {
		out = big.AppendUint16(out, uint16(v))
	}
	return out
}

func longs(out []byte, values ...int) []byte {
	for _, v := range values {
		out = big.AppendUint32(out, uint32(v))
	}
	return out
}

func padded(b []byte) []byte { return append(b, make([]byte, -len(b)&3)...) }

func split(ttf []byte) (tags []string, content map[string][]byte) {
	content = map[string][]byte{}
	for record := range slices.Chunk(ttf[12:][:16*big.Uint16(ttf[4:])], 16) {
		tags = append(tags, string(record[:4]))
		content[string(record[:4])] = ttf[big.Uint32(record[8:]):][:big.Uint32(record[12:])]
	}
	return tags, content
}

// WOFF packs a font.
func WOFF(ttf []byte) []byte {
	tags, content := split(ttf)
	var directory, body []byte
	start, size := 44+20*len(tags), 12+16*len(tags)
	for _, tag := range tags {
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		_, _ = w.Write(content[tag])
		_ = w.Close()
		data := packed.Bytes()
		if len(data) >= len(content[tag]) {
			data = content[tag]
		}
		directory = longs(append(directory, tag...), start+len(body), len(data), len(content[tag]), 0)
		body, size = padded(append(body, data...)), size+(len(content[tag])+3)&^3
	}
	return slices.Concat(longs([]byte("wOFF"), 0x10000, start+len(body), len(tags)<<16, size, 0, 0, 0, 0, 0, 0), directory, body)
}

// WOFF2 packs a font that has no composite glyphs, with its glyph table transformed.
func WOFF2(ttf []byte) []byte {
	tags, content := split(ttf)
	var directory []byte
	var packed bytes.Buffer
	w := brotli.NewWriterLevel(&packed, 1)
	for _, tag := range tags {
		data := content[tag]
		directory = base128(append(directory, byte(strings.Index(woff2.KnownTags, tag)/4)), len(data))
		switch tag {
		case "glyf":
			data = transform(content)
			directory = base128(directory, len(data))
		case "loca":
			data, directory = nil, append(directory, 0)
		}
		_, _ = w.Write(data)
	}
	_ = w.Close()
	body := padded(slices.Concat(directory, packed.Bytes()))
	return append(longs([]byte("wOF2"), 0x10000, 48+len(body), len(tags)<<16, len(ttf), packed.Len(), 0, 0, 0, 0, 0, 0), body...)
}

func base128(out []byte, v int) []byte {
	for shift := 21; shift > 0; shift -= 7 {
		if v>>shift > 0 {
			out = append(out, byte(v>>shift)|128)
		}
	}
	return append(out, byte(v)&127)
}

func transform(content map[string][]byte) []byte {
	count, long := int(big.Uint16(content["maxp"][4:])), int(content["head"][51])
	offsets, _ := tables.ParseLoca(content["loca"], count, long == 1)
	glyphs, _ := tables.ParseGlyf(content["glyf"], offsets)
	var contours, points, flags, steps []byte
	for _, glyph := range glyphs {
		simple, _ := glyph.Data.(tables.SimpleGlyph)
		contours = words(contours, len(simple.EndPtsOfContours))
		if len(simple.Points) == 0 {
			continue
		}
		last, x, y := -1, 0, 0
		for _, end := range simple.EndPtsOfContours {
			points, last = words(append(points, 253), int(end)-last), int(end)
		}
		for _, p := range simple.Points {
			code, data := encodeStep(int(p.X)-x, int(p.Y)-y)
			flags, steps, x, y = append(flags, byte(code)|^p.Flag<<7), append(steps, data...), int(p.X), int(p.Y)
		}
		steps = append(steps, 0)
	}
	boxes := make([]byte, 4*((count+31)/32))
	header := longs(words(nil, 0, 0, count, long), len(contours), len(points), len(flags), len(steps), 0, len(boxes), 0)
	return slices.Concat(header, contours, points, flags, steps, boxes)
}

// encodeStep chooses the shortest of the format's codes.
func encodeStep(dx, dy int) (code int, data []byte) {
	x, y := max(dx, -dx), max(dy, -dy)
	right, up := min(max(dx, 0), 1), min(max(dy, 0), 1)
	signs := right + 2*up
	switch {
	case x == 0 && y < 1280:
		return y/256*2 + up, []byte{byte(y)}
	case y == 0 && x < 1280:
		return 10 + x/256*2 + right, []byte{byte(x)}
	case x <= 64 && y <= 64:
		return 20 + (x-1)/16*16 + (y-1)/16*4 + signs, []byte{byte((x-1)%16*16 + (y-1)%16)}
	case x <= 768 && y <= 768:
		return 84 + (x-1)/256*12 + (y-1)/256*4 + signs, []byte{byte(x - 1), byte(y - 1)}
	case x < 2048 && y < 2048:
		return 120 + signs, longs(nil, x<<12|y)[1:]
	}
	return 124 + signs, words(nil, x, y)
}

//go:build !js

// Package woff2 unpacks a WOFF2 file far enough to draw with: hinting instructions are dropped.
package woff2

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/andybalholm/brotli"
	"github.com/go-text/typesetting/font/opentype"
)

// KnownTags are the tables that a directory names by number, four bytes each.
const KnownTags = "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDTEBLCgasphdmxkernLTSHPCLTVDMXvheavmtx" +
	"BASEGDEFGPOSGSUBEBSCJSTFMATHCBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvargvarhstyjustlcarmortmorx" +
	"opbdproptrakZapfSilfGlatGlocFeatSill"

// MaxBytes is the most that a font may unpack to.
const MaxBytes = 64 << 20

var errShort = errors.New("its WOFF2 data is cut short or inconsistent")

// stream reads big-endian numbers. Past its end it returns zeros, and sets a flag that it shares with
// its parts.
type stream struct {
	data  []byte
	short *bool
}

func (s *stream) take(n int) []byte {
	if n < 0 || n > len(s.data) {
		*s.short, n = true, len(s.data)
	}
	taken := s.data[:n:n]
	s.data = s.data[n:]
	return taken
}

func (s *stream) part(n int) *stream { return &stream{s.take(n), s.short} }

func (s *stream) uint(size int) (v int) {
	for _, b := range s.take(size) {
		v = v<<8 | int(b)
	}
	return v
}

func (s *stream) base128() (v int) {
	for range 4 { // a fifth byte would be past any limit
		b := s.uint(1)
		v = v<<7 | b&127
		if b < 128 {
			return v
		}
	}
	*s.short = true
	return 0
}

func (s *stream) uint255() int {
	switch code := s.uint(1); code {
	case 253:
		return s.uint(2)
	case 254:
		return s.uint(1) + 506
	case 255:
		return s.uint(1) + 253
	default:
		return code
	}
}

type entry struct {
	tag         string
	size        int
	transformed bool
}

func readEntry(s *stream) (e entry) {
	flags := s.uint(1)
	if known := flags & 63; known < 63 {
		e.tag = KnownTags[4*known:][:4]
	} else {
		e.tag = string(s.take(4))
	}
	e.transformed = flags>>6 != 0
	if e.tag == "glyf" || e.tag == "loca" {
		e.transformed = flags>>6 != 3
	}
	e.size = s.base128()
	if e.transformed {
		e.size = s.base128()
	}
	return e
}

// Unpack returns the font as a TTF or OTF file.
func Unpack(data []byte) ([]byte, error) {
	s := &stream{data, new(bool)}
	if string(s.take(8)) == "wOF2ttcf" {
		return nil, errors.New("a collection in WOFF2 is not supported")
	}
	s.take(4)
	entries := make([]entry, s.uint(2))
	s.take(6)
	packedSize, size := s.uint(4), 0
	s.take(24)
	for i := range entries {
		entries[i] = readEntry(s)
		size += entries[i].size
		if size > MaxBytes {
			return nil, errors.New("it unpacks to more than 64 MB")
		}
	}
	packed := s.take(packedSize)
	if *s.short {
		return nil, errShort
	}
	s.data = make([]byte, size)
	if _, err := io.ReadFull(brotli.NewReader(bytes.NewReader(packed)), s.data); err != nil {
		return nil, err
	}
	tables, transformed := map[string][]byte{}, map[string]bool{}
	for _, e := range entries {
		tables[e.tag], transformed[e.tag] = s.take(e.size), e.transformed
	}
	if transformed["glyf"] && !restore(tables, transformed["hmtx"]) {
		return nil, errShort
	}
	var list []opentype.Table
	for tag, content := range tables {
		list = append(list, opentype.Table{Tag: opentype.MustNewTag(tag), Content: content})
	}
	slices.SortFunc(list, func(a, b opentype.Table) int { return int(a.Tag) - int(b.Tag) })
	return opentype.WriteTTF(list), nil
}

func restore(tables map[string][]byte, metricsToo bool) bool {
	head, hhea, short := tables["head"], tables["hhea"], new(bool)
	if len(head) < 54 || len(hhea) < 36 {
		return false
	}
	var lefts []byte
	tables["glyf"], tables["loca"], lefts = restoreGlyphs(&stream{tables["glyf"], short})
	binary.BigEndian.PutUint16(head[50:], 1) // long offsets
	if metricsToo {
		tables["hmtx"] = restoreMetrics(&stream{tables["hmtx"], short}, int(binary.BigEndian.Uint16(hhea[34:])), lefts)
	}
	return !*short
}

// restoreMetrics restores the left bearings, which a file may omit if they equal the glyphs' left edges.
func restoreMetrics(s *stream, proportional int, lefts []byte) (hmtx []byte) {
	flags := s.uint(1)
	advances := s.part(2 * proportional)
	for i := range len(lefts) / 2 {
		bearing, omitted := lefts[2*i:][:2], flags&2
		if i < proportional {
			hmtx, omitted = append(hmtx, advances.take(2)...), flags&1
		}
		if omitted == 0 {
			bearing = s.take(2)
		}
		hmtx = append(hmtx, bearing...)
	}
	return hmtx
}

//go:build !js

package site

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// shrink makes the linker's wasm a smaller download, and reports what each package takes of it.
// The code and the initial memory stay the same, byte for byte.
func shrink(linked []byte, importPaths []string) ([]byte, []PackageSize, error) {
	m, err := parseWasm(linked)
	if err != nil {
		return nil, nil, err
	}
	for i, s := range m.sections {
		// In a module that counts its segments, code may refer to one by its number.
		if s.id == dataSection && m.body(dataCountSection) == nil {
			m.sections[i].body = joinSegments(s.body)
		}
	}
	wasm := m.encode()
	return wasm, packageSizes(m, len(wasm), importPaths), nil
}

// maxGap is the longest run of zeros that is written out. Longer ones are too rare to matter, and
// a sparse array must not make the file huge.
const maxGap = 64

// segment is a part of the initial memory.
type segment struct {
	header  []byte // the address, as it is encoded
	address int
	data    []byte
}

func (s segment) end() int { return s.address + len(s.data) }

// joinSegments fills the short gaps between the segments of a data section with zeros.
//
// Go's linker starts a new segment after any eight zeros, which makes tens of thousands. The zeros
// compress to almost nothing and the segments' addresses do not, so this saves even the smallest
// game 45 kB under brotli.
func joinSegments(section []byte) []byte {
	segments, ok := parseSegments(section)
	if !ok {
		return section
	}
	var joined []segment
	for _, s := range segments {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			gap := s.address - last.end()
			if gap <= maxGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		s.data = slices.Clone(s.data)
		joined = append(joined, s)
	}
	out := binary.AppendUvarint(nil, uint64(len(joined)))
	for _, s := range joined {
		out = appendSized(append(out, s.header...), s.data)
	}
	return out
}

// parseSegments sorts the segments by address. It reports false unless they are as Go's linker
// writes them: at constant addresses, and without overlaps.
func parseSegments(section []byte) (segments []segment, ok bool) {
	const active, i32Const, end = 0x00, 0x41, 0x0b
	r := &wasmReader{rest: section}
	for range r.number() {
		start := r.rest
		before, address, after := r.take(2), r.number(), r.number()
		if !bytes.Equal(before, []byte{active, i32Const}) || after != end {
			return nil, false
		}
		header := start[:len(start)-len(r.rest)]
		segments = append(segments, segment{header, address, r.sized()})
	}
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for i := 1; i < len(segments); i++ {
		if segments[i].address < segments[i-1].end() {
			return nil, false
		}
	}
	return segments, !r.truncated && len(r.rest) == 0
}

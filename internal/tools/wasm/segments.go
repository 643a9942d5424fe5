//go:build !js

package wasm

import (
	"bytes"
	"cmp"
	"slices"
)

// maxGap is the longest run of zeros that is written out. Longer ones are too rare to matter, and
// a sparse array must not make the file huge.
const maxGap = 64

// What comes before and after the address of a segment: it is active, and the address is an i32.const.
const beforeAddress, afterAddress = "\x00\x41", 0x0b

// segment is a part of the initial memory.
type segment struct {
	address int
	data    []byte
}

func (s segment) end() int { return s.address + len(s.data) }

// JoinSegments fills the short gaps between the segments of the initial memory with zeros.
//
// Go's linker starts a new segment after any eight zeros, which makes tens of thousands. The zeros
// compress to almost nothing and the segments' addresses do not, so this saves even the smallest
// game 45 kB under brotli.
func (m *Module) JoinSegments() {
	if segments, ok := m.segments(); ok {
		m.setSegments(segments)
	}
}

// setSegments replaces the data section with sorted segments, and joins those that are close.
func (m *Module) setSegments(segments []segment) {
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
	out := AppendNumber(nil, len(joined))
	for _, s := range joined {
		out = AppendSigned(append(out, beforeAddress...), s.address)
		out = AppendSized(append(out, afterAddress), s.data)
	}
	m.setBody(DataSection, out)
}

// segments sorts the segments by address. It reports false unless they are as Go's linker
// writes them: at constant addresses, and without overlaps.
func (m *Module) segments() (segments []segment, ok bool) {
	// In a module that counts its segments, code may refer to one by its number.
	if m.Body(DataCountSection) != nil {
		return nil, false
	}
	r := &Reader{Rest: m.Body(DataSection)}
	for range r.Number() {
		before, address, after := r.Take(2), r.Number(), r.Number()
		if !bytes.Equal(before, []byte(beforeAddress)) || after != afterAddress {
			return nil, false
		}
		segments = append(segments, segment{address, r.Sized()})
	}
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for i := 1; i < len(segments); i++ {
		if segments[i].address < segments[i-1].end() {
			return nil, false
		}
	}
	return segments, !r.Truncated && len(r.Rest) == 0
}

// memory returns a copy of the initial memory, or nil if the segments are unusual.
func (m *Module) memory() (memory []byte) {
	segments, ok := m.segments()
	if !ok {
		return nil
	}
	for _, s := range segments {
		memory = append(append(memory, make([]byte, s.address-len(memory))...), s.data...)
	}
	return memory
}

//go:build !js

package wasm

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"testing"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		count, apart := 1+random.IntN(200), 1
		section, want := binary.AppendUvarint(nil, uint64(count)), make([]byte, 1<<14)
		for i := range count {
			gap := []int{0, 8, maxGap, maxGap + 1, 1000}[random.IntN(5)]
			if i > 0 && gap > maxGap {
				apart++
			}
			want = append(want, make([]byte, gap)...)
			data := bytes.Repeat([]byte{byte(1 + i)}, 1+random.IntN(200))
			section = binary.AppendUvarint(append(section, 0x00, 0x41), uint64(len(want)))
			section = AppendSized(append(section, 0x0b), data)
			want = append(want, data...)
		}
		m := &Module{Sections: []Section{{DataSection, section}}}
		m.JoinSegments()
		left, _ := m.segments()
		if same := bytes.Equal(m.memory(), want); !same || len(left) != apart {
			t.Fatalf("seed %d: %d segments are left, want %d; the memory is the same: %v", seed, len(left), apart, same)
		}
	}
}

// A later linker may write segments of other kinds.
func TestUnusualDataIsLeftAlone(t *testing.T) {
	const header, code, first = "\x00asm\x01\x00\x00\x00", "\x0a\x01\x00", "\x02\x00\x41\x08\x0b\x01a"
	data := func(second string) string { return string(AppendSized([]byte{DataSection}, []byte(first+second))) }
	usual := data("\x00\x41\x10\x0b\x01b")
	for name, c := range map[string]struct {
		sections string
		same     bool
	}{
		"usual":          {code + usual, false},
		"out of order":   {code + data("\x00\x41\x01\x0b\x01b"), false},
		"counted":        {"\x0c\x01\x02" + code + usual, true},
		"passive":        {code + data("\x01\x01b"), true},
		"at a global":    {code + data("\x00\x23\x10\x0b\x01b"), true},
		"overlapping":    {code + data("\x00\x41\x08\x0b\x01b"), true},
		"cut off inside": {code + data("\x00\x41\x10\x0b\x05b"), true},
	} {
		m, err := Parse([]byte(header + c.sections))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		m.JoinSegments()
		if got := m.Encode(); (string(got) == header+c.sections) != c.same {
			t.Errorf("%s: got %q", name, got)
		}
	}
	_, err := Parse([]byte(header + code + usual[:5]))
	if err == nil {
		t.Error("half a module was accepted")
	}
}

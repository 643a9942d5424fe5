package scene

import (
	"math"
	"math/bits"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// newChunk returns the address of 64 blank records.
func (s *Store) newChunk() uint32 {
	var first uint32
	if len(s.freeChunks) > 0 {
		first = pop(&s.freeChunks)
	} else {
		first = s.usedChunks << chunkBits
		if first >= MaxRecords {
			panic("drowse: more than 4,194,304 sprites, groups and tiles at once")
		}
		s.usedChunks++
		if first&slotMask == 0 {
			s.pages = append(s.pages, &page{store: s, base: first})
		}
	}
	c := s.chunk(first)
	c.live, c.untouched = (*[chunkSize]frame.Pose)(s.page(first).live[first&slotMask:]), true
	return first
}

// freeChunk is called after Sync has seen the chunk, when nothing draws it any more.
func (s *Store) freeChunk(first uint32) {
	for address := first; address < first+chunkSize; address++ {
		s.wipe(address)
	}
	c := s.chunk(first)
	*c = chunk{open: c.open}
	s.freeChunks = append(s.freeChunks, first)
}

func (s *Store) newSlot() uint32 {
	for len(s.openChunks) > 0 {
		first := s.openChunks[len(s.openChunks)-1]
		c := s.chunk(first)
		if c.free != 0 {
			slot := bits.TrailingZeros64(c.free)
			c.free &= c.free - 1
			return first + uint32(slot)
		}
		c.open, s.openChunks = false, s.openChunks[:len(s.openChunks)-1]
	}
	first := s.newChunk()
	s.openSlots(first, math.MaxUint64-1)
	return first
}

func (s *Store) openSlots(first uint32, slots uint64) {
	c := s.chunk(first)
	c.free |= slots
	if !c.open {
		c.open, s.openChunks = true, append(s.openChunks, first)
	}
}

// freeSlot gives a chunk whose slots are all free back, so that a batch or a tile layer can have it.
func (s *Store) freeSlot(address uint32) {
	s.wipe(address)
	// A slot whose generations have run out is retired, so no old handle comes back to life.
	if s.page(address).gen[address&slotMask] == math.MaxUint16 {
		return
	}
	first := address &^ (chunkSize - 1)
	s.openSlots(first, 1<<(address-first))
	if s.chunk(first).free == math.MaxUint64 {
		s.freeChunk(first)
	}
}

func (s *Store) wipe(address uint32) {
	if s.materials != nil {
		s.materials.wiped(address)
	}
	if s.interpolation != nil {
		s.interpolation.wiped(address)
	}
	look := s.Look(address)
	if look.Bits&frame.Group == 0 {
		s.release(look.Bits.Index())
	}
	*look = frame.Look{}
	if leaves := s.page(address).leaf; leaves != nil {
		leaves[address&slotMask] = 0
	}
}

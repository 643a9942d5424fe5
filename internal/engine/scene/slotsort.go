package scene

import "unsafe"

// slotSorter sorts a short list whose keys are spread evenly. It counts the pairs into several times
// as many slots, and then sorts the few slots that hold more than one.
type slotSorter struct {
	starts [mostSlots + 4]uint16
	places [mostSlots]place // by pair
	shared [mostSlots]uint16
	sorted [mostSlots]uint64
	out    [mostSlots]uint32
}

// place is a pair's slot, and how many pairs came before it there.
type place struct{ slot, before uint16 }

const mostSlots = 8192

// sort writes the addresses of the pairs to out, in the order of their keys. It gives up if there are too
// many, or if the keys are bunched or not between low and high.
func (t *slotSorter) sort(out []uint32, pairs []uint64, low, high uint32) bool {
	if len(pairs) > mostSlots || high <= low {
		return false
	}
	slots := min(3*len(pairs)&^15+16, mostSlots)
	clear(t.starts[:slots])
	if !t.count(pairs, uint64(low), uint64(slots)<<32/uint64(high-low), uint64(slots)) {
		return false
	}
	t.sum(slots)
	t.starts[slots] = uint16(len(pairs))
	if !t.untangle(t.place(pairs), 8*len(pairs)) {
		return false
	}
	copy(out, t.out[:len(pairs)])
	return true
}

func (t *slotSorter) count(pairs []uint64, low, scale, slots uint64) (inRange bool) {
	places := t.places[:len(pairs)]
	for i, pair := range pairs {
		slot := (pair>>32 - low) * scale >> 32
		if slot >= slots {
			return false
		}
		start := &t.starts[slot%mostSlots]
		before := *start
		*start, places[i].slot, places[i].before = before+1, uint16(slot), before
	}
	return true
}

// sum turns the counts into starts. One multiplication sums the four in a word.
func (t *slotSorter) sum(slots int) {
	const eachCount = 0x0001_0001_0001_0001
	var before uint64
	next := func(counts uint64) uint64 {
		sums := counts * eachCount
		starts := sums<<16 + before
		before += sums >> 48 * eachCount
		return starts
	}
	words := unsafe.Slice((*[4]uint64)(unsafe.Pointer(&t.starts)), slots/16)
	for i := range words {
		w := &words[i]
		w[0], w[1], w[2], w[3] = next(w[0]), next(w[1]), next(w[2]), next(w[3])
	}
}

// place puts the pairs in the order of their slots, and returns the slots that hold several.
func (t *slotSorter) place(pairs []uint64) (shared []uint16) {
	places, n := t.places[:len(pairs)], uint64(0)
	for i, pair := range pairs {
		slot, before := uint64(places[i].slot), uint64(places[i].before)
		at := (uint64(t.starts[slot%mostSlots]) + before) % mostSlots
		t.out[at], t.sorted[at] = uint32(pair), pair
		// The entry stays if the pair is its slot's second. A branch for that would be mispredicted.
		t.shared[n%mostSlots] = uint16(slot)
		n += (before ^ 1 - 1) >> 63
	}
	return t.shared[:n]
}

// untangle sorts some slots, unless that takes more than so many moves.
func (t *slotSorter) untangle(slots []uint16, moves int) bool {
	for _, slot := range slots {
		from, to := t.starts[slot], t.starts[slot+1]
		if to-from == 2 {
			a, b := t.sorted[from], t.sorted[from+1]
			swap := uint64(int64(b>>32-a>>32)>>63) & (a ^ b)
			t.out[from], t.out[from+1] = uint32(a^swap), uint32(b^swap)
			continue
		}
		pairs, out := t.sorted[from:to], t.out[from:to]
		for i := 1; i < len(pairs); i++ {
			pair, at := pairs[i], i
			for ; at > 0 && pairs[at-1]>>32 > pair>>32; at-- {
				pairs[at], out[at] = pairs[at-1], out[at-1]
			}
			pairs[at], out[at] = pair, uint32(pair)
			if moves -= i - at; moves < 0 {
				return false
			}
		}
	}
	return true
}

package scene

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// crowdSorter is a radix sort that moves a third of the memory that sortExactly does. It rounds each depth
// to 22 bits, which take two passes, and an address shares a word with the digit for the second. The few records
// whose depths round alike are compared as they meet, so the order is exact.
type crowdSorter struct {
	depths []float32 // by address
	keys   []uint32  // the rounded depths, in the list's order
	byLow  []uint32  // high digit<<AddressBits | address
	block  [1024]float32
	low    [1 << lowBits]uint32
	high   [1 << highBits]bucket
}

// bucket is the part of the result that has one high digit.
type bucket struct {
	next uint32
	// The records from run up to next have one key, whose low digit is low-1.
	run, low uint32
	tangled  bool // a run is too long to be sorted by insertion
}

const (
	lowBits  = 12
	highBits = 32 - frame.AddressBits
	lastKey  = 1<<(lowBits+highBits) - 1
	// leastCrowd is the length from which this sort is the quicker one.
	leastCrowd = 2048
	longestRun = 16
)

func (t *crowdSorter) sort(s *Store, records []uint32, by Sort) {
	t.depths = resized(t.depths, int(s.usedChunks)*chunkSize)
	t.keys, t.byLow = resized(t.keys, len(records)), resized(t.byLow, len(records))
	t.count(s, records, by)
	t.sortByLow(records)
	t.sortByHigh(records)
	from := uint32(0)
	for i := range t.high {
		b := &t.high[i]
		if b.tangled {
			s.sorter.sortExactly(s, records[from:b.next], by)
		}
		from = b.next
	}
}

// keyRange returns the depth that becomes key 0, and the keys to a unit. It goes by a sample, without its
// extremes. Depths outside the range share the first and the last key.
func keyRange(s *Store, records []uint32, by Sort) (low, scale float32) {
	const samples = 64
	least, most := [2]float32{frame.Far, frame.Far}, [2]float32{-frame.Far, -frame.Far}
	for i := range samples {
		address := records[(i*len(records)/samples+i*i)%len(records)]
		depth := s.page(address).sortDepth(address&slotMask, by)
		least = [2]float32{min(least[0], depth), min(least[1], max(least[0], depth))}
		most = [2]float32{max(most[0], depth), max(most[1], min(most[0], depth))}
	}
	span := most[1] - least[1]
	if !(span > 0 && span < math.MaxFloat32) {
		return least[1] - 1, lastKey / 2
	}
	return least[1] - span/4, min(lastKey/(1.5*span), math.MaxFloat32)
}

// count fills depths and keys, and finds where each digit's records start.
func (t *crowdSorter) count(s *Store, records []uint32, by Sort) {
	low, scale := keyRange(s, records, by)
	var high [1 << highBits]uint32
	clear(t.low[:])
	for from := 0; from < len(records); from += len(t.block) {
		part := records[from:min(from+len(t.block), len(records))]
		keys := t.keys[from:][:len(part)]
		t.readDepths(s.pages, part, by)
		vector.Quantize(keys, t.block[:len(part)], low, scale, lastKey)
		for _, key := range keys {
			t.low[key%(1<<lowBits)]++
			high[key>>lowBits%(1<<highBits)]++
		}
	}
	var sum uint32
	for digit, n := range &t.low {
		t.low[digit], sum = sum, sum+n
	}
	sum = 0
	for digit, n := range &high {
		t.high[digit], sum = bucket{next: sum}, sum+n
	}
}

func (t *crowdSorter) readDepths(pages []*page, records []uint32, by Sort) {
	block, depths := t.block[:len(records)], t.depths
	for i, address := range records {
		depth := pages[address>>pageBits].sortDepth(address&slotMask, by)
		block[i], depths[address] = depth, depth
	}
}

// sortByLow leaves the end of each digit's records in low.
func (t *crowdSorter) sortByLow(records []uint32) {
	keys, byLow := t.keys[:len(records)], t.byLow
	for i, key := range keys {
		next := &t.low[key%(1<<lowBits)]
		byLow[*next] = key>>lowBits<<frame.AddressBits | records[i]
		*next++
	}
}

func (t *crowdSorter) sortByHigh(records []uint32) {
	from, depths := uint32(0), t.depths
	for digit, to := range &t.low {
		low := uint32(digit) + 1
		for _, word := range t.byLow[from:to] {
			b, address := &t.high[word>>frame.AddressBits], word%MaxRecords
			at := b.next
			b.next++
			if b.low != low {
				b.run, b.low = at, low
			} else {
				for depth := depths[address]; at > b.run && !b.tangled && depths[records[at-1]] > depth; at-- {
					records[at], b.tangled = records[at-1], b.next-at > longestRun
				}
			}
			records[at] = address
		}
		from = to
	}
}

package scene

import "math"

// bySeq restores the order of insertion.
const bySeq = ByY + 1

// sorter sorts stably, without allocating once its buffers have grown. A jostling
// crowd has too many inversions for an insertion sort, so long lists go by radix.
type sorter struct {
	pairs, spare []uint64 // key<<32 | address
	counts       [3][1 << radixBits]uint32
	crowd        *crowdSorter // nil until there is a crowd
}

const radixBits = 11

var farthestBack = float32(math.Inf(-1))

// sortDepth returns what a record is sorted by. It is never NaN or -0.
func (p *page) sortDepth(slot uint32, by Sort) (depth float32) {
	if by == ByY {
		depth += p.drawn[slot].Pos.Y
	}
	// Most crowds have no Z, and their looks are twice as much to read as their poses.
	if p.hasZ[slot>>chunkBits] {
		depth += p.look[slot].Z
	}
	if depth >= farthestBack {
		return depth
	}
	return farthestBack
}

func (t *sorter) sort(s *Store, records []uint32, by Sort) {
	if by == bySeq || len(records) < leastCrowd {
		t.sortExactly(s, records, by)
		return
	}
	if t.crowd == nil {
		t.crowd = new(crowdSorter)
	}
	t.crowd.sort(s, records, by)
}

// sortExactly sorts by all the bits of each key.
func (t *sorter) sortExactly(s *Store, records []uint32, by Sort) {
	t.pairs = resized(t.pairs, len(records))
	pairs, pages := t.pairs, s.pages
	inOrder, last := true, uint32(0)
	for i, address := range records {
		p := pages[address>>pageBits]
		var key uint32
		if by == bySeq {
			key = p.look[address&slotMask].Seq
		} else {
			key = math.Float32bits(p.sortDepth(address&slotMask, by))
			key ^= uint32(int32(key)>>31) | 1<<31
		}
		inOrder, last = inOrder && key >= last, key
		pairs[i] = uint64(key)<<32 | uint64(address)
	}
	switch {
	case inOrder:
		return
	case len(pairs) <= 96:
		insertionSort(pairs)
	default:
		pairs = t.radixSort(pairs)
	}
	for i, pair := range pairs {
		records[i] = uint32(pair)
	}
}

func insertionSort(pairs []uint64) {
	for i, pair := range pairs {
		for ; i > 0 && pairs[i-1]>>32 > pair>>32; i-- {
			pairs[i] = pairs[i-1]
		}
		pairs[i] = pair
	}
}

func (t *sorter) radixSort(from []uint64) []uint64 {
	const mask = 1<<radixBits - 1
	t.spare = resized(t.spare, len(from))
	to, counts := t.spare, &t.counts
	clear(counts[:])
	for _, pair := range from {
		counts[0][pair>>32&mask]++
		counts[1][pair>>(32+radixBits)&mask]++
		counts[2][pair>>(32+2*radixBits)&mask]++
	}
	for pass := range counts {
		next, shift := &counts[pass], uint(32+pass*radixBits)&63
		if next[from[0]>>shift&mask] == uint32(len(from)) {
			continue
		}
		sum := uint32(0)
		for digit, count := range next {
			next[digit] = sum
			sum += count
		}
		for _, pair := range from {
			digit := pair >> shift & mask
			to[next[digit]] = pair
			next[digit]++
		}
		from, to = to, from
	}
	return from
}

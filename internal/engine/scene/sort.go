package scene

import "github.com/drowse-engine/drowse/internal/engine/vector"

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

// sortDepth returns what a record is sorted by.
func (p *page) sortDepth(slot uint32, by Sort) (depth float32) {
	if by == ByY {
		depth = p.drawn[slot].Pos.Y
	}
	// Most crowds have no Z, and their looks are twice as much to read as their poses.
	if p.hasZ[slot>>chunkBits] {
		depth += p.look[slot].Z
	}
	return depth
}

func (s *Store) sortKey(address uint32, by Sort) uint32 {
	if by == bySeq {
		return s.Look(address).Seq
	}
	return vector.SortKey(s.page(address).sortDepth(address&slotMask, by))
}

// sort writes the records to out in order. The two may be the same slice.
func (t *sorter) sort(s *Store, out, records []uint32, by Sort) {
	if by != bySeq && len(records) >= leastCrowd {
		if t.crowd == nil {
			t.crowd = new(crowdSorter)
		}
		t.crowd.sort(s, out, records, by)
		return
	}
	t.pairs = resized(t.pairs, len(records))
	for i, address := range records {
		t.pairs[i] = uint64(s.sortKey(address, by))<<32 | uint64(address)
	}
	t.sortPairs(out, t.pairs)
}

// sortPairs writes the addresses of some pairs to out, in the order of their keys. It changes the pairs.
func (t *sorter) sortPairs(out []uint32, pairs []uint64) {
	inOrder := 1
	for inOrder < len(pairs) && pairs[inOrder-1]>>32 <= pairs[inOrder]>>32 {
		inOrder++
	}
	switch {
	case inOrder >= len(pairs):
	case len(pairs) <= 96:
		insertionSort(pairs)
	default:
		pairs = t.radixSort(pairs)
	}
	for i, pair := range pairs {
		out[i] = uint32(pair)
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

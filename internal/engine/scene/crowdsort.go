package scene

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// crowdSorter sorts a long list, whose time is that of fetching it from memory. So it fetches it only twice:
// once to deal the records into bands of depth, and once to sort each band, which fits the CPU's nearest cache.
type crowdSorter struct {
	// A band is a chain of blocks in the pool.
	pool      []uint64 // key<<32 | address
	following []uint32 // by block: the next in its band
	used      uint32   // blocks
	ends      [mostBands]uint32

	depths      [512]float32
	keys, bands [512]uint32
	band        []uint64
	slots       slotSorter
}

const (
	// leastCrowd is the length from which this sort is the quicker one.
	leastCrowd = 512
	bandSize   = 768 // on average, if the depths are spread evenly
	mostBands  = 2048
	blockSize  = 128
)

// sort writes the records to out in order. The two may be the same slice.
func (t *crowdSorter) sort(s *Store, out, records []uint32, by Sort) {
	bands := min(len(records)/bandSize+3, mostBands)
	blocks := len(records)/blockSize + bands
	t.pool, t.following, t.used = resized(t.pool, blocks*blockSize), resized(t.following, blocks), uint32(bands)
	for band := range bands {
		t.ends[band] = uint32(band * blockSize)
	}
	low, span := depthRange(s, records, by)
	// The first and the last band take all that lies outside the range.
	width := span / float32(bands-2)
	for from := 0; from < len(records); from += len(t.depths) {
		part := records[from:min(from+len(t.depths), len(records))]
		depths := t.depths[:len(part)]
		readDepths(depths, s.pages, part, by)
		vector.SortKeys(t.keys[:len(part)], t.bands[:len(part)], depths, low-width, 1/width, uint32(bands-1))
		t.deal(part)
	}
	for band := range bands {
		pairs := t.gather(band)
		from := low + float32(band-1)*width
		if !t.slots.sort(out[:len(pairs)], pairs, vector.SortKey(from-width/64), vector.SortKey(from+width+width/64)) {
			s.sorter.sortPairs(out[:len(pairs)], pairs)
		}
		out = out[len(pairs):]
	}
}

// depthRange returns a range that holds most depths. It goes by a sample, without its extremes.
func depthRange(s *Store, records []uint32, by Sort) (low, span float32) {
	const samples = 64
	least, most := [2]float32{frame.Far, frame.Far}, [2]float32{-frame.Far, -frame.Far}
	for i := range samples {
		address := records[(i*len(records)/samples+i*i)%len(records)]
		depth := s.page(address).sortDepth(address&slotMask, by)
		switch {
		case depth < least[0]:
			least[0], least[1] = depth, least[0]
		case depth < least[1]:
			least[1] = depth
		}
		switch {
		case depth > most[0]:
			most[0], most[1] = depth, most[0]
		case depth > most[1]:
			most[1] = depth
		}
	}
	if span = most[1] - least[1]; !(span > 1e-9 && span < 1e30) {
		return -1, 2
	}
	return least[1] - span/8, 1.25 * span
}

func readDepths(depths []float32, pages []*page, records []uint32, by Sort) {
	depths = depths[:len(records)]
	for i := 0; i < len(records); {
		chunk := records[i] >> chunkBits
		p, first := pages[records[i]>>pageBits], records[i]&slotMask&^(chunkSize-1)
		if by != ByY || p.hasZ[first>>chunkBits] {
			depths[i] = p.sortDepth(records[i]&slotMask, by)
			i++
			continue
		}
		poses := (*vector.Chunk)(p.drawn[first:])
		if i+chunkSize <= len(records) && vector.Heights((*[chunkSize]float32)(depths[i:]), poses, (*[chunkSize]uint32)(records[i:])) {
			i += chunkSize
			continue
		}
		for ; i < len(records) && records[i]>>chunkBits == chunk; i++ {
			depths[i] = poses[records[i]%chunkSize].Pos.Y
		}
	}
}

// deal appends each record to its band.
func (t *crowdSorter) deal(records []uint32) {
	pool, keys, bands := t.pool, t.keys[:len(records)], t.bands[:len(records)]
	for i, address := range records {
		end := &t.ends[bands[i]%mostBands]
		at := *end
		pool[at] = uint64(keys[i])<<32 | uint64(address)
		if *end = at + 1; (at+1)%blockSize == 0 {
			t.following[at/blockSize], *end = t.used, t.used*blockSize
			t.used++
		}
	}
}

func (t *crowdSorter) gather(band int) []uint64 {
	pairs, end := t.band[:0], t.ends[band]
	for block := uint32(band); block != end/blockSize; block = t.following[block] {
		pairs = append(pairs, t.pool[block*blockSize:][:blockSize]...)
	}
	pairs = append(pairs, t.pool[end/blockSize*blockSize:end]...)
	t.band = pairs
	return pairs
}

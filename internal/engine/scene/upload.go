package scene

import (
	"math/bits"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// dirtyBlocks remembers which records a renderer has yet to receive, in blocks of 64.
type dirtyBlocks struct {
	records  []uint64 // a word for each block
	blocks   []uint64 // a bit for each block
	capacity int      // records that the renderer has room for
}

func (d *dirtyBlocks) mark(record uint32) { d.markBlock(record, 1<<(record%chunkSize)) }

// markBlock marks some records of the block that holds record.
func (d *dirtyBlocks) markBlock(record uint32, which uint64) {
	if which == 0 {
		return
	}
	block := record >> chunkBits
	for int(block>>6) >= len(d.blocks) {
		d.blocks, d.records = append(d.blocks, 0), reserve(d.records, 64)[:len(d.records)+64]
	}
	d.blocks[block>>6] |= 1 << (block & 63)
	d.records[block] |= which
}

func (d *dirtyBlocks) markRange(from, to int) {
	for from < to {
		end := min(to, from&^(chunkSize-1)+chunkSize)
		d.markBlock(uint32(from), (1<<(end-from)-1)<<(from%chunkSize))
		from = end
	}
}

// eachRange calls visit with the first and the last dirty record of each block.
func (d *dirtyBlocks) eachRange(visit func(from, to int)) {
	for i, w := range d.blocks {
		for ; w != 0; w &= w - 1 {
			block := i<<6 + bits.TrailingZeros64(w)
			visit(block<<chunkBits+bits.TrailingZeros64(d.records[block]), block<<chunkBits+bits.Len64(d.records[block]))
		}
	}
}

// flush calls emit for each dirty range of a table with count records. The more there are,
// the wider the gaps that it joins, since each costs a GL call.
func (d *dirtyBlocks) flush(count int, emit func(from, to int)) {
	const leastGap, freeRanges = 8, 128
	ranges, from, to := 0, 0, 0
	d.eachRange(func(first, end int) {
		if first > to+leastGap {
			ranges++
		}
		to = end
	})
	gap := leastGap * max(ranges-freeRanges, 1)
	to = 0
	if count > d.capacity {
		d.capacity, to = count+count/2, count
	}
	d.eachRange(func(first, end int) {
		if to == 0 || first > to+gap {
			emit(from, min(to, count))
			from = first
		}
		to, d.records[first>>chunkBits] = max(to, end), 0
	})
	emit(from, min(to, count))
	clear(d.blocks)
}

// table is an array that the renderer keeps a copy of.
type table[T any] struct {
	records []T
	dirtyBlocks
}

func (t *table[T]) grow(n int) uint32 {
	first := len(t.records)
	t.records = reserve(t.records, n)[:first+n]
	return uint32(first)
}

func (t *table[T]) edit(i uint32) *T {
	t.mark(i)
	return &t.records[i]
}

func (t *table[T]) upload(f *frame.Frame, name frame.Table) {
	t.flush(len(t.records), func(from, to int) {
		if from < to {
			addUpload(f, name, from, t.records[from:to])
		}
	})
	f.Capacity[name] = int32(t.capacity * wordsOf[T]())
}

func wordsOf[T any]() int {
	var record T
	return int(unsafe.Sizeof(record) / 4)
}

func addUpload[T any](f *frame.Frame, name frame.Table, first int, records []T) {
	f.Uploads = append(f.Uploads, frame.Upload{Table: name, First: int32(first * wordsOf[T]()), Words: frame.Words(records)})
}

func uploadPaged[T any](s *Store, f *frame.Frame, name frame.Table, d *dirtyBlocks, array func(*page) *[pageSize]T) {
	d.flush(int(s.usedChunks)*chunkSize, func(from, to int) {
		for from < to {
			end := min(to, from&^slotMask+pageSize)
			if records := array(s.pages[from>>pageBits]); records != nil {
				addUpload(f, name, from, records[from&slotMask:][:end-from])
			}
			from = end
		}
	})
	f.Capacity[name] = int32(d.capacity * wordsOf[T]())
}

// Upload adds to f all that the renderer has not received yet.
func (s *Store) Upload(f *frame.Frame) {
	s.frames++
	s.Place(f)
	uploadPaged(s, f, frame.Poses, &s.poses, func(p *page) *[pageSize]frame.Pose { return &p.drawn })
	uploadPaged(s, f, frame.Looks, &s.looks, func(p *page) *[pageSize]frame.Look { return &p.look })
	if s.hasMotion {
		uploadPaged(s, f, frame.Motions, &s.motions, func(p *page) *[pageSize]frame.Motion { return p.motion })
	}
	s.entries.upload(f, frame.Entries)
	s.containerTable.upload(f, frame.Containers)
	if s.meshes != nil {
		s.meshes.uploadTriangles(f)
	}
	if s.shaders != nil {
		s.shaders.upload(f)
	}
	if s.materials != nil {
		s.materials.upload(f)
	}
}

// ResetUploads assumes that the renderer has lost everything.
func (s *Store) ResetUploads() {
	for _, d := range []*dirtyBlocks{&s.poses, &s.looks, &s.motions, &s.entries.dirtyBlocks, &s.containerTable.dirtyBlocks} {
		d.capacity = 0
	}
	if s.shaders != nil {
		s.shaders.resetUploads()
	}
	if s.materials != nil {
		s.materials.resetUploads()
	}
	if s.meshes != nil {
		s.meshes.forgetUploads()
	}
	for id := range s.uses {
		if u := &s.uses[id]; u.image != nil && !u.waiting {
			s.queue(uint32(id))
		}
	}
}

// Order is the list of records that a frame's draws take their ranges from. It is
// rewritten in place, so a frame uploads only what differs from the last.
type Order struct {
	table[uint32]
	length     int
	last, this []placed
}

// placed says where a list with a version is in the order.
type placed struct {
	at      int
	version uint64
}

// Len returns the number of words written for this frame.
func (o *Order) Len() int { return o.length }

// Append adds a segment's words.
func (o *Order) Append(segment Segment) {
	at := o.length
	o.length += len(segment.Records)
	if o.length > len(o.records) {
		o.grow(o.length - len(o.records))
	}
	if segment.version != 0 {
		here := placed{at, segment.version}
		o.this = append(o.this, here)
		for _, p := range o.last {
			if p == here {
				return
			}
		}
	}
	old, records := o.records[at:o.length], segment.Records
	// The longer a run of blocks has differed, the more are taken to differ without a look, so that they are copied at once.
	for i, differed := 0, 0; i < len(old); i++ {
		if old[i] == records[i] {
			differed = max(differed-8, 0)
			continue
		}
		inBlock := (at + i) % chunkSize
		end := min(len(old), i+chunkSize-inBlock+differed/(4*chunkSize)*chunkSize)
		o.markRange(at+i, at+end)
		differed += end - i
		i += copy(old[i:end], records[i:]) - 1
	}
}

// Upload adds the changed ranges to f, and starts the next frame's order.
func (o *Order) Upload(f *frame.Frame) {
	o.upload(f, frame.Order)
	o.length, o.last, o.this = 0, o.this, o.last[:0]
}

// ResetUploads assumes that the renderer has lost the order.
func (o *Order) ResetUploads() { o.capacity = 0 }

package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// batch is the content of a container whose children have numbers instead of handles.
// Their live poses are in one array, so that the game can edit them as a slice.
type batch struct {
	poses   []frame.Pose // a whole number of chunks
	chunks  []uint32
	moving  int
	motions motions
	edits   int    // that have begun and not ended
	parts   *parts // nil if an item is one record
}

// NewBatch adds an empty batch.
func (ct *Container) NewBatch() *Container {
	inner := ct.NewGroup()
	inner.batch = &batch{}
	return inner
}

// Len returns the number of records in a batch.
func (ct *Container) Len() int { return len(ct.children) }

// Resize drops a batch's last items, or adds ones that show img.
func (ct *Container) Resize(n int, img *Image) {
	s, b := ct.store, ct.batch
	if n < 0 || b.edits > 0 {
		panic("drowse: a batch cannot be resized to a negative length, or inside its own Edit")
	}
	if n == len(ct.children) {
		return
	}
	ct.childrenChanged()
	if n < len(ct.children) {
		ct.loseChild()
	}
	for i := n; i < len(ct.children); i++ {
		ct.SetMotion(i, Motion{})
		if s.materials != nil {
			s.materials.dropped(ct.children[i])
		}
		// The item keeps its parent, so that Sync damages where it was.
		*s.editLook(ct.children[i]) = frame.Look{Parent: ct.id, Bits: frame.Hidden}
	}
	ct.children = ct.children[:min(n, len(ct.children))]
	b.addChunks(s, n)
	ct.children = reserve(ct.children, n-len(ct.children))
	look := frame.Look{Scale: geom.Vec{X: 1, Y: 1}, Origin: geom.Vec{X: 0.5, Y: 0.5}, Parent: ct.id, Bits: frame.Bits(s.entryOf(img))}
	for i := len(ct.children); i < n; i++ {
		address := b.chunks[i/chunkSize] + uint32(i%chunkSize)
		look.Seq = uint32(i)
		*s.editLook(address) = look
		b.poses[i] = frame.Pose{Tint: frame.White}
		ct.children = append(ct.children, address)
	}
}

func (b *batch) addChunks(s *Store, n int) {
	more := (n+chunkSize-1)/chunkSize - len(b.chunks)
	if more <= 0 {
		return
	}
	if n > MaxRecords {
		panic("drowse: a batch holds at most 4,194,304 items, or parts of items")
	}
	from := len(b.chunks)
	if len(b.poses)+more*chunkSize > cap(b.poses) {
		from = 0
	}
	b.poses = reserve(b.poses, more*chunkSize)[:len(b.poses)+more*chunkSize]
	for range more {
		b.chunks = append(b.chunks, s.newChunk())
	}
	for i := from; i < len(b.chunks); i++ {
		s.chunk(b.chunks[i]).live = (*[chunkSize]frame.Pose)(b.poses[i*chunkSize:])
	}
}

const outsideBatch = "drowse: the range to edit lies outside the batch"

// BeginEdit returns the poses in the range [from, to) for writing, and forbids Resize.
func (ct *Container) BeginEdit(from, to int) []frame.Pose {
	poses := ct.touchPoses(from, to)
	ct.batch.edits++
	return poses
}

// touchPoses flags the poses in the range [from, to) as touched, and returns them.
func (ct *Container) touchPoses(from, to int) []frame.Pose {
	b := ct.batch
	if from < 0 || from > to || to > len(ct.children) {
		panic(outsideBatch)
	}
	for _, first := range b.chunks[from/chunkSize : (to+chunkSize-1)/chunkSize] {
		ct.store.page(first).touched[first&slotMask>>chunkBits] = true
	}
	return b.poses[from:to:to]
}

// EndEdit allows Resize again.
func (ct *Container) EndEdit() { ct.batch.edits-- }

// SetItem changes how an item of a batch looks. It ignores look's index, Parent and Seq.
func (ct *Container) SetItem(i int, img *Image, look frame.Look) {
	s, address := ct.store, ct.children[i]
	old := s.Look(address)
	look.Parent, look.Seq = old.Parent, old.Seq
	if old.Bits&frame.Moving != 0 {
		look.Bits |= frame.Moving
		if s.page(address).motion[address&slotMask].Frames > 0 {
			img = s.uses[old.Bits.Index()].image
		}
	}
	look.Bits |= frame.Bits(s.entryOf(img))
	if !sameLook(&look, old) {
		*s.editLook(address) = look
	}
}

// IsBatch reports whether the container's children have numbers instead of handles.
func (ct *Container) IsBatch() bool { return ct.batch != nil }

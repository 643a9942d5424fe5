package scene

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// batch is the content of a space whose children have numbers instead of handles.
// Their live poses lie in one array, so that it can be lent as a slice.
type batch struct {
	poses  []frame.Pose // a whole number of chunks
	chunks []uint32
	moving int
	lent   bool
}

// NewBatch adds an empty batch.
func (sp *Space) NewBatch() *Space {
	inner := sp.NewGroup()
	inner.batch = &batch{}
	return inner
}

// Len returns the number of items in a batch.
func (sp *Space) Len() int { return len(sp.children) }

// Resize drops a batch's last items, or adds ones that show img.
func (sp *Space) Resize(n int, img *Image) {
	s, b := sp.store, sp.batch
	if n < 0 || b.lent {
		panic("drowse: a batch cannot be resized to a negative length, or inside its own Edit")
	}
	if n == len(sp.children) {
		return
	}
	sp.dropGrid()
	sp.relist()
	for i := n; i < len(sp.children); i++ {
		sp.SetMotion(i, frame.Motion{})
		// It keeps its parent, so that Sync sees it go.
		*s.editLook(sp.children[i]) = frame.Look{Space: sp.id, Bits: frame.Hidden}
	}
	sp.children = sp.children[:min(n, len(sp.children))]
	b.reserve(s, n)
	sp.children = doubled(sp.children, n-len(sp.children))
	look := frame.Look{Scale: geom.Vec{X: 1, Y: 1}, Origin: geom.Vec{X: 0.5, Y: 0.5}, Space: sp.id, Bits: frame.Bits(s.entryOf(img))}
	for i := len(sp.children); i < n; i++ {
		address := b.chunks[i/chunkSize] + uint32(i%chunkSize)
		look.Seq = uint32(i)
		*s.editLook(address) = look
		b.poses[i] = frame.Pose{Tint: frame.White}
		sp.children = append(sp.children, address)
	}
}

func (b *batch) reserve(s *Store, n int) {
	more := (n+chunkSize-1)/chunkSize - len(b.chunks)
	if more <= 0 {
		return
	}
	if n > MaxRecords {
		panic("drowse: a batch holds at most 4,194,304 items")
	}
	from := len(b.chunks)
	if len(b.poses)+more*chunkSize > cap(b.poses) {
		from = 0
	}
	b.poses = doubled(b.poses, more*chunkSize)[:len(b.poses)+more*chunkSize]
	for range more {
		b.chunks = append(b.chunks, s.newChunk())
	}
	for i := from; i < len(b.chunks); i++ {
		s.chunk(b.chunks[i]).live = (*[chunkSize]frame.Pose)(b.poses[i*chunkSize:])
	}
}

// Lend flags the poses of the items from up to to as touched, and returns them. Return ends the loan.
func (sp *Space) Lend(from, to int) []frame.Pose {
	b := sp.batch
	if from < 0 || from > to || to > len(sp.children) {
		panic("drowse: the range to edit lies outside the batch")
	}
	for _, first := range b.chunks[from/chunkSize : (to+chunkSize-1)/chunkSize] {
		sp.store.page(first).touched[first&slotMask>>chunkBits] = true
	}
	b.lent = true
	return b.poses[from:to:to]
}

// Return ends a loan.
func (sp *Space) Return() { sp.batch.lent = false }

// SetItem changes how an item of a batch looks. Of look, the index, Space and Seq are ignored.
func (sp *Space) SetItem(i int, img *Image, look frame.Look) {
	s, address := sp.store, sp.children[i]
	old := s.Look(address)
	look.Space, look.Seq = old.Space, old.Seq
	if old.Bits&frame.Moving != 0 {
		look.Bits |= frame.Moving
		if s.page(address).motion[address&slotMask].Frames > 0 {
			img = s.uses[old.Bits.Index()].image
		}
	}
	if look.Bits |= frame.Bits(s.entryOf(img)); !sameLook(&look, old) {
		*s.editLook(address) = look
	}
}

// SetMotion hands an item's movement to the GPU. A motion that moves nothing takes it back.
func (sp *Space) SetMotion(i int, motion frame.Motion) {
	s, address := sp.store, sp.children[i]
	moves := motion.Velocity != geom.Vec{} || motion.Spin != 0 || motion.Frames > 0
	if was := s.Look(address).Bits&frame.Moving != 0; was != moves {
		look := s.editLook(address)
		look.Bits = look.Bits.With(frame.Moving, moves)
		if moves {
			sp.batch.moving++
		} else {
			sp.batch.moving--
		}
	}
	if !moves {
		return
	}
	p := s.page(address)
	if p.motion == nil {
		p.motion = new([pageSize]frame.Motion)
	}
	p.motion[address&slotMask] = motion
	s.hasMotion = true
	s.motions.mark(address)
	sp.reshape()
}

// SetStrip makes an item show the frames that its motion cycles through.
func (sp *Space) SetStrip(i int, strip *Image) {
	look := sp.store.editLook(sp.children[i])
	look.Bits = look.Bits&^frame.IndexMask | frame.Bits(sp.store.entryOf(strip))
}

// Moving reports whether the GPU moves any item of a batch.
func (sp *Space) Moving() bool { return sp.batch != nil && sp.batch.moving > 0 }

// DamageMotion repaints a batch whose items have moved on the GPU, and reports whether
// that can be seen. Nothing here knows where they are, so they are taken to be everywhere.
func (sp *Space) DamageMotion() bool {
	sp.damage(frame.Everywhere)
	if sp.shown {
		sp.layer.Still = 0
	}
	return sp.shown && sp.layer.Sees(frame.Everywhere)
}

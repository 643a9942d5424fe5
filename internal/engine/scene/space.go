package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Sort says in which order a space draws its children. Ties keep the order of insertion.
type Sort uint8

// The orders.
const (
	ByInsertion Sort = iota
	ByZ
	ByY // y plus z
)

// Space is the inside of a group: its children, and the transform that they share.
// Moving a group uploads this one transform, whatever it holds.
type Space struct {
	store    *Store
	id       uint32
	address  uint32   // of the group's own record
	children []uint32 // by rising Seq; dead ones stay until a quarter is dead
	dead     int32
	groups   int32
	nextSeq  uint32
	sort     Sort
	ownClip  geom.Rect
	source   Source
	batch    *batch
	index    *index // only for many children

	// As of the last Sync:
	parent   *Space
	layer    *Layer
	world    frame.Matrix
	tint     frame.Color
	blend    frame.Blend
	clip     geom.Rect
	shown    bool
	features frame.Features // of its own children, ever
	content  geom.Rect      // around its children, in its own coordinates
	outer    geom.Rect      // the same in its parent's

	reshaped, stale bool
	unmeasured      bool // content is only a bound, as measuring many children is dear
	gone            bool
}

// Ref returns the group's own record.
func (sp *Space) Ref() Ref { return sp.store.ref(sp.address) }

// NewSprite adds a sprite, with its origin in the middle.
func (sp *Space) NewSprite(img *Image) Ref {
	s := sp.store
	entry := s.entryOf(img)
	address := s.newSlot()
	sp.adopt(address, frame.Look{Scale: geom.Vec{X: 1, Y: 1}, Origin: geom.Vec{X: 0.5, Y: 0.5}, Bits: frame.Bits(entry)})
	s.page(address).live[address&slotMask] = frame.Pose{Tint: frame.White}
	return s.ref(address)
}

// NewGroup adds an empty group.
func (sp *Space) NewGroup() *Space {
	s := sp.store
	inner := &Space{store: s, address: s.newSlot(), ownClip: frame.Everywhere, content: nowhere, outer: nowhere}
	if len(s.freeSpaces) > 0 {
		inner.id = pop(&s.freeSpaces)
		s.spaces[inner.id] = inner
	} else {
		if inner.id = s.spaceTable.grow(1); inner.id > uint32(frame.IndexMask) {
			panic("drowse: more than 524,287 groups at once")
		}
		s.spaces = append(s.spaces, inner)
	}
	sp.adopt(inner.address, frame.Look{Scale: geom.Vec{X: 1, Y: 1}, Bits: frame.Group | frame.Bits(inner.id)})
	s.page(inner.address).live[inner.address&slotMask] = frame.Pose{Tint: frame.White}
	return inner
}

func (sp *Space) adopt(address uint32, look frame.Look) {
	sp.nextSeq++
	look.Space, look.Seq = sp.id, sp.nextSeq
	*sp.store.editLook(address) = look
	if sp.id == 0 { // the layers' roots are listed by their scenes
		return
	}
	sp.children = append(doubled(sp.children, 1), address)
	if look.Bits&frame.Group != 0 {
		sp.groups++
	}
	sp.relist()
}

// Adopt moves a record into sp, above its other children.
func (sp *Space) Adopt(r Ref) {
	address, from := r.Address(), r.Parent()
	if from == nil {
		panic("drowse: a layer cannot be put into a group")
	}
	for outer := sp; outer != nil; outer = outer.Ref().Parent() {
		if outer.address == address {
			panic("drowse: a group cannot be put into itself")
		}
	}
	if from == sp && sp.children[len(sp.children)-1] == address {
		return
	}
	at := slices.Index(from.children, address)
	from.children = slices.Delete(from.children, at, at+1)
	if r.Space() != nil {
		from.groups--
	}
	from.relist()
	from.dropGrid()
	sp.adopt(address, *r.Look())
}

// Children returns the live children in the order of insertion.
func (sp *Space) Children() []Ref {
	refs := make([]Ref, 0, len(sp.children))
	for _, address := range sp.children {
		if sp.batch == nil && sp.store.Look(address).Bits&frame.Dead == 0 {
			refs = append(refs, sp.store.ref(address))
		}
	}
	return refs
}

// SetSort changes the order in which the children are drawn.
func (sp *Space) SetSort(order Sort) {
	if sp.sort != order {
		sp.sort = order
		sp.relist()
		sp.reshape()
	}
}

// SetClip cuts the children off outside r, in the space's own coordinates.
func (sp *Space) SetClip(r geom.Rect) {
	if sp.ownClip != r {
		sp.ownClip = r
		sp.reshape()
	}
}

// Remove takes a record out of the scene, with all that it holds. It does nothing
// for one that is gone already.
func (r Ref) Remove() {
	if !r.Alive() {
		return
	}
	s, parent, inner := r.page.store, r.Parent(), r.Space()
	r.EditLook().Bits |= frame.Dead | frame.Hidden
	if inner != nil {
		s.removed = append(s.removed, inner)
	}
	if parent != nil {
		if parent.dead++; int(parent.dead) == len(parent.children)/4+1 {
			s.littered = append(s.littered, parent)
		}
	}
	// The hooks run last, so that they find the scene in order and may change it.
	for _, hook := range s.expire(r.Address(), nil) {
		hook()
	}
}

// expire ends the handles to a record and its descendants, and gathers their hooks.
func (s *Store) expire(address uint32, hooks []func()) []func() {
	s.page(address).gen[address&slotMask]++
	if len(s.onRemove) > 0 {
		hooks = append(hooks, s.onRemove[address]...)
		delete(s.onRemove, address)
	}
	look := s.Look(address)
	if look.Bits&frame.Group == 0 {
		return hooks
	}
	if inner := s.spaces[look.Bits.Index()]; inner.batch == nil {
		for _, child := range inner.children {
			if s.Look(child).Bits&frame.Dead == 0 {
				hooks = s.expire(child, hooks)
			}
		}
	}
	return hooks
}

// bury frees what was removed. It runs at the end of Sync, once the damage is known.
func (s *Store) bury() {
	for _, sp := range s.removed {
		if sp.gone {
			continue
		}
		look := s.Look(sp.address)
		parent := s.spaces[look.Space]
		s.dismantle(sp)
		if parent.id == 0 {
			s.layers = slices.DeleteFunc(s.layers, func(l *Layer) bool { return l.root == sp })
			s.freeSlot(sp.address)
		} else {
			parent.groups--
			look.Bits = frame.Dead | frame.Hidden
			s.looks.mark(sp.address)
		}
	}
	for _, sp := range s.littered {
		if !sp.gone {
			sp.sweep()
		}
	}
	for _, first := range s.spent {
		s.freeChunk(first)
	}
	s.removed, s.littered, s.spent = emptied(s.removed), emptied(s.littered), s.spent[:0]
}

func (s *Store) dismantle(sp *Space) {
	if sp.batch != nil {
		for _, first := range sp.batch.chunks {
			s.freeChunk(first)
		}
		sp.children = nil
	}
	for _, child := range sp.children {
		if bits := s.Look(child).Bits; bits&frame.Group != 0 {
			s.dismantle(s.spaces[bits.Index()])
		}
		s.chunk(child).owner = nil
		s.freeSlot(child)
	}
	s.spaces[sp.id] = nil
	s.freeSpaces = append(s.freeSpaces, sp.id)
	*sp = Space{store: s, address: sp.address, gone: true}
}

func (sp *Space) sweep() {
	s := sp.store
	sp.dropGrid()
	sp.children = slices.DeleteFunc(sp.children, func(address uint32) bool {
		dead := s.Look(address).Bits&frame.Dead != 0
		if dead {
			s.freeSlot(address)
		}
		return dead
	})
	sp.dead = 0
	sp.relist()
}

// emptied returns list without its elements, which it no longer keeps alive.
func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}

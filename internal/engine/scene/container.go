package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Sort says in which order a container draws its children. Ties keep the order of insertion.
type Sort uint8

// The orders.
const (
	ByInsertion Sort = iota
	ByZ
	ByY // y plus z
)

// Container is the inside of a group: its children, and the transform that they share.
// Moving a group uploads this one transform, whatever it holds.
type Container struct {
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
	parent      *Container
	tree        *Tree
	world       frame.Matrix
	tint        frame.Color
	blend       frame.Blend
	clip        geom.Rect
	shown       bool
	features    frame.Features // that its direct children have ever needed
	content     geom.Rect      // around its children, in its own coordinates
	outerBounds geom.Rect      // the same in its parent's

	invalid, boundsDirty bool
	unmeasured           bool // content is only a bound, as measuring many children is expensive
	gone                 bool
}

// Ref returns the group's own record.
func (ct *Container) Ref() Ref { return ct.store.ref(ct.address) }

// NewSprite adds a sprite, with its origin in the middle.
func (ct *Container) NewSprite(img *Image) Ref {
	s := ct.store
	entry := s.entryOf(img)
	address := s.newSlot()
	ct.adopt(address, frame.Look{Scale: geom.Vec{X: 1, Y: 1}, Origin: geom.Vec{X: 0.5, Y: 0.5}, Bits: frame.Bits(entry)})
	s.page(address).live[address&slotMask] = frame.Pose{Tint: frame.White}
	return s.ref(address)
}

// NewGroup adds an empty group.
func (ct *Container) NewGroup() *Container {
	s := ct.store
	inner := &Container{store: s, address: s.newSlot(), ownClip: frame.Everywhere, content: noBounds, outerBounds: noBounds}
	if len(s.freeContainers) > 0 {
		inner.id = pop(&s.freeContainers)
		s.containers[inner.id] = inner
	} else {
		inner.id = s.containerTable.grow(1)
		if inner.id > uint32(frame.IndexMask) {
			panic("drowse: more than 524,287 groups at once")
		}
		s.containers = append(s.containers, inner)
	}
	ct.adopt(inner.address, frame.Look{Scale: geom.Vec{X: 1, Y: 1}, Bits: frame.Group | frame.Bits(inner.id)})
	s.page(inner.address).live[inner.address&slotMask] = frame.Pose{Tint: frame.White}
	return inner
}

func (ct *Container) adopt(address uint32, look frame.Look) {
	ct.nextSeq++
	look.Parent, look.Seq = ct.id, ct.nextSeq
	*ct.store.editLook(address) = look
	if ct.id == 0 { // the layers' roots are listed by their scenes
		return
	}
	ct.children = append(reserve(ct.children, 1), address)
	if look.Bits&frame.Group != 0 {
		ct.groups++
	}
	ct.childrenChanged()
}

// Adopt moves a record into ct, above its other children.
func (ct *Container) Adopt(r Ref) {
	address, from := r.Address(), r.Parent()
	if from == nil {
		panic("drowse: a layer cannot be put into a group")
	}
	for outerBounds := ct; outerBounds != nil; outerBounds = outerBounds.Ref().Parent() {
		if outerBounds.address == address {
			panic("drowse: a group cannot be put into itself")
		}
	}
	if from == ct && ct.children[len(ct.children)-1] == address {
		return
	}
	at := slices.Index(from.children, address)
	from.children = slices.Delete(from.children, at, at+1)
	if r.Container() != nil {
		from.groups--
	}
	from.childrenChanged()
	from.dropGrid()
	ct.adopt(address, *r.Look())
}

// Children returns the live children in the order of insertion.
func (ct *Container) Children() []Ref {
	refs := make([]Ref, 0, len(ct.children))
	for _, address := range ct.children {
		if ct.batch == nil && ct.store.Look(address).Bits&frame.Dead == 0 {
			refs = append(refs, ct.store.ref(address))
		}
	}
	return refs
}

// HasChildren reports whether the container holds a sprite or a group.
func (ct *Container) HasChildren() bool { return len(ct.children) > int(ct.dead) }

// Sort returns the order in which the children are drawn.
func (ct *Container) Sort() Sort { return ct.sort }

// SetSort changes the order in which the children are drawn.
func (ct *Container) SetSort(order Sort) {
	if ct.sort != order {
		ct.sort = order
		ct.childrenChanged()
		ct.invalidate()
	}
}

// Clip returns the container's own clip, which is frame.Everywhere for none.
func (ct *Container) Clip() geom.Rect { return ct.ownClip }

// SetClip cuts the children off outside r, in the container's own coordinates.
func (ct *Container) SetClip(r geom.Rect) {
	if ct.ownClip != r {
		ct.ownClip = r
		ct.invalidate()
	}
}

// Remove takes a record out of the scene, with all that it holds. It does nothing
// for one that is gone already.
func (r Ref) Remove() {
	if !r.Alive() {
		return
	}
	s, parent, inner := r.page.store, r.Parent(), r.Container()
	r.EditLook().Bits |= frame.Dead | frame.Hidden
	if inner != nil {
		s.removed = append(s.removed, inner)
	}
	if parent != nil {
		parent.dead++
		if int(parent.dead) == len(parent.children)/4+1 {
			s.toSweep = append(s.toSweep, parent)
		}
	}
	// The hooks run last, so that they find the scene in order and may change it.
	for _, hook := range s.expire(r.Address(), nil) {
		hook()
	}
}

// expire invalidates the handles to a record and its descendants, and collects their OnRemove hooks.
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
	if inner := s.containers[look.Bits.Index()]; inner.batch == nil {
		for _, child := range inner.children {
			if s.Look(child).Bits&frame.Dead == 0 {
				hooks = s.expire(child, hooks)
			}
		}
	}
	return hooks
}

// freeRemoved frees what was removed. It runs at the end of Sync, once the damage is known.
func (s *Store) freeRemoved() {
	for _, ct := range s.removed {
		if ct.gone {
			continue
		}
		look := s.Look(ct.address)
		parent := s.containers[look.Parent]
		s.freeContainer(ct)
		if parent.id == 0 {
			s.trees = slices.DeleteFunc(s.trees, func(l *Tree) bool { return l.root == ct })
			s.freeSlot(ct.address)
		} else {
			parent.groups--
			look.Bits = frame.Dead | frame.Hidden
			s.looks.mark(ct.address)
		}
	}
	for _, ct := range s.toSweep {
		if !ct.gone {
			ct.sweep()
		}
	}
	for _, first := range s.chunksToFree {
		s.freeChunk(first)
	}
	s.removed, s.toSweep, s.chunksToFree = emptied(s.removed), emptied(s.toSweep), s.chunksToFree[:0]
}

func (s *Store) freeContainer(ct *Container) {
	if ct.batch != nil {
		for _, first := range ct.batch.chunks {
			s.freeChunk(first)
		}
		ct.children = nil
	}
	for _, child := range ct.children {
		if bits := s.Look(child).Bits; bits&frame.Group != 0 {
			s.freeContainer(s.containers[bits.Index()])
		}
		s.chunk(child).owner = nil
		s.freeSlot(child)
	}
	s.containers[ct.id] = nil
	s.freeContainers = append(s.freeContainers, ct.id)
	*ct = Container{store: s, address: ct.address, gone: true}
}

func (ct *Container) sweep() {
	s := ct.store
	ct.dropGrid()
	ct.children = slices.DeleteFunc(ct.children, func(address uint32) bool {
		dead := s.Look(address).Bits&frame.Dead != 0
		if dead {
			s.freeSlot(address)
		}
		return dead
	})
	ct.dead = 0
	ct.childrenChanged()
}

// emptied returns list without its elements, which it no longer keeps alive.
func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}

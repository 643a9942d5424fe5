package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// hole is the address of a record that is always dead. It stands in for the children that have left,
// so that taking one out moves no other.
const hole = 0

// Remove takes a record out of the scene, with all that it holds. It does nothing
// for one that is gone already.
func (r Ref) Remove() {
	if !r.Alive() {
		return
	}
	s, address, parent := r.page.store, r.Address(), r.Parent()
	r.EditLook().Bits |= frame.Dead | frame.Hidden
	s.removed = append(s.removed, address)
	if parent != nil {
		parent.countDead()
	}
	// The hooks run last, so that they find the scene in order and may change it.
	for _, hook := range s.expire(address, nil) {
		hook()
	}
}

func (ct *Container) countDead() {
	ct.dead++
	if !ct.inSweep && int(ct.dead) > len(ct.children)/4 {
		ct.inSweep = true
		ct.store.toSweep = append(ct.store.toSweep, ct)
	}
}

// expire invalidates the handles to a record and its descendants, and collects their OnRemove hooks.
func (s *Store) expire(address uint32, hooks []func()) []func() {
	s.page(address).gen[address&slotMask]++
	s.unwatch(address)
	if len(s.onRemove) > 0 {
		hooks = append(hooks, s.onRemove[address]...)
		delete(s.onRemove, address)
	}
	look := s.Look(address)
	s.containers[look.Parent].takeObservers(address)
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
// A record is always removed before its ancestors, so its parent is still there.
func (s *Store) freeRemoved() {
	for _, address := range s.removed {
		look := s.Look(address)
		parent := s.containers[look.Parent]
		if look.Bits&frame.Group != 0 {
			inner := s.containers[look.Bits.Index()]
			if parent.id == 0 {
				s.trees = slices.DeleteFunc(s.trees, func(l *Tree) bool { return l.root == inner })
			} else {
				parent.unlistGroup(inner)
			}
			s.freeContainer(inner)
		}
		if parent.id != 0 {
			parent.children[look.Seq] = hole
			parent.childrenChanged()
		}
		s.chunk(address).owner = nil
		s.freeSlot(address)
	}
	for _, ct := range s.toSweep {
		if !ct.gone {
			ct.sweep()
		}
	}
	for _, first := range s.chunksToFree {
		s.freeChunk(first)
	}
	s.removed, s.toSweep, s.chunksToFree = s.removed[:0], emptied(s.toSweep), s.chunksToFree[:0]
}

func (s *Store) freeContainer(ct *Container) {
	if ct.batch != nil {
		for _, first := range ct.batch.chunks {
			s.freeChunk(first)
		}
		ct.children = nil
	}
	for _, inner := range ct.groups {
		s.freeContainer(inner)
	}
	for _, child := range ct.children {
		if child != hole {
			s.chunk(child).owner = nil
			s.freeSlot(child)
		}
	}
	s.containers[ct.id] = nil
	s.freeContainers = append(s.freeContainers, ct.id)
	*ct = Container{store: s, address: ct.address, gone: true}
}

// sweep closes the holes. The GPU ignores Seq, so the new numbers need no upload.
func (ct *Container) sweep() {
	ct.children = slices.DeleteFunc(ct.children, func(address uint32) bool { return address == hole })
	for i, address := range ct.children {
		ct.store.Look(address).Seq = uint32(i)
	}
	ct.dead, ct.inSweep = 0, false
	ct.childrenChanged()
}

package scene

import (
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
	// Unpickable makes Pick pass by all that it holds.
	Unpickable bool
	// Owner is what an optional package made the group for, or nil.
	Owner any

	store    *Store
	id       uint32
	address  uint32   // of the group's own record
	children []uint32 // in the order of insertion; a child's Seq is its index here
	dead     int32    // holes, and children that are about to become holes
	groups   []*Container
	groupAt  int // its own index in its parent's groups
	sort     Sort
	ownClip  geom.Rect
	source   Source
	batch    *batch
	effect   *Effect
	arranger *Arranger
	index    *index // only for many children

	meshFeatures frame.Features // zero unless it is a mesh
	interpolated bool

	observers map[uint32][]Observer // by the address of a child; nil without any

	// As of the last Sync:
	tree            *Tree
	world           frame.Matrix
	tint            frame.Color
	blend           frame.Blend
	clip            geom.Rect
	under           *Effect // of the innermost isolated group that it is or is in
	shown, isolated bool
	material        frame.Material
	own             frame.Features // of the group itself
	content         summary        // of its children, in its own coordinates
	outer           summary        // of the group and its children, in its parent's

	firstStale, nextStale *Container // the groups in it that wait for measure, as a linked list
	crowdUntil            int        // a frame

	invalid, outermost  bool // outermost: no group around it is invalid too
	stale, contentStale bool
	lostChild           bool // the children no longer tell all that was last drawn
	unmeasured          bool // content has no bounds, and features that may have gone
	restyled            bool // a child's look has changed since crowdFeatures
	waiting             bool // a child may show an image that has no room in the atlas yet
	inReview, inSweep   bool
	rearranged          bool // it is listed in the store's rearranged
	gone                bool
}

// Ref returns the group's own record.
func (ct *Container) Ref() Ref { return ct.store.ref(ct.address) }

// World returns the transform from the container to its layer, as of the last Sync.
func (ct *Container) World() frame.Matrix { return ct.world }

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
	inner := &Container{store: s, address: s.newSlot(), ownClip: frame.Everywhere, content: nothing, outer: nothing}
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
	raised := look.Parent == ct.id && ct.id != 0
	look.Parent, look.Seq = ct.id, uint32(len(ct.children))
	*ct.store.editLook(address) = look
	if in := ct.store.interpolation; in != nil && !raised {
		in.adopted(ct.store.ref(address), ct)
	}
	if ct.id == 0 { // the layers' roots are listed by their scenes
		return
	}
	ct.children = append(reserve(ct.children, 1), address)
	if look.Bits&frame.Group != 0 {
		inner := ct.store.containers[look.Bits.Index()]
		inner.groupAt, ct.groups = len(ct.groups), append(ct.groups, inner)
	}
	ct.childrenChanged()
	if ct.arranger != nil {
		ct.arranger.Adopted(ct.store.ref(address))
	}
}

func (ct *Container) unlistGroup(inner *Container) {
	last := ct.groups[len(ct.groups)-1]
	ct.groups[inner.groupAt], last.groupAt = last, inner.groupAt
	ct.groups[len(ct.groups)-1], ct.groups = nil, ct.groups[:len(ct.groups)-1]
}

// Adopt moves a record into ct, above its other children.
func (ct *Container) Adopt(r Ref) {
	address, from := r.Address(), r.Parent()
	if from == nil {
		panic("drowse: a layer cannot be put into a group")
	}
	for outer := ct; outer != nil; outer = outer.Ref().Parent() {
		if outer.address == address {
			panic("drowse: a group cannot be put into itself")
		}
	}
	if from == ct && ct.children[len(ct.children)-1] == address {
		return
	}
	r.tellArranger()
	from.children[r.Look().Seq] = hole
	from.countDead()
	if inner := r.Container(); inner != nil {
		from.unlistGroup(inner)
	}
	if from != ct {
		from.loseChild()
		ct.setObservers(address, from.takeObservers(address))
	}
	ct.adopt(address, *r.Look())
}

// loseChild notes that a child which may have been drawn is no longer listed.
func (ct *Container) loseChild() {
	ct.childrenChanged()
	if !ct.lostChild {
		ct.lostChild, ct.store.shrunk = true, append(ct.store.shrunk, ct)
	}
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
		ct.saveArrangement()
		ct.sort = order
		ct.childrenChanged()
	}
}

// Clip returns the container's own clip, which is frame.Everywhere for none.
func (ct *Container) Clip() geom.Rect { return ct.ownClip }

// SetClip cuts the children off outside r, in the container's own coordinates.
func (ct *Container) SetClip(r geom.Rect) {
	if ct.ownClip != r {
		ct.saveArrangement()
		ct.ownClip = r
	}
}

package scene

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Sync compares the live records with the drawn ones, damages what differs, and
// reports whether anything did. A value that was set and set back is no change.
func (s *Store) Sync() (changed bool) {
	for _, e := range s.edits {
		changed = e.apply() || changed
	}
	s.edits = emptied(s.edits)
	s.syncArrangements()
	if s.interpolation != nil {
		s.interpolation.apply()
	}
	s.pins.apply()
	for _, p := range s.pages {
		changed = s.syncPage(p) || changed
	}
	s.pins.undo()
	if s.interpolation != nil {
		s.interpolation.undo()
	}
	changed = changed || s.changesBesideRecords() > 0
	s.alphaEdits, s.pins.edits = 0, 0
	s.syncContainers()
	s.freeRemoved()
	s.dropUnused()
	s.damageRepainted()
	return changed
}

// Touched reports whether Sync may find something.
func (s *Store) Touched() bool {
	for _, p := range s.pages {
		if p.touched != [pageChunks]bool{} {
			return true
		}
	}
	return s.changesBesideRecords() > 0 || len(s.repainted) > 0 || len(s.reclassified) > 0
}

// changesBesideRecords counts the waiting changes that comparing records would not find.
func (s *Store) changesBesideRecords() int {
	n := int(min(s.alphaEdits, 1)) + s.pins.edits + len(s.invalid) + len(s.patches) + len(s.edits)
	for _, before := range s.rearranged {
		if before.outdated() {
			n++
		}
	}
	return n
}

// Records are compared as words: that is quick, and NaN equals itself.
type (
	poseWords [2]uint64
	lookWords [4]uint64
)

func samePose(a, b *frame.Pose) bool {
	x, y := (*poseWords)(unsafe.Pointer(a)), (*poseWords)(unsafe.Pointer(b))
	return (x[0]^y[0])|(x[1]^y[1]) == 0
}

func sameLook(a, b *frame.Look) bool {
	x, y := (*lookWords)(unsafe.Pointer(a)), (*lookWords)(unsafe.Pointer(b))
	return (x[0]^y[0])|(x[1]^y[1])|(x[2]^y[2])|(x[3]^y[3]) == 0
}

func (s *Store) syncPage(p *page) (changed bool) {
	eights := (*[pageChunks / 8]uint64)(unsafe.Pointer(&p.touched))
	for i := 0; i < pageChunks; {
		switch c := &p.chunks[i]; {
		case eights[i/8] == 0:
			i += 8 - i%8
		case !p.touched[i]:
			i++
		case c.before == nil && c.owner.isScannedCrowd():
			run := s.syncCrowd(p, i)
			changed, i = changed || run > 0, i+max(run, 1)
		default:
			changed = s.syncChunk(p, i) || changed
			i++
		}
	}
	clear(eights[:])
	return changed
}

func (s *Store) syncChunk(p *page, index int) (changed bool) {
	c, first := &p.chunks[index], p.base+uint32(index)<<chunkBits
	drawn := (*[chunkSize]frame.Pose)(p.drawn[first&slotMask:])
	looks := (*[chunkSize]frame.Look)(p.look[first&slotMask:])
	before := looks
	if c.before != nil {
		before = c.before
	}
	var moved, restyled, harmless uint64
	var radius float32
	if c.owner.isScannedCrowd() && c.owner.needsDamage() {
		harmless, radius = ^c.owner.mayDamage(math.MaxUint64, drawn, c.live), c.owner.index.radius
	}
	for i := range uint32(chunkSize) {
		newPose, newLook := !samePose(&c.live[i], &drawn[i]), before != looks && !sameLook(&before[i], &looks[i])
		if newPose || newLook {
			from, to := s.syncRecord(first+i, &drawn[i], &before[i], &c.live[i], &looks[i], newLook)
			if from != nil && (harmless>>i&1 == 0 || from != c.owner || to != c.owner || to.index.radius != radius) {
				// Both use the parent's old transform. If that changed too, the parent's damage covers the rest.
				if from.needsDamage() {
					from.damageRecord(first+i, &drawn[i], &before[i])
				}
				if to.needsDamage() {
					to.damageRecord(first+i, &c.live[i], &looks[i])
				}
			}
			drawn[i] = c.live[i]
		}
		if newPose {
			moved |= 1 << i
		}
		if newLook {
			restyled |= 1 << i
		}
	}
	s.Changes += bits.OnesCount64(moved | restyled)
	s.poses.markBlock(first, moved)
	s.looks.markBlock(first, restyled)
	if restyled != 0 {
		p.hasZ[index] = anyZ(looks)
		if !c.observed {
			c.owner = s.ownerOf(looks)
		}
	}
	if c.before != nil && c.before != &s.blank {
		s.snapshots = append(s.snapshots, c.before)
	}
	c.before = nil
	return moved|restyled != 0
}

func anyZ(looks *[chunkSize]frame.Look) bool {
	for i := range looks {
		if looks[i].Z != 0 {
			return true
		}
	}
	return false
}

func (s *Store) ownerOf(looks *[chunkSize]frame.Look) *Container {
	var id uint32
	for i := range looks {
		switch look := &looks[i]; {
		case look.Bits&frame.Group != 0 || id != 0 && look.Parent != 0 && look.Parent != id:
			return nil
		case look.Parent != 0:
			id = look.Parent
		}
	}
	if id == 0 {
		return nil
	}
	return s.containers[id]
}

// syncRecord follows a record's change, apart from its damage. It returns the record's old and new
// container, or nil for a group, which is damaged as a whole.
func (s *Store) syncRecord(address uint32, was *frame.Pose, wasLook *frame.Look, pose *frame.Pose, look *frame.Look, newLook bool) (from, to *Container) {
	from, to = s.containers[wasLook.Parent], s.containers[look.Parent]
	if from != to {
		from.childLeft(address)
		if s.materials != nil {
			s.materials.adopted(address)
		}
	}
	if look.Bits&frame.Group != 0 {
		s.containers[look.Bits.Index()].invalidate()
		from.restyled = from.restyled || newLook
		return nil, nil
	}
	id := look.Bits.Index()
	if newLook {
		from.restyled = true
		s.retain(id)
		s.release(wasLook.Bits.Index())
		if to.index != nil && (from != to || !s.sameQuad(wasLook, look)) {
			to.growRadius(address, look)
		}
		if s.uses[id].waiting {
			to.noteWaiting()
		}
		if w := s.watchAt(address); w != nil { // a crowd is not measured
			to.content.features |= w.Kind
		}
	}
	if newLook || pose.Rotation != 0 && was.Rotation == 0 {
		to.content.features |= s.featuresOf(pose, look) | s.shaderFeatures(address)
		if pose.Rotation != 0 {
			s.wantTrim(id)
		}
	}
	to.childChanged(address)
	to.notify(address)
	return from, to
}

// sameQuad reports whether two looks differ only in images of one size, as an animation's frames often do.
func (s *Store) sameQuad(a, b *frame.Look) bool {
	entries := s.entries.records
	return a.Scale == b.Scale && a.Origin == b.Origin && (a.Bits^b.Bits)&^frame.IndexMask == 0 &&
		entries[a.Bits.Index()].Size == entries[b.Bits.Index()].Size
}

// invalidate notes that all of a group is drawn differently.
func (ct *Container) invalidate() {
	if !ct.invalid {
		ct.invalid = true
		ct.store.invalid = append(ct.store.invalid, ct)
	}
}

func (s *Store) syncContainers() {
	for _, ct := range s.invalid {
		ct.damageAll() // where it was
		ct.markStale()
	}
	for _, ct := range s.shrunk {
		ct.lostChild = false
	}
	s.syncReclassified()
	s.reviewContainers()
	for _, ct := range s.invalid {
		ct.outermost = !s.underInvalid(ct)
		if ct.outermost {
			s.inherit(ct)
		}
	}
	s.measureBelow(s.containers[0])
	for _, ct := range s.invalid {
		if ct.outermost {
			ct.damageAll() // where it is
		}
		ct.invalid = false
	}
	s.invalid, s.shrunk = emptied(s.invalid), emptied(s.shrunk)
}

// syncReclassified follows the records whose watch has changed, or the features of whose image.
func (s *Store) syncReclassified() {
	s.reclassifyUsers()
	for _, address := range s.reclassified {
		look := s.Look(address)
		switch ct := s.containers[look.Parent]; {
		case look.Bits&frame.Group != 0:
			s.containers[look.Bits.Index()].markContentStale()
		case ct.source != nil:
			ct.addSourceFeatures(s.uses[look.Bits.Index()].features)
		case ct.id != 0:
			ct.content.features |= s.summaryOf(address).features
			ct.growRadius(address, look)
			ct.childChanged(address)
		}
	}
	s.reclassified = s.reclassified[:0]
}

func (s *Store) underInvalid(ct *Container) bool {
	for ct.id != 0 {
		ct = s.containers[s.Look(ct.address).Parent]
		if ct.invalid {
			return true
		}
	}
	return false
}

// inherit combines a group's record with its parent's container, and so on downwards.
func (s *Store) inherit(ct *Container) {
	pose, look := s.drawn(ct.address), s.Look(ct.address)
	parent := s.containers[look.Parent]
	if parent.id != 0 {
		ct.tree = parent.tree
	}
	ct.world = parent.world.Times(localMatrix(pose, look))
	ct.tint = pose.Tint.Times(parent.tint)
	if parent.id == 0 {
		ct.tint = ct.tree.Tint(ct.tint)
	}
	ct.shown = parent.shown && look.Bits&frame.Hidden == 0 && !ct.tree.Hidden() && ct.tint < frame.Transparent
	ct.blend = look.Bits.Blend()
	if ct.blend == frame.Normal || parent.blend == frame.Stencil {
		ct.blend = parent.blend
	}
	ct.clip = parent.clip
	if ct.ownClip != frame.Everywhere {
		ct.clip = ct.world.Bounds(ct.ownClip).Intersect(parent.clip)
	}
	ct.under = parent.under
	if ct.effect != nil {
		s.effects.inherit(ct)
	}
	info := ct.tree.projection | uint32(ct.blend)<<frame.InfoBlendShift
	if ct.meshFeatures != 0 {
		info |= frame.InfoMesh
	}
	*s.containerTable.edit(ct.id) = frame.Container{Matrix: ct.world, Tint: ct.tint, Info: info, Clip: ct.clip}
	if s.materials != nil {
		s.materials.inherit(ct, parent)
	}
	ct.notifyAll()
	for _, inner := range ct.groups {
		s.inherit(inner)
	}
}

package scene

import (
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// fewChildren is the most children that are measured and culled one by one, always.
const fewChildren = 64

// Sync compares the live records with the drawn ones, damages what differs, and
// reports whether anything did. A value that was set and set back is no change.
func (s *Store) Sync() (changed bool) {
	for _, p := range s.pages {
		changed = s.syncPage(p) || changed
	}
	changed = changed || s.changesBesideRecords() > 0
	s.alphaEdits = 0
	s.syncContainers()
	s.freeRemoved()
	s.dropUnused()
	s.DamageRepainted()
	return changed
}

// Touched reports whether Sync may find something.
func (s *Store) Touched() bool {
	for _, p := range s.pages {
		if p.touched != [pageChunks]bool{} {
			return true
		}
	}
	return s.changesBesideRecords() > 0 || len(s.repainted) > 0
}

// changesBesideRecords counts the waiting changes that comparing records would not find.
func (s *Store) changesBesideRecords() int { return s.alphaEdits + len(s.invalid) + len(s.patches) }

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
		case c.before == nil && c.owner != nil && c.owner.tree.fullyDamaged() && !c.owner.hasGrid():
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
	var moved, restyled bool
	for i := range uint32(chunkSize) {
		newPose, newLook := !samePose(&c.live[i], &drawn[i]), before != looks && !sameLook(&before[i], &looks[i])
		if newPose || newLook {
			s.syncRecord(first+i, &drawn[i], &before[i], &c.live[i], &looks[i], newLook)
			drawn[i] = c.live[i]
			moved, restyled = moved || newPose, restyled || newLook
		}
	}
	if moved {
		s.poses.mark(first)
	}
	if restyled {
		s.looks.mark(first)
		c.owner = s.ownerOf(looks)
	}
	if c.before != nil && c.before != &s.blank {
		s.snapshots = append(s.snapshots, c.before)
	}
	c.before = nil
	return moved || restyled
}

// syncCrowd is the fast path for when the whole screen is repainted anyway, so that finding one
// difference in a chunk is enough. It copies the run of changed chunks at once, and returns its length.
func (s *Store) syncCrowd(p *page, first int) (run int) {
	owner, live := p.chunks[first].owner, p.chunks[first].live
	drawn := p.drawn[first*chunkSize:]
	for ; first+run < pageChunks; run++ {
		c := &p.chunks[first+run]
		adjacent := uintptr(unsafe.Pointer(c.live)) == uintptr(unsafe.Pointer(live))+uintptr(run)*unsafe.Sizeof(*live)
		if !p.touched[first+run] || c.owner != owner || c.before != nil || !adjacent {
			break
		}
		i, was := 0, (*[chunkSize]frame.Pose)(drawn[run*chunkSize:])
		for i < chunkSize && samePose(&c.live[i], &was[i]) {
			i++
		}
		if i == chunkSize {
			break
		}
		s.poses.mark(p.base + uint32(first+run)<<chunkBits)
	}
	if run > 0 {
		copy(drawn, unsafe.Slice(&live[0], run*chunkSize))
		owner.allMoved()
	}
	return run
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

// syncRecord damages both where a record was and where it is. It uses the parent's
// old transform for both; if that changed too, the parent's damage covers the rest.
func (s *Store) syncRecord(address uint32, was *frame.Pose, wasLook *frame.Look, pose *frame.Pose, look *frame.Look, newLook bool) {
	from, to := s.containers[wasLook.Parent], s.containers[look.Parent]
	if look.Bits&frame.Group != 0 {
		s.containers[look.Bits.Index()].invalidate()
	} else if to.id != 0 {
		if newLook {
			s.retain(look.Bits.Index())
			s.release(wasLook.Bits.Index())
			to.growRadius(s.radiusOf(look))
		}
		if newLook || pose.Rotation != 0 && to.features&HasRotation == 0 {
			to.noteFeatures(pose, look)
		}
		from.damageRecord(was, wasLook)
		to.damageRecord(pose, look)
	}
	to.childMoved(address)
	if from != to {
		from.markBoundsDirty()
	}
}

func (ct *Container) damageRecord(pose *frame.Pose, look *frame.Look) {
	if ct.id != 0 && ct.shown && pose.Tint < frame.Transparent && !ct.tree.fullyDamaged() {
		ct.damage(ct.store.boundsOf(pose, look))
	}
}

// invalidate notes that all of a group is drawn differently.
func (ct *Container) invalidate() {
	if !ct.invalid {
		ct.invalid = true
		ct.store.invalid = append(ct.store.invalid, ct)
	}
}

func (ct *Container) damageAll() {
	switch {
	case !ct.shown || ct.tree.fullyDamaged():
	case ct.parent.id == 0:
		ct.tree.damage(ct.outerBounds)
	default:
		ct.parent.damage(ct.outerBounds)
	}
}

// markBoundsDirty notes that the content of ct, and so of its ancestors, must be measured again.
func (ct *Container) markBoundsDirty() {
	if ct.boundsDirty || ct.id == 0 {
		return
	}
	s := ct.store
	ct.boundsDirty = true
	s.boundsDirty = append(s.boundsDirty, ct)
	if ct.tree != nil {
		ct.tree.UnchangedFrames = 0
	}
	s.containers[s.Look(ct.address).Parent].childMoved(ct.address)
}

func (s *Store) syncContainers() {
	for _, ct := range s.invalid {
		ct.damageAll() // where it was
	}
	for _, ct := range s.invalid {
		if !s.underInvalid(ct) {
			s.inherit(ct)
		}
	}
	for _, ct := range s.boundsDirty {
		s.measure(ct)
	}
	for _, ct := range s.invalid {
		s.measure(ct)
	}
	s.invalid, s.boundsDirty = emptied(s.invalid), emptied(s.boundsDirty)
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
	ct.parent = parent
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
	if ct.blend == frame.Normal {
		ct.blend = parent.blend
	}
	features := ct.features
	ct.clip = parent.clip
	if ct.ownClip != frame.Everywhere {
		ct.clip = ct.world.Bounds(ct.ownClip).Intersect(parent.clip)
		features |= frame.HasClip
	}
	if ct.blend != frame.Normal {
		features |= HasBlend
	}
	if ct.world.Rotated() {
		features |= HasRotation
	}
	ct.tree.features |= features
	ct.tree.UnchangedFrames = 0
	*s.containerTable.edit(ct.id) = frame.Container{Matrix: ct.world, Tint: ct.tint, Info: ct.tree.projection | uint32(ct.blend)<<frame.InfoBlendShift, Clip: ct.clip}
	if ct.groups > 0 {
		for _, child := range ct.children {
			if bits := s.Look(child).Bits; bits&frame.Group != 0 {
				s.inherit(s.containers[bits.Index()])
			}
		}
	}
}

// measure brings a container's bounds up to date, and damages where an invalidated container is now.
func (s *Store) measure(ct *Container) {
	if !ct.boundsDirty && !ct.invalid {
		return
	}
	if ct.source == nil && (ct.boundsDirty || ct.unmeasured) {
		// Many children are measured only when the group as a whole changes.
		ct.unmeasured = len(ct.children) > fewChildren && (!ct.invalid || ct.tree.fullyDamaged())
		ct.content = frame.Everywhere
		if !ct.unmeasured {
			ct.content = s.measureChildren(ct)
		}
	}
	pose := s.drawn(ct.address)
	matrix := localMatrix(pose, s.Look(ct.address))
	ct.outerBounds = matrix.Bounds(ct.content)
	if ct.parent.index != nil {
		ct.parent.growRadius(radius(ct.outerBounds, pose.Pos))
	}
	if ct.invalid {
		ct.damageAll()
	}
	ct.boundsDirty, ct.invalid = false, false
}

func (s *Store) measureChildren(ct *Container) geom.Rect {
	all, isRoot := noBounds, ct == ct.tree.root
	if isRoot {
		ct.tree.childBounds = ct.tree.childBounds[:0]
	}
	for _, child := range ct.children {
		look := s.Look(child)
		if look.Bits&frame.Group != 0 {
			s.measure(s.containers[look.Bits.Index()])
		}
		bounds := s.boundsOf(s.drawn(child), look)
		all = enclose(all, bounds)
		if isRoot && len(ct.tree.childBounds) <= fewChildren {
			ct.tree.childBounds = append(ct.tree.childBounds, bounds)
		}
	}
	return all
}

// enclose is Union for rectangles that may be noBounds.
func enclose(all, r geom.Rect) geom.Rect {
	if !touches(r, r) {
		return all
	}
	if !(all.Min.X <= r.Min.X) {
		all.Min.X = r.Min.X
	}
	if !(all.Min.Y <= r.Min.Y) {
		all.Min.Y = r.Min.Y
	}
	if !(all.Max.X >= r.Max.X) {
		all.Max.X = r.Max.X
	}
	if !(all.Max.Y >= r.Max.Y) {
		all.Max.Y = r.Max.Y
	}
	return all
}

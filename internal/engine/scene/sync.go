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
	changed = changed || s.stirs > 0 || len(s.reshaped) > 0
	s.stirs = 0
	s.syncSpaces()
	s.bury()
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
	return s.stirs > 0 || len(s.reshaped) > 0 || len(s.repainted) > 0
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
		case c.before == nil && c.owner != nil && c.owner.layer.saturated() && !c.owner.mostlyStill():
			run := s.syncBusy(p, i)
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

// syncBusy is the path of a crowd: the whole screen is repainted anyway, so one difference
// settles a chunk. It returns how many in a row have changed, and copies them at once, unread.
func (s *Store) syncBusy(p *page, first int) (run int) {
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

func (s *Store) ownerOf(looks *[chunkSize]frame.Look) *Space {
	var id uint32
	for i := range looks {
		switch look := &looks[i]; {
		case look.Bits&frame.Group != 0 || id != 0 && look.Space != 0 && look.Space != id:
			return nil
		case look.Space != 0:
			id = look.Space
		}
	}
	if id == 0 {
		return nil
	}
	return s.spaces[id]
}

// syncRecord damages both where a record was and where it is. It uses the parent's
// old transform for both; if that changed too, the parent's damage covers the rest.
func (s *Store) syncRecord(address uint32, was *frame.Pose, wasLook *frame.Look, pose *frame.Pose, look *frame.Look, newLook bool) {
	from, to := s.spaces[wasLook.Space], s.spaces[look.Space]
	if look.Bits&frame.Group != 0 {
		s.spaces[look.Bits.Index()].reshape()
	} else if to.id != 0 {
		if newLook {
			s.retain(look.Bits.Index())
			s.release(wasLook.Bits.Index())
			to.include(s.reachOf(look))
		}
		if newLook || pose.Rotation != 0 && to.features&HasTurned == 0 {
			to.note(pose, look)
		}
		from.damageRecord(was, wasLook)
		to.damageRecord(pose, look)
	}
	to.childMoved(address)
	if from != to {
		from.markStale()
	}
}

func (sp *Space) damageRecord(pose *frame.Pose, look *frame.Look) {
	if sp.id != 0 && sp.shown && pose.Tint < frame.Transparent && !sp.layer.saturated() {
		sp.damage(sp.store.boundsOf(pose, look))
	}
}

// reshape notes that all of a group is drawn differently.
func (sp *Space) reshape() {
	if !sp.reshaped {
		sp.reshaped = true
		sp.store.reshaped = append(sp.store.reshaped, sp)
	}
}

func (sp *Space) damageAll() {
	switch {
	case !sp.shown || sp.layer.saturated():
	case sp.parent.id == 0:
		sp.layer.damage(sp.outer)
	default:
		sp.parent.damage(sp.outer)
	}
}

// markStale notes that the content of sp, and so of its ancestors, must be measured again.
func (sp *Space) markStale() {
	if sp.stale || sp.id == 0 {
		return
	}
	s := sp.store
	sp.stale = true
	s.stale = append(s.stale, sp)
	if sp.layer != nil {
		sp.layer.Still = 0
	}
	s.spaces[s.Look(sp.address).Space].childMoved(sp.address)
}

func (s *Store) syncSpaces() {
	for _, sp := range s.reshaped {
		sp.damageAll() // where it was
	}
	for _, sp := range s.reshaped {
		if !s.underReshaped(sp) {
			s.inherit(sp)
		}
	}
	for _, sp := range s.stale {
		s.measure(sp)
	}
	for _, sp := range s.reshaped {
		s.measure(sp)
	}
	s.reshaped, s.stale = emptied(s.reshaped), emptied(s.stale)
}

func (s *Store) underReshaped(sp *Space) bool {
	for sp.id != 0 {
		if sp = s.spaces[s.Look(sp.address).Space]; sp.reshaped {
			return true
		}
	}
	return false
}

// inherit combines a group's record with its parent's space, and so on downwards.
func (s *Store) inherit(sp *Space) {
	pose, look := s.drawn(sp.address), s.Look(sp.address)
	parent := s.spaces[look.Space]
	sp.parent = parent
	if parent.id != 0 {
		sp.layer = parent.layer
	}
	sp.world = parent.world.Times(localMatrix(pose, look))
	sp.tint = pose.Tint.Times(parent.tint)
	sp.shown = parent.shown && look.Bits&frame.Hidden == 0 && sp.tint < frame.Transparent
	if sp.blend = look.Bits.Blend(); sp.blend == frame.Normal {
		sp.blend = parent.blend
	}
	features := sp.features
	if sp.clip = parent.clip; sp.ownClip != frame.Everywhere {
		sp.clip = sp.world.Bounds(sp.ownClip).Intersect(parent.clip)
		features |= frame.HasClip
	}
	if sp.blend != frame.Normal {
		features |= HasBlend
	}
	if sp.world.Turned() {
		features |= HasTurned
	}
	sp.layer.features |= features
	sp.layer.Still = 0
	*s.spaceTable.edit(sp.id) = frame.Space{Matrix: sp.world, Tint: sp.tint, Info: sp.layer.lens | uint32(sp.blend)<<8, Clip: sp.clip}
	if sp.groups > 0 {
		for _, child := range sp.children {
			if bits := s.Look(child).Bits; bits&frame.Group != 0 {
				s.inherit(s.spaces[bits.Index()])
			}
		}
	}
}

// measure brings a space's bounds up to date, and damages where a reshaped one is now.
func (s *Store) measure(sp *Space) {
	if !sp.stale && !sp.reshaped {
		return
	}
	if sp.source == nil && (sp.stale || sp.unmeasured) {
		// Many children are measured only when the group as a whole changes.
		sp.unmeasured = len(sp.children) > fewChildren && (!sp.reshaped || sp.layer.saturated())
		if sp.content = frame.Everywhere; !sp.unmeasured {
			sp.content = s.measureChildren(sp)
		}
	}
	pose := s.drawn(sp.address)
	matrix := localMatrix(pose, s.Look(sp.address))
	sp.outer = matrix.Bounds(sp.content)
	if sp.parent.index != nil {
		sp.parent.include(reach(sp.outer, pose.Pos))
	}
	if sp.reshaped {
		sp.damageAll()
	}
	sp.stale, sp.reshaped = false, false
}

func (s *Store) measureChildren(sp *Space) geom.Rect {
	all, isRoot := nowhere, sp == sp.layer.root
	if isRoot {
		sp.layer.parts = sp.layer.parts[:0]
	}
	for _, child := range sp.children {
		look := s.Look(child)
		if look.Bits&frame.Group != 0 {
			s.measure(s.spaces[look.Bits.Index()])
		}
		bounds := s.boundsOf(s.drawn(child), look)
		if all = enclose(all, bounds); isRoot && len(sp.layer.parts) <= fewChildren {
			sp.layer.parts = append(sp.layer.parts, bounds)
		}
	}
	return all
}

// enclose is Union for bounds that may be nowhere.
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

package scene

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/vector"
)

// crowdFrames is how long after its last change a container still counts as a moving crowd.
const crowdFrames = 8

func (ct *Container) isCrowd() bool { return ct.store.frames < ct.crowdUntil }

// isScannedCrowd reports whether ct, which may be nil, is a crowd whose index has a radius and no hierarchy.
func (ct *Container) isScannedCrowd() bool {
	return ct != nil && ct.isCrowd() && ct.index != nil && ct.index.bvh == nil
}

// featureFrames is how often a crowd that keeps moving is checked for features that have gone.
const featureFrames = 64

// crowdFeatures returns all that the children may need until a look changes, whatever their poses become.
func (ct *Container) crowdFeatures() frame.Features {
	s, features := ct.store, HasRotation
	s.Visited += len(ct.children)
	for _, address := range ct.children {
		switch look := s.Look(address); {
		case look.Bits&frame.Hidden != 0:
		case look.Bits&frame.Group != 0:
			features |= s.containers[look.Bits.Index()].outer.features
		case s.watchAt(address) != nil:
			features |= s.featuresOf(s.drawn(address), look) | s.shaderFeatures(address) | HasAnimation
		default:
			features |= s.featuresOf(s.drawn(address), look) | s.shaderFeatures(address)
		}
	}
	return features
}

// syncCrowd is the fast path for chunks of one crowd in which only poses have changed. It copies
// a run of them at once, and returns its length.
func (s *Store) syncCrowd(p *page, first int) (run int) {
	owner, live := p.chunks[first].owner, p.chunks[first].live
	drawn, moved := p.drawn[first*chunkSize:], 0
	for ; first+run < pageChunks; run++ {
		c, address := &p.chunks[first+run], p.base+uint32(first+run)<<chunkBits
		adjacent := uintptr(unsafe.Pointer(c.live)) == uintptr(unsafe.Pointer(live))+uintptr(run)*unsafe.Sizeof(*live)
		if !p.touched[first+run] || c.owner != owner || c.before != nil || !adjacent {
			break
		}
		was, which := (*[chunkSize]frame.Pose)(drawn[run*chunkSize:]), uint64(math.MaxUint64)
		needsDamage := owner.needsDamage()
		if needsDamage || !manyMoved(c.live, was) {
			which = vector.Differing(c.live, was)
		}
		if which == 0 {
			break
		}
		if needsDamage {
			owner.damageMoved(address, which, was, c.live)
		}
		moved += bits.OnesCount64(which)
		s.poses.markBlock(address, which)
		owner.index.noteMoved(address, which, len(owner.children))
	}
	if run > 0 {
		copy(drawn, unsafe.Slice(&live[0], run*chunkSize))
		owner.crowdMoved(moved)
		s.Changes += moved
	}
	return run
}

// manyMoved reports whether two of the first few poses differ. It is then quicker to assume that all do.
func manyMoved(live, drawn *[chunkSize]frame.Pose) bool {
	moved := 0
	for i := 0; i < 8 && moved < 2; i++ {
		if !samePose(&live[i], &drawn[i]) {
			moved++
		}
	}
	return moved == 2
}

// mayDamage returns those of some records of a chunk that their positions alone do not rule out. Most
// are far from every view, or deep inside what is damaged already.
func (ct *Container) mayDamage(which uint64, was, now *vector.Chunk) uint64 {
	near, covered := ct.undamagedArea()
	matters := func(poses *vector.Chunk) uint64 {
		which := which & vector.Within(poses, near)
		if which != 0 && !covered.Empty() {
			which &^= vector.Within(poses, covered)
		}
		return which
	}
	return matters(was) | matters(now)
}

// damageMoved damages some records of a chunk.
func (ct *Container) damageMoved(first uint32, which uint64, was, now *vector.Chunk) {
	s := ct.store
	for which = ct.mayDamage(which, was, now); which != 0; which &= which - 1 {
		i := bits.TrailingZeros64(which) % chunkSize
		address := first + uint32(i)
		ct.damageRecord(address, &was[i], s.Look(address))
		ct.damageRecord(address, &now[i], s.Look(address))
	}
}

// undamagedArea returns the positions from which a child may reach a view, and some from which it cannot add damage.
func (ct *Container) undamagedArea() (near, covered geom.Rect) {
	radius, watchers := ct.index.radius, ct.tree.Watchers
	if !(radius < frame.Far) {
		return frame.Everywhere, geom.Rect{}
	}
	near = noBounds
	for i := range watchers {
		q := queryFor(watchers[i].Projection, watchers[i].Box)
		near = enclose(near, q.areaIn(ct))
	}
	if len(watchers) == 1 && ct.under == nil && watchers[0].Spread.Pixels == 0 && ct.tree.UnchangedFrames == 0 && !ct.world.Rotated() && !watchers[0].Projection.Rotated() {
		box := watchers[0].Damage.Largest().Grow(-4) // by a record's bleed, and the margin that Area adds
		if !box.Empty() {
			covered = ct.local(watchers[0].Projection.Area(box), 0).Grow(-radius)
		}
	}
	return near.Grow(radius), covered
}

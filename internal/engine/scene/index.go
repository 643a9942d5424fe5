package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// fewChildren is the most children for which an index could save nothing.
const fewChildren = 2 * leafSize

// What a hierarchy costs, in tests of one position.
const (
	buildCost = 4 // for each child
	// fewUpdates changes in a frame take no noticeable time, so they count only the records that they visit.
	fewUpdates  = 256
	fewCost     = leafSize
	furtherCost = 200
	// mostDebt, for each child, is how long a crowd must rest before it gets a hierarchy again.
	mostDebt = 24
)

// index is what a container keeps in order to find its visible children quickly.
//
// A hierarchy makes still children free, but moving ones expensive; scanning costs the same for all.
// So the index keeps an account of what scanning costs beyond a hierarchy's upkeep. It builds one
// once that would have paid for it, and drops it when the account is used up.
type index struct {
	bvh     *bvh
	spare   *bvh     // the last one, as a few movers among many patches may get and lose one in each frame
	changed []uint32 // children that the hierarchy has yet to follow
	updates int      // children that have changed since the last Sync
	credit  int64
	charged int // the frame whose scan was last credited

	// radius is the farthest that a child extends from its position, however it is rotated.
	radius float32
	listed uint64 // the version of the children's list
	placed uint64 // the version of a list whose images all have room in the atlas

	// The last answer for a whole view. It holds, apart from the moved children, until the view leaves area.
	area    geom.Rect
	view    []uint32
	version uint64 // zero once it must be made anew
	moved   []uint32
}

func (ct *Container) ensureIndex() *index {
	if ct.index == nil {
		ct.index = &index{listed: ct.store.newVersion(), charged: -1}
		ct.measureRadius()
	}
	return ct.index
}

func (ct *Container) hierarchy() *bvh {
	if ct.index == nil {
		return nil
	}
	return ct.index.bvh
}

// chargeScan credits what scanning all children once in this frame costs, whether or not it is done.
func (ct *Container) chargeScan() {
	s, x := ct.store, ct.index
	if x.charged != s.frames {
		x.charged = s.frames
		ct.charge(len(ct.children))
	}
}

func (ct *Container) charge(tests int) {
	ct.index.credit += int64(tests)
	if ct.index.bvh == nil && ct.paysForBVH() {
		ct.reviewLater()
	}
}

func (ct *Container) paysForBVH() bool {
	return len(ct.children) > fewChildren && ct.index.credit >= buildCost*int64(len(ct.children))
}

// settleIndex builds the hierarchy if that pays, or brings it up to date.
func (ct *Container) settleIndex() {
	x, n := ct.index, int64(len(ct.children))
	x.credit -= x.upkeep()
	switch {
	case x.bvh != nil && (len(ct.children) <= fewChildren || x.credit < 0):
		ct.dropBVH()
	case x.bvh != nil:
		for _, address := range x.changed {
			x.bvh.update(address)
		}
		x.bvh.refit(rootNode)
	case ct.paysForBVH():
		x.bvh = ct.store.newBVH(ct.children, x.spare)
	}
	x.changed, x.updates, x.credit = x.changed[:0], 0, min(max(x.credit, -mostDebt*n), buildCost*n)
}

// upkeep returns what following the changes since the last Sync costs a hierarchy.
func (x *index) upkeep() int64 {
	return fewCost*int64(x.updates) + furtherCost*int64(max(x.updates-fewUpdates, 0))
}

func (ct *Container) dropBVH() {
	x := ct.index
	ct.store.found = x.bvh.dissolve(ct.store.found[:0], rootNode)
	x.bvh, x.spare, x.changed = nil, x.bvh, x.changed[:0]
	ct.measureRadius()
}

// childrenChanged notes that children came, went or changed their order.
func (ct *Container) childrenChanged() {
	if x := ct.index; x != nil {
		x.listed, x.version = ct.store.newVersion(), 0
	}
}

// childChanged notes that a child's summary may differ.
func (ct *Container) childChanged(address uint32) {
	if x := ct.index; x != nil {
		x.updates++
		x.noteMoved(address, 1, len(ct.children))
		if x.bvh != nil {
			x.changed = append(x.changed, address)
			if x.upkeep() > x.credit+int64(len(ct.children)) { // more than this Sync can earn
				ct.dropBVH()
			}
		}
	}
	ct.markContentStale()
}

// childLeft notes that a record has moved to another container.
func (ct *Container) childLeft(address uint32) {
	if t := ct.hierarchy(); t != nil {
		t.remove(address)
	}
	ct.childrenChanged()
	ct.markContentStale()
}

// crowdMoved notes that so many children have new poses, which nobody has looked at.
func (ct *Container) crowdMoved(children int) {
	if x := ct.index; x != nil {
		x.updates += children
	}
	ct.content.features |= HasRotation
	ct.markContentStale()
}

func (ct *Container) measureRadius() {
	s := ct.store
	ct.index.radius = 0
	for _, address := range ct.children {
		look, drawn := s.Look(address), s.drawnLook(address)
		ct.growRadius(address, look)
		if drawn != look { // a Sync is due, or under way
			ct.growRadius(address, drawn)
		}
	}
}

// growRadius makes the radius hold for a child.
func (ct *Container) growRadius(address uint32, look *frame.Look) {
	if x := ct.index; x != nil && x.bvh == nil {
		if radius := ct.store.radiusOf(address, look); radius > x.radius {
			x.radius = radius
		}
	}
}

func (s *Store) radiusOf(address uint32, look *frame.Look) float32 {
	switch {
	case look.Bits&frame.Group != 0:
		// A group is measured again whenever it turns, so the farthest side will do.
		r := s.containers[look.Bits.Index()].outer.bounds.Add(s.drawn(address).Pos.Scale(-1))
		r = enclose(r, geom.Rect{Min: r.Max.Scale(-1), Max: r.Min.Scale(-1)})
		if r.Max.X > r.Max.Y {
			return r.Max.X
		}
		return r.Max.Y
	case look.Bits&frame.Moving != 0:
		return frame.Far
	}
	quad := s.quadOf(look)
	if w := s.watchAt(address); w != nil {
		quad = enclose(quad, w.quad(look))
	}
	quad = s.withMargin(quad, address, look)
	return radius(geom.Rect{Min: quad.Min.Mul(look.Scale), Max: quad.Max.Mul(look.Scale)}, geom.Vec{})
}

// radius returns the distance from a point to the farthest corner of r.
func radius(r geom.Rect, from geom.Vec) float32 {
	x := math.Abs(float64(r.Min.X+r.Max.X)/2-float64(from.X)) + math.Abs(float64(r.Max.X-r.Min.X))/2
	y := math.Abs(float64(r.Min.Y+r.Max.Y)/2-float64(from.Y)) + math.Abs(float64(r.Max.Y-r.Min.Y))/2
	return float32(math.Sqrt(x*x + y*y))
}

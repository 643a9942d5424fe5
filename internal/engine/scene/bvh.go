package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

const (
	leafSize = 8
	// rootNode is the index of a hierarchy's root. Index 0 means no node.
	rootNode = 1
)

// bvh is a bounding volume hierarchy over a container's children. It finds those near a patch, and
// keeps their summary up to date, without visiting the others. It holds no child that shows nothing.
type bvh struct {
	store *Store
	nodes []node
	free  []uint32
}

// node is a leaf if it has no left child.
type node struct {
	summary
	parent, left, right uint32
	count               uint32 // of the records below it
	stale               bool   // the summary waits for refit

	members [leafSize]uint32
	home    geom.Rect // a member that leaves it looks for a nearer leaf
}

// item is a record that waits for its leaf.
type item struct {
	center  [2]float32
	address uint32
}

// newBVH builds a hierarchy, in the memory of a dissolved one if that is not nil.
func (s *Store) newBVH(children []uint32, t *bvh) *bvh {
	if t == nil {
		t = &bvh{store: s}
	}
	t.nodes, t.free = reserve(t.nodes[:0], len(children)*3/leafSize+4)[:rootNode+1], t.free[:0]
	t.build(rootNode, s.itemsOf(children))
	return t
}

// itemsOf returns those of the records that show something, in a buffer that the next call reuses.
func (s *Store) itemsOf(records []uint32) []item {
	s.Visited += len(records)
	s.items = reserve(s.items[:0], len(records))
	for _, address := range records {
		if own := s.summaryOf(address); !own.empty() {
			center := own.bounds.Center()
			if !frame.Everywhere.Contains(center) {
				center = geom.Vec{}
			}
			s.items = append(s.items, item{[2]float32{center.X, center.Y}, address})
		}
	}
	return s.items
}

func (t *bvh) newNode(parent uint32) uint32 {
	if len(t.free) == 0 {
		t.nodes = append(reserve(t.nodes, 1), node{parent: parent})
		return uint32(len(t.nodes) - 1)
	}
	at := pop(&t.free)
	t.nodes[at].parent = parent
	return at
}

// build makes a node the root of a balanced hierarchy over items.
func (t *bvh) build(at uint32, items []item) {
	t.nodes[at] = node{parent: t.nodes[at].parent, count: uint32(len(items))}
	if len(items) <= leafSize {
		for i, it := range items {
			t.nodes[at].members[i] = it.address
			*t.store.leafOf(it.address) = at
		}
	} else {
		middle, left, right := split(items), t.newNode(at), t.newNode(at)
		t.nodes[at].left, t.nodes[at].right = left, right
		t.build(left, items[:middle])
		t.build(right, items[middle:])
	}
	t.summarize(at)
	t.nodes[at].home = t.nodes[at].bounds
}

// split orders items around a line across their longer side, and returns an index in their middle third.
func split(items []item) int {
	for from, to := 0, len(items); ; {
		middle := from + partition(items[from:to], (to-from)/16+1)
		if middle == from || middle == to {
			middle = from + partition(items[from:to], 1)
		}
		switch {
		case middle == from || middle == to: // they all lie at one point
			return len(items) / 2
		case middle < len(items)/3:
			from = middle
		case middle > len(items)-len(items)/3:
			to = middle
		default:
			return middle
		}
	}
}

// partition moves the items before the mean of a sample to the front, and returns how many those are.
func partition(items []item, stride int) (before int) {
	origin := items[0].center
	var sum, squares [2]float64
	n := 0.0
	for i := 0; i < len(items); i, n = i+stride, n+1 {
		x, y := float64(items[i].center[0]-origin[0]), float64(items[i].center[1]-origin[1])
		sum[0], sum[1], squares[0], squares[1] = sum[0]+x, sum[1]+y, squares[0]+x*x, squares[1]+y*y
	}
	axis := 0
	if squares[1]-sum[1]*sum[1]/n > squares[0]-sum[0]*sum[0]/n {
		axis = 1
	}
	mean := origin[axis] + float32(sum[axis]/n)
	for i := range items {
		if items[i].center[axis] < mean {
			items[i], items[before] = items[before], items[i]
			before++
		}
	}
	return before
}

func (t *bvh) summarize(at uint32) {
	n := &t.nodes[at]
	n.summary, n.stale = nothing, false
	if n.left != 0 {
		n.add(&t.nodes[n.left].summary)
		n.add(&t.nodes[n.right].summary)
		return
	}
	t.store.Visited += int(n.count)
	for _, address := range n.members[:n.count] {
		own := t.store.summaryOf(address)
		n.add(&own)
	}
}

// refit brings the summaries at and below a node up to date.
func (t *bvh) refit(at uint32) {
	if n := &t.nodes[at]; n.stale {
		if n.left != 0 {
			t.refit(n.left)
			t.refit(n.right)
		}
		t.summarize(at)
	}
}

// update follows a child that has changed, or is new. Call refit afterwards.
func (t *bvh) update(address uint32) {
	own := t.store.summaryOf(address)
	if at := *t.store.leafOf(address); at != 0 && touches(own.bounds, t.nodes[at].home) {
		for ; at != 0 && !t.nodes[at].stale; at = t.nodes[at].parent {
			t.nodes[at].stale = true
		}
		return
	}
	t.remove(address)
	if !own.empty() {
		t.insert(address, own.bounds)
	}
}

func (t *bvh) remove(address uint32) {
	leaf := t.store.leafOf(address)
	at := *leaf
	if at == 0 {
		return
	}
	*leaf = 0
	n := &t.nodes[at]
	n.members[slices.Index(n.members[:n.count], address)] = n.members[n.count-1]
	for up := at; up != 0; up = t.nodes[up].parent {
		t.nodes[up].count--
		t.nodes[up].stale = true
	}
	if n.count == 0 && at != rootNode {
		parent := &t.nodes[n.parent]
		sibling := parent.left + parent.right - at
		t.move(sibling, n.parent)
		t.free = append(t.free, at, sibling)
	}
}

// move copies a node over another, which keeps its parent.
func (t *bvh) move(from, to uint32) {
	n := &t.nodes[to]
	parent := n.parent
	*n = t.nodes[from]
	n.parent = parent
	if n.left != 0 {
		t.nodes[n.left].parent, t.nodes[n.right].parent = to, to
		return
	}
	for _, address := range n.members[:n.count] {
		*t.store.leafOf(address) = to
	}
}

// insert adds a record to the nearest leaf. It then rebuilds the highest node that has become
// lopsided, if any, which bounds the depth at a small amortized cost.
func (t *bvh) insert(address uint32, bounds geom.Rect) {
	at, lopsided := uint32(rootNode), uint32(0)
	for t.nodes[at].left != 0 {
		n := &t.nodes[at]
		n.count, n.stale, n.bounds = n.count+1, true, enclose(n.bounds, bounds)
		next := t.nearer(n.left, n.right, bounds)
		if lopsided == 0 && t.nodes[next].count > n.count-n.count/4+leafSize/2 {
			lopsided = at
		}
		at = next
	}
	n := &t.nodes[at]
	grown := enclose(n.bounds, bounds)
	if n.count == leafSize || n.count > 0 && girth(grown) > 2*(girth(n.bounds)+girth(bounds)) {
		at = t.branch(at, grown)
		n, grown = &t.nodes[at], bounds
	}
	n.members[n.count] = address
	n.count, n.stale, n.bounds, n.home = n.count+1, true, grown, grown
	*t.store.leafOf(address) = at
	if lopsided != 0 {
		t.rebuild(lopsided)
	}
}

func (t *bvh) rebuild(at uint32) {
	s := t.store
	s.found = t.dissolve(s.found[:0], at)
	items := s.itemsOf(s.found)
	for up := t.nodes[at].parent; up != 0; up = t.nodes[up].parent {
		t.nodes[up].count -= uint32(len(s.found) - len(items))
	}
	t.build(at, items)
}

// branch makes room for one more record beside a leaf, and returns the new, empty leaf.
func (t *bvh) branch(at uint32, bounds geom.Rect) uint32 {
	left, right := t.newNode(at), t.newNode(at)
	t.move(at, left)
	t.nodes[right] = node{parent: at, summary: nothing}
	n := &t.nodes[at]
	n.left, n.right, n.count, n.stale, n.bounds = left, right, n.count+1, true, bounds
	return right
}

// nearer returns the node that grows less by taking in bounds or, in a tie, the one with fewer records.
func (t *bvh) nearer(left, right uint32, bounds geom.Rect) uint32 {
	a, b := &t.nodes[left], &t.nodes[right]
	growthA, growthB := girth(enclose(a.bounds, bounds))-girth(a.bounds), girth(enclose(b.bounds, bounds))-girth(b.bounds)
	if growthB < growthA || growthB == growthA && b.count < a.count {
		return right
	}
	return left
}

func girth(r geom.Rect) float32 { return r.Max.X - r.Min.X + r.Max.Y - r.Min.Y }

// dissolve takes out the records below a node and appends them, and frees the nodes between.
func (t *bvh) dissolve(out []uint32, at uint32) []uint32 {
	n := &t.nodes[at]
	if n.left != 0 {
		t.free = append(t.free, n.left, n.right)
		return t.dissolve(t.dissolve(out, n.left), n.right)
	}
	for _, address := range n.members[:n.count] {
		*t.store.leafOf(address) = 0
	}
	return append(out, n.members[:n.count]...)
}

// find appends the records at and below a node that match, in no order.
func (t *bvh) find(out []uint32, at uint32, area geom.Rect, features frame.Features) []uint32 {
	n := &t.nodes[at]
	switch {
	case !n.matches(area, features):
		return out
	case n.left != 0:
		return t.find(t.find(out, n.left, area, features), n.right, area, features)
	case features == 0 && n.bounds.In(area):
		t.store.Visited += int(n.count)
		return append(out, n.members[:n.count]...)
	}
	return t.store.scan(out, n.members[:n.count], area, frame.Far, features)
}

// leafOf returns where the index of a record's leaf is kept.
func (s *Store) leafOf(address uint32) *uint32 {
	p := s.page(address)
	if p.leaf == nil {
		p.leaf = new([pageSize]uint32)
	}
	return &p.leaf[address&slotMask]
}

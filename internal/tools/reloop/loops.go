//go:build !js

package reloop

import (
	"slices"
)

// node is a basic block, a loop, or the whole function. The last two hold nodes in an order in which
// every jump goes forward, except those to the first node of a loop.
type node struct {
	block  int // itself, or the block that it starts with
	parent *node
	nodes  []*node
	// entries are the blocks, other than the first, at which it is entered from outside. PC_B then says which.
	entries []int
	// labeled is true if a branch leads to its start.
	labeled bool
}

// nest finds a function's loops.
type nest struct {
	*function
	root *node
	leaf []*node // by block; nil for one that nothing leads to

	// For Tarjan's algorithm, by block:
	within     []*node
	index, low []int
	component  []int
	stack      []int
	visits     int
}

func newNest(f *function) *nest {
	count := len(f.blocks)
	n := &nest{function: f, root: &node{}, leaf: make([]*node, count), within: make([]*node, count),
		index: make([]int, count), low: make([]int, count), component: make([]int, count)}
	n.fill(n.root, n.reachable())
	for i, leaf := range n.leaf {
		if leaf == nil {
			continue
		}
		if f.blocks[i].resumed {
			n.enter(nil, i)
		}
		for next := range f.blocks[i].successors {
			n.enter(leaf, next)
		}
	}
	return n
}

func (n *nest) reachable() (blocks []int) {
	seen := make([]bool, len(n.blocks))
	for i := range n.blocks {
		if seen[i] = n.blocks[i].resumed; seen[i] {
			blocks = append(blocks, i)
		}
	}
	for i := 0; i < len(blocks); i++ {
		for next := range n.blocks[blocks[i]].successors {
			if !seen[next] {
				seen[next], blocks = true, append(blocks, next)
			}
		}
	}
	slices.Sort(blocks)
	return blocks
}

// enter notes a way to a block from a leaf, or from the function's caller, in each loop that it enters sideways.
func (n *nest) enter(from *node, block int) {
	for outer := n.leaf[block].parent; outer != nil && !outer.holds(from); outer = outer.parent {
		if block != outer.block {
			outer.entries = append(outer.entries, block)
		}
	}
}

func (outer *node) holds(inner *node) bool { return outer.nodeWith(inner) != nil }

// nodeWith returns the one of outer's own nodes that is or holds inner, or nil.
func (outer *node) nodeWith(inner *node) *node {
	for inner != nil && inner.parent != outer {
		inner = inner.parent
	}
	return inner
}

// fill divides some blocks, in ascending order, into the nodes of outer.
func (n *nest) fill(outer *node, blocks []int) {
	for _, b := range blocks {
		n.within[b], n.index[b], n.component[b] = outer, 0, nowhere
	}
	for _, b := range blocks {
		if n.index[b] == 0 {
			n.findComponents(outer, b)
		}
	}
	// A component is named by its lowest block.
	members, waitsFor, header := map[int][]int{}, map[int]int{}, map[int]int{}
	for _, b := range blocks {
		members[n.component[b]] = append(members[n.component[b]], b)
		for next := range n.blocks[b].successors {
			if c := n.component[next]; n.leadsOn(outer, next) && c != n.component[b] {
				waitsFor[c]++
				header[c] = next
			}
		}
	}
	// The order stays as near to the compiler's as it can, since that puts unlikely code last.
	var ready []int
	for _, b := range blocks {
		if n.component[b] == b && waitsFor[b] == 0 && b != outer.block {
			ready = append(ready, b)
		}
	}
	ready = slices.Insert(ready, 0, outer.block)
	var groups [][]int
	for len(ready) > 0 {
		c := ready[0]
		ready, groups = ready[1:], append(groups, members[c])
		for _, b := range members[c] {
			for next := range n.blocks[b].successors {
				if d := n.component[next]; n.leadsOn(outer, next) && d != c {
					if waitsFor[d]--; waitsFor[d] == 0 {
						at, _ := slices.BinarySearch(ready, d)
						ready = slices.Insert(ready, at, d)
					}
				}
			}
		}
	}
	for _, group := range groups {
		inner := &node{block: group[0], parent: outer}
		outer.nodes = append(outer.nodes, inner)
		if len(group) == 1 && !n.repeats(outer, group[0]) {
			n.leaf[inner.block] = inner
			continue
		}
		if first, entered := header[group[0]]; entered {
			inner.block = first
		}
		n.fill(inner, group)
	}
}

// leadsOn reports whether a jump to a block stays inside outer, and does not start it again.
func (n *nest) leadsOn(outer *node, block int) bool {
	return n.within[block] == outer && block != outer.block
}

func (n *nest) repeats(outer *node, block int) bool {
	return block != outer.block && slices.Contains(slices.Collect(n.blocks[block].successors), block)
}

// findComponents is Tarjan's algorithm for strongly connected components.
func (n *nest) findComponents(outer *node, b int) {
	n.visits++
	n.index[b], n.low[b] = n.visits, n.visits
	bottom := len(n.stack)
	n.stack = append(n.stack, b)
	for next := range n.blocks[b].successors {
		switch {
		case !n.leadsOn(outer, next):
		case n.index[next] == 0:
			n.findComponents(outer, next)
			n.low[b] = min(n.low[b], n.low[next])
		case n.component[next] == nowhere:
			n.low[b] = min(n.low[b], n.index[next])
		}
	}
	if n.low[b] == n.index[b] {
		name := slices.Min(n.stack[bottom:])
		for _, member := range n.stack[bottom:] {
			n.component[member] = name
		}
		n.stack = n.stack[:bottom]
	}
}

package pathfind

import "slices"

// node is what a search knows about a cell: the lowest cost found so far, the step that goes with
// that cost, and flags. Zero is a cell that the search has not met.
type node uint64

const (
	stepBits node = 7
	queued   node = 8  // it has a cost
	visited  node = 16 // its cost is final
	flooded  node = 32 // see Finder.noneNearer

	costShift = 8
)

func newNode(cost uint64, step int) node { return node(cost<<costShift) | queued | node(step) }

func (n node) cost() uint64 { return uint64(n >> costShift) }
func (n node) step() int    { return int(n & stepBits) }

// improvedBy reports whether a route of the given cost is the best one to the cell so far.
func (n node) improvedBy(cost uint64) bool { return n&queued == 0 || cost < n.cost() }

const pageSize = 64

// table holds a node for each cell, in pages that are handed out as a search reaches them. A search
// therefore clears only what the last one touched, and needs memory only for what it touches.
type table struct {
	pageOf []int32 // by cell index / pageSize: 1 + its page, or 0
	owners []int32 // by page: its index in pageOf
	nodes  []node
}

func (t *table) reset(cells int) {
	for _, owner := range t.owners {
		t.pageOf[owner] = 0
	}
	t.owners, t.nodes = t.owners[:0], t.nodes[:0]
	if pages := (cells + pageSize - 1) / pageSize; pages > len(t.pageOf) {
		t.pageOf = make([]int32, pages)
	}
}

func (t *table) get(cell int) node {
	page := t.pageOf[uint(cell)/pageSize]
	if page == 0 {
		return 0
	}
	return t.nodes[uint(page-1)*pageSize+uint(cell)%pageSize]
}

func (t *table) set(cell int, n node) {
	page := &t.pageOf[uint(cell)/pageSize]
	if *page == 0 {
		t.owners = append(t.owners, int32(cell/pageSize))
		*page = int32(len(t.owners))
		end := len(t.nodes)
		t.nodes = slices.Grow(t.nodes, pageSize)[:end+pageSize]
		clear(t.nodes[end:])
	}
	t.nodes[uint(*page-1)*pageSize+uint(cell)%pageSize] = n
}

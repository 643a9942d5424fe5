package physics

import (
	"math"
	"math/bits"
)

const (
	// maxNeighbors limits the cost of a step. In a dense pile, a body is tested against at most this
	// many bodies in a run of cells, and against others in the next step.
	maxNeighbors = 32
	// reorderSteps is how often the awake array is put in grid order.
	reorderSteps = 64
)

// grid sorts the awake bodies by cell in each step. Cells are numbered row by row and wrap around
// the table, so the world needs no size, and the neighbors that come after a body are two
// contiguous runs of the order slice.
type grid struct {
	cell    float32 // no smaller than any body in the order slice
	perCell float64
	stride  int // cells from one row to the next
	mask    int // cells in the table, minus one
	tunedAt int // the number of awake bodies that the above were chosen for

	keys  []int32 // by awake index: its cell, or none
	start []int32 // by cell: its first index in order; continues past the wrap
	order []int32 // awake indexes
	large []int32 // awake indexes of the few bodies that are larger than a cell

	columns columns
}

// maxLarge keeps the cost of comparing all large bodies with each other linear in n.
func maxLarge(n int) int { return 2 * int(math.Sqrt(float64(n))) }

// tune fits the cell size and the table's shape to the bodies.
func (g *grid) tune(awake []state) {
	var count [sizeClasses]int
	var largest [sizeClasses]float32
	left, top := awake[0].pos[0], awake[0].pos[1]
	right, bottom := left, top
	for at := range awake {
		m := &awake[at]
		size := 2 * greater(m.half[0], m.half[1])
		class := sizeClass(size)
		count[class]++
		largest[class] = greater(largest[class], size)
		left, right = lesser(left, m.pos[0]), greater(right, m.pos[0])
		top, bottom = lesser(top, m.pos[1]), greater(bottom, m.pos[1])
	}
	n := len(awake)
	g.cell = 1
	for class, rest := 0, n; rest > min(maxLarge(n), n/2); class++ {
		g.cell = greater(g.cell, largest[class])
		rest -= count[class]
	}
	g.perCell = 1 / float64(g.cell)
	g.tunedAt = n

	cells := max(1<<bits.Len(uint(2*n)), 32)
	cols, rows := cellOf(right-left, g.perCell)+3, cellOf(bottom-top, g.perCell)+3
	// One stray body must not make the rows so long that they all wrap onto each other.
	g.stride = min(cols, max(cells/rows, int(math.Sqrt(float64(2*cells))))|1, cells/4)
	g.mask = cells - 1
	g.start = withCapacity(g.start, cells+cells/4+3)
}

// keyOf returns the cell of a body, or none if it is larger than a cell.
func (g *grid) keyOf(m *state) int32 {
	if half := g.cell / 2; m.half[0] > half || m.half[1] > half {
		return none
	}
	return int32((cellOf(m.pos[1], g.perCell)*g.stride + cellOf(m.pos[0], g.perCell)) & g.mask)
}

// sort fills start and order by a counting sort. The first keys, if known is above zero, are there already.
func (g *grid) sort(awake []state, known int) {
	cells := g.mask + 1
	g.keys, g.large = resize(g.keys, len(awake)), g.large[:0]
	g.start = g.start[:cells+g.stride+3]
	keys, start := g.keys, g.start
	for at := known; at < len(awake); at++ {
		keys[at] = g.keyOf(&awake[at])
	}
	clear(start)
	for _, key := range keys {
		if key != none {
			start[key]++
		}
	}
	var sum int32
	for key, n := range start[:cells] {
		sum += n
		start[key] = sum
	}
	g.order = resize(g.order, len(awake))[:sum]
	order := g.order
	for at := len(keys) - 1; at >= 0; at-- {
		if key := keys[at]; key != none {
			start[key]--
			order[start[key]] = int32(at)
		}
	}
	for at := 0; len(g.large) < len(keys)-len(order); at++ {
		if keys[at] == none {
			g.large = append(g.large, int32(at))
		}
	}
	for key := range start[cells:] {
		start[cells+key] = start[key] + sum
	}
}

// reorderAwake puts the awake array in grid order, so that neighbors in the world are
// neighbors in memory. It follows the cycles of the permutation, in place.
func (w *World) reorderAwake() {
	from := append(w.grid.order, w.grid.large...) //nolint:gocritic // order has the capacity, and is rebuilt next
	for first := range from {
		if int(from[first]) == first {
			continue
		}
		held, at := w.awake[first], first
		for int(from[at]) != first {
			next := int(from[at])
			w.awake[at], from[at] = w.awake[next], int32(at)
			at = next
		}
		w.awake[at], from[at] = held, int32(at)
	}
	for at := range w.awake {
		w.slots[w.awake[at].slot].awakeAt = int32(at)
	}
}

// sortAwake builds the grid for this step, from the keys that moveAwake has left.
func (w *World) sortAwake() {
	g, n := &w.grid, len(w.awake)
	if n == 0 {
		return
	}
	stale := w.steps%reorderSteps == 0 || n > 2*g.tunedAt || n < g.tunedAt/4
	if !stale {
		g.sort(w.awake, len(g.keys))
	}
	if stale || len(g.large) > 2*maxLarge(n) {
		g.tune(w.awake)
		g.sort(w.awake, 0)
		w.reorderAwake()
		g.sort(w.awake, 0)
	}
}

// find appends the awake indexes of the small bodies that may overlap area. It may append a body
// twice, and takes a limited number from a dense pile.
func (g *grid) find(found []int32, area *box) []int32 {
	reach := float32(g.cell / 2)
	left, top := cellOf(area.lo[0]-reach, g.perCell), cellOf(area.lo[1]-reach, g.perCell)
	cols, rows := cellOf(area.hi[0]+reach, g.perCell)-left+1, cellOf(area.hi[1]+reach, g.perCell)-top+1
	if int64(cols)*int64(rows) > int64(g.mask) {
		return append(found, g.order...)
	}
	n := len(g.order)
	for row := top; row < top+rows; row++ {
		first := (row*g.stride + left) & g.mask
		from, to := int(g.start[first]), int(g.start[(first+cols)&g.mask])
		if first+cols > g.mask {
			to += n
		}
		for to = min(to, from+cols*maxNeighbors); from < to; from++ {
			found = append(found, g.order[wrap(from, n)])
		}
	}
	return found
}

// wrap returns i modulo n, for an i below 2n, without a branch or a division.
func wrap(i, n int) int { return i - n&((n-1-i)>>31) }

// hash is a hash that replaces random numbers, which would not be deterministic.
func hash(a, b uint32) uint32 {
	h := a*0x9e3779b1 ^ b*0x85ebca6b
	h = (h ^ h>>15) * 0xc2b2ae35
	return h ^ h>>16
}

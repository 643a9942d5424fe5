package physics

import "math"

// pushApart resolves every overlap between awake bodies once.
func (w *World) pushApart() {
	g := &w.grid
	if len(w.awake) < 2 {
		return
	}
	w.pushSmall()
	for k, at := range g.large {
		w.pushLarge(&w.awake[at], g.large[k+1:])
	}
}

// pushSmall resolves each small body against the rest of its own cell and the next, and then against the three below.
func (w *World) pushSmall() {
	g, c := &w.grid, &w.grid.columns
	c.reset(len(g.order))
	for k := 0; k < len(g.order); {
		last := min(k+stretch, len(g.order))
		c.fill(w.awake, g.order, g.findWindows(k, last))
		w.pushStretch(k, last)
		k = last
	}
}

// pushStretch resolves the bodies from k up to last in the order. Its search for pairs makes no calls,
// since in wasm a call slows the whole loop around it.
func (w *World) pushStretch(k, last int) {
	g, c := &w.grid, &w.grid.columns
	for j, untested := 0, uint64(math.MaxUint64); ; {
		switch k, j, untested = c.nextOverlap(k, last, untested); {
		case j != none:
			a, b := &w.awake[g.order[k]], &w.awake[g.order[j]]
			w.collide(a, b)
			c.x[k], c.y[k], c.x[j], c.y[j] = a.pos[0], a.pos[1], b.pos[0], b.pos[1]
		case k == last:
			return
		default:
			key := int(g.keys[g.order[k]])
			w.pushRun(k, k+1, int(g.start[key+2]))
			w.pushRun(k, int(g.start[key+g.stride-1]), int(g.start[key+g.stride+2]))
			k, untested = k+1, math.MaxUint64
		}
	}
}

// columns holds the boxes of the small bodies in the grid's order, with each number in a list of its own.
// A body's neighbors are then side by side, and most are ruled out without a look at their state.
type columns struct {
	x, y, halfX, halfY []float32
	windows            []window
	filled             int
}

// window is the neighbors that follow a body in the order: up to four beside it, and eight from below on.
type window struct {
	below int32
	lanes uint32 // a bit for each neighbor, or irregular
}

const (
	// lanes is how many boxes one vector holds.
	lanes = 4
	// irregular marks a body that has more neighbors than a window, or whose neighbors wrap around the order.
	irregular = 1 << (3 * lanes)
	// stretch is how many bodies are fetched at once. Their states are still in the CPU's cache when they collide.
	stretch = 512
)

// placeOf returns the place in the order that a window's lane stands for.
func placeOf(lane, beside, below int) int {
	return beside + lane + (below-lanes-beside)&((lanes-1-lane)>>63)
}

func (c *columns) reset(n int) {
	c.windows, c.filled = resize(c.windows, n), 0
	n += 2 * lanes
	c.x, c.y, c.halfX, c.halfY = resize(c.x, n), resize(c.y, n), resize(c.halfX, n), resize(c.halfY, n)
}

// findWindows sets the windows of a stretch of the order, and returns the end of all that they reach.
func (g *grid) findWindows(first, last int) (reach int) {
	windows, order, keys, start, stride := g.columns.windows[:last], g.order, g.keys, g.start, g.stride
	for k := first; k < len(windows); k++ {
		key := int(keys[order[k]])
		beside, below := int(start[key+2])-k-1, start[key+stride-1]
		reach = int(start[key+stride+2])
		if under := reach - int(below); reach > len(order) || beside > lanes || under > 2*lanes {
			windows[k] = window{0, irregular}
		} else {
			windows[k] = window{below, 1<<(beside&7) - 1 | (1<<(under&15)-1)<<lanes}
		}
	}
	return min(reach, len(order))
}

// fill copies the boxes up to a place in the order.
func (c *columns) fill(awake []state, order []int32, to int) {
	from := c.filled
	order, c.filled = order[from:to], to
	x, y, halfX, halfY := c.x[from:][:len(order)], c.y[from:][:len(order)], c.halfX[from:][:len(order)], c.halfY[from:][:len(order)]
	for k, at := range order {
		m := &awake[at]
		x[k], y[k], halfX[k], halfY[k] = m.pos[0], m.pos[1], m.half[0], m.half[1]
	}
}

// pushRun resolves body k of the order against a run of it. The run may be too long, or wrap around.
func (w *World) pushRun(k, from, to int) {
	awake, order, c := w.awake, w.grid.order, &w.grid.columns
	a := &awake[order[k]]
	if to-from > maxNeighbors {
		from += int(hash(uint32(k), w.steps) % uint32(to-from-maxNeighbors+1))
		to = from + maxNeighbors
	}
	for ; from < to; from++ {
		j := wrap(from, len(order))
		if b := &awake[order[j]]; overlapping(a.half[0]+b.half[0], a.half[1]+b.half[1], b.pos[0]-a.pos[0], b.pos[1]-a.pos[1]) {
			w.collide(a, b)
			c.x[j], c.y[j] = b.pos[0], b.pos[1]
		}
	}
}

// overlapping makes one test for both axes: a sum of two values exceeds their difference only if both are positive.
func overlapping(reachX, reachY, dx, dy float32) bool {
	x, y := reachX-abs(dx), reachY-abs(dy)
	return x+y > abs(x-y)
}

// pushLarge resolves a against the cells under it, and against other large bodies.
func (w *World) pushLarge(a *state, others []int32) {
	var area box
	area.span(a, &a.pos, &a.pos, 0)
	w.found = w.grid.find(w.found[:0], &area)
	w.collideAll(a, w.found)
	w.collideAll(a, others)
}

func (w *World) collideAll(a *state, others []int32) {
	for _, at := range others {
		if b := &w.awake[at]; a.overlap(b, 0) > 0 && a.overlap(b, 1) > 0 {
			w.collide(a, b)
		}
	}
}

package physics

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

// columns holds the boxes of the small bodies in the grid's order, with each number in a list of its own.
// A body's neighbors are then side by side, and most are ruled out without a look at their state.
type columns struct {
	x, y, halfX, halfY []float32
	filled             int
}

const (
	// lanes is how many boxes one vector holds. A vector may be read from any place in the columns.
	lanes = 4
	// fillAhead is how many more boxes are fetched than are needed. Their states are then in the CPU's
	// cache when they collide.
	fillAhead = 256
)

func (c *columns) reset(n int) {
	n += lanes
	c.x, c.y, c.halfX, c.halfY, c.filled = resize(c.x, n), resize(c.y, n), resize(c.halfX, n), resize(c.halfY, n), 0
}

// fill copies the boxes up to a place in the order, and some more.
func (c *columns) fill(awake []state, order []int32, to int) {
	from := c.filled
	c.filled = min(to+fillAhead, len(order))
	order = order[from:c.filled]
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

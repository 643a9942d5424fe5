package physics

// occupancy counts the boxes of an index that touch each square of the world. The squares wrap around
// the table. Most bodies of a crowd are far from any solid or sleeper, and learn that here with a few reads.
type occupancy [squaresAcross * squaresAcross]int32

const (
	squareSize    = 64
	squaresAcross = 128
	// uncountedClass is the first level whose boxes touch too many squares to be counted.
	uncountedClass = 11
	// manyBodies is the size of a world from which the table is worth its memory.
	manyBodies = 512
)

// square needs only to rise with v, so the double square at zero does no harm.
func square(v float32) int { return int(v * (1.0 / squareSize)) }

func (o *occupancy) at(col, row int) *int32 {
	return &o[row&(squaresAcross-1)*squaresAcross+col&(squaresAcross-1)]
}

// occupy adds n to the squares of a box of some level.
func (x *index) occupy(b *box, class int, n int32) {
	if x.squares == nil || class >= uncountedClass {
		return
	}
	for row := square(b.lo[1]); row <= square(b.hi[1]); row++ {
		for col := square(b.lo[0]); col <= square(b.hi[0]); col++ {
			*x.squares.at(col, row) += n
		}
	}
}

// startCounting gives the index its occupancy.
func (x *index) startCounting() {
	x.squares = new(occupancy)
	for class := range x.levels {
		for i := range x.levels[class].entries {
			x.occupy(&x.levels[class].entries[i].box, class, 1)
		}
	}
}

// levelsNear returns a bit for each level that may hold a box within some distances of a point.
func (x *index) levelsNear(px, py, reachX, reachY float32) uint32 {
	const rounding = 1 // of a box's edge, at the edge of the world
	o := x.squares
	if o == nil {
		return x.used
	}
	reachX, reachY = reachX+rounding, reachY+rounding
	left, right, top, bottom := square(px-reachX), square(px+reachX), square(py-reachY), square(py+reachY)
	found := *o.at(left, top) | *o.at(right, top) | *o.at(left, bottom) | *o.at(right, bottom)
	if wide := (right - left) | (bottom - top); wide > 3 {
		return x.used
	} else if wide > 1 {
		for row := top; row <= bottom; row++ {
			for col := left; col <= right; col++ {
				found |= *o.at(col, row)
			}
		}
	}
	if found != 0 {
		return x.used
	}
	return x.used >> uncountedClass << uncountedClass
}

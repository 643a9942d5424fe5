package physics

// occupancy counts the boxes of an index that come near each square of the world. The squares wrap around
// the table. Most bodies of a crowd are far from any solid or sleeper, and learn that here with a few reads.
type occupancy [squaresAcross * squaresAcross]int32

const (
	squareSize    = 64
	squaresAcross = 128
	// nearby is how far around itself a box is counted. A body that looks no farther reads only its own square.
	nearby = 40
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
	for row := square(b.lo[1] - nearby); row <= square(b.hi[1]+nearby); row++ {
		for col := square(b.lo[0] - nearby); col <= square(b.hi[0]+nearby); col++ {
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

// edgeRounding covers that of a box's edge, at the edge of the world.
const edgeRounding = 1

// farFromAll reports whether the one square of a point shows that no box is within reach of it.
func (x *index) farFromAll(px, py, reach float32) bool {
	return x.used == 0 || x.squares != nil && reach < nearby-edgeRounding && x.used < 1<<uncountedClass && *x.squares.at(square(px), square(py)) == 0
}

// levelsNear returns a bit for each level that may hold a box that touches an area.
func (x *index) levelsNear(area *box) uint32 {
	const inward, mostSquares = nearby - edgeRounding, 4
	if x.squares == nil {
		return x.used
	}
	middleX, middleY := (area.lo[0]+area.hi[0])/2, (area.lo[1]+area.hi[1])/2
	left, right := square(lesser(area.lo[0]+inward, middleX)), square(greater(area.hi[0]-inward, middleX))
	top, bottom := square(lesser(area.lo[1]+inward, middleY)), square(greater(area.hi[1]-inward, middleY))
	if right-left >= mostSquares || bottom-top >= mostSquares {
		return x.used
	}
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			if *x.squares.at(col, row) != 0 {
				return x.used
			}
		}
	}
	return x.used >> uncountedClass << uncountedClass
}

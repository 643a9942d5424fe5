package pathfind

import "image"

// Options says how a walker may move. With the zero value it steps in four directions, and the
// search has no limit.
type Options struct {
	// Diagonal allows steps to all eight neighbors. A diagonal step never passes a blocked cell's corner.
	Diagonal bool
	// Straighten leaves out the cells of a path that a straight line can skip at no extra cost. The
	// lines run at any angle, from center to center, and touch no blocked cell. A [Field] ignores it.
	Straighten bool
	// Limit is the most cells that a search visits. Zero or less is no limit.
	Limit int
	// CanStep, if it is not nil, can forbid a step between neighbors that the grid allows: for a
	// one-way door, or one that only some walkers open.
	CanStep func(from, to image.Point) bool
}

// The lengths of steps. 99/70 is within 0.006% of the square root of two.
const straight, diagonal = 70, 99

// steps lists the four straight steps, and then the diagonal ones.
var steps = [8]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

func (o *Options) steps() []image.Point {
	if o.Diagonal {
		return steps[:]
	}
	return steps[:4]
}

func (o *Options) allows(from, to image.Point) bool { return o.CanStep == nil || o.CanStep(from, to) }

func (o *Options) exhausted(visited int) bool { return o.Limit > 0 && visited >= o.Limit }

// stepCost returns the cost of one of the steps, into a cell of the given cost.
func stepCost(step, cost int) uint64 {
	if step < 4 {
		return uint64(straight * cost)
	}
	return uint64(diagonal * cost)
}

// inCells converts a sum of steps to the unit of the API, in which a straight step has length 1.
func inCells(sum uint64) float32 { return float32(float64(sum) / straight) }

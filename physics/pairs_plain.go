//go:build !(goexperiment.simd && wasm && go1.27 && !go1.28)

package physics

import (
	"math"
	"math/bits"
)

// nextOverlap looks for an overlap, from the untested lanes of body k on. It returns the two places in the order,
// and the lanes that are still untested. The second place is none at an irregular window, and at last.
func (c *columns) nextOverlap(k, last int, untested uint64) (int, int, uint64) {
	xs, ys, halfXs, halfYs := c.x, c.y[:len(c.x)], c.halfX[:len(c.x)], c.halfY[:len(c.x)]
	for windows := c.windows[:last]; k < len(windows); k, untested = k+1, math.MaxUint64 {
		if untested &= uint64(windows[k].lanes); untested >= irregular {
			return k, none, 0
		}
		x, y, halfX, halfY, below := xs[k], ys[k], halfXs[k], halfYs[k], int(windows[k].below)
		for untested != 0 {
			j := placeOf(bits.TrailingZeros64(untested), k+1, below)
			untested &= untested - 1
			if overlapping(halfX+halfXs[j], halfY+halfYs[j], xs[j]-x, ys[j]-y) {
				return k, j, untested
			}
		}
	}
	return k, none, 0
}

//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package physics

import (
	"math"
	"math/bits"
	"simd/archsimd"
	"unsafe"
)

// nextOverlap is that of pairs_plain.go. It tests a body against all of its window at once, and so has few
// branches to mispredict.
func (c *columns) nextOverlap(k, last int, untested uint64) (int, int, uint64) {
	xs, ys, halfXs, halfYs := unsafe.SliceData(c.x), unsafe.SliceData(c.y), unsafe.SliceData(c.halfX), unsafe.SliceData(c.halfY)
	for windows := c.windows[:last]; k < len(windows); k, untested = k+1, math.MaxUint64 {
		beside, below := k+1, int(windows[k].below)
		if untested &= uint64(windows[k].lanes); untested >= irregular {
			return k, none, 0
		}
		x, y := archsimd.BroadcastFloat32x4(*nth(xs, k)), archsimd.BroadcastFloat32x4(*nth(ys, k))
		halfX, halfY := archsimd.BroadcastFloat32x4(*nth(halfXs, k)), archsimd.BroadcastFloat32x4(*nth(halfYs, k))
		halves := overlaps(depths(xs, halfXs, beside, x, halfX), depths(ys, halfYs, beside, y, halfY), 0).
			Or(overlaps(depths(xs, halfXs, below, x, halfX), depths(ys, halfYs, below, y, halfY), 1)).
			Or(overlaps(depths(xs, halfXs, below+lanes, x, halfX), depths(ys, halfYs, below+lanes, y, halfY), 2))
		hits := halves.GetElem(0) | halves.GetElem(1)
		if hits = (hits | hits>>32) & untested; hits != 0 {
			return k, placeOf(bits.TrailingZeros64(hits), beside, below), untested & (hits ^ -hits)
		}
	}
	return k, none, 0
}

// nth is an index without a check. The columns have room for two vectors after any body.
func nth(column *float32, i int) *float32 { return (*float32)(unsafe.Add(unsafe.Pointer(column), 4*i)) }

func four(column *float32, from int) archsimd.Float32x4 {
	return archsimd.LoadFloat32x4Array((*[lanes]float32)(unsafe.Pointer(nth(column, from))))
}

// depths returns how deep a box overlaps four others on one axis.
func depths(centers, halves *float32, from int, center, half archsimd.Float32x4) archsimd.Float32x4 {
	return half.Add(four(halves, from)).Sub(four(centers, from).Sub(center).Abs())
}

var laneBits = [3][lanes]uint32{{1, 2, 4, 8}, {1 << 4, 2 << 4, 4 << 4, 8 << 4}, {1 << 8, 2 << 8, 4 << 8, 8 << 8}}

// overlaps is overlapping for the four pairs of a vector. Each lane gets its own bit, or zero.
func overlaps(x, y archsimd.Float32x4, vector int) archsimd.Uint64x2 {
	return archsimd.LoadUint32x4Array(&laneBits[vector]).Masked(x.Add(y).Greater(x.Sub(y).Abs())).ReshapeToUint64s()
}

//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package physics

import (
	"math/bits"
	"simd/archsimd"
	"unsafe"
)

// pushSmall is that of pairs_plain.go, and resolves the same pairs in the same order. It tests four at once.
func (w *World) pushSmall() {
	g, c, awake := &w.grid, &w.grid.columns, w.awake
	order, start, keys, stride := g.order, g.start, g.keys, g.stride
	c.reset(len(order))
	for k, at := range order {
		key := int(keys[at])
		from, to, below, end := k+1, int(start[key+2]), int(start[key+stride-1]), int(start[key+stride+2])
		if end > c.filled {
			c.fill(awake, order, end)
		}
		if end > len(order) || max(to-from, end-below) > maxNeighbors {
			w.pushRun(k, from, to)
			w.pushRun(k, below, end)
			continue
		}
		for from < to || below < end {
			// Both runs are tested in each round, since that is cheaper than a branch that the CPU cannot predict.
			x, y := archsimd.BroadcastFloat32x4(c.x[k]), archsimd.BroadcastFloat32x4(c.y[k])
			halfX, halfY := archsimd.BroadcastFloat32x4(c.halfX[k]), archsimd.BroadcastFloat32x4(c.halfY[k])
			first := overlapBits(depths(c.x, c.halfX, from, x, halfX), depths(c.y, c.halfY, from, y, halfY)) & (1<<(min(to-from, lanes)&7) - 1)
			second := overlapBits(depths(c.x, c.halfX, below, x, halfX), depths(c.y, c.halfY, below, y, halfY)) & (1<<(min(end-below, lanes)&7) - 1)
			var j int
			switch {
			case first != 0:
				j = from + bits.TrailingZeros64(first)
				from = j + 1
			case to-from > lanes:
				from += lanes
				continue
			case second != 0:
				j = below + bits.TrailingZeros64(second)
				from, below = to, j+1
			default:
				from, below = to, min(below+lanes, end)
				continue
			}
			a, b := &awake[at], &awake[order[j]]
			w.collide(a, b)
			c.x[k], c.y[k], c.x[j], c.y[j] = a.pos[0], a.pos[1], b.pos[0], b.pos[1]
		}
	}
}

func four(column []float32, from int) archsimd.Float32x4 {
	return archsimd.LoadFloat32x4Array((*[lanes]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(column)), 4*from)))
}

// depths returns how deep a box overlaps four others on one axis.
func depths(centers, halves []float32, from int, center, half archsimd.Float32x4) archsimd.Float32x4 {
	return half.Add(four(halves, from)).Sub(four(centers, from).Sub(center).Abs())
}

var laneBits = [lanes]uint32{1, 2, 4, 8}

// overlapBits is overlapping for four pairs.
func overlapBits(x, y archsimd.Float32x4) uint64 {
	pairs := archsimd.LoadUint32x4Array(&laneBits).Masked(x.Add(y).Greater(x.Sub(y).Abs())).ReshapeToUint64s()
	both := pairs.GetElem(0) | pairs.GetElem(1)
	return both | both>>32
}

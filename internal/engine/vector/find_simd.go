//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

import (
	"simd/archsimd"

	"github.com/drowse-engine/drowse/geom"
)

// Go has no instruction that gathers a bit from each lane. So each lane collects its own bits for 32
// poses: doubling the word and subtracting a mask, which is -1 or 0, shifts one in.
func shiftIn(collected archsimd.Int32x4, mask archsimd.Mask32x4) archsimd.Int32x4 {
	return collected.Add(collected).Sub(mask.ToInt32x4())
}

// Differing returns a bit for each pose whose bytes differ.
func Differing(a, b *Chunk) uint64 {
	var low, high archsimd.Int32x4
	for i := 31; i >= 0; i-- {
		low = shiftIn(low, load(&a[i]).Equal(load(&b[i])))
		high = shiftIn(high, load(&a[i+32]).Equal(load(&b[i+32])))
	}
	all := func(same words) uint64 {
		return uint64(same.GetElem(0) & same.GetElem(1) & same.GetElem(2) & same.GetElem(3))
	}
	return ^(all(low.ToBits()) | all(high.ToBits())<<32)
}

// Within returns a bit for each pose whose position is in the area or on its edge.
func Within(poses *Chunk, area geom.Rect) uint64 {
	least, most := lanes(area.Min, 0), lanes(area.Max, 0)
	var low, high archsimd.Int32x4
	for i := 31; i >= 0; i-- {
		p, q := loadFloats(&poses[i]), loadFloats(&poses[i+32])
		low = shiftIn(low, p.GreaterEqual(least).And(p.LessEqual(most)))
		high = shiftIn(high, q.GreaterEqual(least).And(q.LessEqual(most)))
	}
	both := func(inside words) uint64 { return uint64(inside.GetElem(0) & inside.GetElem(1)) }
	return both(low.ToBits()) | both(high.ToBits())<<32
}

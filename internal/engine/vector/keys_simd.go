//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

import (
	"math"
	"simd/archsimd"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// SortKeys gives each depth its SortKey, and one of the bands from 0 to last, which start at low. NaN is in band 0.
func SortKeys(keys, bands []uint32, depths []float32, low, bandsPerUnit float32, last uint32) {
	keys, bands = keys[:len(depths)], bands[:len(depths)]
	from, scale := archsimd.BroadcastFloat32x4(low), archsimd.BroadcastFloat32x4(bandsPerUnit)
	lastBand, sign := archsimd.BroadcastInt32x4(int32(last)), archsimd.BroadcastInt32x4(math.MinInt32)
	var zero archsimd.Int32x4
	whole := len(depths) &^ 3
	for i := 0; i < whole; i += 4 {
		depth := loadFloats(&depths[i]).Add(zero.ToBits().BitsToFloat32())
		key := depth.ToBits().BitsToInt32()
		store(&keys[i], key.Xor(key.ShiftAllRight(31).Or(sign)).Masked(depth.Equal(depth)).ToBits())
		store(&bands[i], depth.Sub(from).Mul(scale).ConvertToInt32().Max(zero).Min(lastBand).ToBits())
	}
	sortKeysPlain(keys[whole:], bands[whole:], depths[whole:], low, bandsPerUnit, last)
}

// Heights copies the y of each pose, if the addresses are those of a whole chunk in order. It reports whether they are.
func Heights(ys *[64]float32, poses *Chunk, addresses *[64]uint32) bool {
	first := addresses[0] &^ 63
	if addresses[63] != first+63 {
		return false
	}
	want, four := archsimd.BroadcastUint32x4(first).Add(load(&[4]uint32{0, 1, 2, 3})), archsimd.BroadcastUint32x4(4)
	var wrong words
	for i := 0; i < 64; i += 4 {
		p := (*[4]frame.Pose)(unsafe.Pointer(&poses[i]))
		store(&ys[i], loadFloats(&p[1]).SetElem(0, p[0].Pos.Y).SetElem(2, p[2].Pos.Y).SetElem(3, p[3].Pos.Y).ToBits())
		wrong, want = wrong.Or(load(&addresses[i]).Xor(want)), want.Add(four)
	}
	halves := wrong.ReshapeToUint64s()
	return halves.GetElem(0)|halves.GetElem(1) == 0
}

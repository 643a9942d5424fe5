//go:build goexperiment.simd && wasm && go1.27 && !go1.28

package vector

import (
	"simd/archsimd"
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
)

type (
	floats = archsimd.Float32x4
	words  = archsimd.Uint32x4
)

// load reads the 16 bytes that start with a record.
func load[T any](record *T) words {
	return archsimd.LoadUint32x4Array((*[4]uint32)(unsafe.Pointer(record)))
}

func store[T any](record *T, w words) { w.StoreArray((*[4]uint32)(unsafe.Pointer(record))) }

func loadFloats[T any](record *T) floats { return load(record).BitsToFloat32() }

// lanes returns a vector that is laid out like a pose, with the same value for its rotation and tint.
func lanes(pos geom.Vec, rest float32) floats {
	return archsimd.BroadcastFloat32x4(rest).SetElem(0, pos.X).SetElem(1, pos.Y)
}

func both(v float32) geom.Vec { return geom.Vec{X: v, Y: v} }

// anyPosition reports whether a mask is set for x or for y.
func anyPosition(mask archsimd.Mask32x4) bool {
	return mask.ToInt32x4().ToBits().ReshapeToUint64s().GetElem(0) != 0
}

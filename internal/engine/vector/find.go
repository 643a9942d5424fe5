package vector

import (
	"unsafe"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Chunk is as many poses as a word has bits.
type Chunk = [64]frame.Pose

func differingPlain(a, b *Chunk) (which uint64) {
	x, y := (*[len(a)][2]uint64)(unsafe.Pointer(a)), (*[len(b)][2]uint64)(unsafe.Pointer(b))
	for i := range x {
		if (x[i][0]^y[i][0])|(x[i][1]^y[i][1]) != 0 {
			which |= 1 << i
		}
	}
	return which
}

func withinPlain(poses *Chunk, area geom.Rect) (which uint64) {
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X, area.Max.Y
	for i := range poses {
		if x, y := poses[i].Pos.X, poses[i].Pos.Y; x >= left && x <= right && y >= top && y <= bottom {
			which |= 1 << i
		}
	}
	return which
}

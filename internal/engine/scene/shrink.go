package scene

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// shrink fills a rectangle of dst with the area averages of a rectangle of src that is two to three times as
// large, or has a side of 1. The colors are premultiplied, so a transparent texel adds none.
func shrink(dst *image.RGBA, to image.Rectangle, src frame.Pixels, from image.Rectangle) {
	const stripBytes = 256 << 10 // reading a whole large image would swell the heap for good
	rows := min(stripBytes/(8*from.Dx()), to.Dy())
	strip := image.RGBA{Pix: make([]uint8, 4*from.Dx()*(2*rows+1)), Stride: 4 * from.Dx()}
	column, area := make([]uint32, 4*from.Dx()), uint32(from.Dx()*from.Dy())
	for y := range to.Dy() {
		if y%rows == 0 {
			strip.Rect = image.Rect(0, 2*y, from.Dx(), 2*(y+rows)+1).Add(from.Min).Intersect(from)
			src.Read(&strip)
		}
		clear(column)
		for i, weight := range weights(y, to.Dy(), from.Dy()) {
			if weight > 0 {
				for x, v := range strip.Pix[(y%rows*2+i)*strip.Stride:][:len(column)] {
					column[x] += uint32(v) * weight
				}
			}
		}
		out := dst.Pix[dst.PixOffset(to.Min.X, to.Min.Y+y):]
		for x := range to.Dx() {
			half := (area - uint32(x+y)&1) / 2 // halves round up and down in turn, or each level would be brighter than the last
			sum := [4]uint32{half, half, half, half}
			for i, weight := range weights(x, to.Dx(), from.Dx()) {
				if weight > 0 {
					c := (*[4]uint32)(column[8*x+4*i:])
					sum = [4]uint32{sum[0] + c[0]*weight, sum[1] + c[1]*weight, sum[2] + c[2]*weight, sum[3] + c[3]*weight}
				}
			}
			*(*[4]uint8)(out[4*x:]) = [4]uint8{uint8(sum[0] / area), uint8(sum[1] / area), uint8(sum[2] / area), uint8(sum[3] / area)}
		}
	}
}

// weights returns how much of the three texels from 2i on lies under texel i, as a side shrinks from one length to another.
// They add up to from.
func weights(i, to, from int) [3]uint32 {
	switch from {
	case to:
		return [3]uint32{1}
	case 2 * to:
		return [3]uint32{uint32(to), uint32(to)}
	}
	return [3]uint32{uint32(to - i), uint32(to), uint32(i + 1)}
}

package imagefile

import "image"

// chromaStep is how many pixels share one sample of chroma.
var chromaStep = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {1, 1},
	image.YCbCrSubsampleRatio422: {2, 1},
	image.YCbCrSubsampleRatio420: {2, 2},
	image.YCbCrSubsampleRatio440: {1, 2},
	image.YCbCrSubsampleRatio411: {4, 1},
	image.YCbCrSubsampleRatio410: {4, 2},
}

// fromYCbCr converts to RGB. Browsers interpolate between samples of chroma where package
// image repeats them, and at a sharp edge the two differ by half the range.
func fromYCbCr(src *image.YCbCr, interpolate bool, toRGB func(y, cb, cr uint8) (r, g, b uint8)) *image.NRGBA {
	size, step := src.Rect.Size(), chromaStep[src.SubsampleRatio]
	// A pixel takes three quarters from its own sample, and one quarter from the nearest neighboring sample.
	samples := func(at, step, length int) (own, next int) {
		if step != 2 || !interpolate {
			return at / step, at / step
		}
		return at / 2, min(max(at/2+at%2*2-1, 0), (length-1)/2)
	}
	dst := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		y0, y1 := samples(y, step.Y, size.Y)
		for x := range size.X {
			x0, x1 := samples(x, step.X, size.X)
			chroma := func(plane []uint8) uint8 {
				own, next := plane[y0*src.CStride:], plane[y1*src.CStride:]
				return uint8((9*int(own[x0]) + 3*int(own[x1]) + 3*int(next[x0]) + int(next[x1]) + 8) / 16)
			}
			p := dst.Pix[dst.PixOffset(x, y):]
			p[0], p[1], p[2] = toRGB(src.Y[y*src.YStride+x], chroma(src.Cb), chroma(src.Cr))
			p[3] = 255
		}
	}
	return dst
}

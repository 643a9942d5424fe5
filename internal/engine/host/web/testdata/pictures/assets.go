//go:build !js

package pictures

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"
	"testing/fstest"
)

func encode(width, height int, at func(x, y int) color.NRGBA) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img) // a buffer takes any write
	return file.Bytes()
}

// Square returns a 16x16 PNG file of one color.
func Square(c color.RGBA) []byte {
	return encode(16, 16, func(int, int) color.NRGBA { return color.NRGBA(c) })
}

// Assets returns the files that the scenes load.
var Assets = sync.OnceValue(func() fstest.MapFS {
	green := color.RGBA{0, 255, 0, 255}
	ramp := func(x, y int) color.NRGBA { return color.NRGBA{uint8(4 * x), uint8(4 * y), uint8(255 - 2*x - y), 255} }
	return fstest.MapFS{
		"green.png": {Data: Square(green)},
		"ramp.png":  {Data: encode(64, 64, ramp)},
		"wide.png":  {Data: encode(4500, 16, ramp)},
		"large.png": {Data: encode(1100, 1100, ramp)},
		"veil.png": {Data: encode(64, 64, func(x, y int) color.NRGBA {
			return color.NRGBA{uint8(200 - 2*y), uint8(40 + 2*x), 90, uint8(255 - x/16*51)}
		})},
		"tiles.png": {Data: encode(24, 24, func(x, y int) color.NRGBA {
			if x/8 == 1 && y/8 == 1 {
				return color.NRGBA(green)
			}
			return color.NRGBA{255, 0, 255, 255}
		})},
	}
})

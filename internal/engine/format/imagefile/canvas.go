package imagefile

import (
	"errors"
	"image"
	"image/color"
)

var errFrameOutside = errors.New("the first frame lies outside the image")

// onCanvas places a frame on a transparent image, with its top left corner at a point. A frame with
// alpha is reduced to 8 bits per channel.
func onCanvas(frame image.Image, corner, size image.Point) image.Image {
	if _, deep := frame.(*image.NRGBA64); !deep && frame.Bounds() == (image.Rectangle{Max: size}) {
		return frame
	}
	return rearranged(frame, size, func(x, y int) (int, int) { return corner.X + x, corner.Y + y })
}

// rearranged copies each pixel, counted from the top left corner, to a position in a new image.
func rearranged(src image.Image, size image.Point, to func(x, y int) (int, int)) *image.NRGBA {
	dst, bounds := image.NewNRGBA(image.Rectangle{Max: size}), src.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			toX, toY := to(x, y)
			dst.SetNRGBA(toX, toY, straight(src.At(bounds.Min.X+x, bounds.Min.Y+y)))
		}
	}
	return dst
}

// straight drops the low bytes of 16-bit color before anything is multiplied by alpha.
func straight(c color.Color) color.NRGBA {
	if deep, ok := c.(color.NRGBA64); ok {
		return color.NRGBA{uint8(deep.R >> 8), uint8(deep.G >> 8), uint8(deep.B >> 8), uint8(deep.A >> 8)}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

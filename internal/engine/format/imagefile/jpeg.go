package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
)

func decodeJPEG(data []byte, size image.Point) (image.Image, error) {
	img, err := jpeg.Decode(bytes.NewReader(data))
	src, ok := img.(*image.YCbCr)
	if !ok {
		return img, err
	}
	// libjpeg interpolates only chroma of half the size, and only across more than two samples.
	step := chromaStep[src.SubsampleRatio]
	return fromYCbCr(src, step.X == 1 || step.X == 2 && size.X > 4, color.YCbCrToRGB), nil
}

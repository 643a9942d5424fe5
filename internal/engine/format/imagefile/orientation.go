package imagefile

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"

	"github.com/drowse-engine/drowse/internal/engine/format/filekind"
)

// Upright rotates and mirrors an image as the EXIF data of its file says.
func Upright(img image.Image, data []byte) image.Image {
	o, size := orientation(data), img.Bounds().Size()
	if o < 2 || o > 8 {
		return img
	}
	mirrorX, mirrorY, transpose := o == 2 || o == 3 || o == 7 || o == 8, o == 3 || o == 4 || o == 6 || o == 7, o >= 5
	upright := size
	if transpose {
		upright = image.Pt(size.Y, size.X)
	}
	return rearranged(img, upright, func(x, y int) (int, int) {
		if mirrorX {
			x = size.X - 1 - x
		}
		if mirrorY {
			y = size.Y - 1 - y
		}
		if transpose {
			return y, x
		}
		return x, y
	})
}

// orientation returns EXIF's number, or 0. Chromium reads it from a JPEG, and from a PNG
// ahead of the pixels, but not from a WebP.
func orientation(data []byte) (number uint16) {
	options := imagemeta.Options{
		Sources:         imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			number, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	}
	switch filekind.Of(data) {
	case filekind.JPEG:
		options.ImageFormat = imagemeta.JPEG
	case filekind.PNG:
		end := len(pngSignature)
		for kind, chunk := range pngChunks(data) {
			if kind == "IDAT" {
				break
			}
			end += len(chunk)
		}
		options.ImageFormat, data = imagemeta.PNG, data[:end]
	default:
		return 0
	}
	options.R = bytes.NewReader(data)
	_, _ = imagemeta.Decode(options) // broken metadata leaves the image as it is
	return number
}

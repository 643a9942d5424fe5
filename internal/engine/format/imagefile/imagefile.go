// Package imagefile decodes images to the pixels that a browser produces. Libraries do the
// decoding; the code here covers what they do differently from Chromium.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"

	"github.com/drowse-engine/drowse/internal/engine/format/filekind"
)

var formats = map[string]struct {
	size   func(data []byte) (image.Point, error)
	decode func(data []byte, size image.Point) (image.Image, error)
}{
	filekind.PNG:  {sizeBy(png.DecodeConfig), decodePNG},
	filekind.JPEG: {sizeBy(jpeg.DecodeConfig), decodeJPEG},
	filekind.GIF:  {gifSize, decodeGIF},
	filekind.WebP: {sizeBy(webp.DecodeConfig), decodeWebP},
	filekind.BMP:  {sizeBy(gobmp.DecodeConfig), decodeBMP},
}

// Decode returns an image as it is stored, or the first frame of an animation. Color profiles are
// ignored, as the engine tells browsers to do.
func Decode(data []byte, maxPixels int) (image.Image, error) {
	const advice = "; use PNG, JPEG, GIF, WebP or BMP"
	kind := filekind.Of(data)
	format, ok := formats[kind]
	if kind == "" {
		return nil, errors.New("not an image that can be read" + advice)
	} else if !ok {
		return nil, errors.New("this is " + kind + ", which is not supported" + advice)
	}
	size, err := format.size(data)
	if err != nil {
		return nil, fmt.Errorf("not an image that can be read: %w", err)
	}
	if size.X == 0 || size.Y == 0 {
		return nil, errors.New("the image has no pixels")
	}
	if int64(size.X)*int64(size.Y) > int64(maxPixels) {
		return nil, fmt.Errorf("%dx%d is over the limit of %d pixels an image", size.X, size.Y, maxPixels)
	}
	img, err := format.decode(data, size)
	if err != nil {
		return nil, fmt.Errorf("the image is broken: %w", err)
	}
	return img, nil
}

func sizeBy(decodeConfig func(io.Reader) (image.Config, error)) func([]byte) (image.Point, error) {
	return func(data []byte) (image.Point, error) {
		config, err := decodeConfig(bytes.NewReader(data))
		return image.Pt(config.Width, config.Height), err
	}
}

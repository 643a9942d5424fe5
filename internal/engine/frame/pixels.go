package frame

import (
	"image"
	"image/draw"
)

// MaxPixels is the largest image that is loaded or made.
const MaxPixels = 1 << 28

// Pixels is where an image's colors are kept: a bitmap of the browser's, or Go
// memory. It outlives the copy on the GPU, so a lost context can be refilled.
type Pixels interface {
	Size() image.Point
	// Read fills dst, whose bounds lie within the size, with premultiplied colors.
	Read(dst *image.RGBA)
	// Close frees what the garbage collector cannot.
	Close()
}

// Memory is Pixels held in an image, which must not change afterwards.
type Memory struct{ Image *image.RGBA }

// Copy returns a premultiplied copy of src.
func Copy(src image.Image) Memory {
	dst := image.NewRGBA(image.Rectangle{Max: src.Bounds().Size()})
	draw.Draw(dst, dst.Rect, src, src.Bounds().Min, draw.Src)
	return Memory{dst}
}

// Size implements Pixels.
func (m Memory) Size() image.Point { return m.Image.Rect.Size() }

// Read implements Pixels.
func (m Memory) Read(dst *image.RGBA) {
	r := dst.Rect
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(r.Min.X, y):][:4*r.Dx()], m.Image.Pix[m.Image.PixOffset(r.Min.X, y):])
	}
}

// Close implements Pixels.
func (Memory) Close() {}

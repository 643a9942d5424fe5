// Package textures is the part of ext for the ways in which images are read: mipmaps and distance fields.
package textures

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Mipmapped reports whether an image has mipmaps, and whether it could. A shape or a flipbook could not.
func Mipmapped(img *drowse.Image) (has, could bool) {
	bitmap := (*scene.Image)(img).Bitmap()
	return bitmap != nil && bitmap.Mipmapped(), bitmap != nil
}

// NewField returns an image that is white inside an edge, and sharp at any scale. The median of a pixel's red,
// green and blue is its distance from the edge: half on the edge, and rising inwards from 0 to 255 over span pixels.
// The image belongs to no scene, and is left to the garbage collector.
func NewField(name string, pixels *image.RGBA, span float32) *drowse.Image {
	return (*drowse.Image)(scene.NewFieldImage(name, pixels, span))
}

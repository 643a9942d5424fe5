package ext

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// NewImage returns an image of pixels that are read only when it is shown. It is freed with the
// scene, and reloaded under drowse serve when the file of its name is saved. Any goroutine may call it.
func NewImage(s *drowse.Scene, name string, pixels frame.Pixels) *drowse.Image {
	return (*drowse.Image)(sceneOf(s).NewImage(name, pixels))
}

// NewSharedImage returns an image that belongs to no scene, and is left to the garbage collector.
func NewSharedImage(name string, pixels *image.RGBA, smooth bool) *drowse.Image {
	img := scene.NewImage(name, frame.Memory{Image: pixels}, smooth)
	img.Bitmap().Disposable = true
	return (*drowse.Image)(img)
}

// NewShapeImage returns an image that draws a shape.
func NewShapeImage(shape frame.Shape) *drowse.Image {
	return (*drowse.Image)(scene.NewShapeImage(shape))
}

// NewFlipbook returns an image that shows each frame for its duration on the scene's decoration clock, in
// a loop. A frame without a duration stays forever. All frames must have the same size.
func NewFlipbook(s *drowse.Scene, frames []*drowse.Image, durations []time.Duration) *drowse.Image {
	inner := make([]*scene.Image, len(frames))
	for i, img := range frames {
		inner[i] = (*scene.Image)(img)
	}
	return (*drowse.Image)(scene.NewFlipbook(inner, durations, sceneOf(s).DecorationClock()))
}

// Live reports whether an image changes by itself: it is a flipbook, or is cut from a render texture.
func Live(img *drowse.Image) bool { return (*scene.Image)(img).Live() }

// Pixels returns the pixels behind an image and the region of them that it shows.
// They are nil for a shape, a flipbook, a render texture or a freed image.
func Pixels(img *drowse.Image) (frame.Pixels, image.Rectangle) { return (*scene.Image)(img).Pixels() }

// PixelsVersion identifies the pixels that an image and its parts share, as they are at one moment.
type PixelsVersion struct {
	bitmap  *scene.Bitmap
	version uint32
}

// VersionOf returns the present version of an image that has Pixels.
func VersionOf(img *drowse.Image) PixelsVersion {
	bitmap := (*scene.Image)(img).Bitmap()
	return PixelsVersion{bitmap, bitmap.Version()}
}

// Outdated reports whether the pixels have been changed or freed since.
func (v PixelsVersion) Outdated() bool { return v.version != v.bitmap.Version() }

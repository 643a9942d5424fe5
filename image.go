package drowse

import (
	"image"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Image is a picture that sprites show, or a part of one. All images share a draw call. Only the
// parts that something shows take GPU memory.
//
// An image belongs to the scene that created it, and is freed when that scene closes. Any
// scene may show the image.
type Image scene.Image

func (img *Image) inner() *scene.Image { return (*scene.Image)(img) }

func (img *Image) nonNil() *scene.Image {
	must(img != nil, "this image is nil; check the error of its loading")
	return img.inner()
}

func copyPixels(src image.Image) frame.Pixels {
	must(src != nil, "the source of an image is nil")
	size := src.Bounds().Size()
	must(float64(size.X)*float64(size.Y) <= frame.MaxPixels, "an image has at most 268 million pixels")
	return frame.Copy(src)
}

// NewImage returns an image with a copy of src's pixels.
func (s *Scene) NewImage(src image.Image) *Image {
	return (*Image)(s.inner().NewImage("", copyPixels(src)))
}

// Size returns the width and height in pixels.
func (img *Image) Size() geom.Vec { return img.nonNil().Size() }

// Sub returns the part of img at (x, y) with the size w by h. It shares img's pixels. Any part
// outside img is transparent.
func (img *Image) Sub(x, y, w, h int) *Image {
	return (*Image)(img.nonNil().Sub(image.Rect(x, y, x+max(w, 0), y+max(h, 0))))
}

// SetFilter chooses the filter for the image and for all images that share its pixels.
func (img *Image) SetFilter(filter Filter) {
	if bitmap := img.nonNil().Bitmap(); bitmap != nil {
		bitmap.SetLinear(filter == FilterLinear)
	}
}

// SetMipmaps chooses whether the image, and all images that share its pixels, have mipmaps. With them an image
// is smooth however far it is shrunk, and a map of its tiles has neither moiré nor seams. At its own size or
// larger it keeps its [Filter], so pixel art stays sharp. Mipmaps take about 40% more GPU memory.
func (img *Image) SetMipmaps(on bool) {
	if bitmap := img.nonNil().Bitmap(); bitmap != nil {
		bitmap.SetMipmaps(on)
	}
}

// SetPixels replaces the pixels of the whole image, and of all images that share them, with a copy
// of src's pixels. Src must be the same size as the pixels that it replaces.
func (img *Image) SetPixels(src image.Image) {
	old, _ := img.nonNil().Pixels()
	pixels := copyPixels(src)
	must(old != nil && old.Size() == pixels.Size(), "SetPixels needs a loaded or made image that is not freed, and a source of its size")
	img.inner().Bitmap().Replace(pixels)
}

// Free releases the pixels of the image, and of all images that share them. Sprites that
// still show them go blank.
func (img *Image) Free() {
	if bitmap := img.nonNil().Bitmap(); bitmap != nil {
		bitmap.Free()
	}
}

// Sheet is the frames of a sprite sheet, numbered row by row from 0.
type Sheet []*Image

// Sheet cuts the image into frames of w by h pixels.
func (img *Image) Sheet(w, h int) Sheet { return img.SpacedSheet(w, h, 0, 0) }

// SpacedSheet is Sheet for an image with a margin around its frames and spacing between them.
func (img *Image) SpacedSheet(w, h, margin, spacing int) Sheet {
	must(w > 0 && h > 0 && margin >= 0 && spacing >= 0, "a sheet's frames need a size above zero, and no negative margin or spacing")
	var sheet Sheet
	size := img.Size()
	for y := margin; y+h <= int(size.Y); y += h + spacing {
		for x := margin; x+w <= int(size.X); x += w + spacing {
			sheet = append(sheet, img.Sub(x, y, w, h))
		}
	}
	return sheet
}

// Animation is a sequence of frames that any number of sprites can play.
type Animation core.Animation

// Animation returns an animation of the frames with the given numbers, or of all frames if none are
// given, at fps frames per second.
func (s Sheet) Animation(fps float32, frames ...int) *Animation {
	must(fps > 0, "an animation needs a frame rate above zero")
	if len(frames) > 0 {
		chosen := make(Sheet, len(frames))
		for i, number := range frames {
			must(number >= 0 && number < len(s), "the sheet has no frame of that number")
			chosen[i] = s[number]
		}
		s = chosen
	}
	return s.animation(func(int) time.Duration { return time.Duration(float64(time.Second) / max(float64(fps), 1e-9)) })
}

// TimedAnimation returns an animation of all the frames, each shown for its own duration.
func (s Sheet) TimedAnimation(durations ...time.Duration) *Animation {
	must(len(durations) == len(s), "TimedAnimation needs one duration for each frame")
	return s.animation(func(i int) time.Duration { return durations[i] })
}

func (s Sheet) animation(duration func(int) time.Duration) *Animation {
	frames := make([]*scene.Image, len(s))
	for i, img := range s {
		frames[i] = img.inner()
	}
	return (*Animation)(core.NewAnimation(frames, duration))
}

// Len returns the number of frames.
func (a *Animation) Len() int { return (*core.Animation)(a).Len() }

// Duration returns the length of one loop.
func (a *Animation) Duration() time.Duration { return (*core.Animation)(a).Duration() }

package shader

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Pixel is the pixel that a shader colors. A shader may pass it to helper functions, but not change it.
//
// Its input is the sprite's image for a material, and the picture that is filtered for a filter. Its units are
// those of the node that has the material or filter, or screen units for a camera or a scene. Only a material's
// At and Step count in the image's own pixels.
//
// A test may make a Pixel itself. Its input is then opaque white, its time is 0, and its images are empty.
type Pixel struct {
	// UV goes from 0 to 1 across the sprite's image. For a filter it goes across the camera's viewport.
	UV Vec2
	// Size is the size of what UV spans: the image in its pixels, or the viewport in screen units.
	Size Vec2
	// Pos is the pixel's position, in units.
	Pos Vec2
	// Scale is the number of canvas pixels per unit.
	Scale float32
	// Step is the number of units per pixel of the input, which is what Neighbor counts in.
	Step float32

	fragment *frame.Fragment
}

func (in Pixel) source() *frame.Fragment {
	if in.fragment == nil {
		return &blankFragment
	}
	return in.fragment
}

// Color returns the input's color at this pixel.
func (in Pixel) Color() Color { return colorFrom(in.source().Input.Color()) }

// At returns the input's color at an offset from this pixel, in units.
func (in Pixel) At(offset Vec2) Color { return colorFrom(in.source().Input.At(offset)) }

// Neighbor returns the input's color a whole number of its pixels away, without interpolation.
func (in Pixel) Neighbor(dx, dy int) Color {
	return colorFrom(in.source().Input.Neighbor(int32(dx), int32(dy)))
}

// Original returns the color that this pixel had before a filter's first pass. For a material it equals Color.
func (in Pixel) Original() Color { return colorFrom(in.source().Input.Original()) }

// Time returns the time in seconds. A shader that calls it keeps the game awake while it is in view.
func (in Pixel) Time() float32 { return in.source().Time }

// Sample returns an image's color at a fraction of its size, through the image's filter. It clamps to the edges.
func (in Pixel) Sample(img Image, uv Vec2) Color {
	return colorFrom(in.source().Images.At(img.param.Entry, uv))
}

// Texel returns the color of one pixel of an image. It clamps to the edges.
func (in Pixel) Texel(img Image, x, y int) Color {
	return colorFrom(in.source().Images.Pixel(img.param.Entry, int32(x), int32(y)))
}

// SizeOf returns an image's size in pixels.
func (in Pixel) SizeOf(img Image) Vec2 { return in.source().Images.Size(img.param.Entry) }

// Image is an image among a shader's parameters. The zero value is empty and transparent.
type Image struct{ param effect.Image }

// ImageOf returns an image as a parameter. Nil gives the zero value.
func ImageOf(img *drowse.Image) Image { return Image{effect.Image{Source: img}} }

var blankFragment = frame.Fragment{Input: whiteInput{}, Images: emptyImages{}}

type whiteInput struct{}

func (whiteInput) Color() [4]float32                  { return [4]float32{1, 1, 1, 1} }
func (w whiteInput) At(Vec2) [4]float32               { return w.Color() }
func (w whiteInput) Neighbor(int32, int32) [4]float32 { return w.Color() }
func (w whiteInput) Original() [4]float32             { return w.Color() }

type emptyImages struct{}

func (emptyImages) Size(uint32) Vec2                      { return Vec2{} }
func (emptyImages) At(uint32, Vec2) [4]float32            { return [4]float32{} }
func (emptyImages) Pixel(uint32, int32, int32) [4]float32 { return [4]float32{} }

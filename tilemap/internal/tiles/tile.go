package tiles

import (
	"image"
	"slices"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Tile is a picture and the way that it stands in a cell.
type Tile struct {
	Picture *Picture
	// Offset leads from the middle of the cell to that of the picture.
	Offset   geom.Vec
	Scale    geom.Vec // positive
	Rotation float32
	Flips    frame.Bits

	measured geom.Rect
}

// bounds returns the rectangle around the tile, from the middle of its cell.
func (t *Tile) bounds() geom.Rect {
	if t.measured.Empty() {
		t.measured = t.measure()
	}
	return t.measured
}

func (t *Tile) measure() geom.Rect {
	size := t.Picture.Image.Size()
	if t.Flips&frame.Transpose != 0 {
		size.X, size.Y = size.Y, size.X
	}
	matrix := frame.Compose(t.Offset, t.Rotation, t.Scale)
	return matrix.Bounds(geom.Around(geom.Vec{}, size))
}

// Picture is a still or animated image, and what is known of its transparency.
type Picture struct {
	Image *drowse.Image

	frames  []*drowse.Image
	density density
	era     int // of the family, when density was found
}

// Still returns the picture of an image.
func Still(img *drowse.Image) *Picture { return &Picture{Image: img, frames: []*drowse.Image{img}} }

// Animated returns a picture that shows frames of one size in turn. A frame without a
// duration stays for ever.
func Animated(s *drowse.Scene, frames []*drowse.Image, durations []time.Duration) *Picture {
	if last := slices.IndexFunc(durations, func(d time.Duration) bool { return d <= 0 }); last >= 0 {
		frames, durations = frames[:last+1], durations[:last+1]
	}
	if !slices.ContainsFunc(frames, func(f *drowse.Image) bool { return f != frames[0] }) {
		return Still(frames[0])
	}
	return &Picture{Image: ext.NewFlipbook(s, frames, durations), frames: frames}
}

// density says which kinds of pixel a picture may have.
type density uint8

const (
	someInk density = 1 << iota
	someGap

	opaque = someInk
	blank  = someGap
	mixed  = someInk | someGap
)

// largestRead is the most pixels that are read to classify a tile.
const largestRead = 512 * 512

// densityOf reads a picture's pixels when it first nears the view, as that is dear in a browser.
func (f *stack) densityOf(p *Picture) density {
	if p.era != f.era {
		p.era, p.density = f.era, 0
		for _, img := range p.frames {
			if p.density |= f.read(img); p.density == mixed {
				break
			}
		}
	}
	return p.density
}

func (f *stack) read(img *drowse.Image) (found density) {
	pixels, region := ext.Pixels(img)
	area := region.Dx() * region.Dy()
	if pixels == nil || area == 0 || area > largestRead {
		return mixed
	}
	if version := ext.VersionOf(img); !slices.Contains(f.bitmaps, version) {
		f.bitmaps = append(f.bitmaps, version)
	}
	if geom.V(region.Dx(), region.Dy()) != img.Size() { // it has clear margins
		found = someGap
	}
	f.scratch = image.RGBA{Pix: slices.Grow(f.scratch.Pix[:0], 4*area)[:4*area], Stride: 4 * region.Dx(), Rect: region}
	pixels.Read(&f.scratch)
	all, some := uint8(255), uint8(0)
	for i, pix := 3, f.scratch.Pix; i < len(pix); i += 4 {
		all, some = all&pix[i], some|pix[i]
	}
	if all != 255 {
		found |= someGap
	}
	if some != 0 {
		found |= someInk
	}
	return found
}

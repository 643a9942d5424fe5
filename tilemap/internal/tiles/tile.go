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

// Tile is a picture and its transform within a cell.
type Tile struct {
	Picture *Picture
	// Offset is the picture's center relative to the cell's center.
	Offset   geom.Vec
	Scale    geom.Vec // positive
	Rotation float32
	Flips    frame.Bits

	measured geom.Rect
}

// bounds returns the tile's bounding box, relative to the center of its cell.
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

	frames        []*drowse.Image
	alphaClass    alphaClass
	pixelsVersion int // the stack's version when alphaClass was computed
}

// Still returns the picture of an image.
func Still(img *drowse.Image) *Picture { return &Picture{Image: img, frames: []*drowse.Image{img}} }

// Animated returns a picture that loops through frames of the same size. A frame without a duration
// stays forever, and a nil one shows nothing. If all are nil, so is the picture's image.
func Animated(s *drowse.Scene, frames []*drowse.Image, durations []time.Duration) *Picture {
	if last := slices.IndexFunc(durations, func(d time.Duration) bool { return d <= 0 }); last >= 0 {
		frames, durations = frames[:last+1], durations[:last+1]
	}
	if !slices.ContainsFunc(frames, func(img *drowse.Image) bool { return img != frames[0] }) {
		return Still(frames[0])
	}
	return &Picture{Image: ext.NewFlipbook(s, frames, durations), frames: frames}
}

// alphaClass says which kinds of pixel a picture may have.
type alphaClass uint8

const (
	hasVisible alphaClass = 1 << iota
	hasTransparent

	fullyOpaque      = hasVisible
	fullyTransparent = hasTransparent
	mixedAlpha       = hasVisible | hasTransparent
)

// maxReadPixels is the most pixels that are read to classify a tile.
const maxReadPixels = 512 * 512

// alphaClassOf reads a picture's pixels only when the picture first nears the view, since reading is
// expensive in a browser.
func (st *stack) alphaClassOf(p *Picture) alphaClass {
	if p.pixelsVersion != st.pixelsVersion {
		p.pixelsVersion, p.alphaClass = st.pixelsVersion, 0
		for _, img := range p.frames {
			p.alphaClass |= st.readAlpha(img)
			if p.alphaClass == mixedAlpha {
				break
			}
		}
	}
	return p.alphaClass
}

// watch has the next sync notice when an image's pixels or settings have changed.
func (st *stack) watch(img *drowse.Image) {
	if version := ext.VersionOf(img); !slices.Contains(st.bitmaps, version) {
		st.bitmaps = append(st.bitmaps, version)
	}
}

func (st *stack) readAlpha(img *drowse.Image) (found alphaClass) {
	if img == nil {
		return fullyTransparent
	}
	pixels, region := ext.Pixels(img)
	area := region.Dx() * region.Dy()
	if pixels == nil || area == 0 || area > maxReadPixels {
		return mixedAlpha
	}
	st.watch(img)
	if geom.V(region.Dx(), region.Dy()) != img.Size() { // it has transparent margins
		found = hasTransparent
	}
	st.scratch = image.RGBA{Pix: slices.Grow(st.scratch.Pix[:0], 4*area)[:4*area], Stride: 4 * region.Dx(), Rect: region}
	pixels.Read(&st.scratch)
	all, some := uint8(255), uint8(0)
	for i, pix := 3, st.scratch.Pix; i < len(pix); i += 4 {
		all, some = all&pix[i], some|pix[i]
	}
	if all != 255 {
		found |= hasTransparent
	}
	if some != 0 {
		found |= hasVisible
	}
	return found
}

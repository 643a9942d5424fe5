package scene

import (
	"image"
	"slices"
	"sync/atomic"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/packer"
)

// Bitmap is the pixels that an image and its parts share.
type Bitmap struct {
	// Name is the path that it was loaded by, for errors and for reloading.
	Name string
	// Surface is the render.Surface of a render texture.
	Surface any
	// Disposable is true for pixels, such as a glyph's, that are unlikely to be shown again once no record shows them.
	Disposable bool

	pixels   frame.Pixels // nil for a render texture
	target   bool         // it is a render texture's
	linear   bool
	sampler  sampler     // nil for most
	alpha    *alphaCache // nil until a hit test by pixel, and after each change
	edits    uint32
	replaced int         // times
	freed    atomic.Bool // read by goroutines that load
	store    *Store      // once any part of it has been shown

	entered    []*Image // its parts that have an entry
	frozen     *Bitmap  // what copies of records show in its place, until it changes
	lent       bool     // such a bitmap has the same pixels, so only the garbage collector may close them
	uncaptured bool     // one of them may lack a render texture's pixels
}

// Image is a picture that records can show. Making one touches no store, so any
// goroutine may. Its region is uploaded to the atlas only once a frame draws it.
type Image struct {
	bitmap   *Bitmap
	region   image.Rectangle // of the bitmap
	size     geom.Vec
	offset   geom.Vec // of the region, in a trimmed image
	shape    *frame.Shape
	flipbook *flipbook

	entry     uint32
	enteredAt int // its index in its bitmap's list
	slots     []packer.Slot
	levels    []packer.Slot // of the pieces' mipmaps
	frozen    *Image        // its part of a frozen bitmap
	captured  bool
}

// flipbook is an image made of others. With a clock it shows one at a time; without,
// it is a strip for the GPU to step through.
type flipbook struct {
	frames   []*Image
	ends     []time.Duration
	clock    Clock
	current  int
	overhang float32 // by which the largest frame exceeds the first
}

// Clock is the time that a flipbook follows.
type Clock interface {
	Now() time.Duration
	// Until returns the real time until the clock reads t, or false if it never will.
	Until(t time.Duration) (time.Duration, bool)
}

// NewImage returns an image of all the pixels.
func NewImage(name string, pixels frame.Pixels, linear bool) *Image {
	return wholeImage(&Bitmap{Name: name, pixels: pixels, linear: linear}, pixels.Size())
}

// NewTextureImage returns an image whose pixels are captured from a render target.
func NewTextureImage(size image.Point, linear bool) *Image {
	return wholeImage(&Bitmap{target: true, linear: linear}, size)
}

func wholeImage(bitmap *Bitmap, size image.Point) *Image {
	return &Image{bitmap: bitmap, region: image.Rectangle{Max: size}, size: geom.V(size.X, size.Y)}
}

// NewShapeImage returns an image that draws a shape.
func NewShapeImage(shape frame.Shape) *Image {
	shape.Points = append([]geom.Vec(nil), shape.Points...)
	return &Image{shape: &shape, size: shape.Size}
}

// forever is the duration of a frame that never ends.
const forever = 100 * 365 * 24 * time.Hour

// NewFlipbook returns an image that shows each frame for its duration on a clock, in a loop.
// A frame without a duration stays forever. All frames must have the same size.
func NewFlipbook(frames []*Image, durations []time.Duration, clock Clock) *Image {
	img := NewStrip(frames)
	img.flipbook.clock = clock
	var end time.Duration
	for _, d := range durations {
		if d <= 0 {
			d = forever
		}
		end = min(end+min(d, forever), forever)
		img.flipbook.ends = append(img.flipbook.ends, end)
	}
	return img
}

// NewStrip returns an image whose frames are in consecutive entries. A nil frame shows nothing.
func NewStrip(frames []*Image) *Image {
	img := &Image{flipbook: &flipbook{frames: slices.Clone(frames)}}
	for i, f := range slices.Backward(frames) {
		if f != nil {
			img.size = f.size
		} else {
			img.flipbook.frames[i] = NewImage("", frame.Memory{Image: &image.RGBA{}}, false)
		}
	}
	for _, f := range img.flipbook.frames {
		img.flipbook.overhang = max(img.flipbook.overhang, f.size.X-img.size.X, f.size.Y-img.size.Y)
	}
	return img
}

// Live reports whether the image changes by itself: it is a flipbook, or is cut from a render texture.
func (img *Image) Live() bool { return img.flipbook != nil || img.bitmap != nil && img.bitmap.target }

// Size returns the image's size in its own pixels.
func (img *Image) Size() geom.Vec { return img.size }

// Bitmap returns what the image was cut from, or nil for a shape or a flipbook.
func (img *Image) Bitmap() *Bitmap { return img.bitmap }

// Sub returns the part r of img, which shares its pixels. Anything outside img is transparent.
func (img *Image) Sub(r image.Rectangle) *Image {
	if img.bitmap == nil {
		panic("drowse: a shape or an animated tile has no pixels to cut a part from")
	}
	corner := img.region.Min.Sub(image.Pt(int(img.offset.X), int(img.offset.Y)))
	wanted := r.Add(corner)
	region := wanted.Intersect(img.region)
	sub := &Image{bitmap: img.bitmap, region: region, size: geom.V(r.Dx(), r.Dy())}
	if !region.Empty() {
		sub.offset = geom.V(region.Min.X-wanted.Min.X, region.Min.Y-wanted.Min.Y)
	}
	return sub
}

// Pixels returns the pixels behind img and the region of them that it stores, or nil.
func (img *Image) Pixels() (frame.Pixels, image.Rectangle) {
	if img.bitmap == nil || img.bitmap.Freed() {
		return nil, image.Rectangle{}
	}
	return img.bitmap.pixels, img.region
}

// Linear reports whether the image is filtered smoothly.
func (img *Image) Linear() bool { return img.bitmap != nil && img.bitmap.linear }

// SetLinear chooses the filter of the bitmap and all its parts.
func (b *Bitmap) SetLinear(linear bool) {
	if b.linear != linear {
		b.linear = linear
		b.repaint()
	}
}

// Replace swaps the bitmap's pixels for others of the same size.
func (b *Bitmap) Replace(pixels frame.Pixels) {
	if b.Freed() {
		return
	}
	b.setPixels(pixels)
	b.replaced++
	b.repaint()
}

// Size returns the size of the bitmap's pixels. It is zero for a freed one or a render texture.
func (b *Bitmap) Size() image.Point {
	if b.Freed() || b.pixels == nil {
		return image.Point{}
	}
	return b.pixels.Size()
}

// Freed reports whether Free was called.
func (b *Bitmap) Freed() bool { return b.freed.Load() }

// Free gives back the pixels and their room in the atlas. Records that show them go blank.
func (b *Bitmap) Free() {
	if b.Freed() {
		return
	}
	b.freed.Store(true)
	b.repaint()
	b.setPixels(nil)
}

func (b *Bitmap) setPixels(pixels frame.Pixels) {
	if b.pixels != nil && !b.lent {
		b.pixels.Close()
	}
	b.pixels, b.lent = pixels, false
}

// Version changes whenever the bitmap's colors do.
func (b *Bitmap) Version() uint32 { return b.edits }

// repaint notes that the bitmap's colors have changed.
func (b *Bitmap) repaint() {
	b.edits++
	b.frozen, b.alpha = nil, nil
	s := b.store
	if s == nil {
		return
	}
	for _, img := range b.entered {
		if b.Freed() {
			s.unplace(img)
		}
		s.repaint(img.entry)
	}
	for _, img := range s.flipbooks {
		if img.flipbook.shows(b) {
			s.repaint(img.entry)
		}
	}
}

func (b *Bitmap) enter(img *Image, s *Store) {
	b.store, b.uncaptured = s, true
	img.enteredAt, b.entered = len(b.entered), append(b.entered, img)
}

func (b *Bitmap) leave(img *Image) {
	last := b.entered[len(b.entered)-1]
	b.entered[img.enteredAt], last.enteredAt = last, img.enteredAt
	b.entered[len(b.entered)-1], b.entered = nil, b.entered[:len(b.entered)-1]
}

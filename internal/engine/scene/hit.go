package scene

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// hitTester is an interface so that only a game which calls SetHitAlpha links the tests by pixel.
type hitTester interface {
	// covers reports whether a sprite is hit at a point of its rectangle, in its own coordinates.
	covers(s *Store, address uint32, at geom.Vec) bool
}

// hitAlphas has the least alpha that is hit, by record. Zero is the same as no entry.
type hitAlphas map[Ref]uint8

// SetHitAlpha makes Pick find a sprite, or the sprites in a group, only where the picture has at least an alpha.
func (r Ref) SetHitAlpha(threshold float32) {
	s := r.Store()
	if s.hits == nil {
		s.hits = hitAlphas{}
	}
	all := s.hits.(hitAlphas)
	if _, known := all[r]; !known {
		r.OnRemove(func() { delete(all, r) })
	}
	all[r] = 0
	if threshold > 0 {
		all[r] = uint8(max(min(threshold, 1)*255+0.5, 1))
	}
}

func (all hitAlphas) covers(s *Store, address uint32, at geom.Vec) bool {
	look := s.Look(address)
	least := all[s.ref(address)]
	for ct := s.containers[look.Parent]; least == 0 && ct.id != 0; ct = s.containers[s.Look(ct.address).Parent] {
		least = all[ct.Ref()]
	}
	if least == 0 {
		return true
	}
	id := look.Bits.Index()
	entries := s.entries.records[id:]
	p := inPicture(look, entries[0].Size, at)
	if entries[0].Kind != frame.KindImage {
		return frame.ShapeDistance(entries, p) <= 0
	}
	img := s.uses[id].image
	return img != nil && img.alphaAt(p) >= least
}

// inPicture converts a point from a sprite's coordinates to those of its picture, which has a size.
func inPicture(look *frame.Look, size, p geom.Vec) geom.Vec {
	size = transposed(look, size)
	p = p.Add(look.Origin.Mul(size))
	along := func(v, length float32, flip, repeat frame.Bits) float32 {
		if look.Bits&repeat != 0 {
			v -= length * float32(math.Floor(float64(v/length)))
		}
		if look.Bits&flip != 0 {
			v = length - v
		}
		return geom.Clamp(v, 0, math.Nextafter32(length, 0)) // a flipped edge is still in the last pixel
	}
	return transposed(look, geom.Vec{X: along(p.X, size.X, frame.FlipX, frame.RepeatX), Y: along(p.Y, size.Y, frame.FlipY, frame.RepeatY)})
}

func (img *Image) alphaAt(p geom.Vec) uint8 {
	if book := img.flipbook; book != nil {
		img = book.frames[book.current]
	}
	if img.bitmap.Freed() {
		return 0
	}
	p = p.Sub(img.offset).Floor()
	pixel := img.region.Min.Add(image.Pt(int(p.X), int(p.Y)))
	switch {
	case !pixel.In(img.region): // trimmed away
		return 0
	case img.bitmap.pixels == nil: // a render texture's pixels are only on the GPU
		return math.MaxUint8
	}
	return img.bitmap.alphaAt(pixel)
}

// alphaTile is the side of the squares in which alpha is read.
const alphaTile = 64

// alphaCache holds a bitmap's alpha where pointers have been. A browser keeps the pixels itself, and
// reading them back is expensive.
type alphaCache struct {
	tiles map[image.Point]*[alphaTile][alphaTile]uint8
}

func (b *Bitmap) alphaAt(pixel image.Point) uint8 {
	if b.alpha == nil {
		b.alpha = &alphaCache{map[image.Point]*[alphaTile][alphaTile]uint8{}}
	}
	corner := pixel.Div(alphaTile).Mul(alphaTile)
	tile := b.alpha.tiles[corner]
	if tile == nil {
		tile = new([alphaTile][alphaTile]uint8)
		part := image.NewRGBA(image.Rect(0, 0, alphaTile, alphaTile).Add(corner).Intersect(image.Rectangle{Max: b.pixels.Size()}))
		b.pixels.Read(part)
		for y := range part.Rect.Dy() {
			for x := range part.Rect.Dx() {
				tile[y][x] = part.Pix[y*part.Stride+4*x+3]
			}
		}
		b.alpha.tiles[corner] = tile
	}
	return tile[pixel.Y-corner.Y][pixel.X-corner.X]
}

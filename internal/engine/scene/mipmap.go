package scene

import (
	"image"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// The GPU's own mipmaps would mix the neighbors in the atlas. So each piece of an image has levels of its own, in a second slot.

// sampler completes the entry of a piece that is read in a special way. Through it, only a game that uses such a way links its code.
type sampler interface {
	features() frame.Features
	describe(it *imageTable, f *frame.Frame, img *Image, piece int, entry *frame.Entry)
}

type mipmaps struct{}

// SetMipmaps chooses whether the bitmap and all its parts have mipmaps.
func (b *Bitmap) SetMipmaps(on bool) {
	if b.Mipmapped() == on {
		return
	}
	b.sampler = nil
	if on {
		b.sampler = mipmaps{}
	}
	for _, img := range b.entered {
		b.store.freeSlots(&img.levels)
	}
	b.repaint()
}

// Mipmapped reports whether the bitmap has mipmaps.
func (b *Bitmap) Mipmapped() bool {
	return b.sampler != nil && b.sampler.features()&frame.HasMipmaps != 0
}

// Pixel art too is filtered smoothly while it is shrunk.
func (mipmaps) features() frame.Features { return frame.HasMipmaps | frame.HasLinear }

func (mipmaps) describe(it *imageTable, f *frame.Frame, img *Image, piece int, entry *frame.Entry) {
	shown, _ := img.piece(piece)
	var all image.Rectangle
	for level := frame.LastLevel(shown.Size()); level > 0; level-- {
		all = all.Union(frame.LevelRect(shown.Size(), level))
	}
	all = all.Union(image.Rect(0, 0, 1, 1)) // a single texel has no level, but each piece has a slot
	if piece == len(img.levels) {
		it.addSlot(&img.levels, all.Size())
	}
	if piece >= len(img.levels) {
		return
	}
	slot := img.levels[piece]
	entry.SetLevels(slot.Page, image.Pt(slot.X, slot.Y))
	if pixels := img.bitmap.pixels; pixels != nil {
		levels := frame.Memory{Image: image.NewRGBA(all)}
		for level, from := 1, shown; level <= frame.LastLevel(shown.Size()); level++ {
			to := frame.LevelRect(shown.Size(), level)
			shrink(levels.Image, to, pixels, from)
			pixels, from = levels, to
		}
		f.Images = append(f.Images, frame.ImageUpload{Pixels: levels, From: all, Page: int32(slot.Page), X: int32(slot.X), Y: int32(slot.Y)})
	}
}

// levelReach returns how far a texel's color spreads, in texels, in a mipmapped picture with a transform and a zoom.
func levelReach(m frame.Matrix, zoom float32) float32 {
	// The coarser of two levels has texels of up to two pixels, or four at an odd size, and filtering reads the next one too.
	const pixels = 8
	shrunk := frame.TexelsPerPixel(m).Scale(1 / zoom)
	if most := max(shrunk.X, shrunk.Y); most > 1.001 {
		return pixels * min(most, 1<<14)
	}
	return 0
}

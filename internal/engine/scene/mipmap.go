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

// shrink fills a rectangle of dst with the area averages of a larger rectangle of src. The colors are
// premultiplied, so a transparent texel adds none.
func shrink(dst *image.RGBA, to image.Rectangle, src frame.Pixels, from image.Rectangle) {
	const stripBytes = 256 << 10 // reading a whole large image would swell the heap for good
	w, h, fromW, fromH := to.Dx(), to.Dy(), from.Dx(), from.Dy()
	rows := min(stripBytes/(4*fromW), fromH)
	strip := image.RGBA{Pix: make([]uint8, 4*fromW*rows), Stride: 4 * fromW}
	line, sums := make([]uint32, 4*w), make([]uint32, 4*w)
	area := uint32(fromW * fromH)
	for y := range fromH {
		if y%rows == 0 {
			strip.Rect = image.Rect(0, y, fromW, min(y+rows, fromH)).Add(from.Min)
			src.Read(&strip)
		}
		shrinkRow(line, strip.Pix[y%rows*strip.Stride:][:strip.Stride])
		// A row is h long and a row of dst is fromH long, so that all weights are whole.
		row := y * h / fromH
		inside := min((row+1)*fromH-y*h, h)
		for i, v := range line {
			sums[i] += v * uint32(inside)
		}
		if (y+1)*h >= (row+1)*fromH {
			out := dst.Pix[dst.PixOffset(to.Min.X, to.Min.Y+row):]
			for i, v := range line {
				// Halves round up and down in turn, or each level would be brighter than the last.
				out[i], sums[i] = uint8((sums[i]+(area-uint32(i/4+row)&1)/2)/area), v*uint32(h-inside)
			}
		}
	}
}

// shrinkRow sets each texel of sums to the texels of row that it covers, with weights that add up to the length of row.
func shrinkRow(sums []uint32, row []uint8) {
	w, fromW := len(sums)/4, len(row)/4
	clear(sums)
	for x, at, left := 0, 0, fromW; x < fromW; x++ {
		for weight := w; weight > 0; {
			part := min(weight, left)
			sum, texel := (*[4]uint32)(sums[4*at:]), (*[4]uint8)(row[4*x:])
			for c, v := range texel {
				sum[c] += uint32(v) * uint32(part)
			}
			weight, left = weight-part, left-part
			if left == 0 {
				at, left = at+1, fromW
			}
		}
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

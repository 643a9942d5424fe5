package text

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

// The renderer scales a bitmap font's own pixels, so plain text is never rasterized again. But an
// outline or a shadow is measured in the label's units, and may be thinner than a pixel of the font.
// A label that has either is therefore resampled to the screen's pixels first, glyphs included, so
// that the glyphs and their outline line up exactly.

// chooseBitmapScale is chooseScale for a bitmap font.
func (b *builder) chooseBitmapScale(nativeSize float32) {
	tracker, size := &b.label.scaleTracker, b.style.Size
	screen := tracker.rasterScale()
	b.gridScale, b.nearest = nativeSize/size, ext.DisplayOf(b.label.list.rasterizer.app).Nearest
	if b.style.Outline == 0 && !b.style.hasShadow() {
		b.screenScale = screenScale{b.gridScale, true}
		b.minLineWidth = b.scale / screen.scale
		return
	}
	factor := max(screen.scale*size, minGlyphSize) / nativeSize
	if screen.stretched {
		// A power of two keeps whole units on whole pixels, and a whole factor keeps the font's pixels even.
		scale := math.Exp2(math.Ceil(math.Log2(float64(tracker.current.scale))))
		factor = max(float32(math.Ceil(scale*float64(size/nativeSize)-0.001)), 1)
	}
	b.factorLimit = b.maxFactor(nativeSize)
	if factor > b.factorLimit {
		factor, screen.stretched, b.capped = b.factorLimit, true, true
	}
	b.gridStep, b.screenScale = factor, screenScale{factor * b.gridScale, screen.stretched}
}

// maxFactor returns the largest whole factor by which the label's glyphs may be enlarged.
// It measures the glyphs, since a font may declare any size.
func (b *builder) maxFactor(nativeSize float32) float32 {
	limit := int(b.maxSize) / int(nativeSize)
	for i := range b.lines {
		for j := range b.lines[i].Pieces {
			if p := &b.lines[i].Pieces[j]; !p.Blank {
				r := b.label.list.rasterizer.glyph(glyphKey{pieceKey: pieceKey{b.face, p.Text, p.RTL()}}).Rect
				limit = min(limit, maxPieceWidth/max(r.Dx(), 1), 2*int(b.maxSize)/max(r.Dy(), 1))
			}
		}
	}
	return float32(max(limit, 1))
}

// bitmapKey returns the key of a bitmap font's glyph, and how far to stretch it for a span of another size.
func (b *builder) bitmapKey(piece pieceKey) (key glyphKey, stretch float32) {
	wanted := b.gridStep * (piece.face.size / b.style.Size)
	piece.face = b.face // every size has the same pixels
	key, factor := glyphKey{pieceKey: piece}, min(wanted, b.factorLimit)
	if factor == 0 || factor == 1 {
		return key, wanted
	}
	key.factor = factor
	switch {
	case b.nearest:
		key.filter = raster.Nearest
	case b.style.Outline > 0:
		key.filter = raster.Sharpened
	default:
		key.filter = raster.Linear
	}
	return key, wanted / factor
}

// blockyOutline returns an outline's width in the font's pixels if the font is enlarged pixel art
// and the width is a whole number of them. Otherwise it returns 0.
func (k glyphKey) blockyOutline() float32 {
	if k.factor <= 1 || k.filter != raster.Nearest {
		return 0
	}
	width := round(k.grow / k.factor)
	if roundToQuarter(width*k.factor) != k.grow {
		return 0
	}
	return width
}

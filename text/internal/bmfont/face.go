package bmfont

import (
	"image"

	"github.com/drowse-engine/drowse/text/internal/raster"
)

// Size returns the font's native size, at which one of its pixels is one unit.
func (f *Font) Size() float32 { return f.size }

// Face is a font at a size.
type Face struct {
	font *Font
	unit float32 // units per font pixel
}

// Face returns the font at a size.
func (f *Font) Face(size float32) Face { return Face{f, size / f.Size()} }

// char returns a character. For a missing one it returns the font's replacement glyph, or else a
// question mark.
func (f *Font) char(r rune) char {
	if _, ok := f.chars[r]; !ok && (r == ' ' || r == 0xa0) {
		return char{advance: max(f.chars[' '].advance, float32(int(f.size)/4))}
	}
	for _, r := range [...]rune{r, -1, '?'} {
		if c, ok := f.chars[r]; ok {
			return c
		}
	}
	return char{advance: float32(int(f.size) / 2)}
}

// snap rounds a length to the pixels of a plain bitmap font.
func (f *Font) snap(length float32) float32 {
	if f.FieldSpan() > 0 {
		return length
	}
	return float32(rounded(length))
}

// Has reports whether the font has a character.
func (f Face) Has(r rune) bool {
	_, ok := f.font.chars[r]
	return ok
}

// Metrics returns the font's extent above and below the baseline.
func (f Face) Metrics() (ascent, descent float32) {
	return float32(f.font.base) * f.unit, float32(f.font.lineHeight-f.font.base) * f.unit
}

// Advance returns the width of a piece.
func (f Face) Advance(piece string, _ bool) float32 {
	var width float32
	for _, r := range piece {
		width += f.font.snap(f.font.char(r).advance)
	}
	return width * f.unit
}

// Kern returns the adjustment of the advance between two characters.
func (f Face) Kern(left, right rune) float32 {
	return f.font.snap(f.font.kerning[[2]rune{left, right}]) * f.unit
}

// Draw returns a piece in the font's own pixels, whatever the scale.
func (f Face) Draw(piece string, rtl bool, _, _ float32) raster.Glyph {
	var bounds image.Rectangle
	f.font.each(piece, rtl, func(_ char, at image.Rectangle) { bounds = bounds.Union(at) })
	dst := image.NewRGBA(bounds)
	f.font.each(piece, rtl, func(c char, at image.Rectangle) { merge(dst, at, f.font.pages[c.page], c.area.Min) })
	return raster.Glyph{RGBA: raster.Trim(dst)}
}

func (f *Font) each(piece string, rtl bool, visit func(c char, at image.Rectangle)) {
	runes, pen := []rune(piece), image.Pt(0, -f.base)
	for i := range runes {
		if rtl {
			i = len(runes) - 1 - i
		}
		c := f.char(runes[i])
		if !c.area.Empty() {
			visit(c, c.area.Sub(c.area.Min).Add(pen).Add(image.Pt(rounded(c.offset.X), rounded(c.offset.Y))))
		}
		pen.X += rounded(c.advance)
	}
}

// merge keeps the larger value of each channel. Package image/draw would add to every download.
func merge(dst *image.RGBA, at image.Rectangle, src *image.RGBA, from image.Point) {
	for y := range at.Dy() {
		to := dst.Pix[dst.PixOffset(at.Min.X, at.Min.Y+y):]
		for i, v := range src.Pix[src.PixOffset(from.X, from.Y+y):][:4*at.Dx()] {
			to[i] = max(to[i], v)
		}
	}
}

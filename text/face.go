package text

import (
	"strings"

	"github.com/drowse-engine/drowse/text/internal/bmfont"
	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

// typeface is a font at a size: the browser's, a native one or a bitmap font.
type typeface interface {
	Metrics() (ascent, descent float32)
	Advance(piece string, rtl bool) float32
	// Draw rasterizes a piece at scale pixels per unit, shifted right by a fraction of a pixel.
	Draw(piece string, rtl bool, scale, shift float32) raster.Glyph
}

// face is a typeface with cached measurements. It implements layout.Shaper.
type face struct {
	faceKey
	rasterizer      *rasterizer
	source          typeface
	ascent, descent float32
}

type faceKey struct {
	font         Font
	size         float32
	bold, italic bool
}

type pieceKey struct {
	face *face
	text string
	rtl  bool
}

func (k pieceKey) cloned() pieceKey {
	k.text = strings.Clone(k.text)
	return k
}

type pairKey struct {
	face        *face
	left, right rune
}

func (r *rasterizer) faceOf(style *Style) *face {
	key := faceKey{size: style.Size, bold: style.Bold, italic: style.Italic}
	if style.Font != nil {
		key.font = *style.Font.plain()
	}
	f, ok := r.faces.get(key, identity)
	if !ok {
		f = &face{faceKey: key, rasterizer: r}
		if bitmap := style.Font.bitmap(); bitmap != nil {
			f.source = bitmap.Face(key.size)
		} else {
			f.source = r.platform.typeface(key)
		}
		f.ascent, f.descent = f.source.Metrics()
		r.faces.put(key, f, 1)
	}
	return f
}

// line returns the height of a line, and how far below its top the baseline is. It takes Style.LineHeight.
func (f *face) line(lineHeight float32) (height, baseline float32) {
	own := f.ascent + f.descent
	height = own
	if lineHeight > 0 {
		height = lineHeight * f.size
	}
	return height, f.ascent + (height-own)/2
}

func (f *face) ellipsis() string {
	if bitmap, ok := f.source.(bmfont.Face); ok && !bitmap.Has('…') {
		return "..."
	}
	return "…"
}

func (f *face) Advance(piece string, rtl bool) float32 {
	key := pieceKey{f, piece, rtl}
	width, ok := f.rasterizer.advances.get(key, pieceKey.cloned)
	if !ok {
		width = f.source.Advance(piece, rtl)
		f.rasterizer.advances.put(key.cloned(), width, 1)
	}
	return width
}

func (f *face) Kern(left, right rune) float32 {
	if bitmap, ok := f.source.(bmfont.Face); ok {
		return bitmap.Kern(left, right)
	}
	if layout.IsDigit(left) || layout.IsDigit(right) { // so that a counter does not jitter or need new measurements
		return 0
	}
	key := pairKey{f, left, right}
	kern, ok := f.rasterizer.kerning.get(key, identity)
	if !ok {
		a, b := string(left), string(right)
		kern = f.source.Advance(a+b, false) - f.Advance(a, false) - f.Advance(b, false)
		if max(kern, -kern) > f.size/4 {
			kern = 0 // the pair was measured as a ligature, but its glyphs are drawn separately
		}
		f.rasterizer.kerning.put(key, kern, 1)
	}
	return kern
}

func (f *face) Boundaries(s string) []layout.Boundary {
	boundaries, ok := f.rasterizer.boundaries.get(s, strings.Clone)
	if !ok {
		boundaries = f.rasterizer.platform.boundaries(s)
		f.rasterizer.boundaries.put(strings.Clone(s), boundaries, 64+2*len(s))
	}
	return boundaries
}

package text

import (
	"strings"

	"github.com/drowse-engine/drowse/text/internal/bmfont"
	"github.com/drowse-engine/drowse/text/internal/ink"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// typeface is a font at a size: the browser's, a native one or a bitmap font.
type typeface interface {
	Metrics() (ascent, descent float32)
	Advance(piece string, rtl bool) float32
	// Draw makes a picture with scale pixels to a unit, shifted right by a part of a pixel.
	Draw(piece string, rtl bool, scale, shift float32) ink.Picture
}

// face is a typeface that is asked each question only once. It is a layout.Shaper.
type face struct {
	faceKey
	press           *press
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

func (k pieceKey) owned() pieceKey {
	k.text = strings.Clone(k.text)
	return k
}

type pairKey struct {
	face        *face
	left, right rune
}

func (p *press) faceOf(style *Style) *face {
	key := faceKey{size: style.Size, bold: style.Bold, italic: style.Italic}
	if style.Font != nil {
		key.font = *style.Font
	}
	f, ok := p.faces.get(key, same)
	if !ok {
		f = &face{faceKey: key, press: p}
		if bitmap := style.Font.bitmap(); bitmap != nil {
			f.source = bitmap.Face(key.size)
		} else {
			f.source = p.platform.typeface(key)
		}
		f.ascent, f.descent = f.source.Metrics()
		p.faces.put(key, f, 1)
	}
	return f
}

func (f *face) Advance(piece string, rtl bool) float32 {
	key := pieceKey{f, piece, rtl}
	width, ok := f.press.advances.get(key, pieceKey.owned)
	if !ok {
		width = f.source.Advance(piece, rtl)
		f.press.advances.put(key.owned(), width, 1)
	}
	return width
}

func (f *face) Kern(left, right rune) float32 {
	if bitmap, ok := f.source.(bmfont.Face); ok {
		return bitmap.Kern(left, right)
	}
	if layout.IsDigit(left) || layout.IsDigit(right) { // a counter neither jitters nor asks anything new
		return 0
	}
	key := pairKey{f, left, right}
	kern, ok := f.press.kerning.get(key, same)
	if !ok {
		a, b := string(left), string(right)
		if kern = f.source.Advance(a+b, false) - f.Advance(a, false) - f.Advance(b, false); max(kern, -kern) > f.size/4 {
			kern = 0 // the pair became a ligature, but is drawn apart
		}
		f.press.kerning.put(key, kern, 1)
	}
	return kern
}

func (f *face) Boundaries(s string) []layout.Boundary {
	begins, ok := f.press.boundaries.get(s, strings.Clone)
	if !ok {
		begins = f.press.platform.boundaries(s)
		f.press.boundaries.put(strings.Clone(s), begins, 64+2*len(s))
	}
	return begins
}

package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// Style is how a text looks. The zero value is 16 units of black sans-serif, not wrapped.
// Lengths are in the label's own units.
type Style struct {
	// Font is nil for the default.
	Font *Font
	// Size is the font size, as in CSS. Zero means 16, or a bitmap font's own size.
	Size float32
	// Color is the color of the glyphs. Emoji keep their own colors, and take only its opacity. A bitmap
	// font's pixels are multiplied by Color, so White leaves them unchanged.
	Color                              drowse.Color
	Bold, Italic, Underline, Strikeout bool

	// Wrap, if above zero, is the width at which lines break.
	Wrap float32
	// MaxLines, if above zero, is the most lines that are shown. A text that needs more, at Wrap or at the
	// width that a layout gives it, ends in an ellipsis. [Label.Text] is still the whole text.
	MaxLines int
	// Align places each line within the width of the widest line.
	Align Align
	// LineHeight is the distance between lines, as a multiple of Size. Zero means the font's own line height.
	LineHeight float32

	// Outline is the width of a border around the glyphs, up to half of Size. It is in the label's
	// units for a bitmap font too, so it can be thinner than one pixel of an enlarged font.
	Outline      float32
	OutlineColor drowse.Color
	// Shadow is the shadow's offset from the glyphs, and ShadowBlur is its blur radius, up to Size. There
	// is a shadow if either is set.
	Shadow      geom.Vec
	ShadowBlur  float32
	ShadowColor drowse.Color
}

// Align is the horizontal alignment of a text's lines.
type Align uint8

// The alignments.
const (
	// Natural is left, or right for a paragraph that begins in Arabic or Hebrew.
	Natural Align = iota
	Left
	Center
	Right
	// Justify widens each wrapped line to Style.Wrap. A paragraph's last line is aligned as for Natural.
	Justify
)

const (
	defaultSize = 16
	minSize     = 1e-6 // a size that keeps shrinking would overflow the scales that are divided by it
	maxLength   = 1e6  // the limit of every length and scale
)

// normalized returns the style with the default size filled in and its numbers clamped.
func (s Style) normalized() Style {
	s.Size = clampPositive(s.Size, maxLength)
	if s.Size == 0 {
		s.Size = defaultSize
		if s.Font.bitmap() != nil {
			s.Size = s.Font.bitmap().Size()
		}
	}
	s.Size = max(s.Size, minSize)
	s.Wrap, s.LineHeight = clampPositive(s.Wrap, maxLength), clampPositive(s.LineHeight, 100)
	s.Outline, s.ShadowBlur = clampPositive(s.Outline, s.Size/2), clampPositive(s.ShadowBlur, s.Size)
	if !(s.Shadow.Len() < maxLength) {
		s.Shadow = geom.Vec{}
	}
	return s
}

// clampPositive clamps v between 0 and limit. NaN gives 0.
func clampPositive(v, limit float32) float32 {
	if v > 0 {
		return min(v, limit)
	}
	return 0
}

func (s *Style) hasShadow() bool { return s.Shadow != geom.Vec{} || s.ShadowBlur > 0 }

// withEffects returns the rectangle that holds the outline and the shadow of glyphs within r.
func (s *Style) withEffects(r geom.Rect) geom.Rect {
	r = r.Grow(s.Outline)
	return r.Union(r.Add(s.Shadow).Grow(2 * s.ShadowBlur))
}

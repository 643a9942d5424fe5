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
	// Color is that of the letters. Emoji keep their own, and take only its opacity.
	// It multiplies a bitmap font's colors, which White leaves as they are.
	Color                              drowse.Color
	Bold, Italic, Underline, Strikeout bool

	// Wrap, if above zero, is the width at which lines break.
	Wrap float32
	// Align places each line within the width of the widest.
	Align Align
	// LineHeight is the distance between lines, as a multiple of Size. Zero means the font's own.
	LineHeight float32

	// Outline is the width of a border around the letters, up to half of Size.
	Outline      float32
	OutlineColor drowse.Color
	// Shadow is how far a shadow lies from the letters, and ShadowBlur its blur radius,
	// up to Size. There is a shadow if either is set.
	Shadow      geom.Vec
	ShadowBlur  float32
	ShadowColor drowse.Color
}

// Align is where the shorter lines of a text lie.
type Align uint8

// The alignments.
const (
	// Natural is left, or right for a paragraph that begins in Arabic or Hebrew.
	Natural Align = iota
	Left
	Center
	Right
	// Justify widens the lines that wrapped to Style.Wrap. The others are Natural.
	Justify
)

const (
	defaultSize = 16
	longest     = 1e6 // of any length
)

// settled returns the style with its size filled in and its numbers in range.
func (s Style) settled() Style {
	if s.Size = limited(s.Size, longest); s.Size == 0 {
		if s.Size = defaultSize; s.Font.bitmap() != nil {
			s.Size = s.Font.bitmap().Size()
		}
	}
	s.Wrap, s.LineHeight = limited(s.Wrap, longest), limited(s.LineHeight, 100)
	s.Outline, s.ShadowBlur = limited(s.Outline, s.Size/2), limited(s.ShadowBlur, s.Size)
	if !(s.Shadow.Len() < longest) {
		s.Shadow = geom.Vec{}
	}
	return s
}

// limited keeps v between 0 and most, and takes NaN for 0.
func limited(v, most float32) float32 {
	if v > 0 {
		return min(v, most)
	}
	return 0
}

func (s *Style) hasShadow() bool { return s.Shadow != geom.Vec{} || s.ShadowBlur > 0 }

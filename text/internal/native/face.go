//go:build !js

package native

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// em is the size at which all text is shaped, since the shaper rounds sizes and positions.
const em = 2048

// Face is a list of fonts at one size.
type Face struct {
	fonts  *Fonts
	chosen []*font.Face
	aspect font.Aspect
	size   float32
}

// Metrics returns the first font's extent above and below the baseline.
func (f *Face) Metrics() (ascent, descent float32) {
	extents, ok := f.chosen[0].FontHExtents()
	if !ok {
		return 0.8 * f.size, 0.2 * f.size
	}
	unit := f.size / float32(f.chosen[0].Upem())
	return extents.Ascender * unit, -extents.Descender * unit
}

// Advance returns the width of a piece.
func (f *Face) Advance(piece string, rtl bool) float32 {
	var width fixed.Int26_6
	for _, run := range f.shape(piece, rtl) {
		width += run.Advance
	}
	return f.units(width)
}

func (f *Face) units(v fixed.Int26_6) float32 { return float32(v) / 64 / em * f.size }

// shape returns a piece's runs from left to right.
func (f *Face) shape(piece string, rtl bool) []shaping.Output {
	runes := []rune(piece)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(em), Direction: di.DirectionLTR}
	if rtl {
		input.Direction = di.DirectionRTL
	}
	var runs []shaping.Output
	for _, run := range f.fonts.splitter.Split(input, f.fontPicker(runes)) {
		runs = append(runs, f.fonts.shaper.Shape(run))
	}
	if rtl {
		slices.Reverse(runs)
	}
	return runs
}

type fontPicker func(rune) *font.Face

func (c fontPicker) ResolveFace(r rune) *font.Face { return c(r) }

func has(face *font.Face, r rune) bool {
	if face == nil {
		return false
	}
	_, ok := face.NominalGlyph(r)
	return ok
}

// fontPicker keeps a piece in one font where it can: an emoji sequence, or a letter and its accents.
func (f *Face) fontPicker(runes []rune) fontPicker {
	if slices.ContainsFunc(runes, func(r rune) bool { return r == 0xfe0f || r == 0x20e3 || r >= 0x1f000 && r < 0x1fb00 }) {
		if face := f.emojiFont(runes[0]); has(face, runes[0]) {
			return func(rune) *font.Face { return face }
		}
	}
	whole := f.resolve(runes[len(runes)-1])
	if !slices.ContainsFunc(runes, func(r rune) bool { return !has(whole, r) }) {
		return func(rune) *font.Face { return whole }
	}
	return f.resolve
}

func (f *Face) resolve(r rune) *font.Face {
	for _, face := range f.chosen {
		if has(face, r) {
			return face
		}
	}
	for _, families := range f.fonts.fallbacks(r) {
		if face := f.fonts.find(f.aspect, r, families...); has(face, r) {
			return face
		}
	}
	return f.chosen[0]
}

// emojiFont returns the font for an emoji that begins with r, or nil.
func (f *Face) emojiFont(r rune) *font.Face {
	for i, face := range f.chosen {
		if has(face, r) && (i == 0 && r >= 0x1f000 || hasColors(face, r)) {
			return face
		}
	}
	return f.fonts.find(font.Aspect{}, r, emojiFamilies...)
}

func hasColors(face *font.Face, r rune) bool {
	glyph, _ := face.NominalGlyph(r)
	bitmap, _ := face.GlyphDataBitmap(glyph)
	return face.COLR != nil || bitmap.Format == font.PNG
}

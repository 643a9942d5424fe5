//go:build !js

package colr

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/text/internal/fonttest"
)

// withPaint returns a font in which the glyph 1 is a paint, as a COLR table of version 1 holds it.
func withPaint(t *testing.T, paint []byte) *font.Face {
	table := slices.Concat(fonttest.Words(1, 0, 0, 0, 0, 0, 0, 0, 34), make([]byte, 16), fonttest.Words(0, 1, 1, 0, 10), paint)
	face, err := font.ParseTTF(bytes.NewReader(fonttest.With(goregular.TTF, map[string][]byte{"COLR": table, "CPAL": fonttest.Palette})))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

func TestPaints(t *testing.T) {
	const red, blue, none, purple = 0xff0000ff, 0x0000ffff, 0, 0x800080ff
	face := withPaint(t, append([]byte{2}, fonttest.Words(0, one)...))
	block, _ := face.NominalGlyph('█')
	solid := tables.PaintSolid{Alpha: one}
	line := func(extend tables.Extend) tables.ColorLine {
		return tables.ColorLine{Extend: extend, ColorStops: []tables.ColorStop{{StopOffset: one, PaletteIndex: 1, Alpha: one}, {Alpha: one}}}
	}
	ramp := func(extend tables.Extend) tables.PaintTable {
		return tables.PaintLinearGradient{ColorLine: line(extend), X1: 1000, Y2: 1000}
	}
	clipped := tables.PaintGlyph{GlyphID: tables.GlyphID(block), Paint: solid}
	for name, test := range map[string]struct {
		paint tables.PaintTable
		want  map[[2]int]uint32 // by points in hundreds of the font's units
	}{
		"layers":    {tables.PaintColrLayersResolved{{GlyphID: clipped.GlyphID}, {GlyphID: clipped.GlyphID, PaletteIndex: 1}}, map[[2]int]uint32{{5, 5}: blue, {-5, 5}: none}},
		"reference": {tables.PaintColrGlyph{GlyphID: 1}, map[[2]int]uint32{{0, 0}: red}},
		"pad":       {ramp(tables.ExtendPad), map[[2]int]uint32{{-9, 0}: red, {5, 9}: purple, {15, 0}: blue}},
		"repeat":    {ramp(tables.ExtendRepeat), map[[2]int]uint32{{-5, 0}: purple, {11, 0}: 0xe6001aff}},
		"reflect":   {ramp(tables.ExtendReflect), map[[2]int]uint32{{-1, 0}: 0xe6001aff, {11, 0}: 0x1a00e6ff}},
		"radial":    {tables.PaintRadialGradient{ColorLine: line(0), Radius1: 1000}, map[[2]int]uint32{{0, 0}: red, {-3, 4}: purple, {15, 0}: blue}},
		"cone":      {tables.PaintRadialGradient{ColorLine: line(0), X1: 1000, Radius1: 100}, map[[2]int]uint32{{0, 9}: none, {-5, 0}: none, {15, 0}: blue}},
		"sweep":     {tables.PaintSweepGradient{ColorLine: line(0), StartAngle: -one}, map[[2]int]uint32{{0, 9}: purple, {0, -9}: blue}},
		"rotate":    {tables.PaintRotate{Paint: ramp(0), Angle: one / 2}, map[[2]int]uint32{{9, 5}: purple, {9, -5}: red}},
		"scale":     {tables.PaintScaleUniformAroundCenter{Paint: ramp(0), Scale: one / 2, CenterX: 1000}, map[[2]int]uint32{{5, 0}: red, {10, 0}: blue}},
		"skew":      {tables.PaintSkew{Paint: ramp(0), XSkewAngle: one / 4}, map[[2]int]uint32{{0, 5}: purple}},
		"translate": {tables.PaintTranslate{Paint: clipped, Dx: -1000}, map[[2]int]uint32{{-5, 5}: red, {9, 5}: none}},
		"mask":      {tables.PaintComposite{SourcePaint: ramp(0), CompositeMode: tables.CompositeSrcIn, BackdropPaint: clipped}, map[[2]int]uint32{{5, 5}: purple, {-5, 5}: none}},
		"multiply":  {tables.PaintComposite{SourcePaint: ramp(0), CompositeMode: tables.CompositeMultiply, BackdropPaint: solid}, map[[2]int]uint32{{5, 0}: 0x800000ff}},
	} {
		p, dst := painter{face: face, pixelsLeft: 1 << 20}, image.NewRGBA(image.Rect(-20, -20, 20, 20))
		p.paint(dst, test.paint, frame.Compose(geom.V(0.5, 0.5), 0, geom.V(0.01, 0.01)), 0)
		for at, want := range test.want {
			got := dst.RGBAAt(at[0], at[1])
			for i, channel := range []uint8{got.R, got.G, got.B, got.A} {
				if off := int(channel) - int(uint8(want>>(24-8*i))); off < -2 || off > 2 {
					t.Errorf("%s is %v at %v, want %08x", name, got, at, want)
				}
			}
		}
	}
}

func TestAGlyphThatContainsItselfIsNotDrawn(t *testing.T) {
	bounds := image.Rect(0, 0, 4, 4)
	if got := Draw(withPaint(t, []byte{11, 0, 1}), 1, frame.Identity, bounds); got != nil {
		t.Errorf("got %v", got)
	}
	got := Draw(withPaint(t, append([]byte{2}, fonttest.Words(1, one)...)), 1, frame.Identity, bounds)
	if got == nil || got.RGBAAt(1, 1) != (color.RGBA{B: 255, A: 255}) {
		t.Errorf("a blue glyph is %v", got)
	}
}

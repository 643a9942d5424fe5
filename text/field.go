package text

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/textures"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/text/internal/bmfont"
	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

// A label in a distance-field font is built once, in its own units, from glyphs that serve every size.
// An outline is a field of its own, so it may be wider than the range of the font's.

const (
	// fieldSize is the pixels in an em of a field that is made from a font's outlines.
	fieldSize = 64
	// fieldDetail is how many times as large the glyph is rasterized for that.
	fieldDetail = 4
	// effectSteps is the widths of an outline or a blur in an em, so that a tween reuses glyphs.
	effectSteps = 256
	// maxGrow is the widest outline in the pixels of its field. A wider one gets larger pixels, as the time grows with its square.
	maxGrow = 16
)

// DistanceField returns a font that looks like font, and is drawn from distance fields. A label in it is sharp at
// any scale and rotation without ever being rasterized again, which suits text that keeps zooming. Text that is
// small and still is crisper in the font itself.
//
// Font is nil for the default, and may still be loading. A bitmap font looks as it did, and a font that was loaded
// from an SDF or MSDF file needs no such call.
func DistanceField(font *Font) *Font {
	if font == nil {
		font = &Font{}
	}
	return &Font{base: font.plain(), fields: fields{}}
}

// fieldBuilder adds the sprites of a label in a distance-field font. Through it, only a game that may have such a font links the code.
type fieldBuilder interface {
	// build takes a copy, since a pointer would escape to the heap.
	build(b builder) builder
	// The rest is for labels of spans.
	place(l *Label, ps pass, piece pieceKey, size float32) placedGlyph
	lineImage(r *rasterizer, size geom.Vec) *drowse.Image
}

type fields struct{}

func (fields) build(b builder) builder {
	b.scale = 1
	style := &b.style
	if style.hasShadow() {
		b.addFieldPass(pass{style.ShadowColor, style.Shadow, true, style.Outline, style.ShadowBlur})
	}
	if style.Outline > 0 {
		b.addFieldPass(pass{color: style.OutlineColor, silhouette: true, grow: style.Outline})
	}
	b.addFieldPass(pass{color: style.Color})
	return b
}

// inEms converts the width of an outline or a blur for a font size.
func inEms(length, size float32) float32 {
	return float32(math.Ceil(float64(min(length/size, 1)*effectSteps)-0.01)) / effectSteps
}

func (b *builder) addFieldPass(ps pass) {
	if b.label.rich != nil {
		*b = b.label.rich.addPass(*b, ps)
		return
	}
	if ps.color.Alpha() == 0 {
		return
	}
	unsized := b.style
	unsized.Size = fieldSize
	face := b.label.list.rasterizer.faceOf(&unsized)
	for i := range b.lines {
		line := &b.lines[i]
		pen := b.box().Min.Add(geom.V(line.X, b.baseline+float32(i)*b.lineHeight)).Add(ps.offset)
		if b.style.Underline {
			b.addFieldLine(ps, pen, line, underlineTop)
		}
		for j := range line.Pieces {
			p := &line.Pieces[j]
			at := pen.Add(geom.Vec{X: p.X})
			bitmap, loaded := b.face.source.(bmfont.Face)
			switch {
			case p.Blank:
			case loaded:
				bitmap.EachChar(p.Text, p.RTL(), func(char string, x float32) {
					b.addFieldGlyph(ps, pieceKey{face, char, false}, at.Add(geom.Vec{X: x}))
				})
			default:
				b.addFieldGlyph(ps, pieceKey{face, p.Text, p.RTL()}, at)
			}
		}
		if b.style.Strikeout {
			b.addFieldLine(ps, pen, line, strikeoutTop)
		}
	}
}

func (b *builder) addFieldGlyph(ps pass, piece pieceKey, pen geom.Vec) {
	if g := (fields{}).place(b.label, ps, piece, b.style.Size); g.glyph != nil {
		b.addSprite(g.picture, pen.Add(g.offset), geom.V(g.pixel, g.pixel), g.tint(ps.color))
	}
}

func (fields) place(l *Label, ps pass, piece pieceKey, size float32) placedGlyph {
	r, key := l.list.rasterizer, glyphKey{pieceKey: piece, field: true}
	g := r.fieldGlyph(key)
	if ps.silhouette && (ps.grow > 0 || ps.blur > 0 || g.Colored) {
		key.silhouette, key.grow, key.blur = true, inEms(ps.grow, size), inEms(ps.blur, size)
		g = r.fieldGlyph(key)
	}
	if g.Rect.Empty() {
		return placedGlyph{}
	}
	l.hold(g)
	pixel := g.pixelEms * size
	return placedGlyph{g, g.linear, g.corner().Add(g.shift).Scale(pixel), pixel}
}

// addFieldLine adds an underline or a strikeout as a shape, which is sharp at any scale too.
func (b *builder) addFieldLine(ps pass, pen geom.Vec, line *layout.Line, top float32) {
	size := b.style.Size
	if r := geom.XYWH(pen.X, pen.Y+top*size, line.Width, size/16); !r.Empty() {
		r = r.Grow(inEms(ps.grow, size) * size)
		b.addSprite(fields{}.lineImage(b.label.list.rasterizer, r.Size()), r.Min, geom.V(1, 1), ps.color)
	}
}

// lineImage returns the same image for the same size, so that building a label again changes nothing.
func (fields) lineImage(r *rasterizer, size geom.Vec) *drowse.Image {
	img, ok := r.lines.get(size, identity)
	if !ok {
		img = ext.NewShapeImage(frame.Shape{Kind: frame.KindBox, Size: size, Fill: frame.White})
		r.lines.put(size, img, 1)
	}
	return img
}

func (r *rasterizer) fieldGlyph(key glyphKey) *glyph {
	g, ok := r.glyphs.get(key, glyphKey.cloned)
	if ok {
		return g
	}
	span := float32(raster.FieldSpan) // 0 for a picture
	bitmap, loaded := key.face.source.(bmfont.Face)
	switch {
	case key.silhouette:
		g = r.fieldSilhouette(key)
	case loaded:
		g = &glyph{pixelEms: 1 / key.face.font.bitmap().Size()}
		g.RGBA, g.shift = bitmap.Field(key.text)
		span = key.face.font.bitmap().FieldSpan()
	default:
		g = newFieldGlyph(key.pieceKey)
	}
	if g.Colored || key.blur > 0 {
		g.image(true).SetMipmaps(true)
	} else {
		g.linear = textures.NewField("text", g.fromCorner(), span)
	}
	r.keep(key, g)
	return g
}

// newFieldGlyph makes a field from a large raster. An emoji has colors in place of one edge, so it stays a picture.
func newFieldGlyph(piece pieceKey) *glyph {
	// A long joined word would not fit in the largest raster.
	scale := min(fieldDetail, maxPieceWidth/max(piece.face.Advance(piece.text, piece.rtl), 1))
	step := max(int(scale), 1)
	scale = min(scale, float32(step))
	g := &glyph{Glyph: piece.face.source.Draw(piece.text, piece.rtl, scale, 0), pixelEms: 1 / (fieldSize * scale)}
	if !g.Colored {
		g.RGBA, g.pixelEms = raster.Field(g.RGBA, raster.Alpha, step, 0), g.pixelEms*float32(step)
	}
	return g
}

// fieldSilhouette makes an outline or a shadow. A blurred one has no edge to keep sharp, so it is a picture.
func (r *rasterizer) fieldSilhouette(key glyphKey) *glyph {
	plain := r.fieldGlyph(glyphKey{pieceKey: key.pieceKey, field: true})
	value, step := raster.Median, 1+int(max(key.grow, key.blur)/plain.pixelEms/maxGrow)
	if plain.Colored {
		value, step = raster.Alpha, max(step, fieldDetail)
	}
	g := &glyph{pixelEms: plain.pixelEms * float32(step), shift: plain.shift.Scale(1 / float32(step))}
	g.RGBA = raster.Field(plain.RGBA, value, step, key.grow/plain.pixelEms)
	if key.blur > 0 {
		g.RGBA = raster.Silhouette(raster.Fill(g.RGBA), 0, key.blur/g.pixelEms)
	}
	return g
}

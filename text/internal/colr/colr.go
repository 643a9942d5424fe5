//go:build !js

// Package colr draws glyphs from their outlines: plain ones, and those that a font's COLR table builds from layers of
// color, as Windows' emoji are.
package colr

import (
	"image"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A font's paints may refer to each other in a circle, or fan out without end.
const (
	maxDepth  = 64
	maxPaints = 20_000
	maxCovers = 2000 // how often the picture's area may be painted
)

// Draw paints a glyph within bounds. The matrix takes the font's units to pixels. Draw returns nil for a glyph that has
// no colors, or whose colors vary with the font's axes.
func Draw(face *font.Face, glyph font.GID, m frame.Matrix, bounds image.Rectangle) *image.RGBA {
	colored, ok := face.GlyphDataColor(glyph)
	if !ok || len(face.CPAL) == 0 {
		return nil
	}
	p := painter{face: face, pixelsLeft: maxCovers * bounds.Dx() * bounds.Dy()}
	dst := image.NewRGBA(bounds)
	if p.paint(dst, colored.Paint, m, 0); p.failed {
		return nil
	}
	return dst
}

type painter struct {
	face               *font.Face
	paints, pixelsLeft int
	failed             bool
}

// paint draws over all of dst.
func (p *painter) paint(dst *image.RGBA, paint tables.PaintTable, m frame.Matrix, depth int) {
	p.paints++
	p.failed = p.failed || depth > maxDepth || p.paints > maxPaints || p.pixelsLeft < 0
	if p.failed || dst.Rect.Empty() {
		return
	}
	depth++
	switch paint := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range paint {
			p.paint(dst, tables.PaintGlyph{GlyphID: layer.GlyphID, Paint: tables.PaintSolid{PaletteIndex: layer.PaletteIndex, Alpha: one}}, m, depth)
		}
	case tables.PaintColrLayers:
		layers, _ := p.face.COLR.LayerList.Resolve(paint) // none if they are out of range
		for _, layer := range layers {
			p.paint(dst, layer, m, depth)
		}
	case tables.PaintColrGlyph:
		other, _ := p.face.COLR.Search(paint.GlyphID)
		p.paint(dst, other, m, depth)
	case tables.PaintGlyph:
		outline, _ := p.face.GlyphDataOutline(font.GID(paint.GlyphID))
		mask := Fill(outline, m.Apply, dst.Rect.Inset(-2*dst.Rect.Dy()-int(m.ApplyLinear(geom.V(0, p.face.Upem())).Len())))
		layer := p.layer(mask.Rect.Intersect(dst.Rect), paint.Paint, m, depth)
		draw.DrawMask(dst, layer.Rect, layer, layer.Rect.Min, mask, layer.Rect.Min, draw.Over)
	case tables.PaintComposite:
		backdrop := p.layer(dst.Rect, paint.BackdropPaint, m, depth)
		composite(backdrop, p.layer(dst.Rect, paint.SourcePaint, m, depth), paint.CompositeMode)
		draw.Draw(dst, dst.Rect, backdrop, dst.Rect.Min, draw.Over)
	case tables.PaintSolid:
		p.spend(dst.Rect)
		draw.Draw(dst, dst.Rect, image.NewUniform(p.color(paint.PaletteIndex, paint.Alpha).bytes()), image.Point{}, draw.Over)
	case tables.PaintLinearGradient:
		p.gradient(dst, paint.ColorLine, m, linear(paint))
	case tables.PaintRadialGradient:
		p.gradient(dst, paint.ColorLine, m, radial(paint))
	case tables.PaintSweepGradient:
		p.gradient(dst, paint.ColorLine, m, sweep(paint))
	default:
		inner, transform := transformOf(paint)
		p.failed = inner == nil
		p.paint(dst, inner, m.Times(transform), depth)
	}
}

func (p *painter) spend(area image.Rectangle) { p.pixelsLeft -= area.Dx() * area.Dy() }

func (p *painter) layer(bounds image.Rectangle, paint tables.PaintTable, m frame.Matrix, depth int) *image.RGBA {
	p.spend(bounds)
	layer := image.NewRGBA(bounds)
	p.paint(layer, paint, m, depth)
	return layer
}

// one is 1 as a tables.Fixed214.
const one = 1 << 14

func number(v tables.Fixed214) float32 { return float32(v) / one }

// transformOf returns what a paint transforms, and how. It returns nil for a paint of another kind.
func transformOf(paint tables.PaintTable) (tables.PaintTable, frame.Matrix) {
	scale := func(x, y tables.Fixed214) frame.Matrix {
		return frame.Compose(geom.Vec{}, 0, geom.V(number(x), number(y)))
	}
	rotate := func(angle tables.Fixed214) frame.Matrix {
		return frame.Compose(geom.Vec{}, number(angle)*math.Pi, geom.V(1, 1))
	}
	skew := func(x, y tables.Fixed214) frame.Matrix {
		return frame.Matrix{X: geom.V(1, math.Tan(float64(number(y))*math.Pi)), Y: geom.V(-math.Tan(float64(number(x))*math.Pi), 1)}
	}
	around := func(m frame.Matrix, x, y int16) frame.Matrix {
		m.T = geom.V(x, y).Sub(m.ApplyLinear(geom.V(x, y)))
		return m
	}
	switch p := paint.(type) {
	case tables.PaintTransform:
		t := p.Transform
		return p.Paint, frame.Matrix{X: geom.V(t.Xx, t.Yx), Y: geom.V(t.Xy, t.Yy), T: geom.V(t.Dx, t.Dy)}
	case tables.PaintTranslate:
		return p.Paint, frame.Compose(geom.V(p.Dx, p.Dy), 0, geom.V(1, 1))
	case tables.PaintScale:
		return p.Paint, scale(p.ScaleX, p.ScaleY)
	case tables.PaintScaleAroundCenter:
		return p.Paint, around(scale(p.ScaleX, p.ScaleY), p.CenterX, p.CenterY)
	case tables.PaintScaleUniform:
		return p.Paint, scale(p.Scale, p.Scale)
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, around(scale(p.Scale, p.Scale), p.CenterX, p.CenterY)
	case tables.PaintRotate:
		return p.Paint, rotate(p.Angle)
	case tables.PaintRotateAroundCenter:
		return p.Paint, around(rotate(p.Angle), p.CenterX, p.CenterY)
	case tables.PaintSkew:
		return p.Paint, skew(p.XSkewAngle, p.YSkewAngle)
	case tables.PaintSkewAroundCenter:
		return p.Paint, around(skew(p.XSkewAngle, p.YSkewAngle), p.CenterX, p.CenterY)
	}
	return nil, frame.Identity
}

//go:build !js

package native

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/draw"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/text/internal/colr"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

// Draw rasterizes a piece at scale pixels per unit, shifted right by a fraction of a pixel.
func (f *Face) Draw(piece string, rtl bool, scale, shift float32) raster.Glyph {
	margin := int(2*f.size*scale) + 2
	page := image.Rect(-margin, -margin, int(f.Advance(piece, rtl)*scale)+margin, margin)
	page.Max.X = min(max(page.Max.X, 0), 8192)
	var parts []*image.RGBA
	pen, colored := shift, false
	for _, run := range f.shape(piece, rtl) {
		unit := f.size * scale / float32(run.Face.Upem())
		for _, g := range run.Glyphs {
			at := geom.V(pen+f.units(g.XOffset)*scale, -f.units(g.YOffset)*scale)
			pen += f.units(g.Advance) * scale
			if layers := drawLayers(page, run.Face, g.GlyphID, at, unit); layers != nil {
				parts, colored = append(parts, layers), true
			} else if bitmap, ok := run.Face.GlyphDataBitmap(g.GlyphID); ok && bitmap.Format == font.PNG {
				corner := at.Add(geom.V(f.units(g.XBearing), -f.units(g.YBearing)).Scale(scale))
				parts = append(parts, drawBitmap(page, bitmap.Data, corner, geom.V(f.units(g.Width), -f.units(g.Height)).Scale(scale)))
				colored = true
			} else if outline, ok := run.Face.GlyphDataOutline(g.GlyphID); ok {
				parts = append(parts, f.drawOutline(page, run.Face, outline, at, unit))
			}
		}
	}
	return raster.Glyph{RGBA: raster.Trim(combine(parts, page)), Colored: colored}
}

// combine draws the parts onto as little of the page as they cover.
func combine(parts []*image.RGBA, page image.Rectangle) *image.RGBA {
	var bounds image.Rectangle
	for _, part := range parts {
		bounds = bounds.Union(part.Rect)
	}
	dst := image.NewRGBA(bounds.Intersect(page))
	for _, part := range parts {
		draw.Draw(dst, part.Rect, part, part.Rect.Min, draw.Over)
	}
	return dst
}

// drawLayers returns nil unless the font has the glyph in layers of color.
func drawLayers(page image.Rectangle, face *font.Face, glyph font.GID, at geom.Vec, unit float32) *image.RGBA {
	if face.COLR == nil {
		return nil
	}
	em := unit * float32(face.Upem())
	room := image.Rect(int(at.X-em/2), int(at.Y-1.5*em), int(at.X+face.HorizontalAdvance(glyph)*unit+em/2), int(at.Y+em*0.75))
	return colr.Draw(face, glyph, frame.Matrix{X: geom.V(unit, 0), Y: geom.V(0, -unit), T: at}, room.Inset(-1).Intersect(page))
}

func drawBitmap(page image.Rectangle, data []byte, corner, size geom.Vec) *image.RGBA {
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || max(config.Width, config.Height) > 2048 {
		return &image.RGBA{}
	}
	src, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return &image.RGBA{}
	}
	from, to := corner.Round(), corner.Round().Add(size.Round())
	bounds := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
	dst := image.NewRGBA(bounds.Intersect(page))
	draw.CatmullRom.Scale(dst, bounds, src, src.Bounds(), draw.Over, nil)
	return dst
}

// drawOutline synthesizes italic and bold for a font that lacks them, as browsers do.
func (f *Face) drawOutline(page image.Rectangle, face *font.Face, outline font.GlyphOutline, at geom.Vec, unit float32) *image.RGBA {
	var slant, embolden float32
	if f.aspect.Style == font.StyleItalic && face.Describe().Aspect.Style != font.StyleItalic {
		slant = 0.25
	}
	if f.aspect.Weight == font.WeightBold && !f.fonts.isBold(face) {
		embolden = unit * float32(face.Upem()) / 48
	}
	place := func(p geom.Vec) geom.Vec { return at.Add(geom.V(p.X+slant*p.Y, -p.Y).Scale(unit)) }
	glyph := colr.Fill(outline, place, page.Inset(-page.Dy()))
	if embolden > 0 {
		glyph = raster.Silhouette(glyph, float32(math.Max(float64(embolden), 0.25)), 0)
	}
	return glyph
}

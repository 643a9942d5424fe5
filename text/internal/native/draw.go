//go:build !js

package native

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"github.com/drowse-engine/drowse/geom"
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
			if bitmap, ok := run.Face.GlyphDataBitmap(g.GlyphID); ok && bitmap.Format == font.PNG {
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
	own := face.Describe().Aspect
	if f.aspect.Style == font.StyleItalic && own.Style != font.StyleItalic {
		slant = 0.25
	}
	if f.aspect.Weight == font.WeightBold && own.Weight < font.WeightSemibold {
		embolden = unit * float32(face.Upem()) / 48
	}
	place := func(p opentype.SegmentPoint) geom.Vec { return at.Add(geom.V(p.X+slant*p.Y, -p.Y).Scale(unit)) }
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			q := place(p).Floor()
			bounds = bounds.Union(image.Rect(int(q.X), int(q.Y), int(q.X)+1, int(q.Y)+1))
		}
	}
	if bounds.Empty() || !bounds.In(page.Inset(-page.Dy())) {
		return &image.RGBA{}
	}
	path, corner := vector.NewRasterizer(bounds.Dx(), bounds.Dy()), geom.V(bounds.Min.X, bounds.Min.Y)
	for i, segment := range outline.Segments {
		a, b, c := place(segment.Args[0]).Sub(corner), place(segment.Args[1]).Sub(corner), place(segment.Args[2]).Sub(corner)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			if i > 0 {
				path.ClosePath()
			}
			path.MoveTo(a.X, a.Y)
		case opentype.SegmentOpLineTo:
			path.LineTo(a.X, a.Y)
		case opentype.SegmentOpQuadTo:
			path.QuadTo(a.X, a.Y, b.X, b.Y)
		case opentype.SegmentOpCubeTo:
			path.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	path.ClosePath()
	glyph := image.NewRGBA(bounds)
	path.Draw(glyph, bounds, image.White, image.Point{})
	if embolden > 0 {
		glyph = raster.Silhouette(glyph, float32(math.Max(float64(embolden), 0.25)), 0)
	}
	return glyph
}

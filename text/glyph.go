package text

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

// glyph is the rasterized image of a piece, of its outline or of its shadow. Nothing frees its images
// explicitly: the atlas evicts images that no sprite shows, and the cache evicts old glyphs.
type glyph struct {
	raster.Glyph
	nearest, linear *drowse.Image
	holders         int     // sprites that show it
	strips          []strip // that have been cut from its images

	// A glyph of a distance-field font serves every size.
	pixelEms float32  // the size of its pixels
	shift    geom.Vec // of its (0, 0) from the pen, in those
}

type glyphKey struct {
	pieceKey
	scale, shift float32
	silhouette   bool
	grow, blur   float32 // in pixels

	// A bitmap font's glyph has no scale or shift. It is resampled by factor, unless that is zero.
	factor float32
	filter raster.Filter

	field bool // it is of a distance-field font, and grow and blur are in ems
}

func (k glyphKey) cloned() glyphKey {
	k.pieceKey = k.pieceKey.cloned()
	return k
}

func (r *rasterizer) glyph(key glyphKey) *glyph {
	g, ok := r.glyphs.get(key, glyphKey.cloned)
	if ok {
		return g
	}
	g = &glyph{}
	switch {
	case key.silhouette:
		g.RGBA = r.silhouette(key)
	case key.factor != 0:
		g.RGBA = raster.Resample(r.glyph(glyphKey{pieceKey: key.pieceKey}).RGBA, key.factor, key.filter)
	default:
		g.Glyph = key.face.source.Draw(key.text, key.rtl, key.scale, key.shift)
	}
	r.keep(key, g)
	return g
}

func (r *rasterizer) keep(key glyphKey, g *glyph) {
	const overhead = 512
	r.newBytes += len(g.Pix)
	r.glyphs.put(key.cloned(), g, len(g.Pix)+overhead)
}

func (r *rasterizer) silhouette(key glyphKey) *image.RGBA {
	if width := key.blockyOutline(); width > 0 {
		outline := raster.Silhouette(r.glyph(glyphKey{pieceKey: key.pieceKey}).RGBA, width, 0)
		return raster.Silhouette(raster.Resample(outline, key.factor, key.filter), 0, key.blur)
	}
	plain := key
	plain.silhouette, plain.grow, plain.blur = false, 0, 0
	return raster.Silhouette(r.glyph(plain).RGBA, key.grow, key.blur)
}

func (g *glyph) corner() geom.Vec { return geom.V(g.Rect.Min.X, g.Rect.Min.Y) }

func (g *glyph) image(linear bool) *drowse.Image {
	img := &g.nearest
	if linear {
		img = &g.linear
	}
	if *img == nil {
		*img = ext.NewSharedImage("text", g.fromCorner(), linear)
	}
	return *img
}

// fromCorner returns the pixels with (0, 0) at their corner.
func (g *glyph) fromCorner() *image.RGBA {
	return &image.RGBA{Pix: g.Pix, Stride: g.Stride, Rect: g.Rect.Sub(g.Rect.Min)}
}

// tint returns the tint that shows the glyph in a color. An emoji takes only its opacity.
func (g *glyph) tint(color drowse.Color) drowse.Color {
	if g.Colored {
		return color | drowse.White
	}
	return color
}

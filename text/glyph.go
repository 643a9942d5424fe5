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
}

type glyphKey struct {
	pieceKey
	scale, shift float32
	silhouette   bool
	grow, blur   float32 // in pixels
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
	if key.silhouette {
		letter := r.glyph(glyphKey{pieceKey: key.pieceKey, scale: key.scale, shift: key.shift})
		g = &glyph{Glyph: raster.Glyph{RGBA: raster.Silhouette(letter.RGBA, key.grow, key.blur)}}
	} else {
		g = &glyph{Glyph: key.face.source.Draw(key.text, key.rtl, key.scale, key.shift)}
	}
	const overhead = 512
	r.glyphs.put(key.cloned(), g, len(g.Pix)+overhead)
	return g
}

func (g *glyph) corner() geom.Vec { return geom.V(g.Rect.Min.X, g.Rect.Min.Y) }

func (g *glyph) image(smooth bool) *drowse.Image {
	img := &g.nearest
	if smooth {
		img = &g.linear
	}
	if *img == nil {
		pixels := &image.RGBA{Pix: g.Pix, Stride: g.Stride, Rect: g.Rect.Sub(g.Rect.Min)}
		*img = ext.NewSharedImage("text", pixels, smooth)
	}
	return *img
}

package text

import (
	"image"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text/internal/ink"
)

// glyph is the picture of a piece, of its outline or of its shadow. Its images are never
// freed: the atlas lets go of those that no sprite shows, and the cache of old ones.
type glyph struct {
	ink.Picture
	sharp, smooth *drowse.Image
}

type glyphKey struct {
	pieceKey
	scale, shift float32
	silhouette   bool
	grow, blur   float32 // in pixels
}

func (k glyphKey) owned() glyphKey {
	k.pieceKey = k.pieceKey.owned()
	return k
}

func (p *press) glyph(key glyphKey) *glyph {
	g, ok := p.glyphs.get(key, glyphKey.owned)
	if ok {
		return g
	}
	if key.silhouette {
		letter := p.glyph(glyphKey{pieceKey: key.pieceKey, scale: key.scale, shift: key.shift})
		g = &glyph{Picture: ink.Picture{RGBA: ink.Silhouette(letter.RGBA, key.grow, key.blur)}}
	} else {
		g = &glyph{Picture: key.face.source.Draw(key.text, key.rtl, key.scale, key.shift)}
	}
	const overhead = 512
	p.glyphs.put(key.owned(), g, len(g.Pix)+overhead)
	return g
}

func (g *glyph) corner() geom.Vec { return geom.V(g.Rect.Min.X, g.Rect.Min.Y) }

func (g *glyph) image(smooth bool) *drowse.Image {
	img := &g.sharp
	if smooth {
		img = &g.smooth
	}
	if *img == nil {
		pixels := &image.RGBA{Pix: g.Pix, Stride: g.Stride, Rect: g.Rect.Sub(g.Rect.Min)}
		*img = ext.NewSharedImage("text", pixels, smooth)
	}
	return *img
}

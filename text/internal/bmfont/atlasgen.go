package bmfont

import (
	"image"
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// readAtlasGen reads the JSON of msdf-atlas-gen. Its lengths are in ems, and its y axis may point up. It names no image.
func (b *builder) readAtlasGen(root *tree.Node) {
	f, atlas := b.font, root.Get("atlas")
	if variants := root.Get("variants"); variants != nil && len(variants.Kids) > 0 {
		root = &variants.Kids[0]
	}
	metrics, glyphs := root.Get("metrics"), root.Get("glyphs")
	if metrics == nil || glyphs == nil {
		b.fail(root, `this JSON has an "atlas" as from msdf-atlas-gen, but lacks "metrics" or "glyphs"`)
		return
	}
	b.addField(atlas, "type")
	size, down, top := b.fraction(atlas, "size"), float32(-1), b.fraction(atlas, "height")
	if atlas.Get("yOrigin").String() == "top" {
		down, top = 1, 0
	}
	f.size = size * b.fraction(metrics, "emSize")
	if !(f.size >= 1) {
		b.fail(atlas, "the font's size must be at least 1 pixel")
		return
	}
	f.lineHeight, f.base = rounded(size*b.fraction(metrics, "lineHeight")), rounded(-down*size*b.fraction(metrics, "ascender"))
	for i := 0; i < len(glyphs.Kids) && b.err == nil; i++ {
		n := &glyphs.Kids[i]
		n.Key = []byte("a glyph")
		if n.Get("unicode") == nil && n.Get("index") != nil {
			b.fail(n, "the glyphs have indices and no characters; export the font with -charset")
		}
		c := char{advance: size * b.fraction(n, "advance")}
		if plane, stored := n.Get("planeBounds"), n.Get("atlasBounds"); plane != nil && stored != nil {
			// The bounds go through the middles of the outermost pixels.
			from := geom.V(b.fraction(stored, "left"), top+down*b.fraction(stored, "top"))
			to := geom.V(b.fraction(stored, "right"), top+down*b.fraction(stored, "bottom")).Scale(-1).Floor().Scale(-1)
			corner := from.Floor()
			c.area = image.Rectangle{Min: image.Pt(int(corner.X), int(corner.Y)), Max: image.Pt(int(to.X), int(to.Y))}
			c.offset = geom.V(size*b.fraction(plane, "left"), float32(f.base)+down*size*b.fraction(plane, "top")).Add(corner.Sub(from))
		}
		b.putChar(n, rune(b.number(n, "unicode")), c)
	}
	for i, pairs := 0, root.Get("kerning"); pairs != nil && i < len(pairs.Kids) && b.err == nil; i++ {
		n := &pairs.Kids[i]
		n.Key = []byte("a kerning pair")
		f.kerning[[2]rune{rune(b.number(n, "unicode1")), rune(b.number(n, "unicode2"))}] = size * b.fraction(n, "advance")
	}
}

func rounded(v float32) int { return int(math.Round(float64(geom.Clamp(v, -maxNumber, maxNumber)))) }

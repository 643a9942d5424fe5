package text

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// Sizes in pixels.
const (
	// Glyphs outside these limits are rasterized at the limit and stretched.
	minGlyphSize, maxGlyphSize = 2, 512
	maxPieceWidth              = 2000
	// coarseGlyphSize replaces maxGlyphSize while the glyphs in use take more than maxHeldBytes.
	coarseGlyphSize = 48
	// Glyphs up to this size get subpixel positions, or their spacing would look uneven.
	maxSubpixelSize = 40
	subpixelSteps   = 4
)

// The tops of the lines below the baseline, as fractions of the font size.
const underlineTop, strikeoutTop = 0.1, -0.3

// builder creates and updates a label's sprites. Its coordinates are the pixels of the glyph images.
type builder struct {
	textLayout
	screenScale
	label  *Label
	corner geom.Vec // in grid cells
	used   int
	bounds geom.Rect // around the sprites, in the label's units

	maxSize float32 // of a glyph
	// The builder gives up once the glyphs in use take more than maxHeld bytes.
	maxHeld int
	gaveUp  bool

	// Positions snap to a grid: the font's pixels for a bitmap font, otherwise the images' pixels.
	gridScale float32 // grid cells per unit
	gridStep  float32 // pixels per grid cell
	// minLineWidth is the least thickness of an underline: one pixel of the screen.
	minLineWidth float32
	// capped is true if a bitmap font is too large to resample to the screen's pixels.
	capped bool
	// nearest is true for a bitmap font in a game with FilterNearest.
	nearest bool
}

// pass is one layer of a label: its shadow, its outline or its glyphs.
type pass struct {
	color      drowse.Color
	offset     geom.Vec
	silhouette bool
	grow, blur float32
}

// build lays the label out, and gives it its glyphs unless those can wait until it is drawn.
func (l *Label) build() {
	l.list.rasterizer.releaseUnseen()
	l.fields = l.style.Font.fieldBuilder(l.list.rasterizer.platform)
	if l.style.Font.bitmap() != nil || l.fields != nil {
		l.removeOverlay()
	}
	b := l.newBuilder()
	switch {
	case l.overlay != nil:
		l.overlay.setText(&b.textLayout, b.box().Min)
		b.bounds = b.style.withEffects(b.box())
	case l.fields != nil:
		b = l.fields.build(b)
	case !l.dependsOnScale():
		b.tryPasses(maxGlyphSize, math.MaxInt)
	case l.drawn:
		l.coarse = !b.tryPasses(maxGlyphSize, maxHeldBytes)
		if l.coarse {
			b.tryPasses(coarseGlyphSize, math.MaxInt)
		}
	case l.wantsOverlay() || !b.tryPasses(maxGlyphSize, spareBytes):
		b.postpone()
	}
	b.finish()
}

// newBuilder lets go of the label's glyphs.
func (l *Label) newBuilder() builder {
	l.releaseGlyphs()
	b := builder{textLayout: l.layOutWithin(l.room), label: l}
	l.size, l.built, l.coarse = b.size, l.scaleTracker.rasterScale(), false
	return b
}

func (b *builder) box() geom.Rect {
	corner := b.size.Mul(b.label.origin).Scale(-1)
	return geom.Rect{Min: corner, Max: corner.Add(b.size)}
}

// postpone leaves the glyphs for the next exposure. How far they overhang is not known until then.
func (b *builder) postpone() {
	b.label.built = screenScale{}
	b.bounds = b.style.withEffects(b.box().Grow(b.style.Size))
}

func (b *builder) finish() {
	// A sprite without pixels gives the label its bounds. It is on top, so Pick finds it before a glyph.
	b.scale = 1
	b.addSprite(b.label.list.rasterizer.blank, b.box().Min, b.size, drowse.Transparent)
	b.trimSprites()
	b.label.bounds = b.bounds
	b.label.hook()
}

// tryPasses adds the glyphs' sprites, or adds nothing and returns false if that takes too much memory.
func (b *builder) tryPasses(maxSize float32, maxHeld int) bool {
	*b = builder{textLayout: b.textLayout, label: b.label, gridStep: 1, minLineWidth: 1, maxSize: maxSize, maxHeld: maxHeld}
	b.addPasses(b.box().Min)
	if b.gaveUp {
		b.label.releaseGlyphs()
		b.used, b.bounds = 0, geom.Rect{}
	}
	return !b.gaveUp
}

func (b *builder) addPasses(corner geom.Vec) {
	b.chooseScale()
	b.corner = corner.Scale(b.gridScale)
	style := &b.style
	outline := b.toPixels(style.Outline)
	if b.capped && style.Outline > 0 { // a fraction of a pixel would stretch into a pale band
		outline = max(round(outline), 1)
	}
	if style.hasShadow() {
		offset := geom.V(b.toPixels(style.Shadow.X), b.toPixels(style.Shadow.Y)).Round()
		if b.stretched && style.Font.bitmap() != nil { // the images' pixels are not the screen's
			offset = style.Shadow.Scale(b.scale)
		}
		b.addPass(pass{style.ShadowColor, offset, true, outline, b.toPixels(style.ShadowBlur)})
	}
	if outline > 0 {
		b.addPass(pass{color: style.OutlineColor, silhouette: true, grow: outline})
	}
	b.addPass(pass{color: style.Color})
}

// toPixels converts a length and rounds it to a quarter pixel, so that tweening the length does not
// rasterize in every frame.
func (b *builder) toPixels(length float32) float32 { return roundToQuarter(length * b.scale) }

// snap converts grid cells to whole pixels. It rounds to the grid first, so that a bitmap font's
// glyphs are in the same place whether or not they are resampled.
func (b *builder) snap(cells float32) float32 { return round(round(cells) * b.gridStep) }

func roundToQuarter(v float32) float32 { return round(v*4) / 4 }

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

func (b *builder) chooseScale() {
	size := b.style.Size
	if bitmap := b.style.Font.bitmap(); bitmap != nil {
		b.chooseBitmapScale(bitmap.Size())
		return
	}
	limit := b.maxSize / size
	for i := range b.lines {
		for j := range b.lines[i].Pieces {
			if width := b.lines[i].Pieces[j].Width; width*limit > maxPieceWidth {
				limit = maxPieceWidth / width
			}
		}
	}
	b.screenScale = b.label.scaleTracker.rasterScale()
	if scale := min(max(b.scale, minGlyphSize/size), limit); scale != b.scale {
		b.screenScale = screenScale{scale, true}
	}
	b.gridScale = b.scale
}

func (b *builder) addPass(ps pass) {
	if ps.color.Alpha() == 0 {
		return
	}
	for i := range b.lines {
		line := &b.lines[i]
		pen := b.corner.Add(geom.V(line.X, b.baseline+float32(i)*b.lineHeight).Scale(b.gridScale))
		pen = geom.V(b.snap(pen.X), b.snap(pen.Y)).Add(ps.offset)
		if b.style.Underline {
			b.addLine(ps, pen, line.Width, underlineTop)
		}
		b.addGlyphs(ps, pen, line)
		if b.style.Strikeout {
			b.addLine(ps, pen, line.Width, strikeoutTop)
		}
	}
}

// addGlyphs starts each word and each digit on a whole pixel, so that a word or digit uses the same
// images at every position.
func (b *builder) addGlyphs(ps pass, pen geom.Vec, line *layout.Line) {
	bitmap := b.style.Font.bitmap() != nil
	subpixel := b.style.Size*b.scale <= maxSubpixelSize && !bitmap
	nudge, anchored := float32(0), false
	for i := range line.Pieces {
		p := &line.Pieces[i]
		if p.Blank {
			anchored = false
			continue
		}
		b.gaveUp = b.gaveUp || b.label.list.rasterizer.heldBytes > b.maxHeld
		if b.gaveUp {
			return
		}
		x, narrow := p.X*b.gridScale, subpixel && len(p.Text) <= 2 && !p.Digit()
		if !anchored || !narrow {
			nudge = round(x) - x
		}
		anchored = narrow
		x = round((x+nudge)*subpixelSteps+0.01) / subpixelSteps
		whole := float32(math.Floor(float64(x)))
		key := glyphKey{pieceKey: pieceKey{b.face, p.Text, p.RTL()}, scale: b.scale, shift: x - whole}
		if bitmap {
			key, whole = b.bitmapKey(key.pieceKey), b.snap(x)
		}
		g := b.label.list.rasterizer.glyph(key)
		if ps.silhouette && (ps.grow > 0 || ps.blur > 0 || g.Colored || bitmap) {
			key.silhouette, key.grow, key.blur = true, ps.grow, ps.blur
			g = b.label.list.rasterizer.glyph(key)
		}
		if !g.Rect.Empty() {
			b.label.hold(g)
			b.addSprite(g.image(b.stretched && !b.nearest), pen.Add(g.corner()).Add(geom.Vec{X: whole}), geom.V(1, 1), g.tint(ps.color))
		}
	}
}

// addLine adds an underline or a strikeout. Its top is below the baseline by a fraction of the font size.
func (b *builder) addLine(ps pass, pen geom.Vec, width, below float32) {
	size := b.style.Size * b.gridScale
	thickness := max(b.snap(max(size/16, 1)), b.minLineWidth)
	if r := geom.XYWH(pen.X, pen.Y+b.snap(below*size), b.snap(width*b.gridScale), thickness); !r.Empty() {
		r = r.Grow(round(ps.grow))
		b.addSprite(b.label.list.rasterizer.whitePixel, r.Min, r.Size(), ps.color)
	}
}

func (b *builder) addSprite(img *drowse.Image, at, stretch geom.Vec, color drowse.Color) {
	l := b.label
	if b.used == len(l.sprites) {
		sprite := drowse.Group{Node: l.Node}.NewSprite(nil)
		sprite.SetOrigin(geom.Vec{})
		l.sprites = append(l.sprites, sprite)
	}
	sprite := l.sprites[b.used]
	b.used++
	b.bounds = b.bounds.Union(geom.Rect{Min: at.Scale(1 / b.scale), Max: at.Add(img.Size().Mul(stretch)).Scale(1 / b.scale)})
	sprite.SetImage(img)
	sprite.SetScale(stretch.Scale(1 / b.scale))
	ext.SetPose(sprite.Node, frame.Pose{Pos: at.Scale(1 / b.scale), Tint: frame.Color(color)})
}

// trimSprites removes unused sprites. It keeps a few, without an image, in case the text grows again.
func (b *builder) trimSprites() {
	const spare = 8
	l := b.label
	keep := min(len(l.sprites), b.used+spare)
	for _, sprite := range l.sprites[b.used:keep] {
		sprite.SetImage(nil)
	}
	for _, sprite := range l.sprites[keep:] {
		sprite.Remove()
	}
	l.sprites = l.sprites[:keep]
}

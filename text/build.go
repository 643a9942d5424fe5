package text

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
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
	corner geom.Vec  // in grid cells
	used   int       // sprites
	gaps   int       // of those, that are left empty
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
	// factorLimit is the most by which a bitmap font may be resampled. It is zero if the renderer scales it instead.
	factorLimit float32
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
		if l.rich != nil {
			b = l.rich.showAsHTML(b)
		} else {
			l.overlay.setText(&b.textLayout, b.box().Min)
		}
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
	if b.label.rich != nil {
		b.label.rich.finish(b.box().Min, b.used)
	}
	b.label.bounds = b.bounds
	b.label.hook()
}

// tryPasses adds the glyphs' sprites, or adds nothing and returns false if that takes too much memory.
func (b *builder) tryPasses(maxSize float32, maxHeld int) bool {
	*b = builder{textLayout: b.textLayout, label: b.label, gridStep: 1, minLineWidth: 1, maxSize: maxSize, maxHeld: maxHeld}
	b.addPasses(b.box().Min)
	if b.gaveUp {
		b.label.releaseGlyphs()
		b.used, b.gaps, b.bounds = 0, 0, geom.Rect{}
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
	limit := b.maxSize / b.largest
	for i := range b.lines {
		for j := range b.lines[i].Pieces {
			if p := &b.lines[i].Pieces[j]; p.Width*limit > maxPieceWidth && p.Text != layout.Object {
				limit = maxPieceWidth / p.Width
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
	if b.label.rich != nil {
		*b = b.label.rich.addPass(*b, ps)
		return
	}
	if ps.color.Alpha() == 0 {
		return
	}
	for i := range b.lines {
		line := &b.lines[i]
		pen := b.pen(ps, geom.V(line.X, b.baseline+float32(i)*b.lineHeight))
		if b.style.Underline {
			b.addLine(ps, pen, line.Width, underlineTop)
		}
		b.addGlyphs(ps, pen, line)
		if b.style.Strikeout {
			b.addLine(ps, pen, line.Width, strikeoutTop)
		}
	}
}

// pen returns the pixel at which a line begins, given the start of its baseline in the label's box.
func (b *builder) pen(ps pass, start geom.Vec) geom.Vec {
	pen := b.corner.Add(start.Scale(b.gridScale))
	return geom.V(b.snap(pen.X), b.snap(pen.Y)).Add(ps.offset)
}

func (b *builder) addGlyphs(ps pass, pen geom.Vec, line *layout.Line) {
	var w word
	for i := range line.Pieces {
		p := &line.Pieces[i]
		if g := b.placeGlyph(ps, &w, p, pieceKey{b.face, p.Text, p.RTL()}); g.glyph != nil {
			b.addSprite(g.picture, pen.Add(g.offset), geom.V(g.pixel, g.pixel), g.tint(ps.color))
		}
	}
}

// word is what the glyphs of a word share.
type word struct {
	nudge    float32
	anchored bool
}

// placedGlyph is a glyph on a line. The zero value is nothing to draw.
type placedGlyph struct {
	*glyph
	picture *drowse.Image
	offset  geom.Vec // of its corner from the pen
	pixel   float32  // the size of its pixels
}

// placeGlyph starts each word and each digit on a whole pixel, so that a word or digit uses the same
// images at every position.
func (b *builder) placeGlyph(ps pass, w *word, p *layout.Piece, piece pieceKey) placedGlyph {
	r := b.label.list.rasterizer
	b.gaveUp = b.gaveUp || !p.Blank && r.heldBytes > b.maxHeld
	if p.Blank || b.gaveUp {
		w.anchored = false
		return placedGlyph{}
	}
	bitmap := b.style.Font.bitmap() != nil
	subpixel := piece.face.size*b.scale <= maxSubpixelSize && !bitmap
	x, narrow := p.X*b.gridScale, subpixel && len(p.Text) <= 2 && !p.Digit()
	if !w.anchored || !narrow {
		w.nudge = round(x) - x
	}
	w.anchored = narrow
	x = round((x+w.nudge)*subpixelSteps+0.01) / subpixelSteps
	whole, pixel := float32(math.Floor(float64(x))), float32(1)
	key := glyphKey{pieceKey: piece, scale: b.scale, shift: x - whole}
	if bitmap {
		key, pixel = b.bitmapKey(piece)
		whole = b.snap(x)
	}
	g := r.glyph(key)
	if ps.silhouette && (ps.grow > 0 || ps.blur > 0 || g.Colored || bitmap) {
		key.silhouette, key.grow, key.blur = true, ps.grow, ps.blur
		g = r.glyph(key)
	}
	if g.Rect.Empty() {
		return placedGlyph{}
	}
	b.label.hold(g)
	return placedGlyph{g, g.image(b.stretched && !b.nearest), g.corner().Scale(pixel).Add(geom.Vec{X: whole}), pixel}
}

// addLine adds an underline or a strikeout.
func (b *builder) addLine(ps pass, pen geom.Vec, width, below float32) {
	if r := b.lineRect(pen, 0, width, below, b.style.Size); !r.Empty() {
		r = r.Grow(round(ps.grow))
		b.addSprite(b.label.list.rasterizer.whitePixel, r.Min, r.Size(), ps.color)
	}
}

// lineRect returns the pixels of an underline or a strikeout. Its top is below the baseline by a fraction of the font size.
func (b *builder) lineRect(pen geom.Vec, left, right, below, size float32) geom.Rect {
	left, right, size = b.snap(left*b.gridScale), b.snap(right*b.gridScale), size*b.gridScale
	return geom.XYWH(pen.X+left, pen.Y+b.snap(below*size), right-left, max(b.snap(max(size/16, 1)), b.minLineWidth))
}

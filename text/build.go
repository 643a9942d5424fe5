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
	// Letters beyond these sizes are stretched.
	smallestLetter, largestLetter = 2, 512
	widestPiece                   = 2000
	// Letters up to this size are placed to a part of a pixel, or their spacing would look uneven.
	finelyPlaced = 40
	shifts       = 4
)

// builder gives a label its sprites. It works in the pixels of their pictures.
type builder struct {
	setting
	view
	label  *Label
	corner geom.Vec
	used   int
}

// coat is one pass over the text: its shadow, its outline or its letters.
type coat struct {
	color      drowse.Color
	offset     geom.Vec
	silhouette bool
	grow, blur float32
}

func (l *Label) build() {
	b := builder{setting: l.keeper.press.set(l.text, l.style), label: l}
	l.size = b.size
	corner := b.size.Mul(l.origin).Scale(-1)
	if l.overlay != nil {
		l.overlay.write(&b.setting, corner)
	} else {
		b.write(corner)
	}
	// A sprite without pixels gives the label its bounds. It lies on top, to be picked before a letter.
	b.scale = 1
	b.put(l.keeper.press.blank, corner, b.size, drowse.Transparent)
	b.finish()
}

func (b *builder) write(corner geom.Vec) {
	b.chooseScale()
	b.corner = corner.Scale(b.scale)
	style := &b.style
	outline := b.pixels(style.Outline)
	if style.hasShadow() {
		offset := geom.V(b.pixels(style.Shadow.X), b.pixels(style.Shadow.Y))
		b.paint(coat{style.ShadowColor, offset.Round(), true, outline, b.pixels(style.ShadowBlur)})
	}
	if outline > 0 {
		b.paint(coat{color: style.OutlineColor, silhouette: true, grow: outline})
	}
	b.paint(coat{color: style.Color})
}

// pixels rounds a length finely, so that easing it does not make new pictures in every frame.
func (b *builder) pixels(length float32) float32 { return round(length*b.scale*4) / 4 }

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

func (b *builder) chooseScale() {
	size := b.style.Size
	if bitmap := b.style.Font.bitmap(); bitmap != nil {
		b.view = view{bitmap.Size() / size, !ext.DisplayOf(b.label.keeper.press.app).Nearest}
		return
	}
	most := largestLetter / size
	for i := range b.lines {
		for j := range b.lines[i].Pieces {
			if width := b.lines[i].Pieces[j].Width; width*most > widestPiece {
				most = widestPiece / width
			}
		}
	}
	b.view = b.label.focus.wanted()
	if scale := min(max(b.scale, smallestLetter/size), most); scale != b.scale {
		b.view = view{scale, true}
	}
}

func (b *builder) paint(c coat) {
	if c.color.Alpha() == 0 {
		return
	}
	for i := range b.lines {
		line := &b.lines[i]
		pen := b.corner.Add(geom.V(line.X, b.baseline+float32(i)*b.lineHeight).Scale(b.scale))
		pen = geom.V(round(pen.X), round(pen.Y)).Add(c.offset)
		if b.style.Underline {
			b.rule(c, pen, line.Width, 0.1)
		}
		b.letters(c, pen, line)
		if b.style.Strikeout {
			b.rule(c, pen, line.Width, -0.3)
		}
	}
}

// letters starts each word and each digit on a whole pixel, so that it needs the same
// pictures wherever it stands.
func (b *builder) letters(c coat, pen geom.Vec, line *layout.Line) {
	fine := b.style.Size*b.scale <= finelyPlaced && b.style.Font.bitmap() == nil
	nudge, anchored := float32(0), false
	for i := range line.Pieces {
		p := &line.Pieces[i]
		if p.Blank {
			anchored = false
			continue
		}
		x, narrow := p.X*b.scale, fine && len(p.Text) <= 2 && !p.Digit()
		if !anchored || !narrow {
			nudge = round(x) - x
		}
		anchored = narrow
		x = round((x+nudge)*shifts+0.01) / shifts
		whole := float32(math.Floor(float64(x)))
		key := glyphKey{pieceKey: pieceKey{b.face, p.Text, p.RTL()}, scale: b.scale, shift: x - whole}
		g := b.label.keeper.press.glyph(key)
		if c.silhouette && (c.grow > 0 || c.blur > 0 || g.Colored || b.style.Font.bitmap() != nil) {
			key.silhouette, key.grow, key.blur = true, c.grow, c.blur
			g = b.label.keeper.press.glyph(key)
		}
		color := c.color
		if g.Colored {
			color |= drowse.White
		}
		if !g.Rect.Empty() {
			b.put(g.image(b.askew), pen.Add(g.corner()).Add(geom.Vec{X: whole}), geom.V(1, 1), color)
		}
	}
}

// rule draws a line whose top is a share of the font size below the baseline.
func (b *builder) rule(c coat, pen geom.Vec, width, below float32) {
	size := b.style.Size * b.scale
	if r := geom.XYWH(pen.X, pen.Y+round(below*size), round(width*b.scale), max(1, round(size/16))); !r.Empty() {
		r = r.Grow(round(c.grow))
		b.put(b.label.keeper.press.dot, r.Min, r.Size(), c.color)
	}
}

func (b *builder) put(img *drowse.Image, at, stretch geom.Vec, color drowse.Color) {
	l := b.label
	if b.used == len(l.sprites) {
		sprite := drowse.Group{Node: l.Node}.NewSprite(nil)
		sprite.SetOrigin(geom.Vec{})
		l.sprites = append(l.sprites, sprite)
	}
	sprite := l.sprites[b.used]
	b.used++
	sprite.SetImage(img)
	sprite.SetScale(stretch.Scale(1 / b.scale))
	ext.SetPose(sprite.Node, frame.Pose{Pos: at.Scale(1 / b.scale), Tint: frame.Color(color)})
}

// finish keeps a few spare sprites, hidden by having no picture, for a text that grows again.
func (b *builder) finish() {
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

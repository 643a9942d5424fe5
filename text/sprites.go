package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// A sprite that is given what it shows already repaints nothing. So when a number loses a digit, the digit's sprites
// stay behind as gaps, and those after them keep their glyphs. The next digit fills the gaps again.
const (
	longestGap = 6
	maxGaps    = 3 * longestGap // a gap in each pass
	// spareSprites are kept at the end, in case the text grows.
	spareSprites = 8
)

func (b *builder) addSprite(img *drowse.Image, at, stretch geom.Vec, color drowse.Color) {
	l, pos := b.label, at.Scale(1/b.scale)
	b.skipTo(img, pos)
	if b.used == len(l.sprites) {
		sprite := drowse.Group{Node: l.Node}.NewSprite(nil)
		sprite.SetOrigin(geom.Vec{})
		l.sprites = append(l.sprites, sprite)
	}
	sprite := l.sprites[b.used]
	b.used++
	b.bounds = b.bounds.Union(geom.Rect{Min: pos, Max: at.Add(img.Size().Mul(stretch)).Scale(1 / b.scale)})
	sprite.SetImage(img)
	sprite.SetScale(stretch.Scale(1 / b.scale))
	ext.SetPose(sprite.Node, frame.Pose{Pos: pos, Tint: frame.Color(color)})
}

// skipTo empties the next few sprites if the one after them shows an image at a position already.
func (b *builder) skipTo(img *drowse.Image, pos geom.Vec) {
	next := b.label.sprites[b.used:]
	for gap, sprite := range next[:min(len(next), 1+min(longestGap, maxGaps-b.gaps))] {
		if sprite.Pos() == pos && sprite.Image() == img {
			empty(next[:gap])
			b.used, b.gaps = b.used+gap, b.gaps+gap
			return
		}
	}
}

func empty(sprites []drowse.Sprite) {
	for _, sprite := range sprites {
		sprite.SetImage(nil)
	}
}

// trimSprites removes unused sprites.
func (b *builder) trimSprites() {
	l := b.label
	keep := min(len(l.sprites), b.used+spareSprites)
	empty(l.sprites[b.used:keep])
	for _, sprite := range l.sprites[keep:] {
		sprite.Remove()
	}
	l.sprites = l.sprites[:keep]
}

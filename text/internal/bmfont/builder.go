package bmfont

import (
	"errors"
	"image"
	"math"
	"strconv"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// builder makes a font from the records that all the formats share. It keeps the first error.
type builder struct {
	font   *Font
	packed bool
	// fractionBits is the number of fractional bits in SnowB's fixed-point advances and kerning.
	fractionBits int
	err          error
}

func newBuilder() *builder {
	return &builder{font: &Font{base: noBase, chars: map[rune]char{}, kerning: map[[2]rune]float32{}}}
}

func (b *builder) add(n *tree.Node) {
	f := b.font
	b.addField(n, "fieldType")
	switch string(n.Key) {
	case "info":
		f.size = float32(b.optional(n, "size"))
		f.size = max(f.size, -f.size) // a negative size is the height of the glyphs, not of their cell
	case "common":
		b.addCommon(n)
	case "page":
		id := b.number(n, "id")
		if id < 0 || id >= maxPages {
			b.fail(n, "a page's id must be from 0 to 63")
			return
		}
		f.Files = append(f.Files, make([]string, max(id+1-len(f.Files), 0))...)
		f.Files[id] = n.Get("file").String()
	case "char":
		b.addChar(n)
	case "kerning":
		f.kerning[[2]rune{rune(b.number(n, "first")), rune(b.number(n, "second"))}] = b.fixedPoint(n, "amount")
	}
}

func (b *builder) addCommon(n *tree.Node) {
	const alwaysZero = 3
	b.font.lineHeight = b.number(n, "lineHeight")
	if n.Get("base").String() != "" {
		b.font.base = b.number(n, "base")
	}
	// In the binary format, exporters disagree on whether the lowest or the highest flag means packed.
	flags := b.optional(n, "flags")
	b.packed, b.fractionBits = b.optional(n, "packed") != 0 || flags&0x81 != 0, (b.optional(n, "xFpBits")|flags)&7
	b.font.noAlpha = b.optional(n, "alphaChnl") == alwaysZero
}

func (b *builder) addChar(n *tree.Node) {
	c := char{
		offset:  geom.V(b.optionalFraction(n, "xoffset"), b.optionalFraction(n, "yoffset")),
		advance: b.fixedPoint(n, "xadvance"), page: b.optional(n, "page"),
	}
	if n.Get("width") != nil || n.Get("x") != nil { // a space may have neither
		corner := image.Pt(b.number(n, "x"), b.number(n, "y"))
		c.area = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(b.number(n, "width"), b.number(n, "height")))}
	}
	// A browser premultiplies alpha, which destroys the characters in the other three channels.
	if channels := b.optional(n, "chnl"); b.packed && channels != 0 && channels != 15 {
		b.fail(n, "characters are packed into color channels; export the font without that")
	}
	b.putChar(n, rune(b.number(n, "id")), c)
}

func (b *builder) putChar(n *tree.Node, id rune, c char) {
	size := c.area.Size()
	if min(size.X, size.Y) < 0 || max(size.X, size.Y, rounded(max(c.offset.X, c.offset.Y, -c.offset.X, -c.offset.Y, c.advance, -c.advance))) > maxSide {
		b.fail(n, "a character's size must be from 0 to 2048 pixels")
	}
	b.font.chars[id] = c
	if len(b.font.sample) < maxSample && !c.area.Empty() {
		b.font.sample = append(b.font.sample, id)
	}
}

// fail is not inlined, since its many copies would add to the download.
//
//go:noinline
func (b *builder) fail(n *tree.Node, why string) {
	if n != nil && n.Line > 0 {
		why = "line " + strconv.Itoa(n.Line) + ": " + why
	}
	if b.err == nil {
		b.err = errors.New(why)
	}
}

func (b *builder) optional(n *tree.Node, key string) int { return rounded(b.optionalFraction(n, key)) }

func (b *builder) optionalFraction(n *tree.Node, key string) float32 {
	if value := n.Get(key); value == nil || len(value.Text) == 0 {
		return 0
	}
	return b.fraction(n, key)
}

func (b *builder) fixedPoint(n *tree.Node, key string) float32 {
	return b.fraction(n, key) / float32(int(1)<<b.fractionBits)
}

// number rounds, since some exporters write fractions.
func (b *builder) number(n *tree.Node, key string) int { return rounded(b.fraction(n, key)) }

func (b *builder) fraction(n *tree.Node, key string) float32 {
	if n.Get(key) == nil {
		b.fail(n, string(n.Key)+" has no "+key)
		return 0
	}
	value := n.Get(key).String()
	v, err := strconv.ParseFloat(value, 64)
	if err != nil || !(math.Abs(v) <= maxNumber) {
		b.fail(n, key+" is "+strconv.Quote(value[:min(len(value), 20)])+", which is not a number in range")
		return 0
	}
	return float32(v)
}

package bmfont

import (
	"image"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

// maxFieldSide bounds a character of a distance field, and so the time that its outline takes.
const maxFieldSide = 512

// distanceField is how a font's pixels hold distances.
type distanceField struct {
	declared bool
	colors   bool    // the file says that the field is in red, green and blue
	span     float32 // the pixels over which the values go from 0 to 255, or 0 if that is not known
	edge     float32 // how far the value on the edge is above half, as a fraction of all
	inverted bool    // the values fall inwards
}

// addField reads a record that may declare a distance field. The tools write that in a record of its own, or in another.
func (b *builder) addField(n *tree.Node, kindKey string) {
	d, kind := &b.font.field, n.Get(kindKey).String()
	switch {
	case kind == "none" || kind == "softmask" || kind == "hardmask":
		return
	case kind == "" && n.Get("distanceRange") == nil && string(n.Key) != "distanceField":
		return
	case !slices.Contains([]string{"", "sdf", "psdf", "msdf", "mtsdf"}, kind):
		b.fail(n, kindKey+" is "+strconv.Quote(kind[:min(len(kind), 20)])+", and not sdf, psdf, msdf or mtsdf")
	}
	d.declared, d.colors = true, kind == "msdf" || kind == "mtsdf"
	if n.Get("distanceRange") == nil {
		return
	}
	d.span = b.fraction(n, "distanceRange")
	d.edge = -b.optionalFraction(n, "distanceRangeMiddle") / d.span
	if !(d.span > 0 && d.edge > -0.5 && d.edge < 0.5) {
		b.fail(n, "distanceRange must be above zero, and reach both sides of the edge")
	}
}

// FieldSpan returns the pixels over which the values of Face.Field go from 0 to 255. It is 0 for a plain bitmap font.
func (f *Font) FieldSpan() float32 { return f.field.span * (1 - 2*max(f.field.edge, -f.field.edge)) }

// examineField finds out from a page's pixels what the description has left open.
func (f *Font) examineField(page int) error {
	const usualSpan = 4
	d := &f.field
	if d.span == 0 {
		d.span = f.guessSpan(page)
	}
	if d.span == 0 && d.declared {
		d.span = usualSpan
	}
	if d.span == 0 {
		return nil
	}
	inside := 0 // the corners of characters that are, less those that are not
	for _, id := range f.sample {
		if c := f.chars[id]; c.page == page && !c.area.Empty() {
			corner := f.values(c)(c.area.Min.X, c.area.Min.Y)
			inside += int(raster.Median(corner[:])/128)*2 - 1
		}
	}
	d.inverted = d.inverted || inside > 0
	return f.checkChars(func(c char) bool { return max(c.area.Dx(), c.area.Dy()) > maxFieldSide }, "is over 512 pixels, the most for a distance field")
}

// values returns what a shader would read of a character: the colors, or else alpha three times.
func (f *Font) values(c char) func(x, y int) [3]uint8 {
	glyph := f.pages[c.page].SubImage(c.area).(*image.RGBA)
	colors := f.field.colors || glyph.Opaque()
	return func(x, y int) [3]uint8 {
		p := glyph.RGBAAt(x, y)
		if !colors || p.A == 0 {
			return [3]uint8{p.A, p.A, p.A}
		}
		straight := func(v uint8) uint8 { return uint8(min((255*int(v)+int(p.A)/2)/int(p.A), 255)) }
		return [3]uint8{straight(p.R), straight(p.G), straight(p.B)}
	}
}

// EachChar visits the characters of a piece from left to right, with their distance from its start.
func (f Face) EachChar(piece string, rtl bool, visit func(char string, x float32)) {
	for x := float32(0); piece != ""; {
		_, size := utf8.DecodeRuneInString(piece)
		char, rest := piece[:size], piece[size:]
		if rtl {
			_, size = utf8.DecodeLastRuneInString(piece)
			char, rest = piece[len(piece)-size:], piece[:len(piece)-size]
		}
		visit(char, x)
		x, piece = x+f.Advance(char, false), rest
	}
}

// Field returns a character's distance field in red, green and blue, with the edge at half. Its (0, 0) is shift away from the pen.
func (f Face) Field(char string) (pixels *image.RGBA, shift geom.Vec) {
	const margin = 2 // as a quad that snaps to whole pixels may be cut short
	r, _ := utf8.DecodeRuneInString(char)
	c, d := f.font.char(r), &f.font.field
	if c.area.Empty() {
		return &image.RGBA{}, geom.Vec{}
	}
	pixels, at := image.NewRGBA(c.area.Sub(c.area.Min).Inset(-margin)), f.font.values(c)
	gain := d.span / f.font.FieldSpan()
	if d.inverted {
		gain = -gain
	}
	for y := range c.area.Dy() {
		for x := range c.area.Dx() {
			for i, v := range at(c.area.Min.X+x, c.area.Min.Y+y) {
				pixels.Pix[pixels.PixOffset(x, y)+i] = uint8(geom.Clamp((float32(v)-127.5-255*d.edge)*gain+128, 0, 255))
			}
		}
	}
	return pixels, c.offset.Sub(geom.V(0, f.font.base))
}

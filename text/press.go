package text

import (
	"image"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

const maxText = 100_000

// press sets and draws the text of one game, and remembers what it has measured and drawn.
type press struct {
	app      *drowse.App
	platform *platform
	keepers  map[*drowse.Scene]*keeper
	block    layout.Block
	dot      *drowse.Image // one white pixel, for rules
	blank    *drowse.Image // no pixels, for the box of a label

	faces      cache[faceKey, *face]
	advances   cache[pieceKey, float32]
	kerning    cache[pairKey, float32]
	boundaries cache[string, []layout.Boundary]
	glyphs     cache[glyphKey, *glyph]

	mu    sync.Mutex // loading runs on any goroutine
	files map[string]*fontFile
}

func pressOf(s *drowse.Scene) *press {
	app := s.App()
	return ext.PerApp(app, func() *press {
		p := &press{app: app, keepers: map[*drowse.Scene]*keeper{}, files: map[string]*fontFile{}}
		p.faces.budget, p.advances.budget, p.kerning.budget = 256, 8192, 8192
		p.boundaries.budget, p.glyphs.budget = 256<<10, 4<<20
		white := &image.RGBA{Pix: []byte{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
		p.dot = ext.NewSharedImage("text", white, false)
		p.blank = p.dot.Sub(1, 1, 1, 1) // beyond the dot
		p.platform = newPlatform(func() { app.Post(p.forget) })
		return p
	})
}

// forget starts afresh when the page has loaded a font, which any text may have been waiting for.
func (p *press) forget() {
	p.faces.clear()
	p.advances.clear()
	p.kerning.clear()
	p.glyphs.clear()
	p.rebuild()
}

func (p *press) rebuild() {
	for _, k := range p.keepers {
		k.rebuild()
	}
}

// setting is a text in lines. It is valid until the next is made.
type setting struct {
	style                Style
	face                 *face
	lines                []layout.Line
	size                 geom.Vec
	lineHeight, baseline float32
}

func (p *press) set(s string, style Style) setting {
	if s = s[:min(len(s), maxText)]; !utf8.ValidString(s) {
		s = strings.ToValidUTF8(s, "\ufffd")
	}
	style = style.settled()
	t := setting{style: style, face: p.faceOf(&style)}
	p.block.Set(s, t.face, style.Wrap, layout.Align(style.Align))
	own := t.face.ascent + t.face.descent
	if t.lineHeight = own; style.LineHeight > 0 {
		t.lineHeight = style.LineHeight * style.Size
	}
	t.lines, t.baseline = p.block.Lines, t.face.ascent+(t.lineHeight-own)/2
	t.size = geom.V(p.block.Width, t.lineHeight*float32(len(t.lines)))
	return t
}

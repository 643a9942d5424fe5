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

// rasterizer lays out and rasterizes the text of one game, and caches fonts, measurements and glyphs.
type rasterizer struct {
	app        *drowse.App
	platform   *platform
	scenes     map[*drowse.Scene]*labelList
	block      layout.Block
	whitePixel *drowse.Image // for underlines and strikeouts
	blank      *drowse.Image // no pixels, for the box of a label

	faces      cache[faceKey, *face]
	advances   cache[pieceKey, float32]
	kerning    cache[pairKey, float32]
	boundaries cache[string, []layout.Boundary]
	glyphs     cache[glyphKey, *glyph]
	lines      cache[geom.Vec, *drowse.Image]

	drawn     []*Label // that have been drawn with the glyphs that they hold
	heldBytes int      // of the glyphs that labels hold
	newBytes  int      // rasterized since releaseUnseen last did its work
	created   int      // labels

	mu    sync.Mutex // loading runs on any goroutine
	files map[string]*fontFile
}

func rasterizerOf(s *drowse.Scene) *rasterizer {
	app := s.App()
	return ext.PerApp(app, func() *rasterizer {
		r := &rasterizer{app: app, scenes: map[*drowse.Scene]*labelList{}, files: map[string]*fontFile{}}
		r.faces.budget, r.advances.budget, r.kerning.budget = 256, 8192, 8192
		r.boundaries.budget, r.glyphs.budget, r.lines.budget = 256<<10, 4<<20, 256
		r.glyphs.inUse = func(g *glyph) bool { return g.holders > 0 }
		white := &image.RGBA{Pix: []byte{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
		r.whitePixel = ext.NewSharedImage("text", white, false)
		r.blank = r.whitePixel.Sub(1, 1, 1, 1) // outside the image, so it has no pixels
		r.platform = newPlatform(func() { app.Post(r.clearCaches) })
		return r
	})
}

// clearCaches runs when the page has loaded a font, which may replace a fallback in any label.
func (r *rasterizer) clearCaches() {
	r.faces.clear()
	r.advances.clear()
	r.kerning.clear()
	r.glyphs.clear()
	r.rebuild()
}

func (r *rasterizer) rebuild() {
	for _, labels := range r.scenes {
		labels.rebuild()
	}
}

// textLayout is a text broken into lines. It is valid until the next call of layOut.
type textLayout struct {
	style                Style
	face                 *face
	lines                []layout.Line
	size                 geom.Vec
	lineHeight, baseline float32
	largest              float32 // font size
}

func (r *rasterizer) layOut(s string, style Style) textLayout {
	return r.emptyLayout(style).withLines(shownPart(s, maxText), nil)
}

// shownPart returns the first bytes of s, as valid UTF-8.
func shownPart(s string, limit int) string {
	s = s[:min(len(s), limit)]
	if !utf8.ValidString(s) {
		s = strings.ToValidUTF8(s, "\ufffd")
	}
	return s
}

func (r *rasterizer) emptyLayout(style Style) textLayout {
	style = style.normalized()
	t := textLayout{style: style, face: r.faceOf(&style), largest: style.Size}
	t.lineHeight, t.baseline = t.face.line(style.LineHeight)
	return t
}

func (t textLayout) withLines(s string, runs layout.Runs) textLayout {
	block := &t.face.rasterizer.block
	limit := layout.Limit{Lines: t.style.MaxLines, Ellipsis: t.face.ellipsis()}
	block.SetRuns(s, t.face, runs, t.style.Wrap, layout.Align(t.style.Align), limit)
	t.lines, t.size = block.Lines, geom.V(block.Width, t.lineHeight*float32(len(block.Lines)))
	return t
}

package text

import (
	webtext "github.com/drowse-engine/drowse/internal/engine/host/web/text"
	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/raster"
)

type platform struct{ page *webtext.Page }

// outlines is a family name, since the browser holds the font's data.
type outlines = string

func (f *fontFile) family() string { return f.outlines }

func newPlatform(fontArrived func()) *platform { return &platform{webtext.Open(fontArrived)} }

func (p *platform) parse(data []byte) (outlines, error) { return p.page.AddFont(data) }

func (p *platform) canRasterize() bool { return !p.page.Unreadable }

func (p *platform) boundaries(s string) []layout.Boundary { return p.page.Boundaries(s) }

func (p *platform) typeface(key faceKey) typeface {
	return webFace{p.page.Face(key.font.CSS(), key.size, key.bold, key.italic)}
}

type webFace struct{ *webtext.Face }

func (f webFace) Draw(piece string, rtl bool, scale, shift float32) raster.Glyph {
	pixels, colored := f.Face.Draw(piece, rtl, scale, shift)
	return raster.Glyph{RGBA: raster.Trim(pixels), Colored: colored}
}

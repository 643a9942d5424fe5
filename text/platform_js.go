package text

import (
	webtext "github.com/drowse-engine/drowse/internal/engine/host/web/text"
	"github.com/drowse-engine/drowse/text/internal/ink"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

type platform struct{ page *webtext.Page }

// outlines stay with the browser, under a family name.
type outlines = string

func (f *fontFile) family() string { return f.outlines }

func newPlatform(fontArrived func()) *platform { return &platform{webtext.Open(fontArrived)} }

func (p *platform) parse(data []byte) (outlines, error) { return p.page.AddFont(data) }

func (p *platform) boundaries(s string) []layout.Boundary { return p.page.Boundaries(s) }

func (p *platform) typeface(key faceKey) typeface {
	return webFace{p.page.Face(key.font.CSS(), key.size, key.bold, key.italic)}
}

type webFace struct{ *webtext.Face }

func (f webFace) Draw(piece string, rtl bool, scale, shift float32) ink.Picture {
	pixels, colored := f.Face.Draw(piece, rtl, scale, shift)
	return ink.Picture{RGBA: ink.Trim(pixels), Colored: colored}
}

//go:build !js

package text

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/native"
)

type platform struct{ fonts native.Fonts }

type outlines = *native.File

func newPlatform(func()) *platform { return &platform{} }

func (*platform) parse(data []byte) (outlines, error) { return native.Parse(data) }

func (*fontFile) family() string { return "" }

func (*platform) canRasterize() bool { return true }

func (*platform) boundaries(s string) []layout.Boundary { return native.Boundaries(s) }

func (p *platform) typeface(key faceKey) typeface {
	var file outlines
	if key.font.file != nil {
		file = key.font.file.outlines
	}
	return p.fonts.Face(file, key.font.names(), key.size, key.bold, key.italic)
}

// overlay does nothing here: without a page, labels are always sprites.
type overlay struct{}

func (*Label) wantsOverlay() bool { return false }

func (*overlay) setText(*textLayout, geom.Vec) {}

func (*rich) setFragments(*builder) {}

func (*Label) updateOverlay() {}

func (*Label) removeOverlay() {}

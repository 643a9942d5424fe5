//go:build !js

package text

import (
	"github.com/drowse-engine/drowse/text/internal/layout"
	"github.com/drowse-engine/drowse/text/internal/native"
)

type platform struct {
	fonts native.Fonts
	// illegible holds the labels that have been drawn too small, until they are looked at again.
	illegible map[*Label]bool
}

type outlines = *native.File

func newPlatform(func()) *platform {
	return &platform{fonts: native.Fonts{Desktop: onDesktop}, illegible: map[*Label]bool{}}
}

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

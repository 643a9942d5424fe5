package tiles

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/ext/textures"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Mipmapped tiles that are shrunk have smooth edges. So they hide no lower tile entirely, and none is drawn without blending.

// Mipmapped implements ext.Source.
func (src *Source) Mipmapped() bool { return src.mipmapped }

func (st *stack) hasMipmaps(p *Picture) (found bool) {
	for _, img := range p.frames {
		if img == nil {
			continue
		}
		if has, could := textures.Mipmapped(img); could {
			st.watch(img)
			found = found || has
		}
	}
	return found
}

// shrinking is what every pixel of a shrunk layer depends on. The order of the tiles that share a pixel decides how it is rounded.
type shrinking struct{ mipmapped, sorted bool }

func (src *Source) shrinking() shrinking {
	return shrinking{src.mipmapped, src.mipmapped && !src.fitsCells}
}

func (src *Source) repaintIfSwitched(was shrinking) {
	if src.shrinking() != was {
		src.invalidate()
	}
}

// isShrunk reports whether any view shows a mipmapped layer at less than its size.
func (st *stack) isShrunk() (shrunk bool) {
	for i := range st.states {
		if src := st.states[i].source; src.mipmapped && src.Node.Alive() {
			scale := src.Node.Scale()
			least := float32(min(math.Abs(float64(scale.X)), math.Abs(float64(scale.Y))))
			src.layer.EachView(func(projection frame.Projection, _ frame.Box) { shrunk = shrunk || projection.Scale*least < 1 })
		}
	}
	return shrunk
}

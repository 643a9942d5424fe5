//go:build !js

package maprender

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
)

// roundAsTiled adjusts a map so that it is rounded as in Tiled's exports. The engine rounds
// differently, because it must agree with GPUs and never shimmer.
func roundAsTiled(m *tilemap.Map, scale float64) {
	for _, l := range m.Layers() {
		// Tiled's opacities are in 256ths, rounded down twice.
		if alpha := effectiveAlpha(m, l); alpha > 0 && l.Data.Kind != tiled.GroupLayer {
			rounded := float32(255*int(alpha*256)>>8) / 255
			l.SetAlpha(l.Alpha() * rounded / alpha)
		}
		if l.Data.Kind != tiled.ObjectLayer {
			l.Move(belowHalf(l.Pos(), scale))
		}
		for _, o := range l.Data.Objects {
			if o.Kind == tiled.TileObject {
				roundSprite(drowse.Sprite{Node: m.Node(o)}, scale)
			}
		}
	}
}

// effectiveAlpha multiplies a layer's opacity by those of its groups and tints.
func effectiveAlpha(m *tilemap.Map, l *tilemap.Layer) float32 {
	alpha := float32(l.Data.Effective().Tint.A) / 255
	for ; l != nil; l = m.LayerOf(l.Data.Parent) {
		alpha *= l.Alpha()
	}
	return alpha
}

// belowHalf returns a small offset that makes a corner round down if it lies just under half a pixel.
func belowHalf(corner geom.Vec, scale float64) geom.Vec {
	move := func(v float32) float64 {
		const margin = 0.02
		if _, part := math.Modf(float64(v)*scale + 1<<30); part < 0.4999 && part > 0.5-margin {
			return -margin / scale
		}
		return 0
	}
	return geom.V(move(corner.X), move(corner.Y))
}

func roundSprite(s drowse.Sprite, scale float64) {
	if s.Image() == nil {
		return
	}
	if s.Rotation() == 0 && s.Scale().Scale(float32(scale)) == geom.V(1, 1) {
		s.Move(belowHalf(s.Bounds().Min, scale))
		return
	}
	// The engine stretches an upright sprite to whole pixels, and Tiled does not. A rotation too
	// small to see turns that off. On an edge between two texels, Tiled takes the first.
	const tinyRotation, bias = 1.2e-5, 2 * frame.TexelBias
	shift := geom.V(bias/s.Size().X, bias/s.Size().Y)
	flipX, flipY := s.Flip()
	if flipX {
		shift.X = -shift.X
	}
	if flipY {
		shift.Y = -shift.Y
	}
	s.SetRotation(s.Rotation() + tinyRotation)
	s.SetOrigin(s.Origin().Sub(shift))
}

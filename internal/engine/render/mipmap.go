package render

import (
	"image"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/packer"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// mipmapHooks is what the planner asks of a mipmapper. Through it, only a game with tiles or render textures links that code.
type mipmapHooks interface {
	scene.Shrinker
	drawTiles(v View, box frame.Box, segments []scene.Segment) bool
}

// mipmapper draws shrunk layers of mipmapped tiles, and makes the mipmaps of render textures.
type mipmapper struct{ *Planner }

// AllowMipmaps is called before the first layer of tiles or render texture is drawn.
func (p *Planner) AllowMipmaps() {
	if p.mipmapper == nil {
		p.mipmapper = mipmapper{p}
	}
}

// isShrunk reports whether a view shows mipmapped tiles at less than their size.
func isShrunk(v View) bool {
	if v.Tree == nil || v.Tree.Features()&scene.HasBlend != 0 {
		return false
	}
	root := v.Tree.Root()
	if root.Source() == nil || !root.Source().Mipmapped() {
		return false
	}
	shrunk := frame.TexelsPerPixel(root.World())
	return max(shrunk.X, shrunk.Y) > v.Projection.Scale*(1+frame.LeastLevel)
}

// drawTiles draws a view if it is shrunk. Snapped to whole pixels, tiles of a pixel or two would make a moiré
// of their own. Blended one over the other with smooth edges, they would let the background through. So each
// counts by the part of a pixel that it covers, they are added up apart, and the sum is blended as one picture.
func (m mipmapper) drawTiles(v View, box frame.Box, segments []scene.Segment) (handled bool) {
	if len(segments) == 0 || segments[0].HasGroups || !isShrunk(v) {
		return false
	}
	m.flush()
	b, target, opaque := &m.batch, m.batch.command.Target, m.batch.opaque
	sum := m.paint(box, false, func() {
		m.clear(box)
		m.open(&v, box, frame.Fill)
		b.command.Features |= frame.HasCoverage | frame.HasLinear
		for _, segment := range slices.Backward(segments) {
			for _, address := range slices.Backward(segment.Records) {
				for piece := range m.store.Pieces(address) {
					b.words = append(b.words, address|piece<<frame.AddressBits)
				}
			}
		}
	})
	m.begin(target, opaque)
	m.frame.Commands = append(m.frame.Commands, frame.Command{Op: frame.OpBlit, Target: target, Box: box, Source: sum.target})
	sum.release()
	return true
}

// Shrink implements scene.Shrinker.
func (m mipmapper) Shrink(target int32, box frame.Box, levels packer.Slot) {
	f, size := &m.frame, image.Pt(int(box.X1-box.X0), int(box.Y1-box.Y0))
	var last *scratch
	for level := 1; level <= frame.LastLevel(size); level++ {
		r := frame.LevelRect(size, level)
		half := m.takeScratch(frame.BoxOf(r))
		f.Commands = append(f.Commands, frame.Command{Op: frame.OpHalve, Target: target, Box: box, Source: half.target})
		last.release()
		last, target, box = half, half.target, frame.BoxOf(r.Sub(r.Min))
		f.Commands = append(f.Commands, frame.Command{
			Op: frame.OpCapture, Target: target, Box: box, Source: int32(levels.Page), X: int32(levels.X + r.Min.X), Y: int32(levels.Y + r.Min.Y),
		})
	}
	last.release()
}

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
	drawTiles(v View, box frame.Box, part scene.Pass) bool
	endFrame()
	resend()
	bytes() int
}

// mipmapper draws shrunk layers of mipmapped tiles, and makes the mipmaps of render textures.
type mipmapper struct {
	*Planner
	tiles  scratch
	halves [2]scratch // each level is made from the one in the other
}

// scratch is a target whose pixels are of no use after the frame.
type scratch struct {
	target int32
	size   frame.Box
}

// AllowMipmaps is called before the first layer of tiles or render texture is drawn.
func (p *Planner) AllowMipmaps() {
	if p.mipmapper == nil {
		p.mipmapper = &mipmapper{Planner: p}
	}
}

func (m *mipmapper) use(s *scratch) int32 {
	if s.target == 0 {
		s.target = m.newTarget()
	}
	return s.target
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
func (m *mipmapper) drawTiles(v View, box frame.Box, part scene.Pass) (handled bool) {
	if !isShrunk(v) {
		return false
	}
	segments := m.store.Collect(v.Tree, v.Projection, box, part)
	if len(segments) == 0 {
		return true
	}
	m.flush()
	b, f := &m.batch, &m.frame
	target, sum := b.command.Target, m.use(&m.tiles)
	f.Commands = append(f.Commands, frame.Command{Op: frame.OpClear, Target: sum, Box: box, Color: frame.Transparent})
	b.command.Target = sum
	m.open(v, box, frame.Fill)
	b.command.Features |= frame.HasCoverage | frame.HasLinear
	for _, segment := range slices.Backward(segments) {
		for _, address := range slices.Backward(segment.Records) {
			for piece := range m.store.Pieces(address) {
				b.words = append(b.words, address|piece<<frame.AddressBits)
			}
		}
	}
	m.flush()
	b.command.Target = target
	f.Commands = append(f.Commands, frame.Command{Op: frame.OpBlit, Target: target, Box: box, Source: sum})
	return true
}

// Shrink implements scene.Shrinker.
func (m *mipmapper) Shrink(target int32, box frame.Box, levels packer.Slot) {
	f, size := &m.frame, image.Pt(int(box.X1-box.X0), int(box.Y1-box.Y0))
	for level := 1; level <= frame.LastLevel(size); level++ {
		half, r := m.use(&m.halves[level%2]), frame.LevelRect(size, level)
		f.Commands = append(f.Commands, frame.Command{Op: frame.OpHalve, Target: target, Box: box, Source: half})
		target, box = half, frame.BoxOf(r.Sub(r.Min))
		f.Commands = append(f.Commands, frame.Command{
			Op: frame.OpCapture, Target: target, Box: box, Source: int32(levels.Page), X: int32(levels.X + r.Min.X), Y: int32(levels.Y + r.Min.Y),
		})
	}
}

// endFrame makes the scratch targets as large as the frame needs them, and drops those that no later frame will.
func (m *mipmapper) endFrame() {
	if m.tiles.target != 0 {
		showsShrunk := func(s *Surface) bool { return slices.ContainsFunc(s.Views, isShrunk) }
		m.settle(&m.tiles, showsShrunk(&m.Canvas) || slices.ContainsFunc(m.textures, showsShrunk))
	}
	for i := range m.halves {
		if m.halves[i].target != 0 {
			m.settle(&m.halves[i], slices.ContainsFunc(m.textures, func(s *Surface) bool { return s.bitmap.Mipmapped() }))
		}
	}
}

func (m *mipmapper) settle(s *scratch, keep bool) {
	f, size := &m.frame, s.size
	var drawn frame.Box
	for i := range f.Commands {
		switch c := &f.Commands[i]; {
		case c.Op == frame.OpTarget:
		case c.Target == s.target:
			drawn = c.Box
			size.X1, size.Y1 = max(size.X1, drawn.X1), max(size.Y1, drawn.Y1)
		case c.Op == frame.OpBlit && c.Source == s.target: // only now is it known where a sliding canvas has put the box
			c.X, c.Y = drawn.X0, drawn.Y0
		}
	}
	if size != s.size {
		s.size = size
		f.Commands = slices.Insert(f.Commands, 0, frame.Command{Op: frame.OpTarget, Target: s.target, Box: size})
	}
	if !keep {
		m.dropped, *s = append(m.dropped, s.target), scratch{}
	}
}

func (m *mipmapper) resend() {
	m.tiles.size, m.halves[0].size, m.halves[1].size = frame.Box{}, frame.Box{}, frame.Box{}
}

func (m *mipmapper) bytes() int {
	return 4 * (m.tiles.size.Area() + m.halves[0].size.Area() + m.halves[1].size.Area())
}

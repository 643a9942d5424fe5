package render

import (
	"math/bits"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// batch is the draw call that is being gathered.
type batch struct {
	command frame.Command
	lenses  [frame.MaxLenses]frame.Lens
	set     [frame.MaxLenses / 64]uint64
	opaque  bool // the target is, so additive and multiplying records need no backdrop

	bitmap *scene.Bitmap // when batching is off
	quads  []geom.Rect   // under a blend mode that reads the backdrop
	lens   frame.Lens    // of those quads
	words  []uint32
}

// groundFrom is the area from which skipping the blending is worth one more draw call.
const groundFrom = 128 * 128

// draw adds the commands that repaint one box of a target.
func (p *Planner) draw(target int32, box frame.Box, shots []Shot, caches []*cache) {
	b := &p.batch
	b.command = frame.Command{Op: frame.OpDraw, Target: target, First: int32(p.order.Len())}
	b.opaque = shots[0].Color.Alpha() == 1
	bottom := true
	for i := 0; i < len(shots); i++ {
		shot := shots[i]
		within := box.Intersect(shot.Box)
		at := slices.IndexFunc(caches, func(c *cache) bool { return c.first == i })
		switch {
		case at >= 0:
			p.flush()
			p.blit(caches[at], within)
			i, bottom = i+len(caches[at].shots)-1, false
		case within.Empty():
		case shot.Layer == nil:
			p.flush()
			p.frame.Commands = append(p.frame.Commands, frame.Command{Op: frame.OpClear, Target: target, Box: within, Color: shot.Color})
		case bottom && !p.Off.Opaque && within.Area() >= groundFrom && shot.Layer.Root().Source() != nil:
			run := family(shots[i:])
			for _, part := range [...]scene.Part{scene.Ground, scene.Rest} {
				for _, member := range run {
					p.drawLayer(member, within, part)
				}
			}
			i, bottom = i+len(run)-1, false
		default:
			drew := p.drawLayer(shot, within, scene.Whole)
			bottom = bottom && !drew
		}
	}
	p.flush()
}

// family returns the first shots, whose layers are sources that know of each other.
func family(shots []Shot) []Shot {
	first := shots[0].Layer.Root().Source().Family()
	for i, shot := range shots {
		if shot.Layer == nil || shot.Box != shots[0].Box || shot.Camera != shots[0].Camera {
			return shots[:i]
		}
		if source := shot.Layer.Root().Source(); source == nil || source.Family() != first {
			return shots[:i]
		}
	}
	return shots
}

func (p *Planner) drawLayer(shot Shot, box frame.Box, part scene.Part) (drew bool) {
	segments := p.store.Collect(shot.Layer, shot.Lens.Area(box), part)
	blend := frame.Normal
	if part == scene.Ground {
		blend = frame.Replace
	}
	for _, segment := range segments {
		if shot.Layer.Features()&(scene.HasBlend|scene.HasPieces) == 0 && !p.Off.Batching {
			p.open(shot, box, blend)
			p.order.Append(segment)
			continue
		}
		for _, address := range segment.Records {
			p.drawRecord(shot, box, blend, address)
		}
		p.appendWords()
	}
	return len(segments) > 0
}

// open makes the batch one that the shot's records can join.
func (p *Planner) open(shot Shot, box frame.Box, blend frame.Blend) {
	b, slot := &p.batch, shot.Layer.Lens()
	taken := b.set[slot/64]>>(slot%64)&1 != 0 && b.lenses[slot] != shot.Lens
	if taken || b.command.Box != box || b.command.Blend != blend {
		p.flush()
	}
	b.command.Box, b.command.Blend = box, blend
	b.command.Features |= shot.Layer.Features() & frame.ShaderFeatures
	b.lenses[slot] = shot.Lens
	b.set[slot/64] |= 1 << (slot % 64)
}

// drawRecord is the slow way, for layers in which a record may end the batch.
func (p *Planner) drawRecord(shot Shot, box frame.Box, blend frame.Blend, address uint32) {
	b, features := &p.batch, frame.Features(0)
	if p.store.Look(address).Bits&frame.Hidden != 0 {
		return
	}
	switch own := p.store.BlendOf(address); {
	case own == frame.Add && b.opaque:
		features = frame.HasAdd
	case own == frame.Multiply && !b.opaque:
		blend = frame.MultiplyExact
	case own != frame.Normal:
		blend = own
	}
	if p.Off.Batching {
		if bitmap := p.store.BitmapAt(address); bitmap != b.bitmap {
			p.flush()
			b.bitmap = bitmap
		}
	}
	if blend < frame.Overlay {
		p.open(shot, box, blend)
	} else {
		p.openOverBackdrop(shot, box, blend, p.store.Extent(address))
	}
	b.command.Features |= features
	for piece := range p.store.Pieces(address) {
		b.words = append(b.words, address|piece<<frame.AddressBits)
	}
}

// openOverBackdrop ends the batch before a quad that overlaps another in it: they all
// read one copy of the backdrop, and the later would not see the earlier.
func (p *Planner) openOverBackdrop(shot Shot, box frame.Box, blend frame.Blend, quad geom.Rect) {
	const most = 256
	b := &p.batch
	if len(b.quads) == most || b.lens != shot.Lens || slices.ContainsFunc(b.quads, quad.Overlaps) {
		p.flush()
	}
	p.open(shot, box, blend)
	b.quads, b.lens = append(b.quads, quad), shot.Lens
}

func (p *Planner) appendWords() {
	p.order.Append(scene.Segment{Records: p.batch.words})
	p.batch.words = p.batch.words[:0]
}

// flush ends the batch.
func (p *Planner) flush() {
	b, f := &p.batch, &p.frame
	p.appendWords()
	c := b.command
	if c.Count = int32(p.order.Len()) - c.First; c.Count > 0 {
		if c.LensCount = int32(bits.Len64(b.set[0])); b.set[1] != 0 {
			c.LensCount = int32(64 + bits.Len64(b.set[1]))
		}
		c.FirstLens = int32(len(f.Lenses))
		f.Lenses = append(f.Lenses, b.lenses[:c.LensCount]...)
		if len(b.quads) > 0 { // copy no more of the backdrop than is needed
			var all geom.Rect
			for _, quad := range b.quads {
				all = all.Union(quad)
			}
			c.Box = b.lens.Project(all, c.Box)
		}
		if !c.Box.Empty() {
			f.Commands = append(f.Commands, c)
		}
	}
	b.command = frame.Command{Op: frame.OpDraw, Target: c.Target, First: int32(p.order.Len())}
	b.set, b.quads = [len(b.set)]uint64{}, b.quads[:0]
}

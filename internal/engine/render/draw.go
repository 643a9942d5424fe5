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
	command     frame.Command
	projections [frame.MaxProjections]frame.Projection
	set         [frame.MaxProjections / 64]uint64
	rotation    frame.Rotation // which all projections share
	opaque      bool           // the target is opaque, so additive and multiplying records need no backdrop

	views  []View // of the surface or cache that is being drawn
	caches []*cache

	bitmap     *scene.Bitmap    // when batching is off
	quads      []geom.Rect      // under a blend mode that reads the backdrop
	projection frame.Projection // of those quads
	words      []uint32
}

// minOpaqueArea is the area from which skipping the blending is worth one more draw call.
const minOpaqueArea = 128 * 128

// draw adds the commands that repaint one box of a target.
func (p *Planner) draw(target int32, box frame.Box, views []View, caches []*cache) {
	p.begin(target, views[0].Color.Alpha() == 1)
	p.batch.views, p.batch.caches = views, caches
	p.drawViews(box, 0, len(views))
	p.batch.views, p.batch.caches = nil, nil
}

// begin starts a batch on a target. The last one must have been flushed.
func (p *Planner) begin(target int32, opaque bool) {
	p.batch.command, p.batch.opaque = frame.Command{Op: frame.OpDraw, Target: target, First: int32(p.order.Len())}, opaque
}

// drawViews draws a range of the batch's views.
func (p *Planner) drawViews(box frame.Box, from, to int) {
	target, views, caches, bottom := p.batch.command.Target, p.batch.views[:to], p.batch.caches, true
	for i := from; i < to; i++ {
		v := views[i]
		within := box.Intersect(v.Box)
		at := slices.IndexFunc(caches, func(c *cache) bool { return c.first == i })
		switch {
		case at >= 0:
			p.flush()
			p.blit(caches[at], within)
			i, bottom = i+len(caches[at].views)-1, false
		case v.Effect != nil:
			i, bottom = p.effects.drawFiltered(within, i)-1, false
		case within.Empty():
		case v.Tree == nil:
			p.flush()
			p.frame.Commands = append(p.frame.Commands, frame.Command{Op: frame.OpClear, Target: target, Box: within, Color: v.Color})
		// Along a slanted edge, a small tile may reach a pixel into the next cell, so the order of layers must hold.
		case bottom && !p.Off.Opaque && !v.Projection.Rotation.Slanted() && within.Area() >= minOpaqueArea && v.Tree.Root().Source() != nil:
			run := stackAt(views[i:])
			for _, part := range [...]scene.Pass{scene.OpaquePass, scene.BlendedPass} {
				for _, member := range run {
					p.drawTree(member, within, part)
				}
			}
			i, bottom = i+len(run)-1, false
		default:
			drew := p.drawTree(v, within, scene.SinglePass)
			bottom = bottom && !drew
		}
	}
	p.flush()
}

// stackAt returns the first views, whose layers' sources share a stack.
func stackAt(views []View) []View {
	first := views[0].Tree.Root().Source().Stack()
	for i, v := range views {
		if v.Tree == nil || v.Box != views[0].Box || v.Camera != views[0].Camera || v.Depth != views[0].Depth {
			return views[:i]
		}
		if source := v.Tree.Root().Source(); source == nil || source.Stack() != first {
			return views[:i]
		}
	}
	return views
}

func (p *Planner) drawTree(v View, box frame.Box, part scene.Pass) (drew bool) {
	return p.drawSegments(v, box, part, p.store.Collect(v.Tree, v.Projection, box, part))
}

func (p *Planner) drawSegments(v View, box frame.Box, part scene.Pass, segments []scene.Segment) (drew bool) {
	if p.mipmapper != nil && p.mipmapper.drawTiles(v, box, segments) {
		return true
	}
	features := v.Tree.Features()
	blend := frame.Normal
	if part == scene.OpaquePass {
		blend = frame.Replace
	}
	for _, segment := range segments {
		if features&(scene.HasBlend|scene.HasPieces) == 0 && !segment.HasGroups && !p.Off.Batching {
			p.open(&v, box, blend)
			p.order.Append(segment)
			continue
		}
		for _, address := range segment.Records {
			p.drawRecord(&v, box, blend, address, p.store.BlendOf(address))
		}
		p.appendWords()
	}
	return len(segments) > 0
}

// open prepares the batch for a view's records, and first ends it if they cannot join.
func (p *Planner) open(v *View, box frame.Box, blend frame.Blend) {
	b, slot := &p.batch, v.Tree.Projection()
	taken := b.set[slot/64]>>(slot%64)&1 != 0 && b.projections[slot] != v.Projection
	if taken || b.command.Box != box || b.command.Blend != blend || b.rotation != v.Projection.Rotation {
		p.flush()
	}
	b.command.Box, b.command.Blend, b.rotation = box, blend, v.Projection.Rotation
	if v.Projection.Rotated() {
		b.command.Features |= frame.HasRotatedCamera
	}
	hasMaterials, shaders := v.Tree.Materials()
	b.command.Features |= v.Tree.Features()&frame.ShaderFeatures | hasMaterials
	b.command.Materials |= shaders
	b.projections[slot] = v.Projection
	b.set[slot/64] |= 1 << (slot % 64)
}

// drawRecord is the slow way, for layers in which a record may end the batch. Own is the record's blend mode.
func (p *Planner) drawRecord(v *View, box frame.Box, blend frame.Blend, address uint32, own frame.Blend) {
	b, features, bits := &p.batch, frame.Features(0), p.store.Look(address).Bits
	switch {
	case bits&frame.Hidden != 0 || own == frame.Stencil:
		return
	case bits&frame.Group != 0:
		p.effects.drawGroup(*v, box, address, own)
		return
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
	if !blend.ReadsBackdrop() {
		p.open(v, box, blend)
	} else {
		p.openOverBackdrop(v, box, blend, p.store.Extent(address))
	}
	b.command.Features |= features
	for piece := range p.store.Pieces(address) {
		b.words = append(b.words, address|piece<<frame.AddressBits)
	}
}

// openOverBackdrop ends the batch before a quad that overlaps another in it: they all
// read one copy of the backdrop, and the later would not see the earlier.
func (p *Planner) openOverBackdrop(v *View, box frame.Box, blend frame.Blend, quad geom.Rect) {
	const most = 256
	b := &p.batch
	if len(b.quads) == most || b.projection != v.Projection || slices.ContainsFunc(b.quads, quad.Overlaps) {
		p.flush()
	}
	p.open(v, box, blend)
	b.quads, b.projection = append(b.quads, quad), v.Projection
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
	c.Count = int32(p.order.Len()) - c.First
	if c.Count > 0 {
		c.ProjectionCount = int32(bits.Len64(b.set[0]))
		if b.set[1] != 0 {
			c.ProjectionCount = int32(64 + bits.Len64(b.set[1]))
		}
		c.FirstProjection = int32(len(f.Projections))
		f.Projections = append(f.Projections, b.projections[:c.ProjectionCount]...)
		f.Projections[c.FirstProjection].Rotation = b.rotation
		if len(b.quads) > 0 { // copy no more of the backdrop than is needed
			var all geom.Rect
			for _, quad := range b.quads {
				all = all.Union(quad)
			}
			c.Box = b.projection.Project(all, c.Box)
		}
		if !c.Box.Empty() {
			f.Commands = append(f.Commands, c)
		}
	}
	b.command = frame.Command{Op: frame.OpDraw, Target: c.Target, First: int32(p.order.Len())}
	b.set, b.quads = [len(b.set)]uint64{}, b.quads[:0]
}

package render

import (
	"math/bits"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// scratch is a target that holds a picture only while one effect or mipmap is drawn.
type scratch struct {
	target        int32
	size          frame.Box
	taken, exists bool
	usedAt        int
}

// release lets the target be taken again. It does nothing for nil.
func (s *scratch) release() {
	if s != nil {
		s.taken = false
	}
}

// scratchHooks is what the planner asks of the scratch targets. Through it, only a game that takes one links their code.
type scratchHooks interface {
	trim(p *Planner)
	lose()
	bytes() int
}

// scratchPool is all the scratch targets.
type scratchPool struct {
	all    []*scratch
	frames int
}

// scratchSide rounds a side up, so that few sizes of target serve every box.
func scratchSide(side, most int32) int32 {
	const least, largeStep = 128, 256
	if side > 2*largeStep {
		return max(min((side+largeStep-1)/largeStep*largeStep, most), side)
	}
	return max(int32(1)<<bits.Len32(uint32(side-1)), least)
}

// takeScratch returns a target that holds a box. It is not much larger than that, because a phone's GPU loads and stores
// all of a target for any draw.
func (p *Planner) takeScratch(box frame.Box) *scratch {
	const mostWaste = 4
	if p.scratch == nil {
		p.scratch = new(scratchPool)
	}
	pool := p.scratch.(*scratchPool)
	size := frame.Box{X1: scratchSide(box.X1-box.X0, p.MaxTexture), Y1: scratchSide(box.Y1-box.Y0, p.MaxTexture)}
	var best *scratch
	for _, s := range pool.all {
		if !s.taken && size.In(s.size) && s.size.Area() <= mostWaste*size.Area() && (best == nil || s.size.Area() < best.size.Area()) {
			best = s
		}
	}
	if best == nil {
		best = &scratch{target: p.newTarget(), size: size}
		pool.all = append(pool.all, best)
	}
	if !best.exists {
		p.frame.Commands = append(p.frame.Commands, frame.Command{Op: frame.OpTarget, Target: best.target, Box: best.size})
	}
	best.taken, best.exists, best.usedAt = true, true, pool.frames
	return best
}

// paint has fill draw a box of the surface into a scratch target, with the box's corner at the target's.
func (p *Planner) paint(box frame.Box, opaque bool, fill func()) *scratch {
	s := p.takeScratch(box)
	from := len(p.frame.Commands)
	p.begin(s.target, opaque)
	fill()
	p.flush()
	p.shift(from, s.target, -box.X0, -box.Y0)
	return s
}

func (p *Planner) clear(box frame.Box) {
	p.frame.Commands = append(p.frame.Commands, frame.Command{Op: frame.OpClear, Target: p.batch.command.Target, Box: box, Color: frame.Transparent})
}

// needsScratch reports whether a surface shows anything that is drawn through a scratch target.
func needsScratch(s *Surface) bool {
	return s.bitmap != nil && s.bitmap.Mipmapped() || slices.ContainsFunc(s.Views, func(v View) bool {
		return v.Effect != nil || v.Tree != nil && v.Tree.Features()&scene.HasEffect != 0 || isShrunk(v)
	})
}

// trim ends a frame. It drops the targets that have long been unused, or all if nothing that is shown needs any.
func (pool *scratchPool) trim(p *Planner) {
	const keepFrames = 240
	inUse := len(pool.all) > 0 && (needsScratch(&p.Canvas) || slices.ContainsFunc(p.shown, needsScratch))
	pool.frames++
	pool.all = slices.DeleteFunc(pool.all, func(s *scratch) bool {
		unused := !inUse || pool.frames-s.usedAt > keepFrames
		if unused {
			p.dropped = append(p.dropped, s.target)
		}
		return unused
	})
}

func (pool *scratchPool) lose() {
	for _, s := range pool.all {
		s.exists = false
	}
}

func (pool *scratchPool) bytes() (total int) {
	for _, s := range pool.all {
		if s.exists {
			total += 4 * s.size.Area()
		}
	}
	return total
}

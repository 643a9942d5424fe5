package scene

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

const (
	// maxLevel is the side of the coarsest pixel.
	maxLevel = 64
	// maxSpread, in pixels, is where an effect stops growing with the zoom, so that its input fits in any device's texture.
	maxSpread = 768
)

// Step is a pass at one scale. The coarse pixels of all steps lie on one grid, which scrolls with the layer.
type Step struct {
	// Params has no shader for a step that only copies or halves the picture.
	Params *Params
	// From and To are the sides of an input and an output pixel, in canvas pixels.
	From, To int32
	// Reach is in pixels of the input, or frame.Anywhere.
	Reach int32
	First bool
}

// Source returns the pixels of the input that some pixels of the output depend on.
func (s *Step) Source(out frame.Box) frame.Box {
	return s.resampled(out, s.To, s.From).Grow(s.Reach)
}

// Reached returns the pixels of the output that depend on some pixels of the input.
func (s *Step) Reached(in frame.Box) frame.Box {
	return s.resampled(in.Grow(s.Reach), s.From, s.To)
}

// resampled converts a box between levels. Enlarging interpolates, and so joins pixels that are half a coarse one apart.
func (s *Step) resampled(b frame.Box, from, to int32) frame.Box {
	b = frame.Box{X0: b.X0 * from, Y0: b.Y0 * from, X1: b.X1 * from, Y1: b.Y1 * from}
	if s.From > s.To {
		b = b.Grow(s.From / 2)
	}
	return b.Coarse(to)
}

// plan is an effect's steps at one scale.
type plan struct {
	scale  float32
	steps  []Step
	spread int32
}

// span returns, in units, at least as much as the filters spread a change along an axis at any scale.
// A reach is rounded up to pixels, but to at most twice its length.
func (e *Effect) span() (units float32) {
	for _, pass := range e.passes {
		if pass.Reach < frame.Far {
			units += 2 * pass.Reach
		}
		units += 1.5 * pass.Coarse
	}
	return units
}

// Reaches reports whether a filter carries a change to other pixels.
func (e *Effect) Reaches() bool { return e.Anywhere || e.span() > 0 }

// Limited returns the pixels per unit that the filters work with, for a target that is shown at a scale.
func (e *Effect) Limited(scale float32) float32 {
	if span := e.span(); span*scale > maxSpread {
		return maxSpread / span
	}
	return scale
}

// Steps returns what to run at a scale, which is at least one step, and how many pixels the steps with a limited
// reach spread a change. The list is valid until the next call.
func (e *Effect) Steps(scale float32) (steps []Step, spread int32) {
	p := &e.plan
	if scale != p.scale || len(p.steps) == 0 {
		p.scale, p.steps, p.spread = scale, p.steps[:0], 0
		scale = e.Limited(scale)
		for _, pass := range e.passes {
			p.addPass(pass, scale)
		}
		if len(p.steps) == 0 || p.level() > 1 {
			p.add(Step{Params: &noParams, To: 1})
		}
	}
	return p.steps, p.spread
}

var noParams Params

// level returns the side of the last step's pixels.
func (p *plan) level() int32 {
	if len(p.steps) == 0 {
		return 1
	}
	return p.steps[len(p.steps)-1].To
}

func (p *plan) addPass(pass *drawnPass, scale float32) {
	if pass.First && p.level() > 1 {
		p.add(Step{Params: &noParams, To: 1})
	}
	level, first := int32(1), pass.First
	for level < maxLevel && float32(2*level) <= pass.Coarse*scale {
		level *= 2
	}
	for ; p.level() < level; first = false { // halving averages every pixel, so that nothing flickers
		p.add(Step{Params: &noParams, To: 2 * p.level(), First: first})
	}
	step := Step{Params: &pass.Params, To: level, First: first}
	switch pixels := pass.Reach * scale / float32(p.level()); {
	case pass.Reach == frame.Far:
		step.Reach = frame.Anywhere
	case pixels >= 0.5:
		step.Reach = int32(math.Ceil(float64(pixels)))
	}
	p.add(step)
}

func (p *plan) add(step Step) {
	step.From = p.level()
	if step.Reach != frame.Anywhere {
		p.spread += step.Reach * step.From
	}
	if step.From > step.To {
		p.spread += step.From / 2
	} else {
		p.spread += step.To - step.From
	}
	p.steps = append(p.steps, step)
}

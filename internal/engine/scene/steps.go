package scene

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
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
	// ReachX and ReachY are in pixels of the input, or both frame.Anywhere.
	ReachX, ReachY int32
	First          bool
}

// Source returns the pixels of the input that some pixels of the output depend on.
func (s *Step) Source(out frame.Box) frame.Box {
	return s.grown(s.resampled(out, s.To, s.From))
}

// Reached returns the pixels of the output that depend on some pixels of the input.
func (s *Step) Reached(in frame.Box) frame.Box {
	return s.resampled(s.grown(in), s.From, s.To)
}

func (s *Step) grown(b frame.Box) frame.Box {
	return frame.Box{X0: b.X0 - s.ReachX, Y0: b.Y0 - s.ReachY, X1: b.X1 + s.ReachX, Y1: b.Y1 + s.ReachY}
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
	scale            float32
	steps            []Step
	spreadX, spreadY int32
}

// span returns, in units, at least as much as the filters spread a change along an axis at any scale.
func (e *Effect) span() float32 {
	var reach geom.Vec
	var coarse float32
	for _, pass := range e.passes {
		if !pass.anywhere() {
			reach = reach.Add(pass.Reach)
		}
		coarse += pass.Coarse
	}
	return 2*max(reach.X, reach.Y) + 1.5*coarse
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
		*p = plan{scale: scale, steps: p.steps[:0]}
		scale = e.Limited(scale)
		for _, pass := range e.passes {
			p.addPass(pass, scale)
		}
		if len(p.steps) == 0 || p.level() > 1 {
			p.add(Step{Params: &noParams, To: 1})
		}
	}
	return p.steps, max(p.spreadX, p.spreadY)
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
	step := Step{Params: &pass.Params, To: level, ReachX: frame.Anywhere, ReachY: frame.Anywhere, First: first}
	if !pass.anywhere() {
		pixels := pass.Reach.Scale(scale / float32(p.level()))
		step.ReachX, step.ReachY = wholePixels(pixels.X), wholePixels(pixels.Y)
	}
	p.add(step)
}

// wholePixels rounds a reach up, but to at most twice its length.
func wholePixels(reach float32) int32 {
	if reach < 0.5 {
		return 0
	}
	return int32(math.Ceil(float64(reach)))
}

func (p *plan) add(step Step) {
	step.From = p.level()
	resampling := step.To - step.From
	if step.From > step.To {
		resampling = step.From / 2
	}
	p.spreadX, p.spreadY = p.spreadX+resampling, p.spreadY+resampling
	if step.ReachX != frame.Anywhere {
		p.spreadX, p.spreadY = p.spreadX+step.ReachX*step.From, p.spreadY+step.ReachY*step.From
	}
	p.steps = append(p.steps, step)
}

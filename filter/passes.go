package filter

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shader"
)

// Filter is one or more runs of shaders over a picture. [Shader] makes one from a single function.
type Filter interface {
	// AddPasses calls [AddPass] for each run, in order. A filter that would change nothing may add none.
	AddPasses(to *Passes)
}

// Passes collects the runs of a target's filters.
type Passes struct {
	list    effect.Passes
	shading effect.Shading
	first   bool // the next pass starts a filter
}

// maxPasses is far more than a target needs, so that a runaway loop is refused at once.
const maxPasses = 64

func emptyPasses(s *drowse.Scene) *Passes {
	passes := ext.PerApp(s.App(), func() *Passes { return new(Passes) })
	passes.list.Reset()
	passes.first = true
	return passes
}

// Pass says what a shader needs in order to run as a filter. Its lengths are in the target's units.
type Pass struct {
	// Reach is the greatest distance from its own pixel at which the shader reads its input, or [Anywhere].
	// Reads stop there, and a change repaints that much more around it.
	Reach float32
	// Along narrows the reach to the pixel's row or column on the screen, for a shader that reads with
	// [shader.Pixel.Neighbor]. A pass along each then spreads a change half as far as two without it.
	Along Axis
	// Coarse lets the pass work on pixels of up to this side, as a wide blur can. Such pixels are averages, and
	// the next pass reads them interpolated.
	Coarse float32
}

// Axis is the direction in which a pass reads.
type Axis uint8

// The axes.
const (
	BothAxes Axis = iota
	Row
	Column
)

// Anywhere is the reach of a shader that may read all of the camera's viewport. Any change in its target then
// repaints all of that.
const Anywhere = frame.Far

// AddPass adds a run of a shader. The shader's input is the result of the pass before, and its
// [shader.Pixel.Original] is what the filter's first pass got.
func AddPass[P any](to *Passes, fn func(shader.Pixel, P) shader.Color, params P, pass Pass) {
	must(to.list.Len() < maxPasses, "the filters of one target have at most 64 passes")
	effect.Encode(&to.shading, fn, params)
	reach := geom.V(length(pass.Reach), length(pass.Reach))
	switch pass.Along {
	case Row:
		reach.Y = 0
	case Column:
		reach.X = 0
	}
	to.list.Add(&to.shading, reach, min(length(pass.Coarse), Anywhere/2), to.first)
	to.first = false
}

// length treats NaN and what is negative as zero, as a tween that overshoots needs.
func length(units float32) float32 {
	if !(units > 0) {
		return 0
	}
	return min(units, Anywhere)
}

// Shader returns a filter that runs one function. Reach is as in [Pass].
func Shader[P any](fn func(shader.Pixel, P) shader.Color, params P, reach float32) Filter {
	return single[P]{fn, params, reach}
}

type single[P any] struct {
	fn     func(shader.Pixel, P) shader.Color
	params P
	reach  float32
}

func (s single[P]) AddPasses(to *Passes) { AddPass(to, s.fn, s.params, Pass{Reach: s.reach}) }

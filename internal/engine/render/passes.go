package render

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// picture is a box of a job's grid, held in the corner of a scratch target. The grid is the surface's pixels less
// the view's offset, so that coarse pixels scroll with the layer.
type picture struct {
	*scratch
	box frame.Box
}

// runSteps draws a box of a job on a target. It works out backwards what each step needs of the one before,
// and then leaves out what is known to be transparent.
func (fx *effects) runSteps(j *job, target int32, box frame.Box, mask *scratch) {
	x, y := j.anchor()
	screen := j.view.Screen.Add(-x, -y)
	steps, _ := j.Steps(j.scale)
	base := len(fx.needs)
	defer func() { fx.needs = fx.needs[:base] }()
	need := box.Add(-x, -y)
	for i := len(steps) - 1; i >= 0; i-- {
		step, anywhere := &steps[i], steps[i].ReachX == frame.Anywhere
		if anywhere || j.group == 0 {
			need = need.Intersect(screen.Coarse(step.To))
		}
		fx.needs, need = append(fx.needs, need), step.Source(need)
		if anywhere {
			need = screen.Coarse(step.From)
		}
	}
	input := picture{box: need.Intersect(j.content.Add(-x, -y))}
	if !input.box.Empty() {
		input.scratch = fx.paintInput(j, input.box.Add(x, y))
	}
	steps, _ = j.Steps(j.scale) // a mask in the input may have shown the same group at another scale
	original := input
	for i := 0; i < len(steps) && input.scratch != nil; i++ {
		step := &steps[i]
		if step.First && original != input {
			original.release()
			original = input
		}
		output := picture{box: step.Reached(input.box).Intersect(fx.needs[base+len(steps)-1-i])}
		switch {
		case output.box.Empty():
		case i == len(steps)-1:
			fx.addLastPass(j, j.pass(step, input, original, output.box), target, output.box.Add(x, y), mask, box)
		default:
			output.scratch = fx.takeScratch(output.box)
			fx.addPass(j.pass(step, input, original, output.box), output.target, output.box.Add(-output.box.X0, -output.box.Y0), frame.Replace)
		}
		if input != original {
			input.release()
		}
		input = output
	}
	original.release()
}

// anchor returns the pixel of the surface at which the job's grid starts.
func (j *job) anchor() (x, y int32) {
	const most = 1 << 30 // far beyond where a float32 counts pixels
	offset := j.view.Projection.Offset
	return int32(geom.Clamp(offset.X, -most, most)), int32(geom.Clamp(offset.Y, -most, most))
}

// pass describes a step that fills a box of the grid.
func (j *job) pass(step *scene.Step, input, original picture, box frame.Box) frame.Pass {
	// Whole numbers are subtracted first, so that the result is exact however far the view has scrolled.
	from := func(x, y int32) geom.Vec { return geom.V(box.X0*step.To-x, box.Y0*step.To-y) }
	x, y := j.anchor()
	scale, screen := j.Limited(j.scale), j.view.Screen.Add(-x, -y).Rect()
	place, _ := j.toGrid.Inverse()
	toInput := scale / j.scale / float32(step.From)
	pass := frame.Pass{
		PassSetup: frame.PassSetup{Shader: step.Params.Index(), Input: input.target, Original: original.target},
		PassUniforms: frame.PassUniforms{
			InputShift: from(input.box.X0*step.From, input.box.Y0*step.From).Scale(1 / float32(step.From)), InputSize: sizeOf(input.box),
			OriginalShift: from(original.box.X0, original.box.Y0), OriginalSize: sizeOf(original.box),
			Ratio: float32(step.To) / float32(step.From), Level: float32(step.To), Reach: geom.V(step.ReachX, step.ReachY), Step: float32(step.From) / scale,
			AxisX: j.toGrid.X.Scale(toInput), AxisY: j.toGrid.Y.Scale(toInput),
			Place: place, Grid: from(0, 0), ViewMin: screen.Min, ViewSize: sizeOf(j.view.Screen), Size: sizeOf(j.view.Screen).Scale(1 / j.view.Unit),
			Scale: scale, Params: float32(step.Params.At()), Tint: frame.White.Premultiplied(),
		},
	}
	if step.From != step.To {
		pass.Variant |= frame.PassResampled
	}
	if j.group == 0 {
		pass.Variant |= frame.PassClamped
	} else if pass.Shader != frame.CopyShader {
		pass.Variant |= frame.PassSparse
	}
	return pass
}

func sizeOf(b frame.Box) geom.Vec { return geom.V(b.X1-b.X0, b.Y1-b.Y0) }

// addLastPass adds the pass that puts a job's result on its target. The mask, if there is one, holds masked.
func (fx *effects) addLastPass(j *job, pass frame.Pass, target int32, box frame.Box, mask *scratch, masked frame.Box) {
	pass.Tint = j.tint.Premultiplied()
	if mask != nil {
		pass.Variant, pass.Mask, pass.MaskShift = pass.Variant|frame.PassMasked, mask.target, geom.V(box.X0-masked.X0, box.Y0-masked.Y0)
		if j.Inverted {
			pass.Inverted = 1
		}
	}
	fx.addPass(pass, target, box, j.blend)
}

func (fx *effects) addPass(pass frame.Pass, target int32, box frame.Box, blend frame.Blend) {
	f := &fx.frame
	f.Commands = append(f.Commands, frame.Command{Op: frame.OpPass, Target: target, Box: box, Blend: blend, First: int32(len(f.Passes))})
	f.Passes = append(f.Passes, pass)
}

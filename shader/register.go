package shader

import (
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Translation is a shader in the form that a GPU runs. Only generated code uses it.
type Translation struct {
	// Version is the format of the other fields. Later engines still read every earlier format.
	Version int
	// Name is the function's name, with its package's.
	Name string
	// Params is the layout of the parameters.
	Params string
	// Reads has a bit for each input that the shader may read.
	Reads uint8
	// GLSL is the translated function, with all that it calls.
	GLSL string
}

// Register gives a shader its translation. Only generated code calls it, from an init function.
func Register[P any](fn func(Pixel, P) Color, t Translation) {
	translation := effect.Translation{Version: t.Version, Name: t.Name, Params: t.Params, Reads: frame.Reads(t.Reads), GLSL: t.GLSL}
	effect.Register(fn, translation, func(params *P) func(*frame.Fragment) [4]float32 {
		return func(f *frame.Fragment) [4]float32 {
			c := fn(Pixel{f.UV, f.Size, f.Pos, f.Scale, f.Step, f}, *params)
			return [4]float32{c.R, c.G, c.B, c.A}
		}
	})
}

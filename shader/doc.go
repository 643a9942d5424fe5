// Package shader is the vocabulary of shaders, which are ordinary Go functions that give a pixel its color.
//
//	type DissolveParams struct{ Amount float32 }
//
//	//drowse:shader
//	func Dissolve(in shader.Pixel, p DissolveParams) shader.Color {
//		return in.Color().Scale(shader.Step(p.Amount, shader.Noise(in.UV.Scale(40))))
//	}
//
// One function can serve as a material and as a filter. Under drowsetest it runs as it is. For the GPU it is
// translated to GLSL, in a file shaders_gen.go that you check in. "drowse serve" and "drowse build" keep that
// file current, and so does this line in a library:
//
//	//go:generate go run github.com/drowse-engine/drowse/cmd/shadergen
//
// A shader may use float32, bool, integers of up to 32 bits, structs, arrays, loops, switches, and any function
// or method that keeps to the same subset. The translator reports anything else, and says what to write instead.
package shader

//go:build !js

package translate

import (
	"go/types"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// intrinsics are the engine's functions that GLSL has built in, or that the renderer provides. All others are
// translated from their source. A value is an operator, a function's name, or an expression with a # for its argument.
var intrinsics = map[string]string{
	"shader.sqrt": "sqrt", "shader.pow": "pow", "shader.log": "log", "shader.sin": "sin", "shader.cos": "cos", "shader.atan2": "atan",
	"shader.Abs": "abs", "shader.Sign": "sign", "shader.Floor": "floor", "shader.Ceil": "ceil", "shader.Fract": "fract",
	"shader.Exp": "exp", "shader.Step": "step", "shader.V2": "vec2", "shader.V3": "vec3",

	"shader.Color.Add": "+", "shader.Color.Sub": "-", "shader.Color.Mul": "*", "shader.Color.Scale": "*",
	"shader.Vec3.Add": "+", "shader.Vec3.Sub": "-", "shader.Vec3.Mul": "*", "shader.Vec3.Scale": "*",
	"shader.Vec3.Dot": "dot", "shader.Vec3.Cross": "cross", "shader.Vec3.Len": "length",

	"geom.V": "vec2", "geom.Polar": "$vec_polar",
	"geom.Vec.Add": "+", "geom.Vec.Sub": "-", "geom.Vec.Mul": "*", "geom.Vec.Scale": "*", "geom.Vec.Dot": "dot", "geom.Vec.Len": "length",
	"geom.Vec.Angle": "$vec_angle", "geom.Vec.Floor": "floor", "geom.Vec.Round": "floor(# + 0.5)",

	"shader.Pixel.Color": "inColor", "shader.Pixel.At": "inAt", "shader.Pixel.Neighbor": "$in_neighbor",
	"shader.Pixel.Original": "inOriginal", "shader.Pixel.Time": "inTime",
	"shader.Pixel.Sample": "entryAt", "shader.Pixel.Texel": "$entry_pixel", "shader.Pixel.SizeOf": "entrySize",
}

// inputs are the names in GLSL that the engine must know a shader to use.
var inputs = map[string]frame.Reads{
	"inTime": frame.ReadsTime, "inOriginal": frame.ReadsOriginal, "inPos": frame.ReadsPos, "inUV": frame.ReadsUV, "inSize": frame.ReadsUV,
}

// helpers are the GLSL functions that a translation includes when it needs them. The underscore keeps their names
// apart from those that come from Go.
var helpers = map[string]string{
	"$in_neighbor": "vec4 $in_neighbor(int x, int y) { return inNeighbor(ivec2(x, y)); }",
	"$entry_pixel": "vec4 $entry_pixel(uint entry, int x, int y) { return entryPixel(entry, ivec2(x, y)); }",
	"$param_pair":  "uvec2 $param_pair(uint at) { uvec4 t = paramTexel(at >> 2); return (at & 2u) == 0u ? t.xy : t.zw; }",
	"$param_word":  "uint $param_word(uint at) { uvec2 t = $param_pair(at); return (at & 1u) == 0u ? t.x : t.y; }",
	"$vec_polar":   "vec2 $vec_polar(float a, float r) { a -= 6.2831855 * floor(a * 0.15915494 + 0.5); return vec2(cos(a), sin(a)) * r; }",
	"$vec_angle": "float $vec_angle(vec2 v) " +
		"{ return v.x == 0.0 ? sign(v.y) * 1.5707964 : v.y == 0.0 && v.x < 0.0 ? 3.1415927 : atan(v.y, v.x); }",

	// GLSL defines neither the remainder of a negative number nor a shift by 32 or more.
	"$int_quo":  "int $int_quo(int a, int b) { int q = int(uint(abs(a)) / uint(abs(b))); return (a ^ b) < 0 ? -q : q; }",
	"$int_rem":  "int $int_rem(int a, int b) { int r = int(uint(abs(a)) % uint(abs(b))); return a < 0 ? -r : r; }",
	"$int_shl":  "int $int_shl(int a, uint n) { return n < 32u ? a << n : 0; }",
	"$int_shr":  "int $int_shr(int a, uint n) { return a >> min(n, 31u); }",
	"$uint_shl": "uint $uint_shl(uint a, uint n) { return n < 32u ? a << n : 0u; }",
	"$uint_shr": "uint $uint_shr(uint a, uint n) { return n < 32u ? a >> n : 0u; }",
}

// helper includes a function of helpers, and returns its name.
func (u *unit) helper(name string) string {
	if !u.helpers[name] {
		u.helpers[name] = true
		u.code = append(u.code, helpers[name])
	}
	return name
}

func (f *function) intrinsic(fn *types.Func, args []value) (value, bool) {
	glsl := intrinsics[funcName(fn)]
	if glsl == "" || !isBuiltIn(fn.Pkg()) {
		return value{}, false
	}
	t := fn.Signature().Results().At(0).Type()
	f.reads |= inputs[glsl]
	switch {
	case len(glsl) == 1:
		return compound(t, "%s %s %s", args[0].operand(), glsl, args[1].operand()), true
	case strings.Contains(glsl, "#"):
		return value{typ: t, code: strings.Replace(glsl, "#", args[0].operand(), 1)}, true
	case glsl[0] == '$':
		f.helper(glsl)
	}
	isConstant := strings.HasPrefix(glsl, "vec")
	for i, arg := range args {
		if fn.Signature().TypeParams() != nil { // geom's constructors take any numbers
			args[i] = f.convert(fn.Pos(), types.Typ[types.Float32], arg)
		}
		isConstant = isConstant && arg.constant
	}
	result := called(t, glsl, args...)
	result.constant = isConstant
	return result, true
}

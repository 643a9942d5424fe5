//go:build !js

package shaders

import (
	"fmt"
	"slices"
	"strings"
)

// literal returns a struct or an array, with or without keys.
func (p *program) literal(t *typ, part func(*typ) string) string {
	var parts []string
	keyed := p.IntN(2) == 0
	for i := range len(t.fields) + t.length {
		field := variable{name: fmt.Sprint(i), typ: t.element}
		if t.fields != nil {
			field = t.fields[i]
		}
		if !keyed {
			parts = append(parts, part(field.typ))
		} else if p.IntN(6) > 0 {
			parts = slices.Insert(parts, p.IntN(len(parts)+1), field.name+": "+part(field.typ))
		}
	}
	return "(" + t.name + "{" + strings.Join(parts, ", ") + "})"
}

func (p *program) constant(t *typ) string {
	switch {
	case t.fields != nil || t.element != nil:
		return p.literal(t, p.constant)
	case t == float:
		return fmt.Sprintf("float32(%.3f)", p.Float32()*4-2)
	case t == boolean:
		return pick(p, "true", "false")
	case strings.HasPrefix(t.name, "int"):
		return fmt.Sprintf("%s(%d)", t.name, p.IntN(199)-99)
	case t.name == "uint8" || t.name == "uint16":
		return fmt.Sprintf("%s(%d)", t.name, p.IntN(256))
	}
	return fmt.Sprintf("%s(%#x)", t.name, p.Uint32())
}

// path returns a variable or a part of one, or "".
func (p *program) path(t *typ, writable bool, depth int) string {
	var found []string
	var walk func(code string, at *typ)
	walk = func(code string, at *typ) {
		if at.name == t.name {
			found = append(found, code)
		}
		for _, field := range at.fields {
			walk(code+"."+field.name, field.typ)
		}
		if at.element != nil {
			walk(fmt.Sprintf("%s[%s]", code, pick(p, fmt.Sprint(p.IntN(at.length)), fmt.Sprintf("(@)%%%d", at.length))), at.element)
		}
	}
	for _, v := range p.scope {
		if !writable || !v.readOnly {
			walk(v.name, v.typ)
		}
	}
	if found == nil {
		return ""
	}
	code := pick(p, found...)
	for strings.Contains(code, "@") {
		index := "hash>>" + fmt.Sprint(p.IntN(16))
		if depth > 0 {
			index = p.expr(word, depth-1)
		}
		code = strings.Replace(code, "@", index, 1)
	}
	return code
}

// bounded returns an expression that is small enough to be stored.
func (p *program) bounded(t *typ, depth int) string {
	switch code := p.expr(t, depth); t {
	case float:
		return "fold(" + code + ")"
	case integer:
		return "((" + code + ") % 100)"
	case vec2, vec3, color:
		return code + ".Scale(0.5)"
	default:
		return code
	}
}

func (p *program) call(wanted func(helper) bool) (string, helper) {
	fitting := slices.DeleteFunc(slices.Clone(p.helpers), func(h helper) bool { return !wanted(h) })
	if len(fitting) == 0 || p.calls == 0 {
		return "", helper{}
	}
	p.calls--
	h := pick(p, fitting...)
	return fmt.Sprintf("%s(in, %s, %s)", h.name, p.bounded(h.params[0], 0), p.bounded(h.params[1], 1)), h
}

// In a form, a capital after @ stands for an operand: T of the same type, F float32, B bool, N int, W uint32, V Vec2,
// U Vec3, C Color, I any sized integer, and K a constant. S is a float32 that Run's nudge moves, for functions with a step.
var forms = map[*typ][]string{
	float: {
		"(@T + @T)", "(@T - @K)", "(fold(@T) * fold(@T))", "(@T / (1 + shader.Abs(@T)))", "(-@T)", "min(@T, @K)", "max(@T, @T, @T)",
		"(float32(@N%100) / 50)", "(float32(uint8(@I)) / 128)", "shader.Mix(@T, @T, 0.3)", "shader.Clamp(@T, @K, @K)", "geom.Clamp(@T, -1, 0.5)",
		"shader.Step(@K, @S)", "shader.Smoothstep(1, -0.5, @T)", "shader.Floor(@S)", "shader.Ceil(@S)", "shader.Round(@S)", "shader.Fract(@S)",
		"shader.Sign(@S)", "shader.Mod(@S, -0.75)", "shader.Sqrt(@S)", "shader.Pow(fold(@T), 3)", "shader.Exp(fold(@T) / 2)",
		"shader.Log(0.5 + shader.Abs(@T))", "shader.Sin(@T)", "shader.Cos(@T + 40)", "shader.Tan(fold(@T) / 3)", "shader.Atan2(@S, @K)",
		"shader.Asin(fold(@T) / 3)", "shader.Hash(@N, @N)", "shader.Noise(@V)", "shader.FractalNoise(@V.Scale(0.3), 2)",
		"fold(@V.Dot(@V))", "@V.Len()", "@U.Len()", "@C.Luminance()", "@V.Y", "in.Time()", "in.Step",
	},
	boolean: {"(@T && @T)", "(@T || @T)", "(!@T)", "(@T != @T)", "(@S < @F)", "(@S >= 0.5)", "(@N > @N)", "(@W%3 == 1)", "(int8(@I) <= 7)"},
	integer: {
		"(@T + @T)", "(@T - @K)", "(@T % 97 * (@T % 89))", "(@T / (@T | 1))", "(@T % -7)", "(@T >> (uint8(@I) % 40))", "(@T & @T)", "(-@T)", "(^@T)",
		"int(@S)", "int(int8(@I))", "int(uint8(@I))", "max(@T, @K)",
	},
	word: {
		"(@T + @T)", "(@T - @K)", "(@T * @T)", "(@T * @K)", "(@T / (@T | 1))", "(@T % (@K | 1))", "(@T ^ @T)", "(@T &^ @T)", "(@T | @K)", "(-@T)", "(^@T)",
		"(@T << (uint8(@I) % 40))", "(@T >> (uint8(@I) % 40))", "(@T << 3)", "(@T >> 5)", "TYPE(@I)", "TYPE(@N)", "min(@T, @T)",
	},
	vec2: {
		"@T.Add(@T)", "@T.Sub(@T)", "@T.Scale(fold(@F))", "@T.Mul(in.UV)", "@T.Lerp(@T, 0.25)", "@T.Rotate(@F)", "geom.V(@N%3, @F)", "geom.Polar(@F, 0.5)",
		"shader.V2(@S, @S).Floor()", "shader.V2(@S, 1).Unit()", "in.Size.Scale(0.1)",
	},
	vec3:  {"@T.Add(@T)", "@T.Sub(@T).Scale(0.5)", "@T.Cross(shader.V3(0.5, 0, 0.2))", "@T.Lerp(@T, in.UV.X)", "shader.V3(@F, 1, @F).Unit()"},
	color: {"@T.Add(@T)", "@T.Mul(in.Color())", "@T.Clamp().Over(@T)", "in.At(@V)", "in.Neighbor(@N%3, -1)", "in.Original()", "shader.ColorOf(drowse.Color(@W))"},
}

// expr returns an expression that is never a constant, so that no operation on it overflows at compile time.
func (p *program) expr(t *typ, depth int) string {
	choices := forms[t]
	if slices.Contains(sized, t) {
		choices = forms[word]
	}
	if code := p.path(t, false, depth); code != "" && (depth == 0 && p.IntN(5) > 0 || p.IntN(4) == 0 || choices == nil && p.IntN(3) > 0) {
		return code
	}
	switch {
	case depth == 0:
		return p.leaf(t)
	case p.IntN(12) == 0:
		return p.fill("choose(@B, @T, @T)", t, depth-1)
	case choices == nil || t.fields != nil && p.IntN(5) == 0:
		return p.literal(t, func(part *typ) string { return p.bounded(part, depth-1) })
	case p.IntN(3) == 0:
		if code, _ := p.call(func(h helper) bool { return len(h.results) == 1 && h.results[0] == t }); code != "" {
			return code
		}
	}
	return p.fill(strings.ReplaceAll(pick(p, choices...), "TYPE", t.name), t, depth-1)
}

func (p *program) leaf(t *typ) string {
	bits := fmt.Sprintf("(hash >> %d)", p.IntN(12))
	if p.hasDice && p.IntN(2) == 0 {
		bits = "d.roll()"
	}
	switch {
	case t.fields != nil || t.element != nil:
		return p.constant(t)
	case t == float:
		return pick(p, "in.UV.X", "in.UV.Y", "fold(sum)", "(float32("+bits+"%64)/16 - 2)")
	case t == boolean:
		return "(" + bits + "&4 == 0)"
	case t == integer:
		return "(int(" + bits + "%100) - 50)"
	}
	return t.name + "(" + bits + ")"
}

func (p *program) fill(form string, t *typ, depth int) string {
	operands := map[byte]*typ{'T': t, 'F': float, 'S': float, 'B': boolean, 'N': integer, 'W': word, 'V': vec2, 'U': vec3, 'C': color, 'I': pick(p, sized...)}
	pieces := strings.Split(form, "@")
	code := pieces[0]
	for _, piece := range pieces[1:] {
		switch piece[0] {
		case 'K':
			code += p.constant(t)
		case 'S':
			code += "(" + p.expr(float, depth) + " + in.Scale)"
		default:
			code += p.expr(operands[piece[0]], depth)
		}
		code += piece[1:]
	}
	return code
}

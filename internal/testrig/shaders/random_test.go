//go:build !js

package shaders

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// prelude is what all random programs share. Floats stay small, so that rounding does not grow.
const prelude = `package main

import (
	"encoding/json"
	"os"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/shaders"
	"github.com/drowse-engine/drowse/shader"
)

var _, _ = geom.V(0, 0), drowse.White

func fold(x float32) float32 { return x / (1 + shader.Abs(x)*0.5) }

func choose[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// dice shows the order of calls.
type dice struct{ state uint32 }

func (d *dice) roll() uint32 {
	d.state = d.state*1664525 + 1013904223
	return d.state >> 8
}

func exchange[T any](p *T, with T) { *p, with = with, *p }
`

// typ is a type of the subset. A struct has fields, and an array an element.
type typ struct {
	name    string
	fields  []variable
	element *typ
	length  int
}

type variable struct {
	name     string
	typ      *typ
	readOnly bool
}

var (
	float, boolean, integer, word = &typ{name: "float32"}, &typ{name: "bool"}, &typ{name: "int"}, &typ{name: "uint32"}

	sized = []*typ{word, {name: "int32"}, {name: "uint8"}, {name: "int8"}, {name: "uint16"}, {name: "int16"}, {name: "drowse.Color"}}
	vec2  = vector("shader.Vec2", "XY")
	vec3  = vector("shader.Vec3", "XYZ")
	color = vector("shader.Color", "RGBA")
)

func vector(name, fields string) *typ {
	t := &typ{name: name}
	for _, field := range fields {
		t.fields = append(t.fields, variable{name: string(field), typ: float})
	}
	return t
}

type helper struct {
	name    string
	params  []*typ
	results []*typ
}

// program writes one random shader. Each function adds what it computes to its variables hash and sum.
type program struct {
	*rand.Rand
	out     strings.Builder
	seed    int
	serial  int
	types   []*typ
	helpers []helper
	globals []variable

	scope   []variable
	loops   []string // the labels of the loops around, "" for a switch
	hasDice bool
	calls   int // how many more calls of helpers this function may make, since a GPU inlines them all
	exit    func()
}

func pick[T any](p *program, from ...T) T { return from[p.IntN(len(from))] }

func (p *program) line(format string, args ...any) { fmt.Fprintf(&p.out, format+"\n", args...) }

func (p *program) fresh(prefix string) string {
	p.serial++
	return fmt.Sprintf("%s%d_%d", prefix, p.seed, p.serial)
}

// randomProgram returns a shader and a function runSEED that calls Run on it.
func randomProgram(seed int) string {
	p := &program{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), seed: seed}
	p.types = []*typ{float, float, boolean, integer, word, pick(p, sized...), pick(p, sized...), vec2, pick(p, vec3, color)}
	for range 3 {
		p.types = append(p.types, p.newType(2))
	}
	params := p.newStruct(5)
	table := variable{p.fresh("table"), pick(p, p.types[7:]...), true}
	p.line("var %s = %s", table.name, p.constant(table.typ))
	p.globals = []variable{table}
	for range 2 {
		p.function(helper{p.fresh("f"), []*typ{pick(p, params, p.anyType()), p.anyType()},
			pick(p, []*typ{word}, []*typ{float}, []*typ{word, float, p.anyType()})})
	}
	p.line("//drowse:shader")
	p.function(helper{fmt.Sprint("Shader", seed), []*typ{params}, []*typ{color}})
	p.line("func run%d() shaders.Case { return shaders.Run(Shader%[1]d, %s) }", seed, p.constant(params))
	return p.out.String()
}

func (p *program) anyType() *typ { return pick(p, p.types...) }

func (p *program) newType(fields int) *typ {
	if p.IntN(2) == 0 {
		return p.newStruct(fields)
	}
	t := &typ{element: p.anyType(), length: 1 + p.IntN(3)}
	t.name = fmt.Sprintf("[%d]%s", t.length, t.element.name)
	return t
}

func (p *program) newStruct(fields int) *typ {
	t := &typ{name: p.fresh("T")}
	p.line("type %s struct {", t.name)
	for i := range fields + p.IntN(2) {
		t.fields = append(t.fields, variable{name: fmt.Sprint("F", i), typ: p.anyType()})
		p.line("F%d %s", i, t.fields[i].typ.name)
	}
	p.line("}")
	return t
}

func (p *program) function(h helper) {
	p.scope, p.hasDice, p.calls = slices.Clone(p.globals), p.IntN(2) == 0, 3
	var params, results []string
	for i, t := range h.params {
		p.scope = append(p.scope, variable{name: fmt.Sprint("p", i), typ: t, readOnly: p.IntN(4) > 0})
		params = append(params, fmt.Sprint("p", i, " ", t.name))
	}
	for _, t := range h.results {
		results = append(results, t.name)
	}
	p.line("func %s(in shader.Pixel, %s) (%s) {", h.name, strings.Join(params, ", "), strings.Join(results, ", "))
	p.line("hash, sum := uint32(in.Pos.X*8+in.Pos.Y)*2654435761, in.UV.X")
	p.line("d := dice{hash}\n_, _ = d, sum")
	p.exit = func() {
		switch last := h.results[len(h.results)-1]; {
		case len(h.results) == 3:
			p.line("return hash, fold(sum), %s", p.bounded(last, 1))
		case last == color:
			p.line("return shader.Color{R: float32(hash*2654435761>>24) / 255, G: float32(hash&255) / 255, B: sum / 4, A: fold(sum)}")
		case last == word:
			p.line("return hash")
		default:
			p.line("return fold(sum) + float32(hash*2654435761>>28)/16")
		}
	}
	p.block(5, 2)
	p.exit()
	p.line("}")
	p.helpers = append(p.helpers, h)
}

func (p *program) block(statements, depth int) {
	outer := len(p.scope)
	for range 1 + statements/2 + p.IntN(statements) {
		p.statement(depth)
	}
	p.closeScope(outer)
}

func (p *program) closeScope(outer int) {
	for _, v := range p.scope[outer:] {
		p.record(v.name, v.typ)
	}
	p.scope = p.scope[:outer]
}

// record makes a value count for the result.
func (p *program) record(code string, t *typ) {
	switch {
	case t.element != nil:
		p.record(fmt.Sprintf("%s[%d]", code, p.IntN(t.length)), t.element)
	case t.fields != nil:
		for range 2 {
			field := pick(p, t.fields...)
			p.record(code+"."+field.name, field.typ)
		}
	case t == float:
		p.line("sum = sum*0.9 + %s*0.5", code)
	case t == boolean:
		p.line("hash = hash*31 + choose[uint32](%s, 1, 2)", code)
	default:
		p.line("hash = hash*31 + uint32(%s)", code)
	}
}

func (p *program) declare(t *typ, readOnly bool) string {
	p.scope = append(p.scope, variable{p.fresh("v"), t, readOnly})
	return p.scope[len(p.scope)-1].name
}

func (p *program) statement(depth int) {
	t := p.anyType()
	kinds := 8
	if depth > 0 {
		kinds = 13
	}
	switch a, b := p.path(t, true, 1), p.path(t, true, 1); p.IntN(kinds) {
	case 0:
		p.line("var %s %s", p.declare(t, false), t.name)
	case 1:
		if a != "" {
			p.line("%s = %s", a, p.bounded(t, 3))
		}
	case 2:
		if a != "" && b != "" {
			p.line("%s, %s = %s, %s", a, b, p.bounded(t, 1), a)
		}
	case 3:
		if a != "" && slices.Contains(sized, t) {
			p.line("%s %s= %s\n%[1]s%[4]s", a, pick(p, "+", "-", "*", "^", "&^", "|"), p.expr(t, 2), pick(p, "++", "--"))
		} else if a != "" {
			p.line("exchange(&%s, %s)", a, p.bounded(t, 1))
		}
	case 4:
		p.jump()
	case 5:
		if call, h := p.call(func(h helper) bool { return len(h.results) == 3 }); call != "" {
			p.line("%s, %s, %s := %s", p.declare(word, false), p.declare(float, false), p.declare(h.results[2], false), call)
		}
	case 8:
		p.line("if %s {", p.expr(boolean, 2))
		p.block(2, depth-1)
		p.line("} else %s{", pick(p, "", "if "+p.expr(boolean, 2)+" "))
		p.block(1, depth-1)
		p.line("}")
	case 9:
		p.switchStatement(depth)
	case 10, 11, 12:
		p.loop(depth)
	default:
		value := p.bounded(t, 3)
		p.line("%s := %s", p.declare(t, p.IntN(3) == 0), value)
	}
}

func (p *program) jump() {
	p.line("if (%s) && hash%%3 == 0 {", p.expr(boolean, 1))
	labels := slices.DeleteFunc(slices.Clone(p.loops), func(label string) bool { return label == "" })
	switch {
	case len(labels) > 0 && p.IntN(5) > 0:
		p.line("%s %s", pick(p, "break", "continue"), pick(p, append(labels, "")...))
	case len(p.loops) > 0:
		p.line("break")
	default:
		p.line("if hash%%5 == 0 {")
		p.exit()
		p.line("}")
	}
	p.line("}")
}

func (p *program) switchStatement(depth int) {
	cases := []string{"case 0, 3:", "default:", "case 1:", "case hash % 5:"}
	if p.IntN(2) == 0 {
		p.line("switch (%s) %% 5 {", p.expr(word, 2))
	} else {
		p.line("switch {")
		cases = []string{"case " + p.expr(boolean, 1) + ":", "default:", "case " + p.expr(boolean, 1) + ", " + p.expr(boolean, 1) + ":"}
	}
	p.loops = append(p.loops, "")
	for i, head := range cases {
		p.line("%s", head)
		p.block(1, depth-1)
		if i < len(cases)-1 && p.IntN(4) == 0 {
			p.line("fallthrough")
		}
	}
	p.loops = p.loops[:len(p.loops)-1]
	p.line("}")
}

func (p *program) loop(depth int) {
	label, outer, bound := p.fresh("loop"), len(p.scope), "int(("+p.expr(word, 1)+")%4)"
	arrays := slices.DeleteFunc(slices.Clone(p.types), func(t *typ) bool { return t.element == nil })
	p.line("%s:", label)
	switch kind := p.IntN(4); {
	case kind == 0 && len(arrays) > 0:
		t := pick(p, arrays...)
		array := p.expr(t, 1)
		p.line("for %s, %s := range (%s) {", p.declare(integer, false), p.declare(t.element, p.IntN(2) == 0), array)
	case kind == 1:
		p.line("for %s := 0; %[1]s < %s; %[1]s++ {", p.declare(integer, true), bound)
	case kind == 2:
		p.line("for %s, %s := 0, %s; %[1]s < %[2]s; %[1]s, %[2]s = %[1]s+1, %[2]s-%[1]s%%2 {", p.declare(integer, true), p.declare(integer, true), bound)
	default:
		p.line("for %s := range %s {", p.declare(integer, false), bound)
	}
	p.loops = append(p.loops, label)
	p.line("if hash%%7 == 0 {\nbreak %s\n}", label)
	p.block(2, depth-1)
	p.closeScope(outer)
	p.loops = p.loops[:len(p.loops)-1]
	p.line("}")
}

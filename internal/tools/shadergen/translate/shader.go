//go:build !js

package translate

import (
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Shader is a translated function.
type Shader struct {
	GLSL   string
	Params string // the layout, as package effect reads it
	Reads  frame.Reads
}

// unit is the state of one shader's translation.
type unit struct {
	*Program
	errs      []Error
	reads     frame.Reads
	globals   names
	code      []string // declarations, each after those that it uses
	prologue  []string // what $main does first
	structs   []structType
	functions map[string]*instance
	calling   []*types.Func
	tables    map[*types.Var]value
	helpers   map[string]bool
	texels    map[int]bool // those of the parameters that are read at a fixed place
}

// Translate translates a top-level function, or returns all that is wrong with it.
func (p *Program) Translate(fn *types.Func) (Shader, []Error) {
	if errs := p.typeErrorsIn(p.Uses(fn)); errs != nil {
		return Shader{}, errs
	}
	u := &unit{
		Program: p, globals: names{"$main": true}, functions: map[string]*instance{},
		tables: map[*types.Var]value{}, helpers: map[string]bool{}, texels: map[int]bool{},
	}
	if fault := signatureFault(fn.Signature()); fault != "" {
		u.fail(fn.Pos(), "%s: write func %s(in shader.Pixel, p Params) shader.Color", fault, fn.Name())
		return Shader{}, u.errs
	}
	pixel, params := fn.Signature().Params().At(0), fn.Signature().Params().At(1)
	layout := u.checkParams(params)
	if u.errs != nil {
		return Shader{}, u.errs
	}
	main := u.newFunction(nil)
	result := main.invoke(fn.Pos(), fn, nil, []value{{typ: pixel.Type()}, {typ: params.Type(), place: &place{}}})
	if u.errs != nil {
		return Shader{}, u.errs
	}
	return Shader{u.assemble(slices.Concat(u.prologue, main.lines, []string{"return " + result[0].code + ";"})), layout, u.reads}, nil
}

func signatureFault(sig *types.Signature) string {
	switch {
	case sig.Recv() != nil || sig.TypeParams() != nil:
		return "a shader is a function without a receiver or type parameters"
	case sig.Params().Len() != 2:
		return "a shader takes a pixel and its parameters; use struct{} for no parameters"
	case !isPixel(sig.Params().At(0).Type()):
		return "a shader's first argument is a shader.Pixel"
	case sig.Results().Len() != 1 || !isNamed(sig.Results().At(0).Type(), ShaderPackage, "Color"):
		return "a shader returns one shader.Color; shader.ColorOf converts a drowse.Color"
	}
	return ""
}

func (u *unit) assemble(main []string) string {
	var texels, fetches []string
	for _, i := range slices.Sorted(maps.Keys(u.texels)) {
		texels = append(texels, fmt.Sprintf("uvec4 %s;", texelName(i)))
		fetches = append(fetches, fmt.Sprintf("%s = paramTexel(%du);", texelName(i), i))
	}
	return strings.Join(slices.Concat(texels, u.code, braced("vec4 $main()", append(fetches, main...))), "\n") + "\n"
}

// fail records an error. Only a line's first counts, since the others tend to follow from it.
func (u *unit) fail(pos token.Pos, format string, args ...any) {
	at := u.Fset.Position(pos)
	if !slices.ContainsFunc(u.errs, func(e Error) bool { return e.Pos.Filename == at.Filename && e.Pos.Line == at.Line }) {
		u.errs = append(u.errs, Error{at, fmt.Sprintf(format, args...)})
	}
}

// names hands out identifiers that differ from each other.
type names map[string]bool

// fresh keeps only ASCII letters and digits of a Go name. With the prefix, that avoids all that GLSL reserves.
func (n names) fresh(prefix, goName string) string {
	base := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, goName)
	if base == "" {
		base = "x"
	}
	base = prefix + base[:min(len(base), 64)]
	name := base
	for i := 2; n[name]; i++ {
		name = fmt.Sprint(base, i)
	}
	n[name] = true
	return name
}

func braced(head string, body []string) []string {
	lines := []string{strings.TrimSpace(head + " {")}
	for _, line := range body {
		lines = append(lines, "\t"+line)
	}
	return append(lines, "}")
}

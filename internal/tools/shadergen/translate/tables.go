//go:build !js

package translate

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// table returns a package-level variable that nothing changes. Go has no constant arrays or structs.
func (u *unit) table(pos token.Pos, v *types.Var) value {
	if known, ok := u.tables[v]; ok {
		return known
	}
	spec, _ := u.decls[v].(*ast.ValueSpec)
	switch {
	case !u.check(pos, v.Type()):
		return invalid
	case spec == nil || u.isMutable(v):
		u.fail(pos, "the program may change the package-level variable %s, and the GPU would not see that: pass it as a parameter, "+
			"or never assign to it, slice it or take its address", v.Name())
		return invalid
	case v.Exported() && v.Pkg().Name() != "main":
		u.fail(pos, "any package could change the exported variable %s, and the GPU would not see that: unexport it, or pass it as a parameter", v.Name())
		return invalid
	}
	f := u.newFunction(nil)
	initial := u.zero(pos, v.Type())
	if spec.Values != nil {
		initial = f.exprs(spec.Values, len(spec.Names))[slices.IndexFunc(spec.Names, func(name *ast.Ident) bool { return u.Info.Defs[name] == v })]
	}
	// Chromium's compiler crashes on some uses of a constant with an array inside a struct.
	table := value{typ: v.Type(), code: u.globals.fresh("$", v.Name()), constant: initial.constant && nesting(v.Type()) == 0}
	declaration := u.glsl(pos, v.Type()) + " " + table.code
	if table.constant {
		u.code = append(u.code, "const "+declaration+" = "+initial.code+";")
	} else {
		u.code = append(u.code, declaration+";")
		u.prologue = append(u.prologue, braced("", append(f.lines, table.code+" = "+initial.code+";"))...)
	}
	u.tables[v] = table
	return table
}

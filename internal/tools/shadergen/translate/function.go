//go:build !js

package translate

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// instance is a Go function in GLSL. There is one for each set of type arguments, and each way of passing the arguments.
type instance struct {
	name    string
	results []types.Type // a single one is returned, and several are out parameters
}

// function is the state of one function's translation.
type function struct {
	*unit
	typeArgs typeArgs
	lines    []string
	locals   names
	vars     map[*types.Var]value
	changed  varSet
	// ordered is set if a call changes a variable. Every call then gets a statement, since GLSL may reorder operands.
	ordered bool
	results []*types.Var
	outs    []string
	targets []*target
	flags   []string
}

func (u *unit) newFunction(args typeArgs) *function {
	return &function{unit: u, typeArgs: args, locals: names{}, vars: map[*types.Var]value{}}
}

func (f *function) emit(format string, args ...any) {
	f.lines = append(f.lines, fmt.Sprintf(format, args...))
}

// capture returns the lines that do emits, instead of adding them.
func (f *function) capture(do func()) []string {
	outer := f.lines
	f.lines = nil
	do()
	inner := f.lines
	f.lines = outer
	return inner
}

func (f *function) block(head string, body func()) {
	lines := braced(head, f.capture(body))
	f.lines = append(f.lines, lines...)
}

func (f *function) typeOf(e ast.Expr) types.Type {
	if t := f.Info.TypeOf(e); t != nil {
		return f.typeArgs.apply(t)
	}
	return types.Typ[types.Invalid]
}

// variable declares a GLSL variable.
func (f *function) variable(pos token.Pos, name string, t types.Type, initial value) value {
	v := value{typ: t, code: f.locals.fresh("_", name)}
	f.emit("%s %s = %s;", f.glsl(pos, t), v.code, f.load(pos, initial).code)
	return v
}

// frozen returns a value that later statements cannot change.
func (f *function) frozen(pos token.Pos, name string, v value) value {
	switch {
	case v.constant || isPixel(v.typ) || v.place != nil && v.place.base == "":
		return v
	case v.place != nil && isAggregate(v.typ):
		base := f.variable(pos, name, types.Typ[types.Uint32], value{code: v.place.base})
		return value{typ: v.typ, place: &place{base.code, v.place.offset}}
	}
	return f.variable(pos, name, v.typ, v)
}

// declare gives a Go variable its first value.
func (f *function) declare(v *types.Var, initial value) {
	t := f.typeArgs.apply(v.Type())
	switch {
	case v.Name() == "_":
	case isPixel(t) && initial.typ != nil:
		f.vars[v] = value{typ: t}
	case initial.typ == nil:
		f.vars[v] = f.variable(v.Pos(), v.Name(), t, f.zero(v.Pos(), t))
	case initial.place != nil && isAggregate(t) && !f.changed[v]:
		f.vars[v] = f.frozen(v.Pos(), v.Name(), value{typ: t, place: initial.place})
	default:
		f.vars[v] = f.variable(v.Pos(), v.Name(), t, initial)
	}
}

// paramsOf returns a function's receiver, if it has one, and its parameters.
func paramsOf(fn *types.Func) []*types.Var {
	params := slices.Collect(fn.Signature().Params().Variables())
	if recv := fn.Signature().Recv(); recv != nil {
		return slices.Insert(params, 0, recv)
	}
	return params
}

// instantiate translates a function, unless that has been done for the same types and places of its arguments.
func (u *unit) instantiate(fn *types.Func, typeList []types.Type, args []value) *instance {
	key := fmt.Sprintf("%p", fn)
	for _, t := range typeList {
		key += " " + types.TypeString(t, nil) + types.TypeString(t.Underlying(), nil)
	}
	for _, arg := range args {
		switch {
		case arg.place == nil:
			key += " value"
		case arg.place.base == "":
			key += " " + arg.place.String()
		default:
			key += " place"
		}
	}
	if u.functions[key] == nil {
		bound, typeParams := typeArgs{}, fn.Signature().TypeParams()
		if typeParams == nil {
			typeParams = fn.Signature().RecvTypeParams()
		}
		for i, t := range typeList {
			bound[typeParams.At(i)] = t
		}
		u.calling = append(u.calling, fn)
		u.functions[key] = u.newFunction(bound).define(fn, args)
		u.calling = u.calling[:len(u.calling)-1]
	}
	return u.functions[key]
}

func (f *function) define(fn *types.Func, args []value) *instance {
	decl := f.decls[fn].(*ast.FuncDecl)
	f.changed, f.ordered = f.writtenBy(decl), f.hasSideEffects(decl)
	var params []string
	for i, param := range paramsOf(fn) {
		if text := f.parameter(param, args[i]); text != "" {
			params = append(params, text)
		}
	}
	inst, returns := &instance{}, "void"
	f.results = slices.Collect(fn.Signature().Results().Variables())
	for _, result := range f.results {
		t := f.typeArgs.apply(result.Type())
		inst.results = append(inst.results, t)
		if len(f.results) == 1 {
			returns = f.glsl(result.Pos(), t)
		} else {
			f.outs = append(f.outs, f.locals.fresh("_", "out"))
			params = append(params, "out "+f.glsl(result.Pos(), t)+" "+f.outs[len(f.outs)-1])
		}
		if result.Name() != "" {
			f.vars[result] = f.variable(result.Pos(), result.Name(), t, f.zero(result.Pos(), t))
		}
	}
	f.statements(decl.Body.List)
	// A driver may not see that the end of the function cannot be reached.
	if len(f.results) == 1 && (len(f.lines) == 0 || !strings.HasPrefix(f.lines[len(f.lines)-1], "return")) {
		f.emit("return %s;", f.zero(f.results[0].Pos(), inst.results[0]).code)
	}
	inst.name = f.globals.fresh("$", fn.Name())
	f.code = append(f.code, braced(fmt.Sprintf("%s %s(%s)", returns, inst.name, strings.Join(params, ", ")), append(f.flags, f.lines...))...)
	return inst
}

// parameter returns a parameter's declaration, or "" if GLSL needs none.
func (f *function) parameter(param *types.Var, arg value) string {
	declared := f.typeArgs.apply(param.Type())
	t := pointee(declared)
	if isPixel(t) {
		f.vars[param] = value{typ: t}
		return ""
	}
	if arg.place == nil {
		f.vars[param] = value{typ: t, code: f.locals.fresh("_", param.Name())}
		text := f.glsl(param.Pos(), t) + " " + f.vars[param].code
		if isPointer(declared) && f.changed[param] {
			return "inout " + text
		}
		return text
	}
	v, text := value{typ: t, place: arg.place}, ""
	if arg.place.base != "" {
		v.place = &place{base: f.locals.fresh("_", param.Name())}
		text = "uint " + v.place.base
	}
	if f.changed[param] {
		v = f.variable(param.Pos(), param.Name(), t, v)
	}
	f.vars[param] = v
	return text
}

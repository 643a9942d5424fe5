//go:build !js

package translate

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// calleeName returns the name in f(), pkg.f(), x.f() or f[T](), or nil.
func calleeName(call *ast.CallExpr) *ast.Ident {
	fun := ast.Unparen(call.Fun)
	switch indexed := fun.(type) {
	case *ast.IndexExpr:
		fun = indexed.X
	case *ast.IndexListExpr:
		fun = indexed.X
	}
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		return selector.Sel
	}
	name, _ := fun.(*ast.Ident)
	return name
}

// receiverOf returns the x of a method call x.f(), or nil.
func (p *Program) receiverOf(call *ast.CallExpr) ast.Expr {
	selector, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if selection := p.Info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
		return selector.X
	}
	return nil
}

// call returns a call's results.
func (f *function) call(call *ast.CallExpr) []value {
	if f.Info.Types[call.Fun].IsType() {
		return []value{f.convert(call.Pos(), f.typeOf(call), f.expr(call.Args[0]))}
	}
	name := calleeName(call)
	if builtin, ok := f.Info.Uses[name].(*types.Builtin); ok {
		return []value{f.builtin(call, builtin.Name())}
	}
	fn, ok := f.Info.Uses[name].(*types.Func)
	if !ok {
		f.fail(call.Pos(), "a shader cannot call a function value or a closure: call a top-level function by its name")
		return []value{invalid}
	}
	var args []value
	typeList := f.typeArgs.applyAll(f.Info.Instances[name].TypeArgs)
	if x := f.receiverOf(call); x != nil {
		var recv value
		fn, recv = f.method(x, fn)
		args = []value{recv}
	}
	if recv := fn.Signature().Recv(); recv != nil {
		if named, ok := types.Unalias(pointee(recv.Type())).(*types.Named); ok {
			typeList = f.typeArgs.applyAll(named.TypeArgs())
		}
	}
	fn = fn.Origin()
	if why := f.callRefusal(fn); why != "" {
		f.fail(call.Pos(), "%s", why)
		return []value{invalid}
	}
	f.checkPointers(call)
	for i, t := range typeList {
		if kindOf(t) == types.Float64 { // only constants can have that type
			typeList[i] = types.Typ[types.Float32]
		}
	}
	args = append(args, f.arguments(call.Args)...)
	if len(args) != len(paramsOf(fn)) { // the arguments come from a call that was refused
		return []value{invalid}
	}
	return f.invoke(call.Pos(), fn, typeList, args)
}

// method finds a method again, now that the receiver's type is known, and follows embedded fields to its receiver.
func (f *function) method(x ast.Expr, fn *types.Func) (*types.Func, value) {
	recv := f.reference(x)
	found, path, _ := types.LookupFieldOrMethod(recv.typ, true, fn.Pkg(), fn.Name())
	method, ok := found.(*types.Func)
	if !ok {
		return fn, recv
	}
	return method, f.fields(x.Pos(), recv, path[:len(path)-1])
}

func (f *function) arguments(list []ast.Expr) (args []value) {
	for _, arg := range list {
		if results, ok := f.Info.TypeOf(arg).(*types.Tuple); ok {
			return f.exprs(list, results.Len())
		}
		args = append(args, f.reference(arg))
	}
	return args
}

func funcName(fn *types.Func) string {
	if recv := fn.Signature().Recv(); recv != nil {
		return typeName(pointee(recv.Type())) + "." + fn.Name()
	}
	return fn.Pkg().Name() + "." + fn.Name()
}

func (f *function) callRefusal(fn *types.Func) string {
	decl, _ := f.decls[fn].(*ast.FuncDecl)
	switch i := slices.Index(f.calling, fn); {
	case i >= 0:
		var cycle []string
		for _, caller := range f.calling[i:] {
			cycle = append(cycle, caller.Name())
		}
		return "a shader cannot use recursion (" + strings.Join(cycle, " calls ") + " calls " + fn.Name() + "): use a loop"
	case decl == nil || decl.Body == nil:
		return "a shader cannot call " + funcName(fn) + ": " + f.alternativeTo(fn)
	case fn.Signature().Variadic():
		return "a shader cannot call the variadic function " + fn.Name() + ": pass an array"
	}
	return ""
}

func (f *function) alternativeTo(fn *types.Func) string {
	path := ""
	if fn.Pkg() != nil {
		path = fn.Pkg().Path()
	}
	switch {
	case path == "math" && (fn.Name() == "Min" || fn.Name() == "Max"):
		return "use the built-in " + strings.ToLower(fn.Name())
	case path == "math":
		for obj := range f.decls {
			if obj.Pkg().Path() == ShaderPackage && obj.Name() == fn.Name() && obj.Parent() != nil {
				return "use shader." + fn.Name()
			}
		}
	case strings.HasSuffix(strings.TrimSuffix(path, "/v2"), "/rand"):
		return "use shader.Hash or shader.Noise"
	case path == "fmt" || path == "log":
		return "to see a value, return the value as a color, or call the shader in a test"
	case path == "time":
		return "use the Time method of shader.Pixel"
	}
	return "use the functions of packages shader and geom, or your own"
}

// invoke calls a function with translated arguments.
func (f *function) invoke(pos token.Pos, fn *types.Func, typeList []types.Type, args []value) []value {
	var passed []value
	for i, arg := range args {
		if arg.place == nil || !isAggregate(arg.typ) {
			args[i] = f.load(pos, arg)
		}
		switch arg = args[i]; {
		case arg.place != nil && arg.place.base != "":
			passed = append(passed, value{code: arg.place.String()})
		case arg.place == nil && !isPixel(arg.typ):
			passed = append(passed, arg)
		}
	}
	if result, ok := f.intrinsic(fn, passed); ok {
		return []value{f.inOrder(pos, result)}
	}
	errs := len(f.errs)
	inst := f.instantiate(fn, typeList, args)
	if len(f.errs) > errs && isBuiltIn(fn.Pkg()) { // the fault is the caller's
		f.errs = f.errs[:errs]
		f.fail(pos, "a shader cannot call %s: do that outside, and pass the result as a parameter", funcName(fn))
		clear(f.functions) // so that the next call fails too
	} else if n := len(f.calling); len(f.errs) > errs && n > 0 && f.calling[n-1].Pkg() != fn.Pkg() {
		f.fail(pos, "%s calls %s here, which is outside the subset: mend that, or use a function of your own", f.calling[n-1].Name(), funcName(fn))
	}
	if len(inst.results) == 1 {
		return []value{f.inOrder(pos, called(inst.results[0], inst.name, passed...))}
	}
	var results []value
	for _, t := range inst.results {
		results = append(results, f.variable(pos, "result", t, f.zero(pos, t)))
	}
	f.emit("%s;", called(nil, inst.name, append(passed, results...)...).code)
	return results
}

func (f *function) inOrder(pos token.Pos, result value) value {
	if f.ordered {
		return f.frozen(pos, "result", result)
	}
	return result
}

func (f *function) builtin(call *ast.CallExpr, name string) value {
	switch name {
	case "min", "max":
		args := f.arguments(call.Args)
		result := f.load(call.Pos(), args[0])
		for _, arg := range args[1:] {
			result = called(result.typ, name, result, f.load(call.Pos(), arg))
		}
		return result
	case "len", "cap":
		arg := f.reference(call.Args[0])
		if array, ok := arg.typ.Underlying().(*types.Array); ok {
			return f.integer(array.Len())
		}
		f.check(call.Pos(), arg.typ)
	case "panic":
		f.fail(call.Pos(), "a shader cannot panic: return a color that stands out")
	case "print", "println":
		f.fail(call.Pos(), "a shader cannot print: return the value as a color")
	default:
		f.fail(call.Pos(), "a shader cannot use %s: use variables and arrays", name)
	}
	return invalid
}

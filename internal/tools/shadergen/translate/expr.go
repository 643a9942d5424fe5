//go:build !js

package translate

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// expr translates an expression. A part of the parameters stays in its place.
func (f *function) expr(e ast.Expr) value {
	t := f.typeOf(e)
	if exact := f.Info.Types[e].Value; exact != nil {
		return f.literal(e.Pos(), t, exact)
	}
	if _, isCall := ast.Unparen(e).(*ast.CallExpr); !isCall && isPointer(t) {
		f.check(e.Pos(), t)
		return invalid
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.expr(e.X)
	case *ast.StarExpr:
		return f.reference(e.X)
	case *ast.Ident:
		return f.named(e)
	case *ast.SelectorExpr:
		selection := f.Info.Selections[e]
		if selection == nil {
			return f.named(e.Sel)
		} else if selection.Kind() == types.FieldVal {
			return f.fields(e.Pos(), f.reference(e.X), selection.Index())
		}
	case *ast.IndexExpr:
		if isArray(pointee(f.typeOf(e.X))) {
			array := f.reference(e.X)
			return f.element(array, f.loaded(e.Index))
		}
		t = f.typeOf(e.X)
	case *ast.CompositeLit:
		return f.composite(e, t)
	case *ast.CallExpr:
		return f.call(e)[0]
	case *ast.UnaryExpr:
		if e.Op != token.ARROW {
			return f.unary(e.Op, f.loaded(e.X))
		}
		t = f.typeOf(e.X)
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			return f.logical(e)
		}
		x := f.loaded(e.X)
		return f.binary(e.OpPos, e.Op, x, f.rightOperand(e.Op, e.Y))
	case *ast.TypeAssertExpr:
		t = f.typeOf(e.X)
	}
	if f.check(e.Pos(), t) {
		f.fail(e.Pos(), "a shader cannot use %s", types.ExprString(e))
	}
	return invalid
}

// loaded translates an expression into code.
func (f *function) loaded(e ast.Expr) value { return f.load(e.Pos(), f.expr(e)) }

// reference is expr for the places that allow a pointer. It returns what that points to.
func (f *function) reference(e ast.Expr) value {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		if _, isLiteral := ast.Unparen(e.X).(*ast.CompositeLit); e.Op == token.AND && isLiteral {
			v := f.expr(e.X)
			return f.variable(e.Pos(), "new", v.typ, v)
		} else if e.Op == token.AND {
			return f.expr(e.X)
		}
	case *ast.Ident:
		if isPointer(f.typeOf(e)) {
			return f.named(e)
		}
	}
	return f.expr(e)
}

// exprs translates a list of n expressions, or one with n results.
func (f *function) exprs(list []ast.Expr, n int) (values []value) {
	if len(list) != 1 || n == 1 {
		for _, e := range list {
			values = append(values, f.expr(e))
		}
		return values
	}
	if call, ok := ast.Unparen(list[0]).(*ast.CallExpr); ok {
		values = f.call(call)
	} else {
		f.expr(list[0]) // refuses the map, channel or interface of "v, ok :="
	}
	return append(values, slices.Repeat([]value{invalid}, n-len(values))...)
}

func (f *function) named(name *ast.Ident) value {
	v, isVar := f.Info.Uses[name].(*types.Var)
	if !isVar {
		f.check(name.Pos(), f.typeOf(name))
		return invalid
	}
	if isGlobal(v) {
		return f.table(name.Pos(), v)
	}
	if local, ok := f.vars[v]; ok {
		return local
	}
	return invalid // its declaration has an error
}

func (f *function) integer(n int64) value {
	return f.literal(token.NoPos, types.Typ[types.Int], constant.MakeInt64(n))
}

// fields follows a path of field indexes.
func (f *function) fields(pos token.Pos, v value, path []int) value {
	for _, i := range path {
		s, ok := v.typ.Underlying().(*types.Struct)
		switch {
		case !ok:
			f.check(pos, v.typ)
			return invalid
		case isPixel(v.typ):
			v = value{typ: s.Field(i).Type(), code: "in" + s.Field(i).Name()}
			f.reads |= inputs[v.code]
		case v.place != nil:
			v = partOfPlace(v, i)
		case vectorSize(v.typ) > 0:
			v = value{typ: s.Field(i).Type(), code: v.operand() + "." + "xyzw"[i:i+1]}
		case !f.check(pos, v.typ):
			return invalid
		default:
			v = value{typ: s.Field(i).Type(), code: v.code + "." + f.structOf(pos, v.typ).fields[i]}
		}
	}
	return v
}

func (f *function) element(v, index value) value {
	array, ok := v.typ.Underlying().(*types.Array)
	switch {
	case !ok:
		return invalid
	case v.place == nil && isArray(array.Elem()):
		return value{typ: array.Elem(), code: v.code + "[" + index.code + "]._row"}
	case v.place == nil:
		return value{typ: array.Elem(), code: v.code + "[" + index.code + "]"}
	case index.exact != nil:
		i, _ := constant.Int64Val(constant.ToInt(index.exact))
		return partOfPlace(v, int(i))
	}
	// WebGL keeps an index inside a real array. This one must not reach another node's parameters.
	base := fmt.Sprintf("min(uint(%s), %du) * %du", index.code, array.Len()-1, shapeOf(array.Elem()).words)
	if v.place.base != "" {
		base = v.place.base + " + " + base
	}
	return value{typ: array.Elem(), place: &place{base, v.place.offset}}
}

func (f *function) composite(lit *ast.CompositeLit, t types.Type) value {
	if !f.check(lit.Pos(), t) {
		return invalid
	}
	if len(lit.Elts) == 0 {
		return f.zero(lit.Pos(), t)
	}
	parts, i := make([]value, len(partsOf(t))), 0
	for _, element := range lit.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			i, element = f.keyIndex(t, pair.Key), pair.Value
		}
		parts[i] = f.loaded(element)
		i++
	}
	return f.construct(lit.Pos(), t, parts)
}

func (f *function) keyIndex(t types.Type, key ast.Expr) int {
	if isArray(t) {
		i, _ := constant.Int64Val(constant.ToInt(f.Info.Types[key].Value))
		return int(i)
	}
	field := f.Info.Uses[key.(*ast.Ident)]
	_, path, _ := types.LookupFieldOrMethod(t, false, field.Pkg(), field.Name())
	return path[0]
}

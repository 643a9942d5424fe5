//go:build !js

package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

func (f *function) statements(list []ast.Stmt) {
	for _, s := range list {
		f.statement(s, "")
	}
}

// statement translates a statement, which may be nil. Every variable has a name of its own, so blocks need no braces.
func (f *function) statement(s ast.Stmt, label string) {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
	case *ast.BlockStmt:
		f.statements(s.List)
	case *ast.LabeledStmt:
		f.statement(s.Stmt, s.Label.Name)
	case *ast.ExprStmt:
		f.exprStatement(s.X)
	case *ast.DeclStmt:
		f.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		f.assignment(s)
	case *ast.IncDecStmt:
		op := map[token.Token]token.Token{token.INC: token.ADD, token.DEC: token.SUB}[s.Tok]
		f.update(s.X, op, func() value { return f.literal(s.Pos(), f.typeOf(s.X), constant.MakeInt64(1)) })
	case *ast.ReturnStmt:
		f.returnStatement(s)
	case *ast.IfStmt:
		f.ifStatement(s)
	case *ast.SwitchStmt:
		f.switchStatement(s, label)
	case *ast.ForStmt:
		f.forStatement(s, label)
	case *ast.RangeStmt:
		f.rangeStatement(s, label)
	case *ast.BranchStmt:
		f.branch(s)
	case *ast.DeferStmt:
		f.fail(s.Pos(), "a shader cannot use defer: make the call before returning")
	case *ast.TypeSwitchStmt:
		f.fail(s.Pos(), "a shader cannot use a type switch: switch on an integer")
	default:
		f.fail(s.Pos(), "a shader cannot use goroutines or channels: call the function directly, since pixels already run in parallel")
	}
}

// exprStatement needs no code of its own: a call that has an effect is already a statement.
func (f *function) exprStatement(e ast.Expr) {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		f.call(call)
	} else {
		f.expr(e)
	}
}

func (f *function) declaration(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		values := f.exprs(spec.Values, len(spec.Names))
		for i, name := range spec.Names {
			var initial value
			if values != nil {
				initial = values[i]
			}
			f.declare(f.Info.Defs[name].(*types.Var), initial)
		}
	}
}

func (f *function) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		op := s.Tok - token.ADD_ASSIGN + token.ADD
		f.update(s.Lhs[0], op, func() value { return f.rightOperand(op, s.Rhs[0]) })
		return
	}
	// Go evaluates the indexes on the left and all on the right before it assigns anything.
	simultaneous := len(s.Lhs) > 1 && slices.ContainsFunc(s.Lhs, func(e ast.Expr) bool { return f.defined(e) == nil })
	targets := make([]value, len(s.Lhs))
	for i, e := range s.Lhs {
		targets[i] = f.destination(e, simultaneous)
	}
	values := f.exprs(s.Rhs, len(s.Lhs))
	if simultaneous && len(s.Rhs) > 1 {
		for i, v := range values {
			if !isBlank(s.Lhs[i]) {
				values[i] = f.frozen(s.Pos(), "next", v)
			}
		}
	}
	for i, e := range s.Lhs {
		f.store(e, targets[i], values[i])
	}
}

// defined returns the variable that a name declares, or nil.
func (f *function) defined(e ast.Expr) *types.Var {
	name, _ := e.(*ast.Ident)
	v, _ := f.Info.Defs[name].(*types.Var)
	return v
}

func isBlank(e ast.Expr) bool {
	name, ok := ast.Unparen(e).(*ast.Ident)
	return e == nil || ok && name.Name == "_"
}

// destination translates the left side of an assignment, unless that is blank or a new variable.
func (f *function) destination(e ast.Expr, freezeIndexes bool) value {
	if isBlank(e) || f.defined(e) != nil {
		return value{}
	}
	switch root := f.rootOf(e); {
	case root != nil && isGlobal(root):
		f.fail(e.Pos(), "a shader cannot change the package-level variable %s: use a local one", root.Name())
	case root != nil && isPixel(pointee(root.Type())):
		f.fail(e.Pos(), "a shader cannot change its Pixel: copy the field to a variable, as in uv := %s.UV", root.Name())
	case isPointer(f.typeOf(e)):
		f.check(e.Pos(), f.typeOf(e))
	case freezeIndexes:
		return f.frozenPath(e)
	}
	return f.expr(e)
}

func (f *function) frozenPath(e ast.Expr) value {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		if isArray(pointee(f.typeOf(e.X))) {
			array := f.frozenPath(e.X)
			return f.element(array, f.frozen(e.Pos(), "index", f.loaded(e.Index)))
		}
	case *ast.SelectorExpr:
		if selection := f.Info.Selections[e]; selection != nil {
			return f.fields(e.Pos(), f.frozenPath(e.X), selection.Index())
		}
	}
	return f.reference(e)
}

func (f *function) store(e ast.Expr, destination, v value) {
	if defined := f.defined(e); defined != nil {
		f.declare(defined, v)
	} else if !isBlank(e) {
		f.emit("%s = %s;", destination.code, f.load(e.Pos(), v).code)
	}
}

func (f *function) update(e ast.Expr, op token.Token, right func() value) {
	x := f.destination(e, false)
	y := right()
	result := f.binary(e.Pos(), op, x, y)
	if result.code == x.code+" "+op.String()+" "+y.operand() {
		f.emit("%s %s= %s;", x.code, op, y.code)
	} else {
		f.emit("%s = %s;", x.code, result.code)
	}
}

func (f *function) returnStatement(s *ast.ReturnStmt) {
	for _, t := range f.targets {
		t.exits = true
	}
	values := f.exprs(s.Results, len(f.results))
	if len(s.Results) == 0 {
		for _, result := range f.results {
			values = append(values, f.vars[result])
		}
	}
	if len(f.results) == 1 {
		f.emit("return %s;", f.load(s.Pos(), values[0]).code)
		return
	}
	for i, out := range f.outs {
		f.emit("%s = %s;", out, f.load(s.Pos(), values[i]).code)
	}
	f.emit("return;")
}

func (f *function) ifStatement(s *ast.IfStmt) {
	f.statement(s.Init, "")
	f.block("if ("+f.loaded(s.Cond).code+")", func() { f.statement(s.Body, "") })
	f.otherwise(func() { f.statement(s.Else, "") })
}

// otherwise adds an else to the if that has just ended.
func (f *function) otherwise(body func()) {
	if lines := f.capture(body); len(lines) > 0 {
		f.lines = append(f.lines[:len(f.lines)-1], braced("} else", lines)...)
	}
}

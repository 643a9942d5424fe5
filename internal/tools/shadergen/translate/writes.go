//go:build !js

package translate

import (
	"go/ast"
	"go/token"
	"go/types"
)

type varSet map[*types.Var]bool

func isGlobal(v *types.Var) bool { return v.Kind() == types.PackageVar }

// rootOf returns the variable that an expression is a part of, or points to, or nil.
func (p *Program) rootOf(e ast.Expr) *types.Var {
	switch e := ast.Unparen(pointed(e)).(type) {
	case *ast.Ident:
		v, _ := p.Info.Uses[e].(*types.Var)
		return v
	case *ast.SelectorExpr:
		if p.Info.Selections[e] == nil {
			return p.rootOf(e.Sel)
		}
		return p.rootOf(e.X)
	case *ast.IndexExpr:
		return p.rootOf(e.X)
	case *ast.StarExpr:
		return p.rootOf(e.X)
	}
	return nil
}

// assignedBy returns the left sides of a statement.
func assignedBy(node ast.Node) []ast.Expr {
	switch s := node.(type) {
	case *ast.AssignStmt:
		return s.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{s.X}
	case *ast.RangeStmt:
		return []ast.Expr{s.Key, s.Value}
	}
	return nil
}

// writtenIn returns the variables that may change in a piece of code. A pointer stands for what it points to.
func (p *Program) writtenIn(node ast.Node) varSet {
	written := varSet{}
	ast.Inspect(node, func(node ast.Node) bool {
		for _, e := range assignedBy(node) {
			written[p.rootOf(e)] = true
		}
		for _, arg := range p.pointerArgs(node) {
			written[p.rootOf(arg.expr)] = written[p.rootOf(arg.expr)] || arg.written
		}
		return true
	})
	delete(written, nil)
	return written
}

func (p *Program) writtenBy(decl *ast.FuncDecl) varSet {
	if p.written[decl] == nil {
		p.written[decl] = varSet{} // ends a recursion, which is refused later
		p.written[decl] = p.writtenIn(decl)
	}
	return p.written[decl]
}

type pointerArg struct {
	expr    ast.Expr
	written bool // the function may change what it points to
}

// pointerArgs returns the pointers that a node passes, if it is a call.
func (p *Program) pointerArgs(node ast.Node) (pointers []pointerArg) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	fn, ok := p.Info.Uses[calleeName(call)].(*types.Func)
	if !ok {
		return nil
	}
	args := call.Args
	if recv := p.receiverOf(call); recv != nil {
		args = append([]ast.Expr{recv}, args...)
	}
	decl, _ := p.decls[fn.Origin()].(*ast.FuncDecl)
	for i, param := range paramsOf(fn.Origin()) {
		if i < len(args) && isPointer(param.Type()) {
			pointers = append(pointers, pointerArg{args[i], decl == nil || p.writtenBy(decl)[param]})
		}
	}
	return pointers
}

// hasSideEffects reports whether a function makes a call that changes a variable.
func (p *Program) hasSideEffects(decl *ast.FuncDecl) bool {
	for node := range ast.Preorder(decl) {
		for _, arg := range p.pointerArgs(node) {
			if arg.written {
				return true
			}
		}
	}
	return false
}

// checkPointers refuses what GLSL's inout parameters, which are copied in and out, would get wrong.
func (f *function) checkPointers(call *ast.CallExpr) {
	args := f.pointerArgs(call)
	for i, a := range args {
		root := f.rootOf(a.expr)
		if root == nil || !a.written {
			continue
		}
		if isGlobal(root) || isPixel(pointee(root.Type())) {
			f.fail(a.expr.Pos(), "this call changes %s, which a shader cannot: copy it to a local variable first", root.Name())
		}
		for j, b := range args {
			if i != j && f.rootOf(b.expr) == root && !areOtherFields(pointed(a.expr), pointed(b.expr)) {
				f.fail(call.Pos(), "a shader cannot pass two pointers into the variable %q to a function that changes it: pass one, or return the new values", root.Name())
			}
		}
	}
}

// areOtherFields is true for v.A and v.B, unless one may be embedded in the other.
func areOtherFields(a, b ast.Expr) bool {
	x, _ := a.(*ast.SelectorExpr)
	y, _ := b.(*ast.SelectorExpr)
	return x != nil && y != nil && types.ExprString(x.X) == types.ExprString(y.X) && x.Sel.Name != y.Sel.Name
}

// isMutable reports whether any code assigns to a package-level variable, or takes an address in it.
func (p *Program) isMutable(v *types.Var) bool {
	if p.mutable != nil {
		return p.mutable[v]
	}
	p.mutable = varSet{}
	for _, file := range p.files {
		for node := range ast.Preorder(file) {
			changed := assignedBy(node)
			switch e := node.(type) {
			case *ast.UnaryExpr:
				if e.Op == token.AND {
					changed = []ast.Expr{e.X}
				}
			case *ast.SliceExpr:
				changed = []ast.Expr{e.X}
			case *ast.SelectorExpr:
				if method, ok := p.Info.Uses[e.Sel].(*types.Func); ok && method.Signature().Recv() != nil && isPointer(method.Signature().Recv().Type()) {
					changed = []ast.Expr{e.X}
				}
			}
			for _, e := range changed {
				p.mutable[p.rootOf(e)] = true
			}
		}
	}
	return p.mutable[v]
}

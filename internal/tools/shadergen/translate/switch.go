//go:build !js

package translate

import (
	"go/ast"
	"go/token"
	"slices"
)

// switchStatement emits a chain of ifs, since GLSL's switch takes only integer constants.
func (f *function) switchStatement(s *ast.SwitchStmt, label string) {
	f.statement(s.Init, "")
	var tag *value
	if s.Tag != nil {
		tag = new(f.load(s.Pos(), f.frozen(s.Pos(), "tag", f.expr(s.Tag))))
	}
	if !breaksOut(s.Body, label, true) {
		f.cases(s.Body.List, 0, tag)
		return
	}
	once := f.locals.fresh("_", "once")
	f.loop("for (int "+once+" = 0; "+once+" < 1; "+once+"++)", &target{label: label, isSwitch: true}, func() { f.cases(s.Body.List, 0, tag) })
}

// cases tests the clauses from one on.
func (f *function) cases(clauses []ast.Stmt, from int, tag *value) {
	isDefault := func(s ast.Stmt) bool { return s.(*ast.CaseClause).List == nil }
	if from == len(clauses) {
		if i := slices.IndexFunc(clauses, isDefault); i >= 0 {
			f.caseBody(clauses[i:])
		}
		return
	}
	if isDefault(clauses[from]) {
		f.cases(clauses, from+1, tag)
		return
	}
	matches := func(e ast.Expr) value {
		if tag == nil {
			return f.loaded(e)
		}
		return f.binary(e.Pos(), token.EQL, *tag, f.loaded(e))
	}
	list := clauses[from].(*ast.CaseClause).List
	cond := matches(list[0])
	for _, e := range list[1:] {
		cond = f.shortCircuit(token.LOR, cond, func() value { return matches(e) })
	}
	f.block("if ("+cond.code+")", func() { f.caseBody(clauses[from:]) })
	f.otherwise(func() { f.cases(clauses, from+1, tag) })
}

// caseBody emits the first clause's statements, and those that it falls through to.
func (f *function) caseBody(clauses []ast.Stmt) {
	body := clauses[0].(*ast.CaseClause).Body
	f.statements(body)
	if len(body) == 0 {
		return
	}
	if last, ok := body[len(body)-1].(*ast.BranchStmt); ok && last.Tok == token.FALLTHROUGH {
		f.caseBody(clauses[1:])
	}
}

// breaksOut reports whether a body has a break with a label, or, if plain is set, one without that no inner statement takes.
func breaksOut(body *ast.BlockStmt, label string, plain bool) (found bool) {
	ast.Inspect(body, func(node ast.Node) bool {
		var inner *ast.BlockStmt
		switch s := node.(type) {
		case *ast.BranchStmt:
			found = found || s.Tok == token.BREAK && (s.Label == nil && plain || s.Label != nil && s.Label.Name == label)
		case *ast.ForStmt:
			inner = s.Body
		case *ast.RangeStmt:
			inner = s.Body
		case *ast.SwitchStmt:
			inner = s.Body
		}
		found = found || inner != nil && breaksOut(inner, label, false)
		return inner == nil
	})
	return found
}

//go:build !js

package translate

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// target is a GLSL loop that a break or a continue can name. A switch with a break is a loop that runs once.
type target struct {
	label    string
	isSwitch bool
	exits    bool   // a statement in it leaves it
	passing  []jump // the jumps that leave it for a target further out
}

// jump is a break or a continue of an outer loop. It sets a flag, which is tested after each loop on the way.
type jump struct {
	to         *target
	flag, verb string
}

// loop emits a GLSL loop, and reports whether a statement in it leaves it.
func (f *function) loop(head string, t *target, body func()) bool {
	f.targets = append(f.targets, t)
	f.block(head, body)
	f.targets = f.targets[:len(f.targets)-1]
	for _, j := range t.passing {
		if outer := f.targets[len(f.targets)-1]; outer == j.to {
			f.emit("if (%s) { %[1]s = false; %s; }", j.flag, j.verb)
		} else {
			f.emit("if (%s) break;", j.flag)
			outer.passing = append(outer.passing, j)
		}
	}
	return t.exits
}

func (f *function) branch(s *ast.BranchStmt) {
	if s.Tok == token.GOTO {
		f.fail(s.Pos(), "a shader cannot use goto: use a loop, with a labeled break or continue")
	}
	if s.Tok != token.BREAK && s.Tok != token.CONTINUE { // a switch handles its fallthrough
		return
	}
	for i, t := range slices.Backward(f.targets) {
		if s.Label != nil && t.label != s.Label.Name || s.Tok == token.CONTINUE && t.isSwitch {
			t.exits = true
			continue
		}
		t.exits = t.exits || s.Tok == token.BREAK
		if i == len(f.targets)-1 {
			f.emit("%s;", s.Tok)
			return
		}
		j, inner := jump{t, f.locals.fresh("_", s.Tok.String()), s.Tok.String()}, f.targets[len(f.targets)-1]
		f.flags, inner.passing = append(f.flags, "bool "+j.flag+" = false;"), append(inner.passing, j)
		f.emit("%s = true;", j.flag)
		f.emit("break;")
		return
	}
}

func (f *function) forStatement(s *ast.ForStmt, label string) {
	start := f.capture(func() { f.statement(s.Init, "") })
	cond := value{code: "true"}
	before := f.capture(func() {
		if s.Cond != nil {
			cond = f.loaded(s.Cond)
		}
	})
	declared := len(f.locals)
	post := f.capture(func() { f.statement(s.Post, "") })
	var head string
	if len(before) == 0 && len(post) <= 1 && len(f.locals) == declared {
		init := ";"
		if len(start) == 1 {
			init, start = start[0], nil
		}
		head = "for (" + init + " " + cond.code + "; " + strings.TrimSuffix(strings.Join(post, ""), ";") + ")"
	} else {
		// A header holds only expressions, so the statements run at the top of the next round, where a continue gets too.
		again := f.locals.fresh("_", "again")
		head = "for (bool " + again + " = false; ; " + again + " = true)"
		before = slices.Concat(braced("if ("+again+")", post), before, []string{"if (!" + cond.operand() + ") break;"})
	}
	f.lines = append(f.lines, start...)
	exits := f.loop(head, &target{label: label}, func() {
		f.lines = before
		f.statement(s.Body, "")
	})
	if !exits && !f.mayEnd(s) {
		f.fail(s.Pos(), "this loop cannot end, and would hang the GPU: give it a condition that changes, or a break")
	}
}

// mayEnd reports whether a loop changes something that its condition reads.
func (f *function) mayEnd(s *ast.ForStmt) (may bool) {
	if s.Cond == nil {
		return false
	}
	if exact := f.Info.Types[s.Cond].Value; exact != nil {
		return exact.String() == "false"
	}
	written := f.writtenIn(&ast.ForStmt{Cond: s.Cond, Post: s.Post, Body: s.Body})
	ast.Inspect(s.Cond, func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		v, _ := f.Info.Uses[name].(*types.Var)
		may = may || written[v]
		return true
	})
	return may
}

func (f *function) rangeStatement(s *ast.RangeStmt, label string) {
	x := f.reference(s.X)
	count := x
	if array, ok := x.typ.Underlying().(*types.Array); ok {
		count = f.integer(array.Len())
		// The loop sees the array as it was at the start, unless it goes through a pointer.
		root := f.rootOf(s.X)
		_, isName := ast.Unparen(s.X).(*ast.Ident)
		stable := root != nil && isName && !f.writtenIn(s)[root]
		if !isBlank(s.Value) && isPointer(f.typeOf(s.X)) {
			x = f.frozenPath(pointed(s.X))
		} else if !isBlank(s.Value) && !stable {
			x = f.frozen(s.X.Pos(), "all", x)
		}
	} else if f.check(s.X.Pos(), f.typeOf(s.X)) {
		count = f.load(s.X.Pos(), f.frozen(s.X.Pos(), "count", x))
	}
	key, name := f.defined(s.Key), "i"
	if key != nil {
		name = key.Name()
	}
	counter := value{typ: count.typ, code: f.locals.fresh("_", name)}
	head := "for (" + scalarOf(count.typ) + " " + counter.code + " = " + f.zero(s.Pos(), count.typ).code + "; " +
		counter.code + " < " + count.operand() + "; " + counter.code + "++)"
	f.loop(head, &target{label: label}, func() {
		keyAt, valueAt := f.destination(s.Key, true), f.destination(s.Value, true)
		if key != nil && !f.changed[key] {
			f.vars[key] = counter
		} else {
			f.store(s.Key, keyAt, counter)
		}
		f.store(s.Value, valueAt, f.element(x, counter))
		f.statement(s.Body, "")
	})
}

// pointed returns the x of &x, and any other expression as it is.
func pointed(e ast.Expr) ast.Expr {
	if unary, ok := ast.Unparen(e).(*ast.UnaryExpr); ok && unary.Op == token.AND {
		return unary.X
	}
	return e
}

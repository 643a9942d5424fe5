//go:build !js

package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

var boolType = types.Typ[types.Bool]

// wrapped cuts a result down to the bits of an integer type that GLSL lacks.
func wrapped(v value) value {
	switch kindOf(v.typ) {
	case types.Uint8:
		return compound(v.typ, "%s & 255u", v.operand())
	case types.Uint16:
		return compound(v.typ, "%s & 65535u", v.operand())
	case types.Int8:
		return compound(v.typ, "(%s << 24) >> 24", v.operand())
	case types.Int16:
		return compound(v.typ, "(%s << 16) >> 16", v.operand())
	}
	return v
}

func (f *function) convert(pos token.Pos, t types.Type, v value) value {
	if scalarOf(t) == "" && types.IdenticalIgnoreTags(t.Underlying(), v.typ.Underlying()) && isPixel(t) == isPixel(v.typ) {
		v.typ = t
		return v
	}
	if !f.check(pos, t) || !f.check(pos, v.typ) {
		return invalid
	}
	v = f.load(pos, v)
	if scalarOf(t) != scalarOf(v.typ) {
		v = called(t, scalarOf(t), v)
	}
	if kindOf(t) == kindOf(v.typ) && !v.compound && v.exact != nil {
		v.typ = t
		return v
	}
	return wrapped(value{typ: t, code: v.code, compound: v.compound})
}

func (f *function) unary(op token.Token, x value) value {
	switch {
	case op == token.ADD:
		return x
	case op == token.XOR:
		return wrapped(compound(x.typ, "~%s", x.operand()))
	case op == token.SUB && scalarOf(x.typ) == "uint":
		return wrapped(compound(x.typ, "0u - %s", x.operand()))
	}
	return wrapped(compound(x.typ, "%s%s", op, x.operand()))
}

// logical keeps the statements that the right operand needs behind the left one.
func (f *function) logical(e *ast.BinaryExpr) value {
	return f.shortCircuit(e.Op, f.loaded(e.X), func() value { return f.loaded(e.Y) })
}

func (f *function) shortCircuit(op token.Token, x value, right func() value) value {
	var y value
	before := f.capture(func() { y = right() })
	if len(before) == 0 {
		return compound(boolType, "%s %s %s", x.operand(), op, y.operand())
	}
	result := f.variable(token.NoPos, "holds", boolType, x)
	head := "if (" + result.code + ")"
	if op == token.LOR {
		head = "if (!" + result.code + ")"
	}
	f.lines = append(f.lines, braced(head, append(before, result.code+" = "+y.code+";"))...)
	return result
}

// rightOperand gives a constant shift count, which Go takes for a uint, a type of the subset.
func (f *function) rightOperand(op token.Token, e ast.Expr) value {
	if exact := f.Info.Types[e].Value; exact != nil && (op == token.SHL || op == token.SHR) {
		n, _ := constant.Uint64Val(constant.ToInt(exact))
		return f.integer(int64(min(n, 32)))
	}
	return f.loaded(e)
}

func (f *function) binary(pos token.Pos, op token.Token, x, y value) value {
	signed := scalarOf(x.typ) == "int"
	switch op {
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		f.check(pos, x.typ)
		return compound(boolType, "%s %s %s", x.operand(), op, y.operand())
	case token.SHL, token.SHR:
		return f.shift(op, x, y)
	case token.AND_NOT:
		return compound(x.typ, "%s & ~%s", x.operand(), y.operand())
	case token.QUO:
		if signed {
			return wrapped(called(x.typ, f.helper("$int_quo"), x, y))
		}
	case token.REM:
		if signed {
			return called(x.typ, f.helper("$int_rem"), x, y)
		}
	case token.MUL:
		if kindOf(x.typ) == types.Int && (isLarge(x) || isLarge(y)) {
			f.fail(pos, "this product can overflow an int, which has 32 bits on a GPU and 64 in Go: use uint32 or int32, or shader.Hash")
		}
	}
	return wrapped(compound(x.typ, "%s %s %s", x.operand(), op, y.operand()))
}

// isLarge is true for a constant such as a hash function multiplies by.
func isLarge(v value) bool {
	if v.exact == nil {
		return false
	}
	n, _ := constant.Int64Val(constant.ToInt(v.exact))
	return max(n, -n) > 1<<24
}

func (f *function) shift(op token.Token, x, count value) value {
	if count.exact != nil && count.code != "32" {
		return wrapped(compound(x.typ, "%s %s %s", x.operand(), op, count.code))
	}
	name := "$" + scalarOf(x.typ) + "_shl"
	if op == token.SHR {
		name = "$" + scalarOf(x.typ) + "_shr"
	}
	return wrapped(called(x.typ, f.helper(name), x, called(nil, "uint", count)))
}

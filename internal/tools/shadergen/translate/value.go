//go:build !js

package translate

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strconv"
	"strings"
)

// value is a translated expression. Its code has no side effects: those go into statements before it.
// A shader.Pixel has no code, since its fields are globals in GLSL. A pointer is the variable that it points to.
type value struct {
	typ      types.Type
	code     string
	place    *place         // set instead of code for a part of the parameters
	compound bool           // it needs parentheses as an operand
	constant bool           // it is a constant expression in GLSL
	exact    constant.Value // set for a constant of Go
}

// invalid stands for an expression with an error.
var invalid = value{typ: types.Typ[types.Int], code: "?"}

func (v value) operand() string {
	if v.compound {
		return "(" + v.code + ")"
	}
	return v.code
}

func compound(t types.Type, format string, args ...any) value {
	return value{typ: t, code: fmt.Sprintf(format, args...), compound: true}
}

// called returns a call of a GLSL function or constructor.
func called(t types.Type, name string, args ...value) value {
	codes := make([]string, len(args))
	for i, arg := range args {
		codes[i] = arg.code
	}
	return value{typ: t, code: name + "(" + strings.Join(codes, ", ") + ")"}
}

func (u *unit) literal(pos token.Pos, t types.Type, exact constant.Value) value {
	v := value{typ: types.Default(t), constant: true, exact: exact}
	if kindOf(t) == types.Float64 { // as in geom.V(0.5, 1)
		v.typ = types.Typ[types.Float32]
	}
	switch scalarOf(v.typ) {
	case "bool":
		v.code = exact.String()
	case "float":
		x, _ := constant.Float32Val(constant.ToFloat(exact))
		if math.IsInf(float64(x), 0) {
			u.fail(pos, "%s does not fit a float32", exact)
		}
		v.code = strconv.FormatFloat(float64(x), 'g', -1, 32)
		if !strings.ContainsAny(v.code, ".e") {
			v.code += ".0"
		}
	case "uint":
		v.code = constant.ToInt(exact).ExactString() + "u"
	case "int":
		n, _ := constant.Int64Val(constant.ToInt(exact))
		v.code = strconv.FormatInt(n, 10)
		if n == math.MinInt32 {
			v.code = "-2147483647 - 1"
		} else if n != int64(int32(n)) {
			u.fail(pos, "%d does not fit an int, which has 32 bits on a GPU: use uint32 or float32", n)
		}
	default:
		u.check(pos, t)
		return invalid
	}
	v.compound = v.code[0] == '-'
	return v
}

func (u *unit) zero(pos token.Pos, t types.Type) value {
	switch {
	case !u.check(pos, t):
		return value{typ: t}
	case isImage(t):
		return value{typ: t, code: "0u", constant: true}
	case scalarOf(t) == "bool":
		return u.literal(pos, t, constant.MakeBool(false))
	case scalarOf(t) != "":
		return u.literal(pos, t, constant.MakeInt64(0))
	case vectorSize(t) > 0:
		return value{typ: t, code: u.glsl(pos, t) + "(0.0)", constant: true}
	}
	return u.construct(pos, t, make([]value, len(partsOf(t))))
}

// construct returns a struct or an array. A part without a type is zero.
func (u *unit) construct(pos token.Pos, t types.Type, parts []value) value {
	isConstant := true
	for i, part := range partsOf(t) {
		if parts[i].typ == nil {
			parts[i] = u.zero(pos, part)
		}
		isConstant = isConstant && parts[i].constant
		if isArray(t) && isArray(part) {
			parts[i] = called(part, u.structOf(pos, part).name, parts[i])
		}
	}
	if len(parts) == 0 {
		parts = []value{{code: "false"}}
	}
	v := called(t, u.glsl(pos, t), parts...)
	v.constant = isConstant
	return v
}

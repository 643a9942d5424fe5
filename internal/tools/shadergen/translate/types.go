//go:build !js

package translate

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

const (
	maxNesting    = 4    // of structs, in WebGL
	maxValueWords = 1024 // a GPU keeps variables in registers
)

// structType is a Go struct, or an array that is another's element, since GLSL has no arrays of arrays.
type structType struct {
	typ    types.Type
	name   string
	fields []string
}

func isNamed(t types.Type, pkg, name string) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == pkg
}

func isPixel(t types.Type) bool { return isNamed(t, ShaderPackage, "Pixel") }

// isImage is also true for a type that is defined as shader.Image.
func isImage(t types.Type) bool {
	s, ok := t.Underlying().(*types.Struct)
	return ok && s.NumFields() == 1 && s.Field(0).Id() == ShaderPackage+".param"
}

func kindOf(t types.Type) types.BasicKind {
	if basic, ok := types.Default(t).Underlying().(*types.Basic); ok {
		return basic.Kind()
	}
	return types.Invalid
}

// scalars gives each basic type of the subset its GLSL type, and its letter in a layout.
var scalars = map[types.BasicKind]struct{ glsl, letter string }{
	types.Bool: {"bool", "b"}, types.Float32: {"float", "f"},
	types.Int: {"int", "n"}, types.Int8: {"int", "o"}, types.Int16: {"int", "h"}, types.Int32: {"int", "i"},
	types.Uint8: {"uint", "O"}, types.Uint16: {"uint", "H"}, types.Uint32: {"uint", "I"},
}

func scalarOf(t types.Type) string { return scalars[kindOf(t)].glsl }

// vectorSize returns the number of fields of a struct of two to four float32s, which becomes a vector, or else 0.
func vectorSize(t types.Type) int {
	s, ok := t.Underlying().(*types.Struct)
	if !ok || s.NumFields() < 2 || s.NumFields() > 4 {
		return 0
	}
	for field := range s.Fields() {
		if kindOf(field.Type()) != types.Float32 {
			return 0
		}
	}
	return s.NumFields()
}

func isArray(t types.Type) bool {
	_, ok := t.Underlying().(*types.Array)
	return ok
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

// pointee returns what a pointer type points to, and any other type as it is.
func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// isAggregate is true for what becomes a struct or an array in GLSL.
func isAggregate(t types.Type) bool {
	_, isStruct := t.Underlying().(*types.Struct)
	return isArray(t) || isStruct && vectorSize(t) == 0 && !isImage(t) && !isPixel(t)
}

func typeName(t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string { return p.Name() })
}

// refusal says why a type is outside the subset, or returns "".
func refusal(t types.Type) string {
	switch {
	case isPixel(t):
		return "a shader.Pixel can only be passed to a function: keep the fields that you need"
	case isImage(t), scalarOf(t) != "":
		return ""
	case kindOf(t) == types.UntypedNil:
		return "a shader cannot use nil: pass a value, and a bool if it is optional"
	case isNamed(pointee(t), Engine, "Image"):
		return "a shader cannot use *drowse.Image: use shader.Image, which shader.ImageOf makes"
	}
	advice := "use numbers, bools, structs and arrays"
	switch under := types.Default(t).Underlying().(type) {
	case *types.Struct:
		for field := range under.Fields() {
			if why := refusal(field.Type()); why != "" {
				return fmt.Sprintf("field %s: %s", field.Name(), why)
			}
		}
		return ""
	case *types.Array:
		if under.Len() > 0 {
			return refusal(under.Elem())
		}
		advice = "give the array at least one element"
	case *types.Basic:
		switch info := under.Info(); {
		case info&types.IsFloat != 0:
			advice = "use float32, as in x := float32(0.5)"
		case info&types.IsUnsigned != 0:
			advice = "use uint32"
		case info&types.IsInteger != 0:
			advice = "use int or int32, or float32 for seconds"
		case info&types.IsString != 0:
			advice = "use integer constants"
		case info&types.IsComplex != 0:
			advice = "use shader.Vec2"
		}
	case *types.Slice:
		advice = "use an array, with a count if its length varies"
	case *types.Map:
		advice = "use an array or a switch"
	case *types.Pointer:
		advice = "use the value itself; only a helper's parameter or receiver can be a pointer"
	case *types.Signature:
		advice = "call a top-level function by its name"
	case *types.Interface:
		advice = "use a concrete type, or a switch on an integer"
	}
	return fmt.Sprintf("a shader cannot use %s: %s", typeName(types.Default(t)), advice)
}

// nesting returns how many levels of structs a type has in GLSL.
func nesting(t types.Type) (depth int) {
	if !isAggregate(t) {
		return 0
	}
	if array, ok := t.Underlying().(*types.Array); ok {
		if isArray(array.Elem()) {
			depth = 1
		}
		return depth + nesting(array.Elem())
	}
	for field := range t.Underlying().(*types.Struct).Fields() {
		depth = max(depth, nesting(field.Type()))
	}
	return depth + 1
}

// check reports whether a GLSL variable can have a type.
func (u *unit) check(pos token.Pos, t types.Type) bool {
	switch why := refusal(t); {
	case why != "":
		u.fail(pos, "%s", why)
	case nesting(t) > maxNesting:
		u.fail(pos, "%s nests more than %d levels of structs and arrays, which WebGL refuses: flatten it", typeName(t), maxNesting)
	case shapeOf(t).words > maxValueWords:
		u.fail(pos, "%s is too large for a variable, which holds at most %d numbers: put the data in the parameters or in an image",
			typeName(t), maxValueWords)
	default:
		return true
	}
	return false
}

// glsl returns a type's name in GLSL, and declares what that needs.
func (u *unit) glsl(pos token.Pos, t types.Type) string {
	switch {
	case !u.check(pos, t):
		return "?"
	case scalarOf(t) != "":
		return scalarOf(t)
	case isImage(t):
		return "uint"
	case vectorSize(t) > 0:
		return fmt.Sprint("vec", vectorSize(t))
	}
	array, ok := t.Underlying().(*types.Array)
	switch {
	case !ok:
		return u.structOf(pos, t).name
	case isArray(array.Elem()):
		return fmt.Sprintf("%s[%d]", u.structOf(pos, array.Elem()).name, array.Len())
	}
	return fmt.Sprintf("%s[%d]", u.glsl(pos, array.Elem()), array.Len())
}

// structOf gives types that convert to each other the same struct.
func (u *unit) structOf(pos token.Pos, t types.Type) structType {
	under := t.Underlying()
	if i := slices.IndexFunc(u.structs, func(s structType) bool { return types.IdenticalIgnoreTags(s.typ, under) }); i >= 0 {
		return u.structs[i]
	}
	s := structType{typ: under}
	var members []string
	fieldNames := names{}
	add := func(name string, t types.Type) {
		s.fields = append(s.fields, fieldNames.fresh("_", name))
		glsl := u.glsl(pos, t)
		if !strings.HasPrefix(glsl, "$") && !strings.HasPrefix(glsl, "bool") {
			glsl = "highp " + glsl // some phones ignore the default precision here
		}
		members = append(members, glsl+" "+s.fields[len(s.fields)-1]+";")
	}
	if fields, ok := under.(*types.Struct); !ok {
		add("row", t)
	} else if fields.NumFields() == 0 {
		add("empty", types.Typ[types.Bool]) // GLSL has no empty struct
	} else {
		for field := range fields.Fields() {
			add(field.Name(), field.Type())
		}
	}
	name := "Struct"
	if named, ok := types.Unalias(t).(*types.Named); ok {
		name = named.Obj().Name()
	}
	s.name = u.globals.fresh("$", name)
	u.structs = append(u.structs, s)
	u.code = append(u.code, fmt.Sprintf("struct %s { %s };", s.name, strings.Join(members, " ")))
	return s
}

// partsOf returns the types of a struct's fields or of an array's elements.
func partsOf(t types.Type) (parts []types.Type) {
	if array, ok := t.Underlying().(*types.Array); ok {
		return slices.Repeat([]types.Type{array.Elem()}, int(array.Len()))
	}
	for field := range t.Underlying().(*types.Struct).Fields() {
		parts = append(parts, field.Type())
	}
	return parts
}

// typeArgs gives the type parameters of a generic function their types.
type typeArgs map[*types.TypeParam]types.Type

func (args typeArgs) apply(t types.Type) types.Type {
	if len(args) == 0 {
		return t
	}
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		if arg := args[t]; arg != nil {
			return arg
		}
	case *types.Array:
		return types.NewArray(args.apply(t.Elem()), t.Len())
	case *types.Pointer:
		return types.NewPointer(args.apply(t.Elem()))
	case *types.Struct:
		var fields []*types.Var
		for f := range t.Fields() {
			fields = append(fields, types.NewField(f.Pos(), f.Pkg(), f.Name(), args.apply(f.Type()), f.Embedded()))
		}
		return types.NewStruct(fields, nil)
	case *types.Named:
		if t.TypeArgs() != nil {
			instance, _ := types.Instantiate(nil, t.Origin(), args.applyAll(t.TypeArgs()), false) // only validating can fail
			return instance
		}
		if obj := t.Obj(); obj.Pkg() != nil && obj.Parent() != obj.Pkg().Scope() { // declared in the function
			return args.apply(t.Underlying())
		}
	}
	return t
}

func (args typeArgs) applyAll(list *types.TypeList) (all []types.Type) {
	for t := range list.Types() {
		all = append(all, args.apply(t))
	}
	return all
}

//go:build !js

package translate

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// maxCopyWords is the most that a shader may copy out of its parameters in one piece.
const maxCopyWords = 256

// place is where a value lies among the words of the parameters. A value stays there until a number of it is needed,
// so that a shader fetches only what it reads.
type place struct {
	base   string // a uint expression, or "" for a fixed place
	offset int
}

func (p place) plus(words int) *place { return &place{p.base, p.offset + words} }

func (p place) String() string {
	switch {
	case p.base == "":
		return fmt.Sprintf("%du", p.offset)
	case p.offset == 0:
		return p.base
	}
	return fmt.Sprintf("%s + %du", p.base, p.offset)
}

// shape is a type's layout among the parameters. No vector straddles two texels.
type shape struct {
	words, align int
	offsets      []int // of a struct's fields
	text         string
}

func shapeOf(t types.Type) shape {
	switch {
	case isImage(t):
		return shape{words: 1, align: 1, text: "m"}
	case isNamed(t, Engine, "Color"):
		return shape{words: 1, align: 1, text: "c"}
	case scalarOf(t) != "":
		return shape{words: 1, align: 1, text: scalars[kindOf(t)].letter}
	}
	if array, ok := t.Underlying().(*types.Array); ok {
		element := shapeOf(array.Elem())
		const huge = 1 << 15 // past every limit, and its square fits an int
		words := min(element.words, huge) * int(min(array.Len(), huge))
		return shape{words: words, align: element.align, text: fmt.Sprintf("[%d%s]", array.Len(), element.text)}
	}
	s := shape{align: [...]int{1, 1, 2, 4, 4}[vectorSize(t)], text: "{"}
	pad := func(align int) {
		n := -s.words & (align - 1)
		s.words, s.text = s.words+n, s.text+strings.Repeat("_", n)
	}
	for _, part := range partsOf(t) {
		field := shapeOf(part)
		pad(field.align)
		s.offsets = append(s.offsets, s.words)
		s.words, s.align, s.text = s.words+field.words, max(s.align, field.align), s.text+field.text
	}
	pad(s.align)
	s.text += "}"
	return s
}

// checkParams returns the layout of a shader's parameters.
func (u *unit) checkParams(params *types.Var) string {
	if fields, ok := params.Type().Underlying().(*types.Struct); ok && !isImage(params.Type()) {
		for field := range fields.Fields() {
			if why := refusal(field.Type()); why != "" && !isBuiltIn(field.Pkg()) {
				u.fail(field.Pos(), "parameter %s: %s", field.Name(), why)
			}
		}
	}
	if why := refusal(params.Type()); why != "" {
		if u.errs == nil {
			u.fail(params.Pos(), "%s", why)
		}
		return ""
	}
	s := shapeOf(params.Type())
	if s.words > frame.MaxParamWords {
		u.fail(params.Pos(), "the parameters hold more than %d numbers: put the data in an image", frame.MaxParamWords)
	}
	return s.text
}

func texelName(i int) string { return fmt.Sprint("$texel_", i) }

// load returns a value as an expression, which fetches it if it lies among the parameters.
func (u *unit) load(pos token.Pos, v value) value {
	switch t := v.typ; {
	case v.place == nil:
		return v
	case isAggregate(t) && shapeOf(t).words > maxCopyWords:
		u.fail(pos, "this copies all of %s for every pixel: index it, or pass it to a function that does not change it", typeName(t))
		return value{typ: t}
	case isAggregate(t):
		var parts []value
		for i := range partsOf(t) {
			parts = append(parts, u.load(pos, partOfPlace(v, i)))
		}
		return u.construct(pos, t, parts)
	case vectorSize(t) > 0 || scalarOf(t) == "float":
		return value{typ: t, code: "uintBitsToFloat(" + u.words(*v.place, max(vectorSize(t), 1)) + ")"}
	case scalarOf(t) == "int" || scalarOf(t) == "bool":
		return value{typ: t, code: scalarOf(t) + "(" + u.words(*v.place, 1) + ")"}
	}
	return value{typ: v.typ, code: u.words(*v.place, 1)}
}

func partOfPlace(v value, i int) value {
	if array, ok := v.typ.Underlying().(*types.Array); ok {
		return value{typ: array.Elem(), place: v.place.plus(i * shapeOf(array.Elem()).words)}
	}
	return value{typ: partsOf(v.typ)[i], place: v.place.plus(shapeOf(v.typ).offsets[i])}
}

// words returns an expression for one to four words within a texel.
func (u *unit) words(at place, n int) string {
	switch {
	case at.base == "":
		u.texels[at.offset/4] = true
		return texelName(at.offset/4) + "." + "xyzw"[at.offset%4:][:n]
	case n == 1:
		u.helper("$param_pair")
		return fmt.Sprintf("%s(%s)", u.helper("$param_word"), at)
	case n == 2:
		return fmt.Sprintf("%s(%s)", u.helper("$param_pair"), at)
	}
	return fmt.Sprintf("paramTexel((%s) >> 2).%s", at, "xyzw"[:n])
}

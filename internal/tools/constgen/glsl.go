//go:build !js

package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

const texelSize = 16

// glslFile is a file of macros. Records are not GLSL structs, because some phones' drivers
// give a struct's members less precision than was asked for.
type glslFile struct{ *file }

func (f glslFile) define(name, format string, args ...any) {
	f.line("#define %s %s", name, fmt.Sprintf(format, args...))
}

// uints defines constants as uint, with a prefix.
func (f glslFile) uints(p pkg, prefix string, names ...string) {
	for _, name := range names {
		f.define(prefixed(prefix, name), "%du", p.integer(name))
	}
}

func (f glslFile) floats(p pkg, names ...string) {
	for _, name := range names {
		value, _ := constant.Float32Val(p.constant(name))
		text := strconv.FormatFloat(float64(value), 'g', -1, 32)
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		f.define(shout(name), "%s", text)
	}
}

// record defines LOAD_NAME(i), which fetches the texels of a table's record i that hold the
// fields, and a macro NAME_FIELD for each, which reads those texels.
func (f glslFile) record(name string, l *layout, table string, fields ...string) {
	l.require(l.size > 0 && l.size%texelSize == 0, "has %d bytes, which is not a whole number of %d-byte texels", l.size, texelSize)
	f.section("frame.%s, from the table %s", l.name, table)
	texel := func(i int) string { return strings.ToLower(name) + strconv.Itoa(i) }
	var needed []int
	for _, path := range fields {
		parts := l.numbers(path)
		for _, part := range parts {
			needed = append(needed, part.offset/texelSize)
		}
		f.define(shout(name+"."+path), "%s", unpack(l, parts, texel))
	}
	slices.Sort(needed)
	var fetches []string
	for _, i := range slices.Compact(needed) {
		index := "i"
		if l.size > texelSize {
			index = fmt.Sprintf("%du * (i)", l.size/texelSize)
		}
		if i > 0 {
			index += fmt.Sprintf(" + %du", i)
		}
		fetches = append(fetches, fmt.Sprintf("%s = fetch(%s, %s)", texel(i), tableUniform(table), index))
	}
	f.define("LOAD_"+shout(name)+"(i)", "uvec4 %s", strings.Join(fetches, ", "))
}

// uniform defines a macro NAME_FIELD for each field of a struct that is passed as one vec4.
func (f glslFile) uniform(l *layout, variable string, fields ...string) {
	f.section("frame.%s, in a vec4 named %s", l.name, variable)
	for _, path := range fields {
		swizzle := ""
		for _, part := range l.numbers(path) {
			l.require(part.kind == types.Float32, "has the field %s, which is not a float32", path)
			l.require(part.offset < texelSize, "has the field %s beyond the one vec4 that is passed", path)
			swizzle += component(part)
		}
		f.define(shout(l.name+"."+path), "%s.%s", variable, swizzle)
	}
}

// uniforms defines a macro NAME_FIELD for each field of a struct that is passed as an array of vec4, and NAME_VECTORS.
func (f glslFile) uniforms(name string, l *layout, fields ...string) {
	l.require(l.size%texelSize == 0, "has %d bytes, which is not a whole number of vec4", l.size)
	f.section("frame.%s, in an array named u%s", l.name, name)
	f.define(shout(name+".Vectors"), "%d", l.size/texelSize)
	for _, path := range fields {
		parts, swizzle := l.numbers(path), ""
		for _, part := range parts {
			l.require(part.kind == types.Float32 && part.offset/texelSize == parts[0].offset/texelSize, "has the field %s, which is not floats in one vec4", path)
			swizzle += component(part)
		}
		if len(parts) > 0 {
			f.define(shout(name+"."+path), "u%s[%d].%s", name, parts[0].offset/texelSize, swizzle)
		}
	}
}

func tableUniform(table string) string { return "u" + table }

func component(f field) string { return string("xyzw"[f.offset%texelSize/4]) }

func bitField(word string, first, bits int) string {
	if first > 0 {
		word += fmt.Sprintf(" >> %d", first)
	}
	if first+bits < 32 {
		word += fmt.Sprintf(" & %du", 1<<bits-1)
	}
	return "(" + word + ")"
}

// unpack returns the expression for one to four numbers of one type, as a float, a uint or a vector of those.
func unpack(l *layout, parts []field, texel func(int) string) string {
	if len(parts) == 0 {
		return "" // reported already
	}
	first := parts[0]
	readable := []types.BasicKind{types.Float32, types.Uint32, types.Uint16, types.Uint8, types.Bool}
	l.require(len(parts) <= 4 && slices.Contains(readable, first.kind), "has the field %s, whose type the shader cannot read", first.path)
	var terms []string
	for i, part := range parts {
		word := texel(part.offset/texelSize) + "." + component(part)
		switch {
		case part.size < 4:
			terms = append(terms, bitField(word, part.offset%4*8, part.size*8))
		case i > 0 && part.offset/texelSize == parts[i-1].offset/texelSize:
			terms[len(terms)-1] += component(part)
		default:
			terms = append(terms, word)
		}
	}
	value := terms[0]
	if len(terms) > 1 {
		value = fmt.Sprintf("uvec%d(%s)", len(parts), strings.Join(terms, ", "))
	}
	if first.kind == types.Float32 {
		return "uintBitsToFloat(" + value + ")"
	}
	return value
}

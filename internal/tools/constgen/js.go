//go:build !js

package main

import (
	"go/constant"
	"go/types"
	"slices"
	"strconv"
)

// jsFile is a module of plain constants. The bundler inlines those that are used, and drops the rest.
type jsFile struct{ *file }

func newJS(path string) jsFile { return jsFile{newFile(path)} }

func (f jsFile) export(name string, value any) { f.line("export const %s = %v;", name, value) }

// constants exports constants under their own names, with a prefix.
func (f jsFile) constants(p pkg, prefix string, names ...string) {
	f.section("From %s.", p.dir)
	for _, name := range names {
		value := p.constant(name)
		if value.Kind() == constant.String {
			f.export(prefixed(prefix, name), strconv.Quote(constant.StringVal(value)))
		} else {
			f.export(prefixed(prefix, name), p.integer(name))
		}
	}
}

// layout exports a struct's length and the index of each field, for a typed array whose
// elements have elementSize bytes. The script reads the fields in floats as floats, and the
// others as integers.
func (f jsFile) layout(l *layout, elementSize int, floats ...string) {
	f.section("%s of %s, in units of %d bytes.", l.name, l.pkg.dir, elementSize)
	f.export(shout(l.name+".Length"), l.size/elementSize)
	for _, field := range l.fields {
		isFloat := field.kind == types.Float32 || field.kind == types.Float64
		l.require(field.size == elementSize, "has the field %s of %d bytes, but JavaScript reads %d", field.path, field.size, elementSize)
		l.require(isFloat == slices.Contains(floats, field.path), "has the field %s, which JavaScript reads as another type", field.path)
		f.export(shout(l.name+"."+field.path), field.offset/elementSize)
	}
}

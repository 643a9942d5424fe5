//go:build !js

package main

import (
	"go/types"
	"slices"
)

// field is a number, or an array of numbers, somewhere in a struct.
type field struct {
	path   string // such as "Box.X0"
	kind   types.BasicKind
	offset int // in bytes
	size   int // of one number
	count  int // 1, or the array's length
}

// layout is how a struct lies in wasm memory.
type layout struct {
	pkg    pkg
	name   string
	size   int
	fields []field
}

func (p pkg) layout(name string) *layout {
	l := &layout{pkg: p, name: name}
	declared, ok := p.scope.Lookup(name).(*types.TypeName)
	l.require(ok, "is not a type")
	if ok {
		l.add("", declared.Type(), 0)
		l.size = int(wasmSizes.Sizeof(declared.Type()))
	}
	return l
}

func (l *layout) require(ok bool, format string, args ...any) {
	l.pkg.require(ok, l.name, format, args...)
}

func (l *layout) requireOrder(reason string, paths ...string) {
	inOrder := slices.EqualFunc(l.fields, paths, func(f field, path string) bool { return f.path == path })
	l.require(inOrder, "must have the fields %v in that order, since %s", paths, reason)
}

func (l *layout) add(path string, t types.Type, offset int) {
	count := 1
	switch composite := t.Underlying().(type) {
	case *types.Struct:
		members := slices.Collect(composite.Fields())
		if path != "" {
			path += "."
		}
		for i, at := range wasmSizes.Offsetsof(members) {
			if members[i].Name() != "_" {
				l.add(path+members[i].Name(), members[i].Type(), offset+int(at))
			}
		}
		return
	case *types.Array:
		t, count = composite.Elem(), int(composite.Len())
	}
	basic, ok := t.Underlying().(*types.Basic)
	if !ok || basic.Info()&(types.IsInteger|types.IsFloat|types.IsBoolean) == 0 {
		l.require(false, "has the field %s, which is not made of numbers", path)
		return
	}
	l.fields = append(l.fields, field{path, basic.Kind(), offset, int(wasmSizes.Sizeof(basic)), count})
}

// numbers returns the parts of a field: itself, an array's elements, or a geom.Vec's X and Y.
func (l *layout) numbers(path string) (parts []field) {
	for _, wanted := range []string{path, path + ".X", path + ".Y"} {
		for _, f := range l.fields {
			for i := 0; f.path == wanted && i < f.count; i++ {
				parts = append(parts, field{f.path, f.kind, f.offset + i*f.size, f.size, 1})
			}
		}
	}
	l.require(len(parts) > 0, "has no field %s", path)
	return parts
}

//go:build !js

package main

import (
	"fmt"
	"go/types"
	"path"
	"slices"
	"strings"
)

// lister writes down the features of a module's public packages.
type lister struct {
	module string
	public []*types.Package
	sealed []*types.TypeName // interfaces with an unexported method
	pkg    *types.Package    // the one being listed
	lines  []string

	hidden []*types.Named // the hidden types in the line being written
	listed int            // how many of them an outer call of add is listing; a type may refer to itself
}

func features(module string, public []*types.Package) []string {
	l := lister{module: module, public: public}
	for _, pkg := range public {
		for _, object := range exported(pkg) {
			name, isType := object.(*types.TypeName)
			if i, ok := object.Type().Underlying().(*types.Interface); ok && isType && isSealed(i) {
				l.sealed = append(l.sealed, name)
			}
		}
	}
	for _, l.pkg = range public {
		l.add("package " + l.pkg.Name())
		for _, object := range exported(l.pkg) {
			l.object(object)
		}
	}
	return l.lines
}

func exported(pkg *types.Package) (objects []types.Object) {
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			objects = append(objects, object)
		}
	}
	return objects
}

func isSealed(i *types.Interface) bool {
	return slices.ContainsFunc(slices.Collect(i.Methods()), func(m *types.Func) bool { return !m.Exported() })
}

// shortPath leaves out all of the module's path but its last element.
func (l *lister) shortPath(pkg *types.Package) string {
	return strings.TrimPrefix(pkg.Path(), path.Dir(l.module)+"/")
}

// add adds a line. A program can use the hidden types in it without naming them, so their features follow.
func (l *lister) add(feature string) {
	l.lines = append(l.lines, "pkg "+l.shortPath(l.pkg)+", "+feature)
	outer := l.listed
	l.listed = len(l.hidden)
	for i := outer; i < l.listed; i++ {
		l.named(feature+"; ", fmt.Sprint("_", i+1), "", l.hidden[i])
	}
	l.hidden, l.listed = l.hidden[:outer], outer
}

func (l *lister) object(object types.Object) {
	switch o := object.(type) {
	case *types.Const:
		l.add(fmt.Sprintf("const %s %s = %s", o.Name(), l.format(o.Type()), o.Val().ExactString()))
	case *types.Var:
		l.add("var " + o.Name() + " " + l.format(o.Type()))
	case *types.Func:
		l.add("func " + o.Name() + l.signature(o.Signature()))
	case *types.TypeName:
		switch t := o.Type().(type) {
		case *types.Alias:
			l.add("type " + o.Name() + l.typeParams(t.TypeParams()) + " = " + l.format(t))
		case *types.Named:
			l.named("", o.Name(), l.typeParams(t.TypeParams()), t)
		}
	}
}

// named lists what a program can do with a type.
func (l *lister) named(prefix, name, params string, t *types.Named) {
	head := prefix + "type " + name
	switch u := t.Underlying().(type) {
	case *types.Struct:
		l.add(head + params + " struct")
		l.fields(head+" struct, ", t, u)
		// With type parameters, this says whether it is comparable for comparable arguments.
		if types.Comparable(withInts(t)) {
			l.add(head + " comparable")
		}
	case *types.Interface:
		if isSealed(u) { // no program implements it, so it may gain methods
			l.add(head + params + " sealed interface")
		} else {
			l.add(head + params + " " + l.format(u))
		}
	default:
		l.add(head + params + " " + l.format(u))
	}
	methods := func(receiver string, set, except *types.MethodSet) {
		for m := range set.Methods() {
			if m.Obj().Exported() && except.Lookup(nil, m.Obj().Name()) == nil {
				l.add(prefix + "method (" + receiver + ") " + m.Obj().Name() + l.signature(m.Type().(*types.Signature)))
			}
		}
	}
	methods(name, types.NewMethodSet(t), &types.MethodSet{})
	methods("*"+name, types.NewMethodSet(types.NewPointer(t)), types.NewMethodSet(t))
	// The lines above do not show the unexported methods that these interfaces ask for.
	for _, sealed := range l.sealed {
		i := sealed.Type().Underlying().(*types.Interface)
		if sealed == t.Obj() {
			continue
		}
		if types.Implements(withInts(t), i) {
			l.add(head + " implements " + l.format(sealed.Type()))
		} else if types.Implements(types.NewPointer(withInts(t)), i) {
			l.add(head + " implements " + l.format(sealed.Type()) + " by pointer")
		}
	}
}

// withInts instantiates a generic type, since go/types answers few questions about one.
func withInts(t *types.Named) types.Type {
	if t.TypeParams().Len() == t.TypeArgs().Len() {
		return t
	}
	instance, _ := types.Instantiate(nil, t, slices.Repeat([]types.Type{types.Typ[types.Int]}, t.TypeParams().Len()), false) // fails only when it validates
	return instance
}

// fields lists the fields that can be selected, and tells apart those that a literal cannot set.
func (l *lister) fields(head string, outer types.Type, s *types.Struct) {
	seen := map[*types.Struct]bool{}
	for queue := []*types.Struct{s}; len(queue) > 0; queue = queue[1:] {
		for field := range queue[0].Fields() {
			if found, index, _ := types.LookupFieldOrMethod(outer, true, nil, field.Name()); found == field {
				kind := "field "
				if len(index) > 1 {
					kind = "promoted field "
				}
				l.add(head + kind + field.Name() + " " + l.format(field.Type()))
			}
			t := field.Type()
			if pointer, ok := t.(*types.Pointer); ok {
				t = pointer.Elem()
			}
			if inner, ok := t.Underlying().(*types.Struct); ok && field.Embedded() && !seen[inner] {
				seen[inner] = true
				queue = append(queue, inner)
			}
		}
	}
}

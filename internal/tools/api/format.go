//go:build !js

package main

import (
	"fmt"
	"go/types"
	"path"
	"slices"
	"strings"
)

// format writes a type without the names that may change freely: those of parameters,
// aliases, and hidden types, which are unexported or internal. These become _1, _2 and so on.
func (l *lister) format(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].String()
	case *types.Pointer:
		return "*" + l.format(t.Elem())
	case *types.Slice:
		return "[]" + l.format(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.format(t.Elem()))
	case *types.Map:
		return "map[" + l.format(t.Key()) + "]" + l.format(t.Elem())
	case *types.Chan:
		return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + l.format(t.Elem())
	case *types.Signature:
		return "func" + l.signature(t)
	case *types.TypeParam:
		return fmt.Sprint("$", t.Index())
	case *types.Union:
		var terms []string
		for term := range t.Terms() {
			terms = append(terms, map[bool]string{true: "~"}[term.Tilde()]+l.format(term.Type()))
		}
		slices.Sort(terms)
		return strings.Join(terms, " | ")
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+l.format(field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		return l.formatInterface(t)
	case *types.Named:
		return l.formatNamed(t)
	}
	panic(fmt.Sprintf("api: the type %T is unknown", t))
}

func (l *lister) formatNamed(t *types.Named) string {
	name, pkg := t.Obj().Name(), t.Obj().Pkg()
	switch {
	case pkg == nil: // error and comparable
	case !t.Obj().Exported() || strings.HasPrefix(pkg.Path()+"/", l.module+"/") && !slices.Contains(l.public, pkg):
		if !slices.Contains(l.hidden, t) {
			l.hidden = append(l.hidden, t)
		}
		return fmt.Sprint("_", slices.Index(l.hidden, t)+1)
	case pkg != l.pkg:
		name = strings.TrimPrefix(l.shortPath(pkg), path.Base(l.module)+"/") + "." + name
	}
	var args []string
	for arg := range t.TypeArgs().Types() {
		args = append(args, l.format(arg))
	}
	return name + bracket(args)
}

// formatInterface writes all the methods of one that a program can implement, so that adding one changes the line.
func (l *lister) formatInterface(t *types.Interface) string {
	var parts []string
	if !t.IsMethodSet() {
		for embedded := range t.EmbeddedTypes() {
			parts = append(parts, l.format(embedded))
		}
	}
	for m := range t.Methods() {
		if m.Exported() {
			parts = append(parts, m.Name()+l.signature(m.Signature()))
		}
	}
	if isSealed(t) {
		parts = append(parts, "unexported methods")
	}
	if len(parts) == 0 {
		return "any"
	}
	return "interface{" + strings.Join(parts, "; ") + "}"
}

func (l *lister) signature(s *types.Signature) string {
	text := l.typeParams(s.TypeParams())
	var params, results []string
	for v := range s.Params().Variables() {
		params = append(params, l.format(v.Type()))
	}
	if last := len(params) - 1; s.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	for v := range s.Results().Variables() {
		results = append(results, l.format(v.Type()))
	}
	text += "(" + strings.Join(params, ", ") + ")"
	if len(results) > 1 {
		return text + " (" + strings.Join(results, ", ") + ")"
	}
	return strings.TrimSpace(text + " " + strings.Join(results, ""))
}

func (l *lister) typeParams(list *types.TypeParamList) string {
	var params []string
	for p := range list.TypeParams() {
		params = append(params, l.format(p)+" "+l.format(p.Constraint()))
	}
	return bracket(params)
}

func bracket(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}

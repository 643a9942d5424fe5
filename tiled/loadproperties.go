package tiled

import (
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// A class is a custom type of the project.
type class struct {
	file     file
	members  *tree.Node
	defaults Properties
	reading  bool
	read     bool
}

// project notes the classes of a project, or of exported custom types.
func (f file) project(root *tree.Node) {
	types := root.Kids
	if root.Kind != tree.Array {
		if !f.checkKind(root, "project", "propertyTypes", "folders") {
			return
		}
		types = f.list(root, "propertyTypes")
	}
	for i := range types {
		if t := &types[i]; text(t, "type", "") == "class" && text(t, "name", "") != "" {
			f.classes[text(t, "name", "")] = &class{file: f, members: t.Get("members")}
		}
	}
}

// defaults returns the members of a class, or none if no project defines it.
func (l *loader) defaults(name string) Properties {
	c := l.classes[name]
	switch {
	case c == nil:
		return Properties{}
	case c.reading:
		c.file.fail(c.members, "reference cycle: class "+quote(name)+" contains itself")
	case !c.read:
		c.reading = true
		c.defaults = c.file.propertyList(c.members, 0)
		c.reading, c.read = false, true
	}
	return c.defaults
}

// properties reads a list, or the table that came before Tiled 1.2.
func (f file) properties(owner *tree.Node) Properties {
	n := owner.Get("properties")
	if n != nil && n.Kind == tree.Object {
		return f.propertyTable(n, owner.Get("propertytypes"), "", 0)
	}
	if len(f.list(owner, "properties")) == 0 {
		return Properties{}
	}
	return f.propertyList(n, 0)
}

func (f file) propertyList(list *tree.Node, depth int) Properties {
	if list == nil || len(list.Kids) == 0 {
		return Properties{}
	}
	own := make(map[string]Property, len(list.Kids))
	for i := range list.Kids {
		own[text(&list.Kids[i], "name", "")] = f.typed(&list.Kids[i], depth)
	}
	return Properties{[]map[string]Property{own}}
}

// propertyTable reads bare values by name. Their types come from a second
// table, from their class, or else from how they are written.
func (f file) propertyTable(table, typeTable *tree.Node, class string, depth int) Properties {
	types, defaults := byKey(typeTable), f.defaults(class)
	own := make(map[string]Property, len(table.Kids))
	for i := range table.Kids {
		value := &table.Kids[i]
		if value.Kind == tree.Null {
			continue
		}
		name := string(value.Key)
		p, _ := defaults.Get(name)
		if t := types[name]; t != nil {
			p.Type = t.String()
		}
		own[name] = f.property(value, p, depth)
	}
	return Properties{[]map[string]Property{own}}
}

// typed reads a value that states its type.
func (f file) typed(n *tree.Node, depth int) Property {
	if n.Kind != tree.Object {
		return f.property(n, Property{}, depth)
	}
	value := n.Get("value")
	if value == nil {
		value = &tree.Node{Kind: tree.String, Line: n.Line}
	}
	// Maps spell it one way, and projects the other.
	custom := text(n, "propertytype", text(n, "propertyType", ""))
	return f.property(value, Property{Type: text(n, "type", ""), Custom: custom}, depth)
}

// property reads a value of p's type. If p has members, they are its defaults.
func (f file) property(n *tree.Node, p Property, depth int) Property {
	if f.tooDeep(n, depth, "properties") {
		return p
	}
	if p.Type == "" {
		p.Type = guessType(n)
	}
	switch p.Type {
	case "class":
		defaults, ok := p.Value.(Properties)
		if !ok {
			defaults = f.defaults(p.Custom)
		}
		if n.Kind == tree.Object {
			p.Value = f.propertyTable(n, nil, p.Custom, depth+1).over(defaults)
		} else {
			p.Value = f.propertyList(n, depth+1).over(defaults)
		}
	case "list":
		items := make([]Property, len(n.Kids))
		for i := range n.Kids {
			items[i] = f.typed(&n.Kids[i], depth+1)
		}
		p.Value = items
	default:
		var ok bool
		p.Value, ok = f.parseScalar(p.Type, n.String())
		if !ok && len(n.Text) > 0 {
			f.warn(n, "a property of type "+p.Type+" has the value "+describe(n))
		}
	}
	return p
}

func guessType(n *tree.Node) string {
	switch n.Kind {
	case tree.Object:
		return "class"
	case tree.Array, tree.Cells:
		return "list"
	case tree.Bool:
		return "bool"
	case tree.Number:
		if strings.ContainsAny(n.String(), ".eE") {
			return "float"
		}
		return "int"
	default:
		return "string"
	}
}

// parseScalar converts text to a scalar type, or returns that type's zero value and false.
func (f file) parseScalar(kind, value string) (any, bool) {
	switch kind {
	case "bool":
		v, err := strconv.ParseBool(strings.TrimSpace(value))
		return v, err == nil
	case "int", "object":
		v, ok := parseNumber(value)
		return floor(math.Round(v)), ok
	case "float":
		return parseNumber(value)
	case "color":
		return parseColor(value)
	case "file":
		if value != "" {
			value, _ = resolve(path.Dir(f.name), value)
		}
	}
	return value, true
}

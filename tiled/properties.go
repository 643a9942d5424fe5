package tiled

import (
	"image/color"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Property is a custom value. Type is Tiled's name, and decides Value:
//
//	string  string
//	file    string: a path in the map's file system, else as written
//	bool    bool
//	int     int
//	object  int: an ID for [Map.ObjectByID], or 0
//	float   float64
//	color   color.NRGBA
//	class   Properties
//	list    []Property
type Property struct {
	Type   string
	Custom string // the name of its class or enum, if it has one
	Value  any
}

// Properties are the custom values of a map, layer, tileset, tile or object,
// with those that it inherits. The typed getters convert where the meaning is
// plain, such as the string "true", and otherwise return the zero value.
type Properties struct {
	// Nearest first. Inheriting shares the maps, so a template with many
	// properties costs its instances nothing.
	levels []map[string]Property
}

// over returns p with base's properties as defaults.
func (p Properties) over(base Properties) Properties {
	if len(p.levels) == 0 {
		return base
	}
	return Properties{append(slices.Clip(p.levels), base.levels...)}
}

// Get returns a property, and whether there is one.
func (p Properties) Get(name string) (Property, bool) {
	for _, level := range p.levels {
		if v, ok := level[name]; ok {
			return v, true
		}
	}
	return Property{}, false
}

// All yields the properties, sorted by name.
func (p Properties) All() iter.Seq2[string, Property] {
	return func(yield func(string, Property) bool) {
		var names []string
		for _, level := range p.levels {
			names = slices.AppendSeq(names, maps.Keys(level))
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			if v, _ := p.Get(name); !yield(name, v) {
				return
			}
		}
	}
}

func (p Properties) value(name string) any {
	v, _ := p.Get(name)
	return v.Value
}

// String returns a string or a file's path, or a number or bool as text.
func (p Properties) String(name string) string {
	switch v := p.value(name).(type) {
	case string:
		return v
	case bool:
		return strconv.FormatBool(v)
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	}
	return ""
}

// Bool returns a bool. A number counts as true unless it is 0.
func (p Properties) Bool(name string) bool {
	switch v := p.value(name).(type) {
	case bool:
		return v
	case string:
		b, _ := strconv.ParseBool(strings.TrimSpace(v))
		return b
	}
	return p.Float(name) != 0
}

// Int returns a whole number or an object's ID. It rounds a float down.
func (p Properties) Int(name string) int {
	if v, ok := p.value(name).(int); ok {
		return v
	}
	return floor(p.Float(name))
}

// Float returns a number.
func (p Properties) Float(name string) float64 {
	switch v := p.value(name).(type) {
	case float64:
		return v
	case int:
		return float64(v)
	case string:
		f, _ := parseNumber(v)
		return f
	}
	return 0
}

// Color returns a color.
func (p Properties) Color(name string) color.NRGBA {
	c, ok := p.value(name).(color.NRGBA)
	if !ok {
		c, _ = parseColor(p.String(name))
	}
	return c
}

// Members returns the members of a property whose type is a class.
func (p Properties) Members(name string) Properties {
	v, _ := p.value(name).(Properties)
	return v
}

// List returns the items of a list.
func (p Properties) List(name string) []Property {
	v, _ := p.value(name).([]Property)
	return v
}

// without returns p without the levels that it inherited from base.
func (p Properties) without(base Properties) Properties {
	return Properties{p.levels[:len(p.levels)-len(base.levels)]}
}

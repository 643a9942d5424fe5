// Package smalljson stands in for encoding/json in the office's client, where that would add up to
// 170 kB to the download. It knows only strings, numbers, bools, slices and structs. For those it
// behaves the same, and a struct's tag can rename a field or leave it out.
package smalljson

import (
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Marshal returns a value as JSON. A number that is not finite becomes null, as in JavaScript.
// It panics for a type that the package does not know.
func Marshal(value any) string { return string(appendValue(nil, reflect.ValueOf(value))) }

func appendValue(out []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, kind == reflect.Slice && v.IsNil(), v.CanFloat() && math.IsNaN(v.Float()*0):
		return append(out, "null"...)
	case kind == reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case kind == reflect.String:
		return appendString(out, v.String())
	case v.CanInt():
		return strconv.AppendInt(out, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(out, v.Uint(), 10)
	case v.CanFloat():
		return strconv.AppendFloat(out, v.Float(), 'f', -1, v.Type().Bits())
	case kind == reflect.Slice:
		out = append(out, '[')
		for i := range v.Len() {
			out = appendValue(appendComma(out), v.Index(i))
		}
		return append(out, ']')
	case kind == reflect.Struct:
		out = append(out, '{')
		for i := range v.NumField() {
			if name := nameOf(v, i); name != "" {
				out = appendValue(append(appendString(appendComma(out), name), ':'), v.Field(i))
			}
		}
		return append(out, '}')
	}
	panic("smalljson: cannot encode a " + v.Type().String())
}

// appendComma separates a member from the one before it, if there is one.
func appendComma(out []byte) []byte {
	if last := out[len(out)-1]; last == '[' || last == '{' {
		return out
	}
	return append(out, ',')
}

// nameOf returns the name of a struct's field i in JSON, or "" if it is left out.
func nameOf(v reflect.Value, i int) string {
	field := v.Type().Field(i)
	switch tag := field.Tag.Get("json"); {
	case tag == "-" || !field.IsExported():
		return ""
	case tag != "":
		return tag
	}
	return field.Name
}

func appendString(out []byte, s string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r < ' ' || strings.ContainsRune("<>&\u2028\u2029", r): // the latter are not safe inside a page's script
			out = append(out, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}

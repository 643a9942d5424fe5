package smalljson

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// maxDepth is far more than the office needs, and far less than fills a browser's stack.
const maxDepth = 200

// Unmarshal reads JSON into what a pointer points to. Names match in any case, unknown ones are
// skipped, and null changes nothing. After an error, a part of the value may have been set.
func Unmarshal(text string, pointer any) error {
	d := &decoder{text: text}
	d.value(reflect.ValueOf(pointer).Elem(), 0)
	if d.skipSpace(); d.at < len(text) {
		d.fail("expected the end")
	}
	return d.err
}

// decoder keeps its first error, and reads nothing after it.
type decoder struct {
	text string
	at   int
	err  error
}

func (d *decoder) fail(cause string) {
	if d.err == nil {
		d.err = errors.New("line " + strconv.Itoa(1+strings.Count(d.text[:d.at], "\n")) + ": " + cause)
	}
	d.at = len(d.text)
}

// skip moves past any of some characters, and reports whether there was one.
func (d *decoder) skip(set string) bool {
	start := d.at
	d.at = len(d.text) - len(strings.TrimLeft(d.text[d.at:], set))
	return d.at > start
}

func (d *decoder) skipSpace() { d.skip(" \t\r\n") }

// take moves past a word if that comes next.
func (d *decoder) take(word string) bool {
	found := strings.HasPrefix(d.text[d.at:], word)
	if found {
		d.at += len(word)
	}
	return found
}

// accept is take, after any white space.
func (d *decoder) accept(word string) bool {
	d.skipSpace()
	return d.take(word)
}

// fits reports whether v can be set. It is the zero Value for something that is skipped.
func (d *decoder) fits(v reflect.Value, ok bool, found string) bool {
	if v.IsValid() && !ok {
		d.fail("expected a " + v.Kind().String() + ", found " + found)
	}
	return v.IsValid() && ok
}

func (d *decoder) value(v reflect.Value, depth int) {
	switch {
	case depth > maxDepth:
		d.fail("nested too deeply")
	case d.accept("null"):
	case d.take("true"):
		d.boolean(v, true)
	case d.take("false"):
		d.boolean(v, false)
	case d.take(`"`):
		if s := d.restOfString(); d.fits(v, v.Kind() == reflect.String, "a string") {
			v.SetString(s)
		}
	case d.take("["):
		d.list(v, depth)
	case d.take("{"):
		d.object(v, depth)
	default:
		d.number(v)
	}
}

func (d *decoder) boolean(v reflect.Value, value bool) {
	if d.fits(v, v.Kind() == reflect.Bool, "a bool") {
		v.SetBool(value)
	}
}

// members calls read for each member of a list or an object.
func (d *decoder) members(closer string, read func()) {
	for first := true; d.err == nil && !d.accept(closer); first = false {
		if !first && !d.take(",") {
			d.fail("expected , or " + closer)
		}
		read()
	}
}

func (d *decoder) list(v reflect.Value, depth int) {
	keep := d.fits(v, v.Kind() == reflect.Slice, "a list")
	if keep {
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	}
	d.members("]", func() {
		var item reflect.Value
		if keep {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			item = v.Index(v.Len() - 1)
		}
		d.value(item, depth+1)
	})
}

func (d *decoder) object(v reflect.Value, depth int) {
	keep := d.fits(v, v.Kind() == reflect.Struct, "an object")
	d.members("}", func() {
		if !d.accept(`"`) {
			d.fail("expected a name in quotes")
		}
		name := d.restOfString()
		if !d.accept(":") {
			d.fail("expected :")
		}
		var field reflect.Value
		for i := 0; keep && i < v.NumField(); i++ {
			if own := nameOf(v, i); own != "" && strings.EqualFold(own, name) {
				field = v.Field(i)
			}
		}
		d.value(field, depth+1)
	})
}

func (d *decoder) number(v reflect.Value) {
	const digits = "0123456789"
	start := d.at
	d.take("-")
	ok := d.take("0") || d.skip(digits)
	if ok && d.take(".") {
		ok = d.skip(digits)
	}
	if ok && (d.take("e") || d.take("E")) {
		_ = d.take("+") || d.take("-")
		ok = d.skip(digits)
	}
	if !ok {
		d.fail("expected a value")
		return
	}
	text := d.text[start:d.at]
	d.fits(v, setNumber(v, text), text)
}

// setNumber reports whether v is a number that has room for this one.
func setNumber(v reflect.Value, text string) bool {
	switch {
	case v.CanInt():
		n, err := strconv.ParseInt(text, 10, v.Type().Bits())
		v.SetInt(n)
		return err == nil
	case v.CanUint():
		n, err := strconv.ParseUint(text, 10, v.Type().Bits())
		v.SetUint(n)
		return err == nil
	case v.CanFloat():
		n, err := strconv.ParseFloat(text, v.Type().Bits())
		v.SetFloat(n)
		return err == nil
	}
	return false
}

// restOfString reads what follows an opening quote. Broken characters become U+FFFD.
func (d *decoder) restOfString() string {
	var out []byte
	for !d.take(`"`) {
		r, size := utf8.DecodeRuneInString(d.text[d.at:])
		if size == 0 || r < ' ' {
			d.fail("expected a closing quote")
			break
		}
		if r == '\\' {
			r, size = d.escape()
		}
		out = utf8.AppendRune(out, r)
		d.at += size
	}
	return string(out)
}

func (d *decoder) escape() (r rune, size int) {
	rest := d.text[d.at:]
	if r, ok := hexEscape(rest); ok {
		low, _ := hexEscape(rest[6:])
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			return pair, 12
		}
		return r, 6
	}
	if len(rest) > 1 {
		if i := strings.IndexByte(`"\/bfnrt`, rest[1]); i >= 0 {
			return rune("\"\\/\b\f\n\r\t"[i]), 2
		}
	}
	d.fail(`unknown escape in a string; write a backslash as \\`)
	return 0, 0
}

func hexEscape(s string) (rune, bool) {
	if len(s) < 6 || s[:2] != `\u` {
		return 0, false
	}
	n, err := strconv.ParseUint(s[2:6], 16, 16)
	return rune(n), err == nil
}

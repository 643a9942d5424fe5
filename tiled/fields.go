package tiled

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// The readers of single fields. All take numbers and bools as text too, which
// is how XML has them.

// Tiled keeps whole numbers in 32 bits. The bound on other numbers keeps their
// sums and products finite in a float32.
const (
	maxInteger = math.MaxInt32
	maxFloat   = 1e12
)

func parseNumber(text string) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, false
	}
	return v, true
}

// parseColor reads RGB, RRGGBB or AARRGGBB, with or without a #.
func parseColor(text string) (color.NRGBA, bool) {
	text = strings.TrimPrefix(strings.TrimSpace(text), "#")
	v, err := strconv.ParseUint(text, 16, 32)
	switch {
	case err != nil:
	case len(text) == 3:
		return color.NRGBA{R: uint8(v>>8) * 17, G: uint8(v>>4&15) * 17, B: uint8(v&15) * 17, A: 255}, true
	case len(text) == 6:
		v |= 0xff << 24
		fallthrough
	case len(text) == 8:
		return color.NRGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: uint8(v >> 24)}, true
	}
	return color.NRGBA{}, false
}

func describe(n *tree.Node) string {
	switch n.Kind {
	case tree.Object:
		return "an object"
	case tree.Array, tree.Cells:
		return "a list"
	default:
		return quote(n.String())
	}
}

func wrongValue(n *tree.Node, want string) string {
	return string(n.Key) + " is " + describe(n) + ", but must be " + want
}

// scalar returns a field, or nil if it is absent or the empty string.
func scalar(n *tree.Node, key string) *tree.Node {
	if v := n.Get(key); v != nil && (v.Kind != tree.String || len(v.Text) > 0) {
		return v
	}
	return nil
}

func text(n *tree.Node, key, fallback string) string {
	if v := scalar(n, key); v != nil {
		return v.String()
	}
	return fallback
}

// className reads the class of a tile or an object, which is named type except in Tiled 1.9.
func className(n *tree.Node, fallback string) string {
	return text(n, "class", text(n, "type", fallback))
}

func (f file) number(n *tree.Node, key string, fallback, least, most float64) float64 {
	field := scalar(n, key)
	if field == nil {
		return fallback
	}
	v, ok := parseNumber(field.String())
	if !ok || v < least || v > most {
		f.fail(field, wrongValue(field, "a number from "+strconv.FormatFloat(least, 'f', -1, 64)+" to "+strconv.FormatFloat(most, 'f', -1, 64)))
		return fallback
	}
	return v
}

func (f file) float(n *tree.Node, key string, fallback float32) float32 {
	return float32(f.number(n, key, float64(fallback), -maxFloat, maxFloat))
}

func (f file) integer(n *tree.Node, key string) int {
	return int(f.number(n, key, 0, -maxInteger, maxInteger))
}

func (f file) count(n *tree.Node, key string) int { return int(f.number(n, key, 0, 0, maxInteger)) }

func (f file) opacity(n *tree.Node, fallback float32) float32 {
	return geom.Clamp(f.float(n, "opacity", fallback), 0, 1)
}

func (f file) vec(n *tree.Node, x, y string, fallback geom.Vec) geom.Vec {
	return geom.V(f.float(n, x, fallback.X), f.float(n, y, fallback.Y))
}

func (f file) point(n *tree.Node, x, y string) image.Point {
	return image.Pt(f.integer(n, x), f.integer(n, y))
}

// size reads the width and height whose names start with prefix.
func (f file) size(n *tree.Node, prefix string) image.Point {
	return image.Pt(f.count(n, prefix+"width"), f.count(n, prefix+"height"))
}

func (f file) rect(n *tree.Node) image.Rectangle {
	corner := f.point(n, "x", "y")
	return image.Rectangle{Min: corner, Max: corner.Add(f.size(n, ""))}
}

func (f file) flag(n *tree.Node, key string, fallback bool) bool {
	field := scalar(n, key)
	if field == nil {
		return fallback
	}
	v, err := strconv.ParseBool(strings.TrimSpace(field.String()))
	if err != nil {
		f.fail(field, wrongValue(field, "true or false"))
	}
	return v
}

func (f file) color(n *tree.Node, key string, fallback color.NRGBA) color.NRGBA {
	field := scalar(n, key)
	if field == nil {
		return fallback
	}
	c, ok := parseColor(field.String())
	if !ok {
		f.warn(field, wrongValue(field, "a color such as #rrggbb"))
		return fallback
	}
	return c
}

// list returns the items of an array. Some exporters write an empty one as {}.
func (f file) list(n *tree.Node, key string) []tree.Node {
	field := n.Get(key)
	if field == nil || field.Kind == tree.Object && len(field.Kids) == 0 {
		return nil
	}
	if field.Kind != tree.Array {
		f.fail(field, wrongValue(field, "a list of objects"))
		return nil
	}
	for i := range field.Kids {
		if item := &field.Kids[i]; item.Kind != tree.Object {
			f.fail(item, key+" holds "+describe(item)+", but must hold objects")
			return nil
		}
	}
	return field.Kids
}

// choice reads one of a set of words. The first is the default, which Tiled
// also takes for a word that it does not know.
func choice[T ~string](f file, n *tree.Node, key string, words ...T) T {
	word := T(text(n, key, string(words[0])))
	if slices.Contains(words, word) {
		return word
	}
	want := "one of"
	for _, w := range words {
		want += " " + string(w)
	}
	f.warn(n.Get(key), wrongValue(n.Get(key), want))
	return words[0]
}

// checkKind checks what kind of file this is. The oldest JSON files have no type, and
// are recognized by one of the fields.
func (f file) checkKind(root *tree.Node, kind string, fields ...string) bool {
	got := text(root, "type", "")
	if got == kind || got == "" && slices.ContainsFunc(fields, func(key string) bool { return root.Get(key) != nil }) {
		return true
	}
	cause := "this is not a Tiled " + kind
	if got != "" {
		cause += ": its type is " + quote(got)
	}
	f.fail(root, cause)
	return false
}

package atlas

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// fieldReader reads the values of one file. It keeps the first error and returns zeros for invalid
// values, so that its callers need not check each value.
type fieldReader struct {
	file string
	// untyped is for the formats in which every value is a string.
	untyped bool
	err     error
}

func (f *fieldReader) at(n *tree.Node) location { return location{f.file, n.Line} }

// fail is not inlined, since its many copies would add 5 kB to the download.
//
//go:noinline
func (f *fieldReader) fail(n *tree.Node, cause string) {
	if f.err == nil {
		f.err = f.at(n).fail(cause)
	}
}

// optional returns a member that has the given kind, or nil.
func (f *fieldReader) optional(n *tree.Node, key string, kind tree.Kind) *tree.Node {
	member := n.Get(key)
	if member != nil && member.Kind != kind && !f.untyped {
		names := [...]string{tree.String: "a string", tree.Number: "a number", tree.Bool: "true or false", tree.Object: "an object", tree.Array: "a list"}
		f.fail(member, strconv.Quote(key)+" must be "+names[kind])
		return nil
	}
	return member
}

// required is like optional, but a missing member is an error. It never returns nil.
func (f *fieldReader) required(n *tree.Node, key string, kind tree.Kind) *tree.Node {
	member := f.optional(n, key, kind)
	if member == nil {
		f.fail(n, strconv.Quote(key)+" is missing")
		return &tree.Node{Line: n.Line}
	}
	return member
}

func (f *fieldReader) list(n *tree.Node, key string) []tree.Node {
	if member := f.optional(n, key, tree.Array); member != nil {
		return member.Kids
	}
	return nil
}

func (f *fieldReader) numberIn(n *tree.Node, low, high int) float64 {
	text := strings.Trim(n.String(), " \t")
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || !(v >= float64(low) && v <= float64(high)) {
		f.fail(n, strconv.Quote(string(n.Key))+" is "+text+", and must be from "+strconv.Itoa(low)+" to "+strconv.Itoa(high))
		return 0
	}
	return v
}

// integer rounds down, as some packers write fractions for a scaled atlas.
func (f *fieldReader) integer(n *tree.Node, key string, low, high int) int {
	return int(math.Floor(f.numberIn(f.required(n, key, tree.Number), low, high)))
}

// integerOrZero is like integer, but a missing member gives 0.
func (f *fieldReader) integerOrZero(n *tree.Node, key string, low, high int) int {
	if n.Get(key) == nil {
		return 0
	}
	return f.integer(n, key, low, high)
}

func (f *fieldReader) corner(n *tree.Node) image.Point {
	return image.Pt(f.integer(n, "x", -maxSide, maxSide), f.integer(n, "y", -maxSide, maxSide))
}

func (f *fieldReader) size(n *tree.Node) image.Point {
	return image.Pt(f.integer(n, "w", 0, maxSide), f.integer(n, "h", 0, maxSide))
}

func (f *fieldReader) vec(n *tree.Node, high int) geom.Vec {
	return geom.V(f.numberIn(f.required(n, "x", tree.Number), -high, high), f.numberIn(f.required(n, "y", tree.Number), -high, high))
}

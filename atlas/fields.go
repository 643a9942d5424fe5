package atlas

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// fields reads the values of one file. It keeps the first fault and gives zeros after it,
// so that its callers need not check each value.
type fields struct {
	file string
	// untyped is for the formats in which every value is a string.
	untyped bool
	err     error
}

func (f *fields) at(n *tree.Node) place { return place{f.file, n.Line} }

// fail is not inlined, since its many copies would add 5 kB to the download.
//
//go:noinline
func (f *fields) fail(n *tree.Node, cause string) {
	if f.err == nil {
		f.err = f.at(n).fail(cause)
	}
}

// optional returns a member of a kind, or nil.
func (f *fields) optional(n *tree.Node, key string, kind tree.Kind) *tree.Node {
	member := n.Get(key)
	if member != nil && member.Kind != kind && !f.untyped {
		names := [...]string{tree.String: "a string", tree.Number: "a number", tree.Bool: "true or false", tree.Object: "an object", tree.Array: "a list"}
		f.fail(member, strconv.Quote(key)+" must be "+names[kind])
		return nil
	}
	return member
}

// need is optional for a member that must be there. It never returns nil.
func (f *fields) need(n *tree.Node, key string, kind tree.Kind) *tree.Node {
	member := f.optional(n, key, kind)
	if member == nil {
		f.fail(n, strconv.Quote(key)+" is missing")
		return &tree.Node{Line: n.Line}
	}
	return member
}

func (f *fields) list(n *tree.Node, key string) []tree.Node {
	if member := f.optional(n, key, tree.Array); member != nil {
		return member.Kids
	}
	return nil
}

func (f *fields) ranged(n *tree.Node, least, most int) float64 {
	text := strings.Trim(n.String(), " \t")
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || !(v >= float64(least) && v <= float64(most)) {
		f.fail(n, strconv.Quote(string(n.Key))+" is "+text+", and must be from "+strconv.Itoa(least)+" to "+strconv.Itoa(most))
		return 0
	}
	return v
}

// whole rounds down, as some packers write fractions for a scaled atlas.
func (f *fields) whole(n *tree.Node, key string, least, most int) int {
	return int(math.Floor(f.ranged(f.need(n, key, tree.Number), least, most)))
}

// wholeOrZero is whole for a member that may be absent.
func (f *fields) wholeOrZero(n *tree.Node, key string, least, most int) int {
	if n.Get(key) == nil {
		return 0
	}
	return f.whole(n, key, least, most)
}

func (f *fields) corner(n *tree.Node) image.Point {
	return image.Pt(f.whole(n, "x", -maxSide, maxSide), f.whole(n, "y", -maxSide, maxSide))
}

func (f *fields) size(n *tree.Node) image.Point {
	return image.Pt(f.whole(n, "w", 0, maxSide), f.whole(n, "h", 0, maxSide))
}

func (f *fields) vec(n *tree.Node, most int) geom.Vec {
	return geom.V(f.ranged(f.need(n, "x", tree.Number), -most, most), f.ranged(f.need(n, "y", tree.Number), -most, most))
}

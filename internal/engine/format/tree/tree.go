// Package tree holds a parsed map, atlas or font in the shape of JSON, whichever
// syntax it was saved in, so that one builder serves all.
package tree

import (
	"io"
	"strconv"
)

// Kind says what a Node holds.
type Kind uint8

// The kinds of Node.
const (
	Null   Kind = iota
	String      // also every XML attribute
	Number
	Bool
	Object
	Array
	Cells // comma-separated tile numbers, left as text until their size is known
)

// Node is one value. Key and Text may point into the file's bytes.
type Node struct {
	Kind Kind
	Line int
	Key  []byte
	Text []byte
	Kids []Node
}

// Get returns the last member with the key, or nil if it is absent or null.
// Readers call it for every field, so inlining it or String would add much to a download.
//
//go:noinline
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for i := len(n.Kids) - 1; i >= 0; i-- {
		if kid := &n.Kids[i]; string(kid.Key) == key && kid.Kind != Null {
			return kid
		}
	}
	return nil
}

// String returns a copy of the text of a scalar, and "" for nil.
//
//go:noinline
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return string(n.Text)
}

// Error is a fault in a file's syntax.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return e.Cause }

// TooDeep returns an error for nesting that is deeper than any map within the depth limit needs.
// Parsers recurse, so they call it at every level.
func TooDeep(depth, limit, line int) error {
	// A group takes two levels of JSON, and so does a list in a property.
	if (depth-64)/4 <= limit {
		return nil
	}
	return &Error{line, "nested past the limit of " + strconv.Itoa(limit) + " levels (Limits.Depth)"}
}

// Format is the optional code that one sub-package of tiled contributes.
type Format struct {
	XML     func(data []byte, depthLimit int) (*Node, error)
	Zstd    func(packed []byte, size int) (io.Reader, error)
	Pattern func(expr string) (match func(name string) []string, err error)
}

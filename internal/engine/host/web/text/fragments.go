//go:build js

package text

import (
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Fragment is a part of a line that has one look and one direction.
type Fragment struct {
	Text string
	// X is where it begins, which is on the right if it is RTL. Y is its top.
	X, Y, Stretch, LineHeight float32
	Face                      *Face
	Color                     frame.Color
	RTL, Underline, Strikeout bool
}

// Fragments is what an element shows in place of lines. Only what has changed is written to the page.
type Fragments struct{ shown []Fragment }

// Set changes a fragment, or adds the next. It keeps a copy of the text.
func (list *Fragments) Set(e *Element, i int, f Fragment) {
	if i == len(list.shown) {
		list.shown = append(list.shown, Fragment{})
	} else if list.shown[i] == f {
		return
	}
	f.Text = strings.Clone(f.Text)
	list.shown[i] = f
	e.value.Call("setFragment", i, f.Text, f.X, f.Y, f.Stretch, f.RTL, f.Face.font, f.LineHeight, uint32(f.Color), f.Underline, f.Strikeout)
}

// Keep drops all fragments but the first n.
func (list *Fragments) Keep(e *Element, n int) {
	if n < len(list.shown) {
		list.shown = list.shown[:n]
		e.value.Call("keepLines", n)
	}
}

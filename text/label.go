package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Label is a node that shows a text. Setting what it already has costs nothing.
// Clicks and Bounds cover the whole box of its Size, also between the letters.
type Label struct {
	drowse.Node

	text         string
	style        Style
	origin, size geom.Vec

	keeper  *keeper
	index   int // among the keeper's labels
	sprites []drowse.Sprite
	focus   focus
	overlay *overlay // only while the page shows the text instead

	onResize loop.List[func()]
}

// New adds a label with its middle at the parent's (0, 0). A line feed in s begins a new
// line, and no more than its first 100,000 bytes are shown.
func New(parent drowse.Parent, s string, style Style) *Label {
	l := &Label{Node: parent.NewGroup().Node, text: s, style: style, origin: geom.V(0.5, 0.5)}
	pressOf(parent.Scene()).keeperOf(parent.Scene()).add(l)
	l.build()
	return l
}

// Measure returns the Size that a label of s would have.
func Measure(in *drowse.Scene, s string, style Style) geom.Vec {
	return pressOf(in).set(s, style).size
}

// Text returns the text.
func (l *Label) Text() string { return l.text }

// SetText changes the text.
func (l *Label) SetText(s string) {
	if l.text != s {
		l.text = s
		l.build()
	}
}

// Style returns the style, as it was given.
func (l *Label) Style() Style { return l.style }

// SetStyle changes the style. A change of color needs no new pixels.
func (l *Label) SetStyle(style Style) {
	if l.style != style {
		l.style = style
		l.build()
	}
}

// Origin returns the point of the text that lies at the label's position.
func (l *Label) Origin() geom.Vec { return l.origin }

// SetOrigin sets that point as a share of the size: (0, 0) is the top left corner, and
// (0.5, 1) the middle of the bottom. A new label has (0.5, 0.5).
func (l *Label) SetOrigin(share geom.Vec) {
	if l.origin != share {
		l.origin = share
		l.build()
	}
}

// Size returns the width of the widest line and the height of all, before scaling and
// without outline and shadow. An empty text is one line high.
func (l *Label) Size() geom.Vec { return l.size }

// OnResize calls fn when Size has changed by itself, because a font has arrived.
// The task ends with the label.
func (l *Label) OnResize(fn func()) *drowse.Task {
	if fn == nil {
		panic("drowse: Label.OnResize was given a nil function")
	}
	l.Pos() // panics for a removed label
	return (*drowse.Task)(l.onResize.Add(loop.Cause{}, fn))
}

package text

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// Label is a node that shows a text. Setting a value that the label already has costs nothing. Its hit
// area and Bounds cover the whole box given by its Size, including the gaps between glyphs.
type Label struct {
	drowse.Node

	text         string
	rich         richText // takes the place of text, unless it is nil
	style        Style
	origin, size geom.Vec
	room         float32 // the width at which a layout wraps it, or 0

	list         *labelList
	index        int // in list.labels
	sprites      []drowse.Sprite
	scaleTracker scaleTracker
	overlay      *overlay // only while the page shows the text instead

	fields     fieldBuilder // nil unless its font is drawn from distance fields
	glyphs     []*glyph     // that its sprites show
	built      screenScale  // what they were rasterized for; zero if they are left for the next exposure
	coarse     bool         // they are smaller than that, for lack of memory
	drawn      bool         // it is in rasterizer.drawn, at drawnIndex
	drawnIndex int
	settling   bool      // it is in list.settling
	bounds     geom.Rect // around all that it may paint
	reach      geom.Rect // of its hook
	onExpose   func()    // nil while it has no hook
	serial     int       // its place in the order of creation

	onResize loop.List[func()]
}

// New adds a label centered on the parent's (0, 0). A line feed in s begins a new line. Only the first
// 100,000 bytes of s are shown.
func New(parent drowse.Parent, s string, style Style) *Label {
	l := &Label{Node: parent.NewGroup().Node, text: s, style: style, origin: geom.V(0.5, 0.5)}
	rasterizerOf(parent.Scene()).labelsOf(parent.Scene()).add(l)
	layout.SetOwner(l.Node, (*fitter)(l))
	l.build()
	return l
}

// rebuild follows a change that may alter the label's size.
func (l *Label) rebuild() {
	l.build()
	layout.Resized(l.Node)
}

// Measure returns the Size that a label of s would have.
func Measure(in *drowse.Scene, s string, style Style) geom.Vec {
	return rasterizerOf(in).layOut(s, style).size
}

// Text returns the text. For spans it is their texts joined, with each image's alt text in its place.
func (l *Label) Text() string {
	if l.rich != nil {
		return l.rich.text()
	}
	return l.text
}

// SetText changes the text, and replaces any spans.
func (l *Label) SetText(s string) {
	if l.rich != nil {
		l.rich.setText(s)
	} else if l.text != s {
		l.text = s
		l.rebuild()
	}
}

// Style returns the style, as it was given.
func (l *Label) Style() Style { return l.style }

// SetStyle changes the style. A change of color needs no new glyph images.
func (l *Label) SetStyle(style Style) {
	if l.style != style {
		l.style = style
		l.rebuild()
	}
}

// Origin returns the point of the text that is at the label's position.
func (l *Label) Origin() geom.Vec { return l.origin }

// SetOrigin sets the origin as a fraction of the size: (0, 0) is the top left corner, and (0.5, 1) is
// the center of the bottom edge. The default is (0.5, 0.5).
func (l *Label) SetOrigin(fraction geom.Vec) {
	if l.origin != fraction {
		l.origin = fraction
		l.rebuild()
	}
}

// Size returns the width of the widest line and the total height of the lines, before scaling and
// without outline and shadow. An empty text is one line high.
func (l *Label) Size() geom.Vec { return l.size }

// OnResize calls fn when Size has changed because a font has arrived. The task ends when the label is removed.
func (l *Label) OnResize(fn func()) *drowse.Task {
	if fn == nil {
		panic("drowse: Label.OnResize was given a nil function")
	}
	l.Pos() // panics for a removed label
	return (*drowse.Task)(l.onResize.Add(loop.Cause{}, fn))
}

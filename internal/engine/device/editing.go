//go:build !js

package device

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
)

// Windowed is Controls on a host that has no elements to show. It edits text, and leaves it to the game to draw
// that text, its caret and the rings that Traits.Outlined asks for.
type Windowed interface {
	Controls
	// SetTextBox is called before a text box is inserted, again when its layout changes, and with nil when it is gone.
	SetTextBox(id int, box TextBox)
	// View returns what a text box shows at some time while it is edited. That is valid until the next call.
	View(id int, now time.Duration) *TextView
}

// TextBox is the game's side of a text box. Its coordinates start at the corner of the room for the text.
type TextBox interface {
	Typesetter
	Room() geom.Vec
	// Locate converts a point from CSS pixels.
	Locate(p geom.Vec) geom.Vec
	// Touched asks for a tick, because the user may have changed the view.
	Touched()
}

// Typesetter lays text out exactly as a label draws it.
type Typesetter interface {
	// Typeset takes valid UTF-8 without line breaks.
	Typeset(paragraph string) Paragraph
}

// Paragraph is where the letters of a text are. It has at least one line.
type Paragraph struct {
	Lines             []TextLine
	Width, LineHeight float32
	RTL               bool
}

// TextLine is the bytes From to To of a paragraph. Its letters are in the order of the text.
type TextLine struct {
	From, To int
	Letters  []Letter
}

// Letter is a grapheme cluster. It begins at the x Start and ends at End, which is less for one that runs to the left.
type Letter struct {
	From, To   int
	Start, End float32
}

// TextView is the picture of a text box, in its own coordinates.
type TextView struct {
	// Version changes with Paragraphs and Selection.
	Version    int
	Paragraphs []PlacedText
	Selection  []geom.Rect
	// Caret has no width.
	Caret geom.Rect
	// Lit is whether the caret shows, and Active whether the window has the keyboard.
	Lit, Active bool
	// Until is when the view changes by itself, or 0 for never.
	Until time.Duration
}

// PlacedText is a paragraph and its top left corner.
type PlacedText struct {
	Text   string
	Corner geom.Vec
}

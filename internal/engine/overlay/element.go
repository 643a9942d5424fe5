package overlay

import (
	"strings"
	"unicode/utf16"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Role is an element's ARIA role.
type Role string

// The roles.
const (
	Button   Role = "button"
	Textbox  Role = "textbox"
	Progress Role = "progressbar"
)

// Traits is what seldom changes about an element.
type Traits struct {
	Role     Role
	Name     string
	Disabled bool
	// Outlined asks for the browser's focus ring, where the game draws none.
	Outlined bool

	// The rest is for a text box.
	Placeholder, InputMode string
	MaxLength              int
	Secret                 bool
	Family                 string // as in CSS
	FontSize, Padding      float32
	Color                  frame.Color
	// Editing makes the element show the text, which the canvas shows otherwise.
	Editing bool
}

// Place is where an element lies, in CSS pixels.
type Place struct {
	Rect geom.Rect
	// Scale is the CSS pixels to a unit of FontSize and Padding.
	Scale float32
}

// Element stands for a node on the page. Its owner writes the exported fields, and the
// page follows as the tick ends.
type Element struct {
	Traits
	Text    string
	Percent int

	// OnActivate is for a button's click and a text box's Enter. Progress has no callbacks.
	OnActivate func()
	OnFocus    func(focused bool)
	OnEdit     func()

	id    int
	node  scene.Ref
	place Place // with an empty Rect while the page has no element
	sent  struct {
		traits  Traits
		text    string
		percent int
	}
}

// ID returns the number that the page knows the element by.
func (e *Element) ID() int { return e.id }

// Rect returns where the element lies.
func (e *Element) Rect() geom.Rect { return e.place.Rect }

// Focusable reports whether Tab stops at the element.
func (e *Element) Focusable() bool { return e.onPage() && e.Role != Progress && !e.Disabled }

func (e *Element) onPage() bool { return e.node.Alive() && !e.place.Rect.Empty() }

// Fit returns text as an HTML input would hold it: on one line, and within MaxLength
// UTF-16 units.
func (e *Element) Fit(text string) string {
	text = strings.ToValidUTF8(text, "\ufffd")
	if strings.ContainsAny(text, "\r\n") {
		text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' }), " ")
	}
	length := 0
	for at, r := range text {
		if length += utf16.RuneLen(r); e.MaxLength > 0 && length > e.MaxLength {
			return text[:at]
		}
	}
	return text
}

// edit takes the text that the page's element now holds.
func (e *Element) edit(text string) {
	before, text := e.Text, e.Fit(text)
	e.Text = text
	// What is typed between a submit and the game's clearing of the box must outlive it.
	if added, ok := strings.CutPrefix(text, e.sent.text); ok && before != e.sent.text {
		e.Text = e.Fit(before + added)
	}
	if e.sent.text = text; e.Text != before {
		e.OnEdit()
	}
}

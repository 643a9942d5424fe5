package device

import (
	"strings"
	"unicode/utf16"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Controls lays the host's own elements over a game's controls, so that the host supplies
// focus, text editing and the accessibility tree. An element has an id above 0.
// The methods are called only for what has changed.
type Controls interface {
	// Listen is called once, first. Deliver must only queue the event for the next tick.
	Listen(deliver func(event ControlEvent, id int, text string))
	// DrawsText reports whether the host draws the text of a box that is being edited.
	DrawsText() bool

	// Insert adds an element after another, or first for 0. It reads only Role and Multiline, which never change.
	Insert(id, after int, traits *Traits)
	Remove(id int)
	Describe(id int, traits *Traits)
	Place(id int, place Place)
	SetText(id int, text string)
	SetPercent(id, percent int)
	// Focus gives the keyboard to an element, or to the canvas for 0.
	Focus(id int)
	// SetHand shows the cursor that means "can be clicked".
	SetHand(on bool)
	// Announce has a screen reader say a text, even if it is the same as the last.
	Announce(text string)
}

// ControlEvent is what the user did to an element.
type ControlEvent int

// The kinds of control event.
const (
	// Focused has the id 0 when no element has the keyboard.
	Focused ControlEvent = iota
	Activated
	// Edited has a text box's text, a slider's value or the index of a tab.
	Edited
	// Stepped has the code of a key that a slider or a tab list keeps from the game: ArrowLeft, ArrowRight, Home or End.
	// For a text box it is ArrowUp or ArrowDown, when the caret has no line to go to.
	Stepped
)

// Role is an element's ARIA role.
type Role string

// The roles.
const (
	Button   Role = "button"
	Textbox  Role = "textbox"
	Progress Role = "progressbar"
	Link     Role = "link"
	Checkbox Role = "checkbox"
	Slider   Role = "slider"
	// Region is a named area that takes the focus, and passes all keys to the game.
	Region Role = "region"
	// TabList is one stop of the Tab key, and holds an element for each of its Tabs.
	TabList Role = "tablist"
	// Text is only read: its Name is the text.
	Text Role = "text"
)

// Traits is the properties of an element that seldom change.
type Traits struct {
	Role Role
	Name string
	// Description is read after the name.
	Description string
	// Disabled makes Tab skip the element. If it has the focus, it keeps it and passes all keys to the game.
	Disabled bool
	// Explained keeps a disabled element in the Tab order, since it has a tooltip to read.
	Explained bool
	// Outlined asks for the host's focus ring, because the game draws none.
	Outlined bool

	Checked bool
	// Value is a slider's value, or the index of the chosen tab. ValueText is read in place of the number.
	Value, Min, Max, Step float32
	ValueText             string
	// Tabs is replaced when it changes, and never edited.
	Tabs *[]Tab

	// The rest is for a text box.
	Placeholder, InputMode string
	MaxLength              int
	Secret, Multiline      bool
	Family                 string // as in CSS
	FontSize, Padding      float32
	Color                  frame.Color
	// Editing makes the element show the text, which the canvas shows otherwise.
	Editing bool
}

// Tab is one tab of a tab list. It spans From to To, as fractions of the list's width.
type Tab struct {
	Name     string
	From, To float32
}

// LineHeight is the distance between the lines of a Multiline text box, as a multiple of FontSize.
const LineHeight = 1.25

// TakesFocus reports whether Tab stops at an element with these traits.
func (t *Traits) TakesFocus() bool {
	return t.Role != Progress && t.Role != Text && (!t.Disabled || t.Explained)
}

// Fit returns text as an HTML input would hold it: on one line or with line feeds, and within
// MaxLength UTF-16 units.
func (t *Traits) Fit(text string) string {
	text = strings.ToValidUTF8(text, "\ufffd")
	if t.Multiline {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	} else if strings.ContainsAny(text, "\r\n") {
		text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' }), " ")
	}
	length := 0
	for at, r := range text {
		length += utf16.RuneLen(r)
		if t.MaxLength > 0 && length > t.MaxLength {
			return text[:at]
		}
	}
	return text
}

// Place is an element's position and size, in CSS pixels.
type Place struct {
	Rect geom.Rect
	// Scale is the CSS pixels per unit of FontSize and Padding.
	Scale float32
}

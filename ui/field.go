package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

// Keyboard is the keys that a phone shows for a field. It does not limit what can be typed.
type Keyboard string

// The keyboards. The zero value is the one for text.
const (
	KeyboardDigits  Keyboard = "numeric"
	KeyboardDecimal Keyboard = "decimal"
	KeyboardEmail   Keyboard = "email"
	KeyboardURL     Keyboard = "url"
)

// FieldOptions is how a text field differs from the usual.
type FieldOptions struct {
	// Placeholder shows while the field is empty.
	Placeholder string
	// MaxLength, if above zero, limits the text. As in HTML, most emoji count as two.
	MaxLength int
	Keyboard  Keyboard
	// Secret shows dots in place of the text.
	Secret bool
	// Size is the width and height. One that is zero follows the theme.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Field is a control for one line of text. While it has the keyboard the browser does the
// editing, with its own caret, selection, clipboard and input methods; the game sees no
// keys, and can sleep. Escape or a click elsewhere gives the keyboard back.
type Field struct {
	Control
	sized
	*field
}

type field struct {
	box
	theme              Theme
	control            *control
	face               shape.Shape
	window             drowse.Group // clips the label
	label              *text.Label
	onChange, onSubmit loop.List[func(string)]
}

// NewField adds an empty field with its middle at the parent's (0, 0). The name is for
// screen readers.
func NewField(parent drowse.Parent, name string, options FieldOptions) Field {
	group := parent.NewGroup()
	f := &field{theme: themeOr(options.Theme)}
	t := &f.theme
	f.box = box{size: orElse(options.Size, geom.V(16*t.TextSize, t.height())), origin: middle, redraw: f.draw}
	f.face, f.window = shape.New(group, shape.Figure{}), group.NewGroup()
	f.label = text.New(f.window, "", t.style(t.Text))
	f.label.OnResize(f.draw)
	control := newControl(group.Node, f.face.Node, device.Traits{
		Role: device.Textbox, Name: name,
		Placeholder: options.Placeholder, InputMode: string(options.Keyboard), MaxLength: options.MaxLength, Secret: options.Secret,
		FontSize: t.TextSize, Padding: t.TextSize * 2 / 3, Color: frame.Color(t.Text),
	}, func() { f.announce(&f.onSubmit) })
	f.control = control.c
	f.control.OnEdit = func() {
		f.draw()
		f.announce(&f.onChange)
	}
	control.OnState(func(State) { f.draw() })
	group.OnRemove(f.onChange.StopAll)
	group.OnRemove(f.onSubmit.StopAll)
	return Field{control, sized{group.Node, &f.box}, f}
}

// Text returns what the field holds.
func (f Field) Text() string {
	mustLive(f.Node)
	return f.control.Text
}

// SetText replaces the text, without calling OnChange. Line breaks become spaces, and what
// is beyond MaxLength is dropped.
func (f Field) SetText(s string) {
	mustLive(f.Node)
	if s = f.control.Fit(s); f.control.Text != s {
		f.control.Text = s
		f.draw()
	}
}

// OnChange calls fn whenever the user has changed the text, also in the middle of a
// composition with an input method.
func (f Field) OnChange(fn func(text string)) *drowse.Task {
	mustLive(f.Node)
	return (*drowse.Task)(f.onChange.Add(loop.Cause{}, fn))
}

// OnSubmit calls fn when the user presses Enter, except to confirm a composition. The field
// keeps its text and the keyboard: see SetText and Blur.
func (f Field) OnSubmit(fn func(text string)) *drowse.Task {
	mustLive(f.Node)
	return (*drowse.Task)(f.onSubmit.Add(loop.Cause{}, fn))
}

func (f *field) announce(to *loop.List[func(string)]) {
	now := f.control.Text
	to.Each(func(_ *loop.Task, fn func(string)) { fn(now) })
}

func (f *field) draw() {
	t, c, r := &f.theme, f.control, f.rect()
	state := c.state()
	face := shape.RoundedRect(r, t.Radius).Fill(t.Surface)
	switch {
	case state.Disabled:
		face = face.Stroke(t.Border.Lerp(t.Surface, 0.6), t.ringWidth()/3)
	case state.Focused:
		face = face.Stroke(t.Focus, t.ringWidth()*2/3)
	default:
		face = face.Stroke(t.Border, t.ringWidth()/3)
	}
	f.face.SetFigure(face)
	if state.Focused && !c.Editing { // by now a late font may have come
		c.Family = t.Font.CSS()
	}
	c.Editing = state.Focused

	shown, ink := f.shown()
	if state.Disabled {
		ink = t.Muted
	}
	style := t.style(ink)
	f.label.SetText(shown)
	f.label.SetStyle(style)
	f.label.SetOrigin(geom.V(0, 0.5))
	r.Min.X += c.Padding
	r.Max.X = max(r.Max.X-c.Padding, r.Min.X)
	f.label.SetPos(r.At(geom.V(0, 0.5)))
	if rightToLeft(shown) {
		f.label.Move(geom.Vec{X: r.Size().X - f.label.Size().X})
	}
	f.window.SetClip(r.Grow(1))
}

// shown returns what the canvas draws in the field.
func (f *field) shown() (string, drowse.Color) {
	c := f.control
	s := c.Text
	switch {
	case s == "":
		return c.Placeholder, f.theme.Muted
	case c.Editing && c.page.DrawsText():
		s = ""
	case c.Secret:
		s = strings.Repeat("•", utf8.RuneCountInString(s))
	}
	// Of a long paste only the start can be seen.
	const longest = 2000
	return strings.ToValidUTF8(s[:min(len(s), longest)], ""), f.theme.Text
}

// rightToLeft reports whether the first letter is Hebrew, Arabic or of their neighbors, in
// which case the browser aligns the text to the right.
func rightToLeft(s string) bool {
	for _, r := range s {
		if latin := r | 0x20; latin >= 'a' && latin <= 'z' || r >= 0xc0 && (r < 0x2000 || r >= 0x2c00 && r < 0xfe00) {
			return r >= 0x590 && r < 0x900 || r >= 0xfb1d
		}
	}
	return false
}

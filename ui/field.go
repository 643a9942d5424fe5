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

// Keyboard is the on-screen keyboard that a phone shows for a field. It does not limit what can be typed.
type Keyboard string

// The keyboards. The zero value is the ordinary text keyboard.
const (
	KeyboardDigits  Keyboard = "numeric"
	KeyboardDecimal Keyboard = "decimal"
	KeyboardEmail   Keyboard = "email"
	KeyboardURL     Keyboard = "url"
)

// FieldOptions adjust a text field. The zero value gives the defaults.
type FieldOptions struct {
	// Placeholder shows while the field is empty.
	Placeholder string
	// MaxLength, if above zero, limits the text. As in HTML, most emoji count as two.
	MaxLength int
	Keyboard  Keyboard
	// Secret shows dots in place of the text.
	Secret bool
	// Size is the width and height. A zero width or height is taken from the theme.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Field is a control for one line of text. While the field has keyboard focus, the browser does the
// editing, with its own caret, selection, clipboard and input methods. The game then receives no keys,
// and can sleep. Escape or a click elsewhere returns the focus to the game.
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
	lining             lining
	clip               drowse.Group // clips the label
	label              *text.Label
	onChange, onSubmit loop.List[func(string)]
}

// NewField adds an empty field centered on the parent's (0, 0). The name is for screen readers.
func NewField(parent drowse.Parent, name string, options FieldOptions) Field {
	group := parent.NewGroup()
	f := &field{theme: themeOr(options.Theme)}
	t := &f.theme
	f.box = box{size: sizeOr(options.Size, geom.V(16*t.TextSize, t.height())), origin: centerOrigin, redraw: f.draw}
	f.join(group.Node, options.Size)
	f.face, f.clip = shape.New(group, shape.Figure{}), group.NewGroup()
	f.lining.parent = group
	f.label = text.New(f.clip, "", t.style(t.Text))
	f.label.OnResize(f.draw)
	control := newControl(group.Node, f.face.Node, device.Traits{
		Role: device.Textbox, Name: name,
		Placeholder: options.Placeholder, InputMode: string(options.Keyboard), MaxLength: options.MaxLength, Secret: options.Secret,
		FontSize: t.TextSize, Padding: t.TextSize * 2 / 3, Color: frame.Color(t.Text),
	}, func() { f.emit(&f.onSubmit) })
	f.control = control.c
	f.control.redrawRing = f.draw
	f.control.OnEdit = func() {
		f.draw()
		f.emit(&f.onChange)
	}
	control.OnState(func(State) { f.draw() })
	group.OnRemove(f.onChange.StopAll)
	group.OnRemove(f.onSubmit.StopAll)
	return Field{control, sized{group.Node, &f.box}, f}
}

// Text returns the field's text.
func (f Field) Text() string {
	mustBeAlive(f.Node)
	return f.control.Text
}

// SetText replaces the text, without calling OnChange. Line breaks become spaces, and the text is
// truncated to MaxLength.
func (f Field) SetText(s string) {
	mustBeAlive(f.Node)
	s = f.control.Fit(s)
	if f.control.Text != s {
		f.control.Text = s
		f.draw()
	}
}

// OnChange calls fn whenever the user has changed the text, even during an IME composition.
func (f Field) OnChange(fn func(text string)) *drowse.Task {
	mustBeAlive(f.Node)
	return (*drowse.Task)(f.onChange.Add(loop.Cause{}, fn))
}

// OnSubmit calls fn when the user presses Enter, except to confirm an IME composition. The field keeps
// its text and keyboard focus: see SetText and Blur.
func (f Field) OnSubmit(fn func(text string)) *drowse.Task {
	mustBeAlive(f.Node)
	return (*drowse.Task)(f.onSubmit.Add(loop.Cause{}, fn))
}

func (f *field) emit(to *loop.List[func(string)]) {
	now := f.control.Text
	to.Each(func(_ *loop.Task, fn func(string)) { fn(now) })
}

func (f *field) draw() {
	t, c, r := &f.theme, f.control, f.rect()
	state := c.state()
	face := shape.RoundedRect(r, t.Radius).Fill(t.Surface)
	ringWidth := t.ringWidth() * 2 / 3
	switch {
	case c.focused:
		face = face.Stroke(t.Focus, ringWidth)
	case state.Disabled:
		face = face.Stroke(t.Border.Lerp(t.Surface, 0.6), t.ringWidth()/3)
	default:
		face = face.Stroke(t.Border, t.ringWidth()/3)
	}
	f.face.SetFigure(face)
	f.lining.draw(c.focused, t, t.Surface, r, ringWidth)
	if state.Focused && !c.Editing { // a late font may have arrived by now
		c.Family = t.Font.CSS()
	}
	c.Editing = state.Focused
	c.Changed()

	shown, textColor := f.shown()
	if state.Disabled {
		textColor = t.Muted
	}
	style := t.style(textColor)
	f.label.SetText(shown)
	f.label.SetStyle(style)
	f.label.SetOrigin(geom.V(0, 0.5))
	r.Min.X += c.Padding
	r.Max.X = max(r.Max.X-c.Padding, r.Min.X)
	f.label.SetPos(r.At(geom.V(0, 0.5)))
	if rightToLeft(shown) {
		f.label.Move(geom.Vec{X: r.Size().X - f.label.Size().X})
	}
	f.clip.SetClip(r.Grow(1))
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
	// Only the start of a long paste can be seen.
	const longest = 2000
	return strings.ToValidUTF8(s[:min(len(s), longest)], ""), f.theme.Text
}

// rightToLeft reports whether the first letter is in a right-to-left script, such as Hebrew or Arabic.
// The browser then aligns the text to the right.
func rightToLeft(s string) bool {
	for _, r := range s {
		if latin := r | 0x20; latin >= 'a' && latin <= 'z' || r >= 0xc0 && (r < 0x2000 || r >= 0x2c00 && r < 0xfe00) {
			return r >= 0x590 && r < 0x900 || r >= 0xfb1d
		}
	}
	return false
}

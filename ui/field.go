package ui

import (
	"math"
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
	// Lines, if above 1, makes a field of several lines that wrap, and is how many its default height
	// shows. Enter then begins a line, and Enter with Control or Command submits. A Secret field has one line.
	Lines int
}

// Field is a control for one or several lines of text. While the field has keyboard focus, the browser or the
// desktop host does the editing, with a caret, selection, the clipboard and undo. The game then receives no keys,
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
	face               surface
	ring               ring
	clip               drowse.Group // clips the label
	label              *text.Label
	onChange, onSubmit loop.List[func(string)]
}

// NewField adds an empty field centered on the parent's (0, 0). The name is for screen readers.
func NewField(parent drowse.Parent, name string, options FieldOptions) Field {
	group := parent.NewGroup()
	f := &field{theme: themeFor(parent.Scene(), options.Theme)}
	t := &f.theme
	size, multiline, padding := geom.V(16*t.TextSize, t.height()), options.Lines > 1 && !options.Secret, t.TextSize*2/3
	if multiline {
		size.Y = float32(math.Ceil(float64(float32(options.Lines)*device.LineHeight*t.TextSize + 2*padding)))
	}
	f.box = box{size: sizeOr(options.Size, size), origin: centerOrigin, redraw: f.draw}
	f.join(group.Node, options.Size)
	f.face, f.clip = newSurface(group), group.NewGroup()
	f.ring.parent = group
	f.label = text.New(f.clip, "", t.style(t.Text))
	f.label.OnResize(f.draw)
	control := newControl(group.Node, f.face.Node, device.Traits{
		Role: device.Textbox, Name: name,
		Placeholder: options.Placeholder, InputMode: string(options.Keyboard), MaxLength: options.MaxLength, Secret: options.Secret,
		FontSize: t.TextSize, Padding: padding, Multiline: multiline, Color: frame.Color(t.Text),
	}, func() { f.emit(&f.onSubmit) })
	f.control = control.c
	f.control.redrawRing = f.draw
	f.control.OnEdit = func() {
		f.draw()
		f.emit(&f.onChange)
	}
	control.OnState(func(State) { f.draw() })
	f.editOnCanvas()
	group.OnRemove(f.onChange.StopAll)
	group.OnRemove(f.onSubmit.StopAll)
	return Field{control, sized{group.Node, &f.box}, f}
}

// Text returns the field's text.
func (f Field) Text() string {
	mustBeAlive(f.Node)
	return f.control.Text
}

// SetText replaces the text, without calling OnChange. Line breaks become spaces, or line feeds in a
// field of several lines, and the text is truncated to MaxLength.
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
	t.drawField(&f.face, &f.ring, r, State{Hovered: state.Hovered && t.Field.Hovered.Image != nil, Disabled: state.Disabled}, c.focused)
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
	if c.Multiline {
		f.drawLines(shown, style, r.Grow(-c.Padding))
		return
	}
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

// drawLines places the text as a textarea does that is scrolled to its top.
func (f *field) drawLines(shown string, style text.Style, r geom.Rect) {
	r.Max = r.Min.Add(clampSize(r.Size()))
	style.Wrap, style.LineHeight = max(r.Size().X, 1), device.LineHeight
	corner := geom.Vec{}
	if rightToLeft(shown) {
		corner.X = 1
	}
	f.label.SetText(shown)
	f.label.SetStyle(style)
	f.label.SetOrigin(corner)
	f.label.SetPos(r.At(corner))
	f.clip.SetClip(r.Grow(1))
}

// drawField draws the background of a field or a choice, and its ring.
func (t *Theme) drawField(face *surface, focusRing *ring, r geom.Rect, state State, focused bool) {
	figure, skin, ringWidth := t.fieldFigure(r, t.Radius, state), t.Field.in(state), t.ringWidth()*2/3
	if focused && t.strokesRing() {
		figure = figure.Stroke(t.Focus, ringWidth)
	}
	face.draw(r, skin, figure)
	focusRing.drawOnStroke(focused, t, skin, t.Surface, r, ringWidth)
}

func (t *Theme) fieldFigure(r geom.Rect, radius float32, state State) shape.Figure {
	border := t.Border
	if state.Disabled {
		border = border.Lerp(t.Surface, 0.6)
	}
	return shape.RoundedRect(r, radius).Fill(shaded(t.Surface, state)).Stroke(border, t.ringWidth()/3)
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
	longest := 2000
	if c.Multiline {
		longest *= 5
	}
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

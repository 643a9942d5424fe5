package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

// ButtonOptions is how a button differs from the usual.
type ButtonOptions struct {
	// Size is the width and height. One that is zero fits the text.
	Size geom.Vec
	// Name is what a screen reader says in place of the text, such as "Close" for "×".
	Name string
	// Theme is nil for the default.
	Theme *Theme
}

// Button is a control with a face and a text. For any other look, see [NewControl].
type Button struct {
	Control
	sized
	*button
}

type button struct {
	box
	theme   Theme
	wanted  geom.Vec // the size, with zero where it fits the text
	control *control
	face    shape.Shape
	label   *text.Label
	named   bool // by an option or SetName, and so not by its text
}

// NewButton adds a button with its middle at the parent's (0, 0). A click, a tap, Enter or
// Space calls activate, which may be nil.
func NewButton(parent drowse.Parent, label string, activate func(), options ButtonOptions) Button {
	group := parent.NewGroup()
	b := &button{theme: themeOr(options.Theme), wanted: options.Size, named: options.Name != ""}
	b.box = box{origin: middle, redraw: b.draw}
	b.face = shape.New(group, shape.Figure{})
	b.label = text.New(group, label, b.style(b.theme.AccentText))
	b.label.OnResize(b.fit)
	control := newControl(group.Node, b.face.Node, device.Traits{Role: device.Button, Name: cmp.Or(options.Name, label)}, activate)
	b.control = control.c
	b.fit()
	control.OnState(func(State) { b.draw() })
	return Button{control, sized{group.Node, &b.box}, b}
}

// Text returns the text on the button.
func (b Button) Text() string {
	mustLive(b.Node)
	return b.label.Text()
}

// SetText changes the text, and with it the name unless the button was given one.
func (b Button) SetText(s string) {
	mustLive(b.Node)
	b.label.SetText(s)
	if b.fit(); !b.named {
		b.Control.SetName(s)
	}
}

// SetName changes what a screen reader calls the button. With "" that is its text.
func (b Button) SetName(name string) {
	mustLive(b.Node)
	b.named = name != ""
	b.Control.SetName(cmp.Or(name, b.Text()))
}

// SetSize changes the width and height. One that is zero fits the text.
func (b Button) SetSize(size geom.Vec) {
	mustLive(b.Node)
	b.wanted = size
	b.fit()
}

func (b *button) fit() {
	padded := b.label.Size().Add(geom.V(2.4, 1).Scale(b.theme.TextSize))
	padded.Y = max(padded.Y, b.theme.height())
	b.resize(orElse(b.wanted, padded.Round()))
}

func (b *button) style(color drowse.Color) text.Style {
	style := b.theme.style(color)
	style.Bold, style.Align = true, text.Center
	return style
}

func (b *button) draw() {
	t, state, r := &b.theme, b.control.state(), b.rect()
	fill, ink, center := t.Accent, t.AccentText, r.Center()
	switch {
	case state.Disabled:
		fill, ink = t.Surface, t.Muted
	case state.Pressed:
		fill = fill.Lerp(fill&drowse.Transparent, 0.22)
		center.Y += t.TextSize / 18
	case state.Hovered:
		fill = fill.Lerp(fill|drowse.White, 0.14)
	}
	face := shape.RoundedRect(r, t.Radius).Fill(fill).Stroke(fill.Lerp(ink, 0.22), t.ringWidth()/3)
	if state.Focused {
		face = face.Stroke(t.Focus, t.ringWidth())
	}
	b.face.SetFigure(face)
	b.label.SetStyle(b.style(ink))
	b.label.SetPos(center)
}

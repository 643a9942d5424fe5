package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
)

// ButtonOptions adjust a button. The zero value gives the defaults.
type ButtonOptions struct {
	// Size is the width and height. A zero width or height fits the text.
	Size geom.Vec
	// Name is what a screen reader says in place of the text, such as "Close" for "×".
	Name string
	// Theme is nil for the default.
	Theme *Theme
}

// Button is a control with a background and a text. For any other look, see [NewControl].
type Button struct {
	Control
	sized
	*button
}

type button struct {
	box
	theme   Theme
	control *control
	face    shape.Shape
	label   *text.Label
	lining  lining
	named   bool // an option or SetName gave the name, so the text does not
}

// NewButton adds a button centered on the parent's (0, 0). A click, a tap, Enter or Space calls
// activate, which may be nil.
func NewButton(parent drowse.Parent, label string, activate func(), options ButtonOptions) Button {
	group := parent.NewGroup()
	b := &button{theme: themeOr(options.Theme), named: options.Name != ""}
	b.box = box{origin: centerOrigin, redraw: b.draw}
	b.join(group.Node, options.Size)
	b.face = shape.New(group, shape.Figure{})
	b.lining.parent = group
	b.label = text.New(group, label, b.style(b.theme.AccentText))
	b.label.OnResize(b.fit)
	control := newControl(group.Node, b.face.Node, device.Traits{Role: device.Button, Name: cmp.Or(options.Name, label)}, activate)
	b.control = control.c
	b.control.redrawRing = b.draw
	b.fit()
	control.OnState(func(State) { b.draw() })
	return Button{control, sized{group.Node, &b.box}, b}
}

// Text returns the text on the button.
func (b Button) Text() string {
	mustBeAlive(b.Node)
	return b.label.Text()
}

// SetText changes the text. The name for screen readers changes too, unless the button has its own name.
func (b Button) SetText(s string) {
	mustBeAlive(b.Node)
	b.label.SetText(s)
	b.fit()
	if !b.named {
		b.Control.SetName(s)
	}
}

// SetName changes what a screen reader calls the button. An empty name means the button's text.
func (b Button) SetName(name string) {
	mustBeAlive(b.Node)
	b.named = name != ""
	b.Control.SetName(cmp.Or(name, b.Text()))
}

// SetSize changes the width and height. A zero width or height fits the text.
func (b Button) SetSize(size geom.Vec) {
	mustBeAlive(b.Node)
	b.request(size)
	b.fit()
}

func (b *button) fit() {
	padded := b.label.Size().Add(geom.V(2.4, 1).Scale(b.theme.TextSize))
	padded.Y = max(padded.Y, b.theme.height())
	b.resize(sizeOr(b.requested, padded.Round()))
}

func (b *button) style(color drowse.Color) text.Style {
	style := b.theme.style(color)
	style.Bold, style.Align = true, text.Center
	return style
}

func (b *button) draw() {
	t, state, r := &b.theme, b.control.state(), b.rect()
	fill, textColor, center := t.Accent, t.AccentText, r.Center()
	if state.Disabled {
		fill, textColor = t.Surface, t.Muted
	}
	b.lining.draw(b.control.focused, t, fill, r, t.ringWidth())
	switch {
	case state.Pressed:
		fill = fill.Lerp(fill&drowse.Transparent, 0.22)
		center.Y += t.TextSize / 18
	case state.Hovered:
		fill = fill.Lerp(fill|drowse.White, 0.14)
	}
	face := shape.RoundedRect(r, t.Radius).Fill(fill).Stroke(fill.Lerp(textColor, 0.22), t.ringWidth()/3)
	if b.control.focused {
		face = face.Stroke(t.Focus, t.ringWidth())
	}
	b.face.SetFigure(face)
	b.label.SetStyle(b.style(textColor))
	b.label.SetPos(center)
}

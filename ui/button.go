package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
)

// ButtonOptions adjust a button. The zero value gives the defaults.
type ButtonOptions struct {
	// Size is the width and height. A zero width or height fits the text.
	Size geom.Vec
	// Name is what a screen reader says in place of the text, such as "Close" for "×".
	Name string
	// Theme is nil for the default.
	Theme *Theme
	// Quiet gives the button a plain look, for an action that is not the main one.
	Quiet bool
	// Icon is shown before the text, scaled to the height of a line. Give a button without a text a Name.
	Icon *drowse.Image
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
	face    surface
	caption *caption
	icon    drowse.Sprite // made when it is first needed
	ring    ring
	quiet   bool
	named   bool // an option or SetName gave the name, so the text does not
}

// NewButton adds a button centered on the parent's (0, 0). A click, a tap, Enter or Space calls
// activate, which may be nil.
func NewButton(parent drowse.Parent, label string, activate func(), options ButtonOptions) Button {
	group := parent.NewGroup()
	b := &button{theme: themeFor(parent.Scene(), options.Theme), named: options.Name != "", quiet: options.Quiet}
	b.box = box{origin: centerOrigin, redraw: b.draw, heightFor: b.heightAt}
	b.join(group.Node, options.Size)
	b.face, b.ring.parent = newSurface(group), group
	b.caption = newCaption(group, label, b.theme.boldStyle(), b.fit)
	b.setIcon(group, options.Icon)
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
	return b.caption.text
}

// SetText changes the text. The name for screen readers changes too, unless the button has its own name.
func (b Button) SetText(s string) {
	mustBeAlive(b.Node)
	if b.caption.setText(s) {
		b.fit()
	}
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

// SetIcon changes the image before the text. Nil removes it.
func (b Button) SetIcon(img *drowse.Image) {
	mustBeAlive(b.Node)
	b.setIcon(drowse.Group{Node: b.Node}, img)
	b.fit()
}

// SetQuiet switches between the plain look and the accented one.
func (b Button) SetQuiet(quiet bool) {
	mustBeAlive(b.Node)
	b.quiet = quiet
	b.draw()
}

func (b *button) setIcon(group drowse.Group, img *drowse.Image) {
	if b.icon.Alive() {
		b.icon.SetImage(img)
	} else if img != nil {
		b.icon = group.NewSprite(img)
	}
}

// iconSize is zero without an icon. The advance includes the gap before the text.
func (b *button) iconSize() (size geom.Vec, advance float32) {
	if !b.icon.Alive() || b.icon.Image() == nil || b.icon.Image().Size().Y == 0 {
		return geom.Vec{}, 0
	}
	size = b.icon.Image().Size()
	scale := b.theme.TextSize * 4 / 3 / size.Y
	if scale > 1 && b.theme.Button.Normal.Image != nil { // pixel art needs whole pixels
		scale = float32(int(scale + 0.5))
	}
	size = size.Scale(scale)
	if b.caption.text == "" {
		return size, size.X
	}
	return size, size.X + b.theme.TextSize*0.4
}

// textRoom returns the width that the text has in a button of the given width.
func (b *button) textRoom(width float32) float32 {
	_, icon := b.iconSize()
	// A game that has chosen the width may fill all of it.
	if width == b.requested.X && b.caption.natural.X <= width-icon {
		return width - icon
	}
	return max(width-icon-min(b.theme.TextSize, width/5), 0)
}

func (b *button) heightAt(width float32) float32 {
	if b.requested.Y != 0 {
		return b.requested.Y
	}
	return geom.V(0, max(b.caption.heightFor(b.textRoom(width))+b.theme.TextSize, b.theme.height())).Round().Y
}

func (b *button) fit() {
	_, icon := b.iconSize()
	natural := geom.V(b.caption.natural.X+icon+2.4*b.theme.TextSize, 0)
	if icon > 0 && b.caption.text == "" {
		natural.X = max(icon+b.theme.TextSize, b.theme.height())
	}
	width := sizeOr(b.requested, natural.Round()).X
	b.resize(geom.V(width, b.heightAt(width)))
	b.draw()
}

// buttonLook returns the background of a button or a tab at r, with its color and that of its text.
func (t *Theme) buttonLook(r geom.Rect, state State, quiet bool) (face shape.Figure, fill, textColor drowse.Color) {
	fill, textColor = t.Accent, t.AccentText
	if quiet {
		fill, textColor = t.Surface, t.Text
	}
	if state.Disabled {
		fill, textColor = t.Surface, t.Muted
	}
	shade := shaded(fill, state)
	border := shade.Lerp(textColor, 0.22)
	if quiet && !state.Disabled {
		border = t.Border
	}
	return shape.RoundedRect(r, t.Radius).Fill(shade).Stroke(border, t.ringWidth()/3), fill, textColor
}

// shaded darkens the color of a pressed part, and lightens that of a hovered one.
func shaded(fill drowse.Color, state State) drowse.Color {
	switch {
	case state.Pressed:
		return fill.Lerp(fill&drowse.Transparent, 0.22)
	case state.Hovered:
		return fill.Lerp(fill|drowse.White, 0.14)
	}
	return fill
}

func (b *button) draw() {
	t, state, r := &b.theme, b.control.state(), b.rect()
	skins := &t.Button
	if b.quiet {
		skins = t.QuietButton.or(&t.Field)
	}
	skin := skins.in(state)
	face, fill, textColor := t.buttonLook(r, state, b.quiet)
	if b.control.focused && t.strokesRing() {
		face = face.Stroke(t.Focus, t.ringWidth())
	}
	b.face.draw(r, skin, face)
	b.ring.drawOnStroke(b.control.focused, t, skin, fill, r, t.ringWidth())

	center := r.Center()
	if state.Pressed {
		center.Y += t.TextSize / 18
	}
	iconSize, advance := b.iconSize()
	room := geom.V(b.textRoom(r.Size().X), r.Size().Y)
	b.caption.draw(geom.Around(center.Add(geom.V(advance/2, 0)), room), 0.5, textColor)
	if advance > 0 {
		shown := shrunkAround(geom.Vec{}, iconSize, r.Size()).Size()
		b.icon.SetScale(geom.V(1, 1).Scale(shown.Y / b.icon.Image().Size().Y))
		left := max(center.X-(advance+b.caption.label.Size().X)/2, r.Min.X)
		b.icon.SetPos(geom.V(left+shown.X/2, center.Y))
		b.icon.SetAlpha(1)
		if state.Disabled {
			b.icon.SetAlpha(0.5)
		}
	}
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
)

// CheckboxOptions adjust a checkbox. The zero value gives the defaults.
type CheckboxOptions struct {
	// Size is the width and height, with the label. A zero width or height fits the label.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Checkbox is a control that is on or off: a box, and a label to its right.
type Checkbox struct {
	Control
	fitted
	c *checkbox
}

type checkbox struct {
	widget
	frame, mark surface
	label       *caption
}

// NewCheckbox adds a checkbox centered on the parent's (0, 0). A click or a tap on the box or the label,
// Enter or Space toggles it and calls changed, which may be nil.
func NewCheckbox(parent drowse.Parent, label string, checked bool, changed func(checked bool), options CheckboxOptions) Checkbox {
	c := &checkbox{}
	c.begin(parent, options.Theme, options.Size)
	c.frame, c.mark = newSurface(c.group), newSurface(c.group)
	c.label = newCaption(c.group, label, c.theme.style(0), c.fit)
	c.heightFor = func(width float32) float32 { return c.heightAround(c.label.heightFor(width - c.indent())) }
	toggle := func() {
		c.setChecked(!c.control.Checked)
		if changed != nil {
			changed(c.control.Checked)
		}
	}
	natural := func() geom.Vec { return geom.V(c.indent()+c.label.natural.X, 0) }
	control, size := c.finish(device.Traits{Role: device.Checkbox, Name: label, Checked: checked}, toggle, natural, c.draw)
	return Checkbox{control, size, c}
}

// Checked reports whether the checkbox is on.
func (c Checkbox) Checked() bool {
	mustBeAlive(c.Node)
	return c.c.control.Checked
}

// SetChecked turns the checkbox on or off, without calling its callback.
func (c Checkbox) SetChecked(checked bool) {
	mustBeAlive(c.Node)
	c.c.setChecked(checked)
}

// SetText changes the label, and the name for screen readers.
func (c Checkbox) SetText(label string) {
	c.SetName(label)
	if c.c.label.setText(label) {
		c.c.fit()
	}
}

func (c *checkbox) setChecked(checked bool) {
	if c.control.Checked != checked {
		c.control.Checked = checked
		c.redraw()
	}
}

// side returns the size of the box, which has room for the mark's art.
func (c *checkbox) side() float32 {
	t := &c.theme
	mark := t.Check.Normal.sizeOr(geom.Vec{})
	return geom.V(0, max(1.45*t.TextSize, mark.X, mark.Y)).Round().Y
}

// indent returns where the label begins. The ring needs room to the left of the box.
func (c *checkbox) indent() float32 { return c.theme.ringWidth() + c.side() + 0.6*c.theme.TextSize }

func (c *checkbox) draw() {
	t, r, state, checked := &c.theme, c.rect(), c.control.state(), c.control.Checked
	side, margin := c.side(), t.ringWidth()
	frame := shrunkAround(r.At(geom.V(0, 0.5)), geom.V(side, side), r.Grow(-margin).Size())
	frame = frame.Add(geom.V(r.Min.X+margin-frame.Min.X, 0))
	shrink := frame.Size().X / side

	radius, markColor := min(t.Radius, frame.Size().X/4), t.AccentText
	figure := t.fieldFigure(frame, radius, state)
	switch {
	case state.Disabled:
		markColor = t.Muted
	case t.Field.Normal.Image != nil:
		markColor = t.Text
	case checked:
		figure = shape.RoundedRect(frame, radius).Fill(shaded(t.Accent, state))
	}
	c.frame.draw(frame, t.Field.in(state), figure)

	skin := t.Check.in(state)
	tick := shape.Line(frame.Size().X/8, frame.At(geom.V(0.27, 0.52)), frame.At(geom.V(0.43, 0.68)), frame.At(geom.V(0.73, 0.34)))
	c.mark.SetVisible(checked)
	c.mark.draw(geom.Around(frame.Center(), skin.sizeOr(geom.Vec{}).Scale(shrink)), skin, tick.Fill(markColor))
	c.ring.drawAround(c.control.focused, t, frame, radius)
	c.label.draw(columnOf(r, min(r.Min.X+c.indent(), r.Max.X), r.Max.X), 0, c.textColor())
}

package ui

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// caption is a control's text. Where it lacks room it wraps, and then ends in an ellipsis.
type caption struct {
	label   *text.Label
	style   text.Style // without Color, Wrap and MaxLines
	text    string
	natural geom.Vec // its size without wrapping

	room  geom.Vec // what shown, wrap and lines were found for, if valid
	valid bool
	shown string
	wrap  float32
	lines int
}

// newCaption calls resized when a font has arrived.
func newCaption(parent drowse.Parent, s string, style text.Style, resized func()) *caption {
	c := &caption{label: text.New(parent, s, style), style: style, text: s}
	c.natural = c.label.Size()
	c.label.OnResize(func() {
		c.natural, c.valid = c.measure(c.text, 0), false
		resized()
	})
	return c
}

func (c *caption) setText(s string) (changed bool) {
	if c.text == s {
		return false
	}
	c.text, c.natural, c.valid = s, c.measure(s, 0), false
	return true
}

func (c *caption) measure(s string, wrap float32) geom.Vec {
	style := c.style
	style.Wrap = wrap
	return text.Measure(c.label.Scene(), s, style)
}

// heightFor returns the height of the whole text, wrapped to width.
func (c *caption) heightFor(width float32) float32 {
	if c.natural.X <= width+fitSlack {
		return c.natural.Y
	}
	return c.measure(c.text, max(width, c.style.Size)).Y
}

// fitSlack forgives the rounding of a control's size.
const fitSlack = 0.51

// draw shows as much of the text as fits r. Align places it between the left edge (0) and the right (1).
func (c *caption) draw(r geom.Rect, align float32, color drowse.Color) {
	if room := clampSize(r.Size()); !c.valid || room != c.room {
		c.room, c.valid = room, true
		c.shown, c.wrap, c.lines = c.fit(room)
	}
	style, anchor := c.style, geom.V(align, 0.5)
	style.Color, style.Wrap, style.MaxLines = color, c.wrap, c.lines
	c.label.SetText(c.shown)
	c.label.SetStyle(style)
	c.label.SetOrigin(anchor)
	c.label.SetPos(r.At(anchor))
}

// fit returns the text, its Wrap and its MaxLines. The text is empty if there is no room even for an ellipsis.
func (c *caption) fit(room geom.Vec) (shown string, wrap float32, lines int) {
	if c.natural.X <= room.X+fitSlack {
		return c.text, 0, 0
	}
	style := c.style
	// One line always shows, however low the control is.
	style.Wrap, style.MaxLines = max(room.X, 1), int(max(min((room.Y+fitSlack)/c.measure("", 0).Y, math.MaxInt16), 1))
	if text.Measure(c.label.Scene(), c.text, style).X > room.X+fitSlack {
		return "", 0, 0
	}
	return c.text, style.Wrap, style.MaxLines
}

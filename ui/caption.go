package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

// caption is a control's text. Where it lacks room it wraps, and then ends in an ellipsis.
type caption struct {
	label   *text.Label
	style   text.Style // without Color and Wrap
	text    string
	natural geom.Vec // its size without wrapping

	room  geom.Vec // what shown and wrap were found for, if valid
	valid bool
	shown string
	wrap  float32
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
		c.shown, c.wrap = c.fit(room)
	}
	style, anchor := c.style, geom.V(align, 0.5)
	style.Color, style.Wrap = color, c.wrap
	c.label.SetText(c.shown)
	c.label.SetStyle(style)
	c.label.SetOrigin(anchor)
	c.label.SetPos(r.At(anchor))
}

func (c *caption) fit(room geom.Vec) (shown string, wrap float32) {
	if c.natural.X <= room.X+fitSlack {
		return c.text, 0
	}
	// One line always shows, however low the control is.
	line := c.measure("", 0).Y
	room.Y = max(room.Y, line)
	wrap = room.X
	fits := func(s string) bool {
		size := c.measure(s, wrap)
		return size.X <= room.X+fitSlack && size.Y <= room.Y+fitSlack
	}
	if fits(c.text) {
		return c.text, wrap
	}
	ellipsis := "…"
	if font := c.style.Font; font != nil && font.CSS() == (*text.Font)(nil).CSS() {
		ellipsis = "..." // few bitmap fonts have the character
	}
	if !fits(ellipsis) {
		return "", 0
	}
	const longest = 2000
	low, high := 0, min(len(c.text), longest)
	for low < high {
		if middle := (low + high + 1) / 2; fits(cutAt(c.text, middle) + ellipsis) {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return cutAt(c.text, low) + ellipsis, wrap
}

// cutAt returns at most n bytes of s, without spaces at the end. It does not part a letter from its
// accents, nor split an emoji sequence.
func cutAt(s string, n int) string {
	const joiner = 0x200d
	for ; n > 0 && n < len(s); n-- {
		if !utf8.RuneStart(s[n]) {
			continue
		}
		next, _ := utf8.DecodeRuneInString(s[n:])
		last, _ := utf8.DecodeLastRuneInString(s[:n])
		accent, selector, skinTone := next >= 0x300 && next < 0x370, next >= 0xfe00 && next < 0xfe10, next >= 0x1f3fb && next <= 0x1f3ff
		inFlag := isFlagHalf(next) && (n-len(strings.TrimRightFunc(s[:n], isFlagHalf)))/utf8.UTFMax%2 == 1
		if !accent && !selector && !skinTone && !inFlag && next != joiner && last != joiner {
			break
		}
	}
	return strings.TrimRight(s[:n], " \n")
}

func isFlagHalf(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }

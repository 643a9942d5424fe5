package text

import (
	"cmp"
	"strings"

	"github.com/drowse-engine/drowse"
)

// Span is a part of a label's text with a look of its own. Start with [Plain] or [Icon]. Each method returns a changed
// copy, and what a span does not set comes from the label's [Style]:
//
//	text.Plain("12").Color(0xffcb57).Bold()
//
// A span's text is shown as it is, and is never parsed. A bidirectional override in it ends where the span ends.
type Span struct {
	text, link string
	image      *drowse.Image
	color      drowse.Color
	size       float32
	traits     trait
}

type trait uint8

const (
	colored trait = 1 << iota
	bold
	italic
	underlined
	struckOut
	isolated
)

// Plain returns a span that looks like the rest of its label.
func Plain(s string) Span { return Span{text: s} }

// Icon returns a span that shows an image, as high as the font size unless [Span.Size] says otherwise. It wraps like
// a letter. Alt stands for it in [Label.Text] and for screen readers, and is shown if the image is nil or has no pixels.
func Icon(img *drowse.Image, alt string) Span { return Span{text: alt, image: img} }

// String returns the texts of some spans joined, with each image's alt text in its place. It is the [Label.Text] of a
// label of them.
func String(spans ...Span) string {
	var joined strings.Builder
	for i := range spans {
		joined.WriteString(spans[i].text)
	}
	return joined.String()
}

// Color sets the color of the letters. An image's pixels are multiplied by it.
func (s Span) Color(c drowse.Color) Span {
	s.color = c
	return s.with(colored)
}

// Bold makes the span bold.
func (s Span) Bold() Span { return s.with(bold) }

// Italic makes the span italic.
func (s Span) Italic() Span { return s.with(italic) }

// Underline underlines the span.
func (s Span) Underline() Span { return s.with(underlined) }

// Strikeout draws a line through the span.
func (s Span) Strikeout() Span { return s.with(struckOut) }

// Size sets the font size or an image's height, in the label's units. Zero is the label's font size. Letters stay
// between a sixteenth of that and sixteen times it. A line grows to hold its highest span.
func (s Span) Size(size float32) Span {
	s.size = clampPositive(size, maxLength)
	return s
}

// Link makes the span a link, unless value is empty. [Label.OnLinkClick] receives the value. Neighboring spans with
// the same value are one link. The span's look stays as it is.
func (s Span) Link(value string) Span {
	s.link = value
	return s
}

// Isolate keeps the span from changing the direction or the order of the text around it. Use it for names and
// messages that players have typed, which may be in any script.
func (s Span) Isolate() Span { return s.with(isolated) }

func (s Span) with(t trait) Span {
	s.traits |= t
	return s
}

func (s *Span) has(t trait) bool { return s.traits&t != 0 }

// within fills in what s does not set from the span around it.
func (s Span) within(outer Span) Span {
	if !s.has(colored) {
		s.color = outer.color
	}
	s.link, s.size = cmp.Or(s.link, outer.link), cmp.Or(s.size, outer.size)
	return s.with(outer.traits)
}

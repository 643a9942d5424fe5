// Package layout splits text into pieces that can be rasterized separately, and arranges them in lines.
//
// A piece is a letter, an emoji, or a whole word of a script whose letters join, such as Arabic. A
// Shaper measures the pieces.
package layout

import (
	"slices"
	"strings"
)

// Shaper measures text in one font and size.
type Shaper interface {
	Advance(piece string, rtl bool) float32
	Kern(left, right rune) float32
	// Boundaries returns, for each rune of s, the kind of boundary before it.
	Boundaries(s string) []Boundary
}

// Runs measures a text whose font changes along the way. Its offsets are in the bytes of the whole text.
type Runs interface {
	// End returns the end of the run that holds an offset. A word is cut there, but a line cannot break for that.
	End(offset int) int
	Advance(from, to int, rtl bool) float32
	// Kern is for the rune at offset and the one before it.
	Kern(offset int, left, right rune) float32
	// Shaper returns the font at an offset.
	Shaper(offset int) Shaper
}

// Object stands for an image in a text.
const Object = "\ufffc"

// Boundary is the kind of text unit that begins at a rune.
type Boundary = byte

// Each kind of boundary implies the lesser kinds.
const (
	Inside Boundary = iota
	Grapheme
	Word
)

// Align is text.Align.
type Align uint8

// The alignments.
const (
	Natural Align = iota
	Left
	Center
	Right
	Justify
)

// Piece is a part of a line that is drawn as one image.
type Piece struct {
	Text     string
	X, Width float32 // X is relative to the line's X
	// Blank is true for a space or a control character.
	Blank bool
	// Ellipsis is true for the piece that stands for what is cut off.
	Ellipsis bool
	// Start is where Text begins in the whole text. For an ellipsis, it is where the piece whose font it has begins.
	Start int

	first     rune // of Text
	kern      float32
	level     uint8
	breakable bool // a line may begin with it
}

// RTL reports whether the piece runs from right to left.
func (p *Piece) RTL() bool { return p.level&1 != 0 }

// Digit reports whether the piece is a decimal digit.
func (p *Piece) Digit() bool { return IsDigit(p.first) }

// Line is pieces from left to right.
type Line struct {
	Text     string // in logical order
	Pieces   []Piece
	X, Width float32
	// Stretch is what justifying has added to each space.
	Stretch float32
	RTL     bool
	// Cut is true if the line ends in an ellipsis, which is one of Pieces but no part of Text.
	Cut, EllipsisRTL bool
}

// Block is a text that has been laid out. Each call of Set reuses its memory.
type Block struct {
	Lines []Line
	Width float32
	// Cut is where the text that an ellipsis stands for begins, if there is one.
	Cut int

	limit          Limit
	paragraphStart int // of the one that runes and boundaries describe
	text           string
	runs           Runs // nil for a text in one font
	pieces         []Piece
	runes          []rune
	boundaries     []Boundary
	bidi           bidi
}

// Set lays out s, which is valid UTF-8, in lines no wider than wrap if that is above zero.
func (b *Block) Set(s string, shaper Shaper, wrap float32, align Align) {
	b.SetRuns(s, shaper, nil, wrap, align, Limit{})
}

// SetRuns is Set for a text that runs measures, unless that is nil, and that may have a limit.
func (b *Block) SetRuns(s string, shaper Shaper, runs Runs, wrap float32, align Align, limit Limit) {
	b.text, b.runs, b.limit = s, runs, limit
	// Lines hold slices of b.pieces, so b.pieces must not be reallocated as it fills.
	b.Lines, b.pieces, b.Width = b.Lines[:0], slices.Grow(b.pieces[:0], len(s)), 0
	for more := true; more && !b.full(); {
		var paragraph string
		from := len(b.pieces)
		b.paragraphStart = len(b.text) - len(s)
		paragraph, s, more = cutParagraph(s)
		rtl := b.split(paragraph, b.paragraphStart, shaper, wrap)
		b.wrap(b.pieces[from:], rtl, s, shaper, wrap, align == Justify)
	}
	for i := range b.Lines {
		switch line := &b.Lines[i]; {
		case align == Center:
			line.X = (b.Width - line.Width) / 2
		case align == Right || align != Left && line.RTL:
			line.X = b.Width - line.Width
		}
	}
}

func cutParagraph(s string) (paragraph, rest string, found bool) {
	for i, r := range s {
		switch r {
		case '\r':
			return s[:i], strings.TrimPrefix(s[i+1:], "\n"), true
		case '\n', '\u0085', '\u2028', '\u2029':
			return s[:i], s[i+len(string(r)):], true
		}
	}
	return s, "", false
}

func (b *Block) full() bool { return b.limit.Lines > 0 && len(b.Lines) == b.limit.Lines }

// wrap adds the lines of a paragraph. Rest is the text after it.
func (b *Block) wrap(pieces []Piece, rtl bool, rest string, shaper Shaper, wrap float32, justify bool) {
	for last := false; !last; {
		var line Line
		n := fit(pieces, wrap)
		if len(b.Lines)+1 == b.limit.Lines && (n < len(pieces) || strings.TrimSpace(rest) != "") {
			line, pieces = b.truncate(pieces, rtl, shaper, wrap), nil
		} else {
			line, pieces = b.line(pieces[:n], rtl, wrap > 0), pieces[n:]
		}
		last = len(pieces) == 0
		reorder(line.Pieces)
		line.place(0, 0)
		if justify && !last {
			line.justify(wrap)
		}
		b.Lines, b.Width = append(b.Lines, line), max(b.Width, line.Width)
	}
}

func (b *Block) line(pieces []Piece, rtl, wrapped bool) Line {
	// Trailing spaces do not count toward a wrapped line's width. Without wrapping they count, as a caret needs.
	for wrapped && len(pieces) > 0 && pieces[len(pieces)-1].Blank {
		pieces = pieces[:len(pieces)-1]
	}
	if len(pieces) > 0 {
		pieces[0].kern = 0
	}
	return Line{Text: b.textOf(pieces), Pieces: pieces, RTL: rtl}
}

// textOf returns the text of neighboring pieces in logical order.
func (b *Block) textOf(pieces []Piece) string {
	if len(pieces) == 0 {
		return ""
	}
	end := &pieces[len(pieces)-1]
	return b.text[pieces[0].Start : end.Start+len(end.Text)]
}

// wrapTolerance lets a text fit into exactly the width that it was measured to have.
const wrapTolerance = 1.0 / 64

// fit returns how many pieces go on the next line.
func fit(pieces []Piece, wrap float32) int {
	if wrap <= 0 {
		return len(pieces)
	}
	width, lastBreak, hasGlyph := float32(0), 0, false
	for i := range pieces {
		p := &pieces[i]
		width += p.Width
		if i > 0 {
			width += p.kern
		}
		if p.Blank {
			continue
		}
		if p.breakable && hasGlyph {
			lastBreak = i
		}
		if width > wrap+wrapTolerance && i > 0 {
			if lastBreak > 0 {
				return lastBreak
			}
			return i
		}
		hasGlyph = true
	}
	return len(pieces)
}

// place positions the pieces, with extra space after each space character and between every two pieces.
func (l *Line) place(afterSpace, between float32) {
	x := -between
	for i := range l.Pieces {
		p := &l.Pieces[i]
		p.X = x + p.kern + between
		x = p.X + p.Width
		if p.first == ' ' {
			x += afterSpace
		}
	}
	l.Width, l.Stretch = max(x, 0), afterSpace
}

func (l *Line) justify(width float32) {
	extra := width - l.Width
	if spaces := strings.Count(l.Text, " "); spaces > 0 {
		l.place(extra/float32(spaces), 0)
	} else if len(l.Pieces) > 1 && ideographic(l.Pieces[0].first) {
		l.place(0, extra/float32(len(l.Pieces)-1))
	}
}

// reorder turns logical order into visual order.
func reorder(pieces []Piece) {
	var deepest uint8
	for i := range pieces {
		deepest = max(deepest, pieces[i].level)
	}
	for level := deepest; level > 0; level-- {
		for from := 0; from < len(pieces); from++ {
			to := from
			for to < len(pieces) && pieces[to].level >= level {
				to++
			}
			slices.Reverse(pieces[from:to])
			from = to
		}
	}
}

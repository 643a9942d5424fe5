// Package layout cuts text into pieces that can be drawn apart, and sets them in lines.
//
// A piece is a letter or an emoji, or a whole word of a script whose letters change each
// other. What a piece looks like, and how wide it is, is for a Shaper to say.
package layout

import (
	"slices"
	"strings"
)

// Shaper measures text in one font and size.
type Shaper interface {
	Advance(piece string, rtl bool) float32
	Kern(left, right rune) float32
	// Boundaries has a byte for each rune of s that says what begins with it.
	Boundaries(s string) []Boundary
}

// Boundary is what begins at a rune.
type Boundary = byte

// Each kind of boundary is also all the lesser ones.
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

// Piece is a part of a line that is drawn as one picture.
type Piece struct {
	Text     string
	X, Width float32 // X counts from the line's
	// Blank is true for a space or a control character.
	Blank bool

	start     int  // in the paragraph's bytes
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
}

// Block is a text that has been set. Setting another reuses its memory.
type Block struct {
	Lines []Line
	Width float32

	pieces []Piece
	runes  []rune
	begins []Boundary
	bidi   bidi
}

// Set lays out s, which is valid UTF-8, in lines no wider than wrap if that is above zero.
func (b *Block) Set(s string, shaper Shaper, wrap float32, align Align) {
	// Lines keep slices of pieces, so that must not move as it fills.
	b.Lines, b.pieces, b.Width = b.Lines[:0], slices.Grow(b.pieces[:0], len(s)), 0
	for more := true; more; {
		var paragraph string
		paragraph, s, more = cutParagraph(s)
		from := len(b.pieces)
		rtl := b.cut(paragraph, shaper, wrap)
		b.wrap(paragraph, b.pieces[from:], rtl, wrap, align == Justify)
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

func (b *Block) wrap(paragraph string, pieces []Piece, rtl bool, wrap float32, justify bool) {
	for last := false; !last; {
		n := fit(pieces, wrap)
		line := Line{Pieces: pieces[:n], RTL: rtl}
		pieces = pieces[n:]
		last = len(pieces) == 0
		// Spaces hang out of a wrapped line. Those at a paragraph's end count, as for a caret.
		for wrap > 0 && n > 0 && line.Pieces[n-1].Blank {
			n--
		}
		if line.Pieces = line.Pieces[:n]; n > 0 {
			end := &line.Pieces[n-1]
			line.Text = paragraph[line.Pieces[0].start : end.start+len(end.Text)]
			line.Pieces[0].kern = 0
		}
		reorder(line.Pieces)
		if line.place(0, 0); justify && !last {
			line.justify(wrap)
		}
		b.Lines, b.Width = append(b.Lines, line), max(b.Width, line.Width)
	}
}

// slack lets a text fit into the very width that it was measured to have.
const slack = 1.0 / 64

// fit returns how many pieces go on the next line.
func fit(pieces []Piece, wrap float32) int {
	if wrap <= 0 {
		return len(pieces)
	}
	width, chance, inked := float32(0), 0, false
	for i := range pieces {
		p := &pieces[i]
		if width += p.Width; i > 0 {
			width += p.kern
		}
		if p.Blank {
			continue
		}
		if p.breakable && inked {
			chance = i
		}
		if width > wrap+slack && i > 0 {
			if chance > 0 {
				return chance
			}
			return i
		}
		inked = true
	}
	return len(pieces)
}

// place gives the pieces their positions, with extra room after each space and between any two.
func (l *Line) place(afterSpace, between float32) {
	x := -between
	for i := range l.Pieces {
		p := &l.Pieces[i]
		p.X = x + p.kern + between
		if x = p.X + p.Width; p.first == ' ' {
			x += afterSpace
		}
	}
	l.Width, l.Stretch = max(x, 0), afterSpace
}

func (l *Line) justify(width float32) {
	room := width - l.Width
	if spaces := strings.Count(l.Text, " "); spaces > 0 {
		l.place(room/float32(spaces), 0)
	} else if len(l.Pieces) > 1 && ideographic(l.Pieces[0].first) {
		l.place(0, room/float32(len(l.Pieces)-1))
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

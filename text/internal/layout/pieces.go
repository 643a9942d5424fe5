package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// longestPiece, in runes, bounds the picture of an endless word or heap of accents.
	longestPiece = 48
	tabSpaces    = 4
)

// cut appends a paragraph's pieces in logical order, and reports whether it runs from right to left.
func (b *Block) cut(s string, shaper Shaper, wrap float32) (rtl bool) {
	b.findBoundaries(s, shaper)
	levels, rtl := b.bidi.resolve(b.runes)
	first, at := len(b.pieces), 0
	for i, apartUntil := 0, 0; i < len(b.runes); {
		end := b.graphemeEnd(i)
		word := end
		if i >= apartUntil {
			word = b.wordEnd(i, end, levels)
		}
		p := b.piece(s, at, i, word, levels[i], shaper)
		if wrap > 0 && p.Width > wrap && word > end { // it has to be broken after all
			apartUntil = word
			continue
		}
		if len(b.pieces) > first {
			before := &b.pieces[len(b.pieces)-1]
			p.breakable = mayBreak(before.first, p.first, b.begins[i])
			if !p.RTL() && p.level == before.level && before.kerns() && p.kerns() {
				p.kern = shaper.Kern(before.first, p.first)
			}
		}
		b.pieces = append(b.pieces, p)
		i, at = word, at+len(p.Text)
	}
	return rtl
}

func (p *Piece) kerns() bool {
	return len(p.Text) == utf8.RuneLen(p.first) && p.first >= ' ' && p.first < 0x2100 && plain(p.first)
}

func (b *Block) piece(s string, at, from, to int, level uint8, shaper Shaper) Piece {
	size := 0
	for _, r := range b.runes[from:to] {
		size += utf8.RuneLen(r)
	}
	p := Piece{Text: s[at : at+size], start: at, first: b.runes[from], level: level}
	switch {
	case p.first == '\t':
		p.Blank, p.Width = true, tabSpaces*shaper.Advance(" ", false)
	case invisible(p.first):
		p.Blank = true
	default:
		p.Blank, p.Width = to == from+1 && space(p.first), shaper.Advance(p.Text, p.RTL())
	}
	return p
}

// findBoundaries asks the shaper only about the stretches that are not plain, so that
// a number which changes beside an emoji asks nothing new.
func (b *Block) findBoundaries(s string, shaper Shaper) {
	b.runes, b.begins = b.runes[:0], b.begins[:0]
	from, fromRune, previous := -1, 0, 0
	flush := func(to int) {
		if from >= 0 {
			copy(b.begins[fromRune:], shaper.Boundaries(s[from:to]))
			from = -1
		}
	}
	for at, r := range s {
		if plain(r) {
			flush(at)
		} else if from < 0 {
			if from, fromRune = at, len(b.runes); at > 0 && attaches(r) {
				from, fromRune = previous, fromRune-1
			}
		}
		b.runes, b.begins, previous = append(b.runes, r), append(b.begins, Grapheme), at
	}
	flush(len(s))
}

func (b *Block) graphemeEnd(from int) int {
	to := from + 1
	for to < len(b.runes) && b.begins[to] == Inside && to-from < longestPiece {
		to++
	}
	return to
}

// wordEnd extends a grapheme over those that are shaped together with it.
func (b *Block) wordEnd(from, to int, levels []uint8) int {
	if !shapedInWords(b.runes[from]) {
		return to
	}
	for to < len(b.runes) && to-from < longestPiece && levels[to] == levels[from] &&
		shapedInWords(b.runes[to]) && !mayBreak(b.runes[from], b.runes[to], b.begins[to]) {
		to = b.graphemeEnd(to)
	}
	return to
}

// within reports whether r lies between the first and last rune of any pair.
func within(r rune, ranges ...rune) bool {
	for i := 0; i < len(ranges); i += 2 {
		if r >= ranges[i] && r <= ranges[i+1] {
			return true
		}
	}
	return false
}

// plain reports whether r is a grapheme by itself unless a mark follows it.
func plain(r rune) bool {
	return r < 0x300 || IsDigit(r) || within(r, 0x370, 0x482, 0x48a, 0x52f, 0x1e00, 0x1fff, 0x2010, 0x2027, 0x202f, 0x205e,
		0x20a0, 0x20bf, 0x3000, 0x3029, 0x3041, 0x3096, 0x30a0, 0x30ff, 0x3400, 0x9fff, 0xac00, 0xd7a3, 0xff01, 0xff9d)
}

// IsDigit reports whether r is a decimal digit of any script.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' || r >= 0x660 && unicode.IsDigit(r) }

// attaches reports whether r may belong to the grapheme before it.
func attaches(r rune) bool {
	return unicode.IsMark(r) || within(r, 0x1160, 0x11ff, 0x200c, 0x200d, 0xff9e, 0xff9f, 0x1f3fb, 0x1f3ff)
}

func shapedInWords(r rune) bool { return !plain(r) && !ideographic(r) && unicode.IsLetter(r) }

func space(r rune) bool { return unicode.IsSpace(r) && r != 0xa0 && r != 0x2007 && r != 0x202f }

func invisible(r rune) bool {
	return r < ' ' || r >= 0x7f && within(r, 0x7f, 0x9f, 0xad, 0xad, 0x61c, 0x61c, 0x200b, 0x200b, 0x200e, 0x200f,
		0x202a, 0x202e, 0x2060, 0x2069, 0xfeff, 0xfeff)
}

// ideographic reports whether a line may break on either side of r: Chinese, Japanese, Korean and emoji.
func ideographic(r rune) bool {
	return r >= 0x2600 && within(r, 0x2600, 0x27bf, 0x2e80, 0xa4cf, 0xac00, 0xd7a3, 0xf900, 0xfaff, 0xfe30, 0xfe4f,
		0xff01, 0xff9f, 0x1f000, 0x1faff, 0x20000, 0x3ffff)
}

// spaceless reports whether r is Thai, Lao, Burmese or Khmer, whose words only a dictionary tells apart.
func spaceless(r rune) bool {
	return r >= 0xe00 && within(r, 0xe00, 0xeff, 0x1000, 0x109f, 0x1780, 0x17ff)
}

const (
	neverFirst = ")]},.:;!?%’”…‥、。，．：；！？％）］｝〉》」』】〕〗〙〛・ー々〻ゝゞヽヾ〜｡｣､･ｰ\u00a0\u202f\u2060"
	neverLast  = "([{‘“$£¥€（［｛〈《「『【〔〖〘〚｢\u00a0\u202f\u2060"
)

// mayBreak reports whether a line may end between two graphemes, given their first runes.
func mayBreak(before, after rune, between Boundary) bool {
	switch {
	case space(before) || before == 0x200b:
		return true
	case ideographic(before) || ideographic(after):
		return !strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before)
	case before == '-' || before == '‐' || before == '–' || before == '—' || before == '་':
		return unicode.IsLetter(after)
	}
	return between == Word && spaceless(before) && spaceless(after)
}

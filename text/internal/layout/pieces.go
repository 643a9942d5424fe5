package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// maxPieceRunes limits the image size of a very long word or stack of accents.
	maxPieceRunes = 48
	tabSpaces     = 4
)

// split appends the pieces of the paragraph s, which begins at an offset, in logical order. It reports whether
// the paragraph runs from right to left.
func (b *Block) split(s string, at int, shaper Shaper, wrap float32) (rtl bool) {
	b.findBoundaries(s, shaper)
	levels, rtl := b.bidi.resolve(b.runes)
	first, previous := len(b.pieces), rune(0)
	for i, apartUntil := 0, 0; i < len(b.runes); {
		end := b.graphemeEnd(i)
		word := end
		if i >= apartUntil {
			word = b.wordEnd(i, end, b.runeLimit(i, at), levels)
		}
		p := b.piece(at, i, word, levels[i], shaper)
		if wrap > 0 && p.Width > wrap && word > end { // the word is wider than a line, so split it into graphemes
			apartUntil = word
			continue
		}
		if len(b.pieces) > first {
			before := &b.pieces[len(b.pieces)-1]
			p.breakable = mayBreak(previous, p.first, b.boundaries[i])
			if !p.RTL() && p.level == before.level && before.kerns() && p.kerns() {
				p.kern = b.kern(at, before.first, p.first, shaper)
			}
		}
		if !directs(p.first) { // a name in an isolate wraps as if it were in none
			previous = p.first
		}
		b.pieces = append(b.pieces, p)
		i, at = word, at+len(p.Text)
	}
	return rtl
}

// runeLimit returns the rune before which a word must end, if it begins with the rune from, at an offset.
func (b *Block) runeLimit(from, at int) int {
	limit := min(from+maxPieceRunes, len(b.runes))
	if b.runs == nil || !shapedInWords(b.runes[from]) {
		return limit
	}
	for end := b.runs.End(at); from < limit && at < end; from++ {
		at += utf8.RuneLen(b.runes[from])
	}
	return from
}

func (b *Block) kern(at int, left, right rune, shaper Shaper) float32 {
	if b.runs != nil {
		return b.runs.Kern(at, left, right)
	}
	return shaper.Kern(left, right)
}

func (p *Piece) kerns() bool {
	return len(p.Text) == utf8.RuneLen(p.first) && p.first >= ' ' && p.first < 0x2100 && standsAlone(p.first)
}

func (b *Block) piece(at, from, to int, level uint8, shaper Shaper) Piece {
	size := 0
	for _, r := range b.runes[from:to] {
		size += utf8.RuneLen(r)
	}
	p := Piece{Text: b.text[at : at+size], Start: at, first: b.runes[from], level: level}
	switch {
	case p.first == '\t':
		p.Blank, p.Width = true, tabSpaces*shaper.Advance(" ", false)
	case invisible(p.first):
		p.Blank = true
	case b.runs != nil:
		p.Blank, p.Width = to == from+1 && space(p.first), b.runs.Advance(at, at+size, p.RTL())
	default:
		p.Blank, p.Width = to == from+1 && space(p.first), shaper.Advance(p.Text, p.RTL())
	}
	return p
}

// findBoundaries asks the shaper only about runs of runes that do not stand alone, so that changing a
// number beside an emoji makes no new query.
func (b *Block) findBoundaries(s string, shaper Shaper) {
	b.runes, b.boundaries = b.runes[:0], b.boundaries[:0]
	from, fromRune, previous := -1, 0, 0
	flush := func(to int) {
		if from >= 0 {
			copy(b.boundaries[fromRune:], shaper.Boundaries(s[from:to]))
			from = -1
		}
	}
	for at, r := range s {
		if standsAlone(r) {
			flush(at)
		} else if from < 0 {
			from, fromRune = at, len(b.runes)
			if at > 0 && attaches(r) {
				from, fromRune = previous, fromRune-1
			}
		}
		b.runes, b.boundaries, previous = append(b.runes, r), append(b.boundaries, Grapheme), at
	}
	flush(len(s))
}

func (b *Block) graphemeEnd(from int) int {
	to := from + 1
	for to < len(b.runes) && b.boundaries[to] == Inside && to-from < maxPieceRunes {
		to++
	}
	return to
}

// wordEnd extends a grapheme over the following graphemes that are shaped together with it.
func (b *Block) wordEnd(from, to, limit int, levels []uint8) int {
	if !shapedInWords(b.runes[from]) {
		return to
	}
	for to < limit && levels[to] == levels[from] &&
		shapedInWords(b.runes[to]) && !mayBreak(b.runes[from], b.runes[to], b.boundaries[to]) {
		to = b.graphemeEnd(to)
	}
	return to
}

// inRanges reports whether r is in any of the ranges, which are pairs of a first and a last rune.
func inRanges(r rune, ranges ...rune) bool {
	for i := 0; i < len(ranges); i += 2 {
		if r >= ranges[i] && r <= ranges[i+1] {
			return true
		}
	}
	return false
}

// standsAlone reports whether r is a grapheme by itself unless a mark follows it.
func standsAlone(r rune) bool {
	return r < 0x300 || IsDigit(r) || inRanges(r, 0x370, 0x482, 0x48a, 0x52f, 0x1e00, 0x1fff, 0x2010, 0x2027, 0x202f, 0x205e,
		0x20a0, 0x20bf, 0x3000, 0x3029, 0x3041, 0x3096, 0x30a0, 0x30ff, 0x3400, 0x9fff, 0xac00, 0xd7a3, 0xff01, 0xff9d)
}

// IsDigit reports whether r is a decimal digit of any script.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' || r >= 0x660 && unicode.IsDigit(r) }

// attaches reports whether r may belong to the grapheme before it.
func attaches(r rune) bool {
	return unicode.IsMark(r) || inRanges(r, 0x1160, 0x11ff, 0x200c, 0x200d, 0xff9e, 0xff9f, 0x1f3fb, 0x1f3ff)
}

func shapedInWords(r rune) bool { return !standsAlone(r) && !ideographic(r) && unicode.IsLetter(r) }

func space(r rune) bool { return unicode.IsSpace(r) && r != 0xa0 && r != 0x2007 && r != 0x202f }

func invisible(r rune) bool {
	return r < ' ' || r >= 0x7f && inRanges(r, 0x7f, 0x9f, 0xad, 0xad, 0x61c, 0x61c, 0x200b, 0x200b, 0x200e, 0x200f,
		0x202a, 0x202e, 0x2060, 0x2069, 0xfeff, 0xfeff)
}

// directs reports whether r does nothing but set the direction of other runes.
func directs(r rune) bool {
	return r >= 0x61c && inRanges(r, 0x61c, 0x61c, 0x200e, 0x200f, 0x202a, 0x202e, 0x2066, 0x2069)
}

// ideographic reports whether a line may break on either side of r: Chinese, Japanese, Korean and emoji.
func ideographic(r rune) bool {
	return r >= 0x2600 && inRanges(r, 0x2600, 0x27bf, 0x2e80, 0xa4cf, 0xac00, 0xd7a3, 0xf900, 0xfaff, 0xfe30, 0xfe4f,
		0xff01, 0xff9f, 0x1f000, 0x1faff, 0x20000, 0x3ffff)
}

// spaceless reports whether r is Thai, Lao, Burmese or Khmer, where finding words needs a dictionary.
func spaceless(r rune) bool {
	return r >= 0xe00 && inRanges(r, 0xe00, 0xeff, 0x1000, 0x109f, 0x1780, 0x17ff)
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

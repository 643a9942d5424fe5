//go:build !js

package editor

import (
	"unicode"
	"unicode/utf8"
)

// class is what the runes of a word have in common.
type class int

const (
	space class = iota
	lineFeed
	letters
	ideographs
	hiragana
	katakana
	punctuation
	symbols
)

const joiner = '\u200d'

// attachedAt reports whether the rune at an offset belongs to the one before it.
func attachedAt(s string, at int) bool {
	r, _ := utf8.DecodeRuneInString(s[at:])
	before, size := utf8.DecodeLastRuneInString(s[:at])
	if size == 0 || before == '\n' || r == '\n' {
		return false
	}
	isTone, isTag := r >= 0x1f3fb && r <= 0x1f3ff, r >= 0xe0020 && r <= 0xe007f
	return unicode.IsMark(r) || r == joiner || r == '\u200c' || r == 'ー' || isTone || isTag || before == joiner && !unicode.IsSpace(r)
}

// classAt returns the class of the rune at an offset.
func classAt(s string, at int) class {
	r, size := utf8.DecodeRuneInString(s[at:])
	switch {
	case r == '\n':
		return lineFeed
	case unicode.IsSpace(r):
		return space
	case unicode.Is(unicode.Han, r):
		return ideographs
	case unicode.Is(unicode.Hiragana, r):
		return hiragana
	case unicode.Is(unicode.Katakana, r):
		return katakana
	case unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_':
		return letters
	case r < utf8.RuneSelf || unicode.IsPunct(r):
		before, _ := utf8.DecodeLastRuneInString(s[:at])
		after, _ := utf8.DecodeRuneInString(s[at+size:])
		if (r == '\'' || r == '’') && unicode.IsLetter(before) && unicode.IsLetter(after) ||
			(r == '.' || r == ',') && unicode.IsDigit(before) && unicode.IsDigit(after) {
			return letters // as in "don't" and "3.14"
		}
		return punctuation
	}
	return symbols
}

// skip passes the runes after an offset while their class is wanted, with all that is attached to them.
func skip(s string, at int, wanted func(class) bool) int {
	for start := at; at < len(s) && (at > start && attachedAt(s, at) || wanted(classAt(s, at))); {
		_, size := utf8.DecodeRuneInString(s[at:])
		at += size
	}
	return at
}

// skipBack is skip toward the start.
func skipBack(s string, at int, wanted func(class) bool) int {
	for at > 0 && wanted(classAt(s, baseBefore(s, at))) {
		at = baseBefore(s, at)
	}
	return at
}

// baseBefore returns where the last rune before an offset begins that is attached to no other.
func baseBefore(s string, at int) int {
	for {
		_, size := utf8.DecodeLastRuneInString(s[:at])
		at -= size
		if !attachedAt(s, at) {
			return at
		}
	}
}

func isBlank(c class) bool { return c == space || c == lineFeed }

func is(c class) func(class) bool { return func(other class) bool { return other == c } }

// wordAround returns the word, or the run of spaces or punctuation, with the letter that begins at an offset.
// A secret is one word, so that the caret does not give its spaces away.
func (e *Editor) wordAround(at int) (from, to int) {
	if e.traits.Secret {
		return 0, len(e.text)
	}
	if at == len(e.text) || e.text[at] == '\n' {
		return at, at
	}
	same := is(classAt(e.text, at))
	return skipBack(e.text, at, same), skip(e.text, at, same)
}

func previousWord(e *Editor) spot {
	at := skipBack(e.text, e.caret.at, isBlank)
	if at > 0 {
		at, _ = e.wordAround(baseBefore(e.text, at))
	}
	return spot{at: at}
}

// nextWord leads to the start of the next word on Windows, and elsewhere to the end of this one.
func nextWord(e *Editor) spot {
	if e.system == "windows" {
		_, at := e.wordAround(e.caret.at)
		if at == e.caret.at {
			at += e.lineFeedsAt(at)
		}
		return spot{at: skip(e.text, at, is(space))}
	}
	_, at := e.wordAround(skip(e.text, e.caret.at, isBlank))
	return spot{at, true}
}

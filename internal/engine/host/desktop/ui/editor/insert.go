//go:build !js

package editor

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/go-text/typesetting/segmenter"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// maxPaste is the most bytes that a box takes from the clipboard, unless its MaxLength cuts them short anyway.
const maxPaste = 16 << 20

// Type replaces the selection with what the user has typed.
func (e *Editor) Type(text string) { e.insert(text, typing) }

func (e *Editor) insert(text string, kind editKind) {
	from, to := e.selection()
	text = (&device.Traits{Multiline: e.traits.Multiline}).Fit(strings.Map(printable, text))
	if e.traits.MaxLength > 0 {
		text = within(text, e.traits.MaxLength-units(e.text[:from])-units(e.text[to:]))
	}
	if text != "" && len(text) <= maxPaste {
		e.replace(from, to, text, kind)
	}
}

// printable drops what no one means to paste, and turns the rare line breaks into the usual one.
func printable(r rune) rune {
	switch {
	case r == '\t' || r == '\n' || r == '\r':
		return r
	case r == '\v' || r == '\f' || r == 0x85 || r == 0x2028 || r == 0x2029:
		return '\n'
	case unicode.IsControl(r) || r == 0xfeff:
		return -1
	}
	return r
}

func units(s string) (n int) {
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// within returns the whole letters at the start of s that fit into a number of UTF-16 units.
func within(s string, limit int) string {
	var runes []rune
	for _, r := range s {
		runes, limit = append(runes, r), limit-utf16.RuneLen(r)
		if limit < 0 {
			break
		}
	}
	if limit >= 0 {
		return s
	}
	var segments segmenter.Segmenter
	segments.Init(runes)
	last := 0
	for letters := segments.GraphemeIterator(); letters.Next(); {
		last = letters.Grapheme().Offset
	}
	return string(runes[:last])
}

// erase deletes the selection, or else the text between the caret and where a motion leads.
func (e *Editor) erase(until motion) {
	from, to := e.selection()
	kind := single
	if from == to {
		end := until(e).at
		from, to, kind = min(from, end), max(to, end), erasing
	}
	if from < to {
		e.replace(from, to, "", kind)
	}
}

func (e *Editor) copy() (copied bool) {
	from, to := e.selection()
	if from == to || e.traits.Secret {
		return false
	}
	text := e.text[from:to]
	if e.system == "windows" {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	e.clipboard.SetClipboard(text)
	return true
}

func (e *Editor) cut() {
	if e.copy() {
		e.erase(nil)
	}
}

func (e *Editor) paste() { e.insert(e.clipboard.Clipboard(), single) }

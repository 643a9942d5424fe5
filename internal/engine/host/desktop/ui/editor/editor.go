//go:build !js

// Package editor is the inside of a text box: its text, caret, selection, scrolling and undo history.
//
// It draws nothing, and lays out only the paragraphs that are in view or hold the caret.
package editor

import (
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Clipboard is the system's.
type Clipboard interface {
	Clipboard() string
	SetClipboard(text string)
}

// Editor edits the text of one box.
type Editor struct {
	box       device.TextBox
	traits    *device.Traits
	clipboard Clipboard
	system    string // as in GOOS

	text    string
	anchor  int // the end of the selection that stays
	caret   spot
	goal    float32 // the x that Up and Down aim for, if hasGoal
	hasGoal bool
	history history
	drag    drag
	cache   cache
	scroll  scroll
	view    device.TextView
	stale   bool // the view
}

// spot is a place for the caret. Where a line wraps or changes direction, one offset has two.
type spot struct {
	at int
	// back puts it at the end of the letter before, and not at the start of the next.
	back bool
}

// New returns an empty editor with the conventions of a system, such as "darwin". It reads the traits as they change.
func New(box device.TextBox, traits *device.Traits, clipboard Clipboard, system string) *Editor {
	return &Editor{box: box, traits: traits, clipboard: clipboard, system: system, stale: true}
}

// Text returns the text.
func (e *Editor) Text() string { return e.text }

// SetText replaces a text that differs. As on a page, that puts the caret at the end and clears the history.
func (e *Editor) SetText(text string) {
	if text != e.text {
		e.history = history{}
		e.splice(0, len(e.text), text)
	}
}

// Relayout follows a change of the box's size or font.
func (e *Editor) Relayout() { e.cache, e.stale, e.scroll.follow = cache{}, true, true }

// Focus brings the caret into view.
func (e *Editor) Focus() { e.stale, e.scroll.follow = true, true }

// Rewind scrolls to the start, which is what a box shows while it is not edited. It also ends a drag,
// and forgets the layout, since the box may change until it is next edited.
func (e *Editor) Rewind() { e.scroll, e.drag, e.cache, e.stale = scroll{}, drag{}, cache{}, true }

// SelectAll selects the text, without scrolling.
func (e *Editor) SelectAll() {
	e.settle()
	e.selectRange(0, spot{at: len(e.text)})
	e.scroll.follow = false
}

// AtStart reports whether nothing is selected and the caret is before the text.
func (e *Editor) AtStart() bool { return e.anchor == 0 && e.caret.at == 0 }

// AtEnd reports whether nothing is selected and the caret is after the text.
func (e *Editor) AtEnd() bool { return e.anchor == len(e.text) && e.caret.at == len(e.text) }

func (e *Editor) selection() (from, to int) {
	return min(e.anchor, e.caret.at), max(e.anchor, e.caret.at)
}

func (e *Editor) selectRange(anchor int, caret spot) {
	e.anchor, e.caret, e.hasGoal = anchor, caret, false
	e.stale, e.scroll.follow, e.history.open = true, true, false
}

func (e *Editor) moveTo(to spot, extend bool) {
	if extend {
		e.selectRange(e.anchor, to)
	} else {
		e.selectRange(to.at, to)
	}
}

// splice replaces a part of the text, and puts the caret after the new part.
func (e *Editor) splice(from, to int, with string) {
	e.text = e.text[:from] + with + e.text[to:]
	e.cache.blocks, e.drag = nil, drag{}
	if top := &e.scroll.top; *top > from {
		*top = max(*top-to+len(with), 0) + from
	}
	e.moveTo(spot{from + len(with), with != ""}, false)
}

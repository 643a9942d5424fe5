//go:build !js

package editor

import (
	"slices"
	"strings"
)

// The oldest edits are forgotten past these limits.
const (
	maxEdits        = 1000
	maxHistoryBytes = 4 * maxPaste
)

// editKind says which edits are undone together.
type editKind int

const (
	single editKind = iota
	typing
	erasing
)

// edit is one step of undo.
type edit struct {
	kind           editKind
	at             int
	removed, added string
	// The selection before it.
	anchor int
	caret  spot
}

type history struct {
	done, undone []edit
	// open is true until the caret moves away from the last edit.
	open bool
}

// replace is splice for an edit by the user.
func (e *Editor) replace(from, to int, with string, kind editKind) {
	// A part of the text would keep all of it alive.
	e.history.add(edit{kind, from, strings.Clone(e.text[from:to]), strings.Clone(with), e.anchor, e.caret})
	e.splice(from, to, with)
	e.history.open = true
}

func (h *history) add(next edit) {
	h.undone = nil
	if h.open && h.done[len(h.done)-1].absorb(next) {
		return
	}
	h.done = append(h.done, next)
	size := 0
	for at, old := range slices.Backward(h.done[:len(h.done)-1]) {
		size += len(old.removed) + len(old.added)
		if size > maxHistoryBytes || len(h.done)-at > maxEdits {
			h.done = slices.Delete(h.done, 0, at+1)
			return
		}
	}
}

// absorb takes in the edit that follows, if that goes on with the same word or the same run of deleting.
func (d *edit) absorb(next edit) bool {
	endsInSpace := func(s string) bool { return strings.HasSuffix(s, " ") || strings.HasSuffix(s, "\n") }
	switch {
	case d.kind != next.kind || d.kind == single, endsInSpace(d.added) && !endsInSpace(next.added):
		return false
	case next.at < d.at:
		d.at, d.removed = next.at, next.removed+d.removed
	default:
		d.removed, d.added = d.removed+next.removed, d.added+next.added
	}
	return true
}

func (e *Editor) undo() {
	if d, ok := moveLast(&e.history.done, &e.history.undone); ok {
		e.splice(d.at, d.at+len(d.added), d.removed)
		e.selectRange(d.anchor, d.caret)
	}
}

func (e *Editor) redo() {
	if d, ok := moveLast(&e.history.undone, &e.history.done); ok {
		e.splice(d.at, d.at+len(d.removed), d.added)
	}
}

func moveLast(from, to *[]edit) (last edit, ok bool) {
	n := len(*from)
	if n == 0 {
		return edit{}, false
	}
	last = (*from)[n-1]
	*from, *to = slices.Delete(*from, n-1, n), append(*to, last)
	return last, true
}

//go:build !js

package editor

import "math"

// scroll is a place in the text and a distance from it, so that nothing before it needs a layout.
type scroll struct {
	// top is in the first row in view. In a single line, it is in the block that is shown.
	top int
	// hidden is how much of that row is above the box, or how much of that block is before it.
	hidden float32
	// follow has the caret brought into view.
	follow bool
}

func (e *Editor) topRow() row { return e.rowAt(spot{at: e.scroll.top}) }

// left returns the x of a block in the box. A block that runs from right to left begins at the box's right.
func (e *Editor) left(b block) float32 {
	hidden := e.scroll.hidden
	if e.traits.Multiline {
		hidden = 0
	}
	if b.RTL {
		return e.box.Room().X - b.Width + hidden
	}
	return -hidden
}

// settle brings the scrolling up to date with the text and the caret.
func (e *Editor) settle() {
	switch {
	case e.traits.Multiline && e.scroll.follow:
		e.revealRow()
		fallthrough
	case e.traits.Multiline:
		e.scrollBy(0)
	case e.scroll.follow:
		e.revealColumn()
	}
	e.scroll.follow = false
}

func (e *Editor) revealColumn() {
	s, room := &e.scroll, e.box.Room().X
	old, r := e.topRow(), e.rowAt(e.caret)
	// The text stays still as another part of a long line is laid out.
	if r.from > old.from {
		s.hidden -= old.along(r.start())
	} else if r.from < old.from {
		s.hidden += r.along(old.start())
	}
	caret := r.along(e.caret)
	s.top, s.hidden = e.caret.at, max(min(s.hidden, caret), caret-room)
	s.hidden = max(min(s.hidden, r.Width-room), 0)
}

// along returns how far a spot is from the side at which its block begins.
func (r row) along(s spot) float32 {
	if r.RTL {
		return r.Width - r.x(s)
	}
	return r.x(s)
}

func (e *Editor) revealRow() {
	s, caret := &e.scroll, e.rowAt(e.caret)
	lowest := max(e.box.Room().Y-caret.LineHeight, 0) // for the top of the caret's row
	if caret.start().at <= s.top {
		s.top, s.hidden = caret.start().at, 0
		return
	}
	if last, _ := e.below(e.topRow(), int((lowest+s.hidden)/caret.LineHeight+0.01)); last.start().at < caret.start().at {
		s.top, s.hidden = caret.start().at, -lowest
	}
}

// scrollBy scrolls a box of several lines down, as far as there is text.
func (e *Editor) scrollBy(distance float32) {
	top := e.shift(distance)
	height, room := top.LineHeight, e.box.Room().Y
	_, more := e.below(top, int((room+e.scroll.hidden)/height))
	if gap := max(room, height) + e.scroll.hidden - float32(more+1)*height; gap > 0 {
		e.shift(-gap)
	}
}

// shift is scrollBy, but stops only at the first and the last row. It returns the top row.
func (e *Editor) shift(distance float32) row {
	s, top := &e.scroll, e.topRow()
	s.hidden += distance
	top, moved := e.below(top, int(math.Floor(float64(s.hidden/top.LineHeight))))
	s.top, s.hidden = top.start().at, min(max(s.hidden-float32(moved)*top.LineHeight, 0), top.LineHeight)
	return top
}

// Wheel scrolls a box of several lines, and reports whether it has more text than it shows.
func (e *Editor) Wheel(distance float32) (overflows bool) {
	if !e.traits.Multiline {
		return false
	}
	e.settle()
	first := e.rowAt(spot{})
	fit := int(e.box.Room().Y/first.LineHeight + 0.01)
	if _, more := e.below(first, fit); more < fit {
		return false
	}
	e.scrollBy(distance)
	e.stale = true
	return true
}

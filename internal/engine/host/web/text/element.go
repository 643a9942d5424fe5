//go:build js

package text

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Element is text in HTML above the canvas. It writes to the page only what has changed.
type Element struct {
	value js.Value
	look  Look
	place Place
	lines []Line
}

// Look is an element's style.
type Look struct {
	Face                             *Face
	LineHeight, Outline, ShadowBlur  float32
	Shadow                           geom.Vec
	Color, OutlineColor, ShadowColor frame.Color
	Underline, Strikeout             bool
}

// Line is a line that has been broken and aligned already.
type Line struct {
	// Suffix follows Text. It is apart so that a line that has not changed needs no new string.
	Text, Suffix string
	X, Stretch   float32
	RTL          bool
}

// Place is where an element lies, in CSS pixels from the canvas's corner. The zero Place hides it.
type Place struct {
	Matrix frame.Matrix
	Clip   geom.Rect
	Tint   frame.Color
}

// NewElement adds a hidden element, which lies above those of a lower order.
func (p *Page) NewElement(order int) *Element { return &Element{value: p.part.Call("newLabel", order)} }

// Remove takes the element off the page.
func (e *Element) Remove() { e.value.Call("remove") }

// SetLook changes the style.
func (e *Element) SetLook(look Look) {
	if e.look != look {
		e.look = look
		e.value.Call("setFont", look.Face.font, look.LineHeight, look.Underline, look.Strikeout)
		e.paint()
	}
}

func (e *Element) paint() {
	l := &e.look
	tinted := func(c frame.Color) uint32 { return uint32(c.Times(e.place.Tint & frame.White)) }
	e.value.Call("setPaint", tinted(l.Color), tinted(l.OutlineColor), l.Outline, tinted(l.ShadowColor), l.Shadow.X, l.Shadow.Y, l.ShadowBlur,
		tinted(frame.White))
}

// SetLine changes a line, or adds the next.
func (e *Element) SetLine(i int, line Line) {
	if i == len(e.lines) {
		e.lines = append(e.lines, line)
	} else if e.lines[i] == line {
		return
	}
	e.lines[i] = line
	e.value.Call("setLine", i, line.Text+line.Suffix, line.X, line.Stretch, line.RTL)
}

// KeepLines drops all lines but the first n.
func (e *Element) KeepLines(n int) {
	if n < len(e.lines) {
		e.lines = e.lines[:n]
		e.value.Call("keepLines", n)
	}
}

// Place moves, fades and clips the element.
func (e *Element) Place(p Place) {
	before := e.place
	e.place = p
	if m := p.Matrix; m != before.Matrix {
		e.value.Call("setMatrix", m.X.X, m.X.Y, m.Y.X, m.Y.Y, m.T.X, m.T.Y)
	}
	if p.Clip != before.Clip || p.Tint.Alpha() != before.Tint.Alpha() {
		e.value.Call("setBox", p.Clip.Min.X, p.Clip.Min.Y, p.Clip.Size().X, p.Clip.Size().Y, p.Tint.Alpha())
	}
	if p.Tint&frame.White != before.Tint&frame.White {
		e.paint()
	}
}

//go:build !js

package editor

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// View returns the text, the selection and the caret. It does no work unless they may have changed.
// The caret is empty while text is selected, or while it is scrolled away.
func (e *Editor) View() *device.TextView {
	v := &e.view
	if !e.stale {
		return v
	}
	e.settle()
	e.stale = false
	v.Version++
	v.Paragraphs, v.Selection, v.Caret = v.Paragraphs[:0], v.Selection[:0], geom.Rect{}
	r, room := e.topRow(), e.box.Room()
	y, height := -e.scroll.hidden, r.LineHeight
	if !e.traits.Multiline {
		y = (room.Y - height) / 2
	}
	caret := e.rowAt(e.caret)
	for moved := 1; moved == 1 && (y < room.Y || len(v.Paragraphs) == 0); y += height {
		left := e.left(r.block)
		if r.index == 0 || len(v.Paragraphs) == 0 {
			v.Paragraphs = append(v.Paragraphs, device.PlacedText{Text: r.shown, Corner: geom.V(left, y-float32(r.index)*height)})
		}
		if e.anchor != e.caret.at {
			v.Selection = e.appendSelection(v.Selection, r, geom.V(left, y))
		} else if r.start() == caret.start() {
			v.Caret = geom.XYWH(max(min(left+r.x(e.caret), room.X), 0), y, 0, height) // spaces may hang beyond the box
		}
		r, moved = e.below(r, 1)
	}
	return v
}

// appendSelection adds what is selected of a row. That has several parts where the text changes direction.
func (e *Editor) appendSelection(all []geom.Rect, r row, corner geom.Vec) []geom.Rect {
	from, to := e.selection()
	var parts []geom.Rect
	add := func(a, b float32) {
		parts = append(parts, geom.Rect{Min: geom.V(min(a, b), 0), Max: geom.V(max(a, b), r.LineHeight)}.Add(corner))
	}
	for _, l := range r.letters() {
		if r.from+l.To > from && r.from+l.From < to {
			add(l.Start, l.End)
		}
	}
	gap := r.LineHeight / 4
	if end := r.end(); end.at >= from && end.at < to && e.lineFeedsAt(end.at) > 0 {
		if x := r.x(end); r.RTL {
			add(x-gap, x)
		} else {
			add(x, x+gap)
		}
	}
	slices.SortFunc(parts, func(a, b geom.Rect) int { return cmp.Compare(a.Min.X, b.Min.X) })
	for i, part := range parts {
		if last := len(all) - 1; i > 0 && part.Min.X < all[last].Max.X+gap/2 { // kerning may leave a little room
			all[last].Max.X = max(all[last].Max.X, part.Max.X)
		} else {
			all = append(all, part)
		}
	}
	return all
}

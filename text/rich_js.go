package text

import (
	"github.com/drowse-engine/drowse/internal/engine/frame"
	webtext "github.com/drowse-engine/drowse/internal/engine/host/web/text"
)

// setFragments gives the page the visible letters. Each run of one span and one direction is placed by itself, so the
// order is the layout's own, and so are the gaps for images.
func (r *rich) setFragments(b *builder) {
	o, count := r.label.overlay, 0
	o.setLook(&b.textLayout, b.box().Min)
	o.element.KeepLines(0)
	for i, row := range r.rows {
		for cells := r.cells[row.from:row.to]; len(cells) > 0; {
			first, n := &cells[0], 1
			if first.run.isImage || !r.shows(first.appears) {
				cells = cells[1:]
				continue
			}
			for n < len(cells) && cells[n].continues(&cells[n-1]) && r.shows(cells[n].appears) {
				n++
			}
			f := r.fragment(first, &cells[n-1], &b.style)
			f.X, f.Y, f.Stretch = f.X+row.left, f.Y+row.baseline, b.lines[i].Stretch
			o.fragments.Set(o.element, count, f)
			cells, count = cells[n:], count+1
		}
	}
	o.fragments.Keep(o.element, count)
}

// continues reports whether c and the cell on its left are neighbors in the text too, in one span and direction.
func (c *cell) continues(left *cell) bool {
	rtl := c.piece.RTL()
	return c.run == left.run && rtl == left.piece.RTL() && (rtl && c.to == left.from || !rtl && c.from == left.to)
}

// fragment returns the cells from one to another, placed relative to the start of their baseline.
func (r *rich) fragment(left, right *cell, style *Style) webtext.Fragment {
	run, from, to := left.run, min(left.from, right.from), max(left.to, right.to)
	height, baseline := run.face.line(style.LineHeight)
	f := webtext.Fragment{
		Text: r.shaped(from, to, r.joins(from), r.joins(to)), X: left.left, Y: -baseline, LineHeight: height,
		Face: run.face.source.(webFace).Face, Color: frame.Color(style.Color), RTL: left.piece.RTL(),
		Underline: style.Underline || run.has(underlined), Strikeout: style.Strikeout || run.has(struckOut),
	}
	if left.piece.Ellipsis {
		f.Text = left.piece.Text
	}
	if f.RTL {
		f.X = right.right
	}
	if run.has(colored) {
		f.Color = frame.Color(run.color)
	}
	return f
}

//go:build !js

package text

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// Typeset implements device.Typesetter, for a text in the label's style.
func (f *fitter) Typeset(s string) device.Paragraph {
	t := f.list.rasterizer.layOut(s, f.style)
	p := device.Paragraph{Lines: make([]device.TextLine, len(t.lines)), Width: t.size.X, LineHeight: t.lineHeight, RTL: t.lines[0].RTL}
	end := len(s)
	for i, line := range slices.Backward(t.lines) {
		out := &p.Lines[i]
		for j := range line.Pieces {
			out.Letters = t.face.appendLetters(out.Letters, &line.Pieces[j], line.X)
		}
		slices.SortFunc(out.Letters, func(a, b device.Letter) int { return cmp.Compare(a.From, b.From) })
		if i > 0 && len(out.Letters) > 0 {
			out.From = out.Letters[0].From
		}
		out.To, end = end, out.From
		t.face.addHangingSpaces(out, &line, s)
	}
	return p
}

// appendLetters adds the letters of a piece, in a line that begins at x. Those of a joined word are measured in their joined forms.
func (f *face) appendLetters(letters []device.Letter, p *layout.Piece, x float32) []device.Letter {
	start, sign := x+p.X, float32(1)
	if p.RTL() {
		start, sign = start+p.Width, -1
	}
	from, reached := 0, float32(0)
	add := func(to int, width float32) {
		letters = append(letters, device.Letter{From: p.Start + from, To: p.Start + to, Start: start + sign*reached, End: start + sign*width})
		from, reached = to, width
	}
	index := 0
	for at := range p.Text {
		if at > 0 && f.Boundaries(p.Text)[index] != layout.Inside {
			before := p.Text[:at]
			if layout.JoinsAt(p.Text, at) {
				before += layout.Joiner
			}
			add(at, min(max(f.Advance(before, p.RTL()), reached), p.Width))
		}
		index++
	}
	add(len(p.Text), p.Width)
	return letters
}

// addHangingSpaces adds the spaces that wrapping drops from the end of a line, since a caret passes through them.
func (f *face) addHangingSpaces(to *device.TextLine, line *layout.Line, s string) {
	from, x, step := to.From+len(line.Text), line.X+line.Width, f.Advance(" ", false)
	if line.RTL {
		x, step = line.X, -step
	}
	for at, r := range s[from:to.To] {
		width := step
		if r == '\t' {
			width *= 4
		}
		to.Letters = append(to.Letters, device.Letter{From: from + at, To: from + at + len(string(r)), Start: x, End: x + width})
		x += width
	}
}

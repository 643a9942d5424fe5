package text

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text/internal/layout"
)

// A joined word, as in Arabic, is one piece with one image, even if its color changes or a typewriter is halfway
// through it. Its image is then cut into strips, so its shape and width stay the same. Only a change of font cuts the
// word itself, and the two parts are then shaped with a joiner between them.

// maxSizeRatio limits how much larger or smaller than its label's font a span's is.
const maxSizeRatio = 16

// row is a line of a rich text. Its lengths are from the corner of the label's box.
type row struct {
	from, to                    int // in cells
	left, top, baseline, bottom float32
}

// cell is a piece, or the letters of a piece that have one span and appear together. A row's are from left to right.
type cell struct {
	piece       *layout.Piece // valid while the label is being built
	run         *run
	from, to    int     // in content
	left, right float32 // from the line's X. Neighbors touch
	// cutLeft and cutRight are true where the piece goes on.
	cutLeft, cutRight bool
	// afterControl is true if an invisible piece is on its left, which ends a word as a space does.
	afterControl bool
	// appears is the count of visible letters from which it is shown.
	appears int32
}

func (r *rich) layOut(style Style) textLayout {
	t := r.label.list.rasterizer.emptyLayout(style)
	r.chooseFaces(&t)
	t = t.withLines(borrow(r.content), (*runShaper)(r))
	r.rows, r.cells = r.rows[:0], r.cells[:0]
	var added float32 // to the height of the lines so far
	for i := range t.lines {
		from := len(r.cells)
		r.addCells(&t.lines[i])
		above, below := overhang(&t, r.cells[from:])
		top := float32(i)*t.lineHeight + added
		baseline := t.baseline + float32(i)*t.lineHeight + (added + above)
		added += above + below
		r.rows = append(r.rows, row{from, len(r.cells), t.lines[i].X, top, baseline, float32(i+1)*t.lineHeight + added})
	}
	t.size.Y += added
	return t
}

func (r *rich) chooseFaces(t *textLayout) {
	for i := len(r.runs) - 1; i >= 0; i-- {
		run, style := &r.runs[i], t.style
		size := cmp.Or(run.size, style.Size)
		if run.isImage {
			own := run.image.Size()
			run.imageSize = geom.V(clampPositive(size*own.X/own.Y, maxLength), size)
		} else {
			style.Size = min(max(size, style.Size/maxSizeRatio, minSize), style.Size*maxSizeRatio)
		}
		if style.Font.bitmap() == nil {
			style.Bold, style.Italic = style.Bold || run.has(bold), style.Italic || run.has(italic)
		}
		run.face, run.wordEnd, t.largest = t.face, run.end, max(t.largest, style.Size)
		if style != t.style {
			run.face = t.face.rasterizer.faceOf(&style)
		}
		if i+1 < len(r.runs) && r.runs[i+1].face.faceKey == run.face.faceKey {
			run.wordEnd = r.runs[i+1].wordEnd
		}
	}
}

// overhang returns how far some cells reach above and below a line of the label's own font.
func overhang(t *textLayout, cells []cell) (above, below float32) {
	for i := range cells {
		switch run := cells[i].run; {
		case run.isImage: // tight lines hold an image that is as high as the font size, as they do letters
			extra := (run.imageSize.Y - max(t.lineHeight, t.style.Size)) / 2
			above, below = max(above, extra), max(below, extra)
		case run.face.size > t.style.Size:
			height, baseline := run.face.line(t.style.LineHeight)
			above, below = max(above, baseline-t.baseline), max(below, height-baseline-(t.lineHeight-t.baseline))
		}
	}
	return above, below
}

func (r *rich) addCells(line *layout.Line) {
	first, afterControl := len(r.cells), false
	for i := range line.Pieces {
		p, at := &line.Pieces[i], len(r.cells)
		control := p.Blank && p.Width == 0
		if !control {
			r.addPiece(p)
			r.cells[at].afterControl = afterControl
		}
		afterControl = control
	}
	// Kerning and justifying leave gaps, which an underline and a link must cover.
	cells, right := r.cells[first:], line.Width
	for i := len(cells) - 1; i >= 0; i-- {
		cells[i].right, right = right, cells[i].left
	}
}

func (r *rich) addPiece(p *layout.Piece) {
	if !p.Ellipsis {
		r.cut(p)
		return
	}
	// An ellipsis has the look and the link of the letter before it, and appears in place of the first that is cut off.
	r.ellipsis = *r.runAt(p.Start)
	if r.ellipsis.isImage {
		r.ellipsis.Span, r.ellipsis.isImage = &unstyled, false
	}
	shown, _ := slices.BinarySearch(r.letters, int32(r.label.list.rasterizer.block.Cut))
	r.cells = append(r.cells, cell{piece: p, run: &r.ellipsis, left: p.X, appears: int32(min(shown+1, len(r.letters)))})
}

var unstyled Span

// cut appends the cells of a piece.
func (r *rich) cut(p *layout.Piece) {
	first, end := len(r.cells), p.Start+len(p.Text)
	next, _ := slices.BinarySearch(r.letters, int32(p.Start)+1)
	r.cells = append(r.cells, cell{piece: p, run: r.runAt(p.Start), from: p.Start, to: end, left: p.X, appears: int32(next)})
	var advance float32
	for ; next < len(r.letters) && int(r.letters[next]) < end; next++ {
		at, last := int(r.letters[next]), &r.cells[len(r.cells)-1]
		if at < last.run.end && !r.typing() {
			continue
		}
		advance = min(max(advance, last.run.face.Advance(r.shaped(p.Start, at, r.joinsFonts(p.Start), r.joins(at)), p.RTL())), p.Width)
		c := cell{piece: p, run: r.runAt(at), from: at, to: end, left: p.X, appears: int32(next + 1)}
		last.to = at
		if p.RTL() {
			last.left, last.cutLeft, c.cutRight = p.X+p.Width-advance, true, true
		} else {
			c.left, c.cutLeft, last.cutRight = p.X+advance, true, true
		}
		r.cells = append(r.cells, c)
	}
	if p.RTL() {
		slices.Reverse(r.cells[first:])
	}
}

// cellText returns the letters of a cell.
func (r *rich) cellText(c *cell) string {
	if c.piece.Ellipsis {
		return c.piece.Text
	}
	return borrow(r.content[c.from:c.to])
}

// joins reports whether the letters on both sides of an offset are shaped as one stroke.
func (r *rich) joins(offset int) bool {
	return layout.JoinsAt(borrow(r.content), offset) && r.label.style.Font.bitmap() == nil
}

// joinsFonts reports whether the font changes at an offset, inside a stroke.
func (r *rich) joinsFonts(offset int) bool {
	return r.joins(offset) && r.runAt(offset-1).wordEnd == offset
}

// shaped returns a part of the content, with joiners at the ends that ask for one. It is valid until the next call.
func (r *rich) shaped(from, to int, joinStart, joinEnd bool) string {
	if !joinStart && !joinEnd {
		return borrow(r.content[from:to])
	}
	r.scratch = r.scratch[:0]
	if joinStart {
		r.scratch = append(r.scratch, layout.Joiner...)
	}
	r.scratch = append(r.scratch, r.content[from:to]...)
	if joinEnd {
		r.scratch = append(r.scratch, layout.Joiner...)
	}
	return borrow(r.scratch)
}

// pieceText is shaped for a piece.
func (r *rich) pieceText(from, to int) string {
	return r.shaped(from, to, r.joinsFonts(from), r.joinsFonts(to))
}

// runShaper implements layout.Runs.
type runShaper rich

func (s *runShaper) End(offset int) int { return (*rich)(s).runAt(offset).wordEnd }

func (s *runShaper) Shaper(offset int) layout.Shaper { return (*rich)(s).runAt(offset).face }

func (s *runShaper) Advance(from, to int, rtl bool) float32 {
	run := (*rich)(s).runAt(from)
	if run.isImage {
		return run.imageSize.X
	}
	return run.face.Advance((*rich)(s).pieceText(from, to), rtl)
}

func (s *runShaper) Kern(offset int, left, right rune) float32 {
	if before := (*rich)(s).runAt(offset - 1); before.wordEnd > offset {
		return before.face.Kern(left, right)
	}
	return 0
}

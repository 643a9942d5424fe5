package layout

import "unicode/utf8"

// Limit is the most lines that a text may have. The zero value is no limit.
type Limit struct {
	Lines int
	// Ellipsis stands for the rest of the text.
	Ellipsis string
}

// truncate returns the last line: as many of the paragraph's remaining pieces as fit before an ellipsis, and then that.
func (b *Block) truncate(pieces []Piece, rtl bool, shaper Shaper, wrap float32) Line {
	start, base := b.paragraphStart, uint8(nextLevel(-1, rtl))
	if len(pieces) > 0 {
		start, pieces[0].kern = pieces[0].Start, 0
	}
	ellipsis, kept, x := b.ellipsis(start, base, shaper), 0, float32(0)
	for i, full := 0, false; i < len(pieces) && !full; i++ {
		p := &pieces[i]
		x += p.kern
		if !p.Blank {
			after := b.ellipsis(p.Start, p.level, shaper)
			room := wrap + wrapTolerance - x - after.Width
			full = wrap > 0 && p.Width > room
			// The ellipsis lies where the reading breaks off, so it has the direction that both sides of the cut share.
			switch {
			case full && !b.shorten(p, room, shaper):
				continue
			case full:
			case i+1 < len(pieces):
				after.level = min(p.level, pieces[i+1].level)
			default:
				after.level = base
			}
			ellipsis, kept = after, i+1
		}
		x += p.Width
	}
	line := Line{RTL: rtl, Text: b.textOf(pieces[:kept]), Cut: true, EllipsisRTL: ellipsis.RTL()}
	b.Cut = start + len(line.Text)
	line.Pieces = append(pieces[:kept], ellipsis) //nolint:gocritic // it takes the place of the first piece that is cut off
	return line
}

// ellipsis returns one in the font of the text at an offset.
func (b *Block) ellipsis(at int, level uint8, shaper Shaper) Piece {
	if b.runs != nil {
		shaper = b.runs.Shaper(at)
	}
	return Piece{Text: b.limit.Ellipsis, Width: shaper.Advance(b.limit.Ellipsis, level&1 != 0), Start: at, Ellipsis: true, level: level}
}

// shorten drops graphemes from the end of a joined word until it fits. It reports whether any are left.
func (b *Block) shorten(p *Piece, room float32, shaper Shaper) bool {
	from := utf8.RuneCountInString(b.text[b.paragraphStart:p.Start])
	for to := from + utf8.RuneCountInString(p.Text) - 1; to > from; to-- {
		if b.boundaries[to] == Inside {
			continue
		}
		if part := b.piece(p.Start, from, to, p.level, shaper); part.Width <= room {
			p.Text, p.Width = part.Text, part.Width
			return true
		}
	}
	return false
}

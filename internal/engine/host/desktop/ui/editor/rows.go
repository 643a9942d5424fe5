//go:build !js

package editor

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// row is a line as it is shown. Its x counts from the left of its block.
type row struct {
	block
	index int
}

func (r row) letters() []device.Letter { return r.Lines[r.index].Letters }
func (r row) start() spot              { return spot{r.from + r.Lines[r.index].From, false} }
func (r row) end() spot                { return spot{r.from + r.Lines[r.index].To, true} }

func (e *Editor) rowAt(s spot) row {
	r := row{block: e.blockAt(s)}
	for r.index < len(r.Lines)-1 && (s.at > r.end().at || s.at == r.end().at && !s.back) {
		r.index++
	}
	return r
}

// below returns the row that is n rows down, or as far as there are any. N may be negative.
func (e *Editor) below(r row, n int) (_ row, moved int) {
	for e.traits.Multiline && moved != n {
		switch {
		case n > 0 && r.index < len(r.Lines)-1:
			r.index++
		case n < 0 && r.index > 0:
			r.index--
		case n > 0 && r.to < len(e.text):
			r = e.rowAt(spot{at: r.to + e.lineFeedsAt(r.to)})
		case n < 0 && r.from > 0:
			r = e.rowAt(spot{r.from - e.lineFeedsAt(r.from-1), true})
		default:
			return r, moved
		}
		moved += max(min(n, 1), -1)
	}
	return r, moved
}

// lineFeedsAt is 1 if there is a line feed at an offset, and otherwise 0.
func (e *Editor) lineFeedsAt(at int) int {
	if at < len(e.text) && e.text[at] == '\n' {
		return 1
	}
	return 0
}

// x returns where the caret is drawn.
func (r row) x(s spot) (x float32) {
	at := s.at - r.from
	for _, l := range r.letters() {
		if at < l.To {
			return l.Start
		}
		x = l.End
		if at == l.To && s.back {
			break
		}
	}
	return x
}

// spotAt returns the nearer edge of the letter that is nearest to an x, and where that letter begins.
func (r row) spotAt(x float32) (nearest spot, letter int) {
	nearest, letter = r.start(), r.start().at
	least := float32(math.Inf(1))
	for _, l := range r.letters() {
		distance := max(min(l.Start, l.End)-x, x-max(l.Start, l.End), 0)
		if distance > least {
			continue
		}
		least, letter = distance, r.from+l.From
		nearest = spot{r.from + l.To, true}
		if abs(x-l.Start) < abs(x-l.End) {
			nearest = spot{at: letter}
		}
	}
	return nearest, letter
}

// letterAround returns the ends of the letter that holds a byte of the text.
func (e *Editor) letterAround(at int) (from, to int) {
	r := e.rowAt(spot{at: at})
	for _, l := range r.letters() {
		if at < r.from+l.To {
			return r.from + l.From, r.from + l.To
		}
	}
	return at, at + 1 // a line feed
}

func abs(x float32) float32 { return max(x, -x) }

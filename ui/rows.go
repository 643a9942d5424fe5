package ui

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// rows lays out the rows of a list. Its position is a row and a distance into that row, so it need not know the
// heights of the rows out of view, and its numbers stay small however far it scrolls.
type rows struct {
	scroller
	build     func(Box) func(int)
	rowLayout Layout
	padding   Edges
	gap       float32
	follow    bool
	count     int
	version   int // counts the refreshes

	top    int     // the first row in view
	inset  float64 // how far that row is scrolled out
	stride float64 // the usual distance between rows, which stands in for those out of view
	below  float64 // how far the list can still scroll down
	atEnd  bool

	rows  []*row // in no order
	round int    // counts the placings
}

// row is the nodes of one row, which show one index after another.
type row struct {
	Box
	show           func(int)
	index, version int // the index is -1 for a spare row
	round          int // the last in which it was placed
	y, height      float32
	near           bool // y is its true position
}

func (l *rows) Widths() flex.Span { return flex.Span{Want: length(16 * l.theme.TextSize)} }

func (l *rows) Heights(float32) flex.Span { return flex.Span{Want: length(5 * l.theme.height())} }

func (l *rows) extent(a axis) (offset, limit float64) {
	if a == horizontal {
		return 0, 0
	}
	offset = float64(l.top)*l.stride + l.inset
	return offset, offset + l.below
}

// shift walks over the rows for a short distance, and jumps by their usual height for a long one.
func (l *rows) shift(_ axis, distance float64) {
	l.inset += distance
	if skipped := math.Trunc(distance / l.stride); math.Abs(distance) > 2*float64(l.size.Y) {
		top := geom.Clamp(float64(l.top)+skipped, -1, float64(l.count))
		l.top, l.inset = int(top), l.inset-skipped*l.stride
		if top < 0 || l.top >= l.count {
			l.inset = 0
		}
	}
	l.atEnd = false
	l.placeNow()
}

func (l *rows) placeNow() {
	l.item.Invalidate()
	l.item.layOut()
}

func (l *rows) find(matches func(*row) bool) *row {
	if at := slices.IndexFunc(l.rows, matches); at >= 0 {
		return l.rows[at]
	}
	return nil
}

func (l *rows) rowOf(child drowse.Node) int {
	if r := l.find(func(r *row) bool { return r.Node == child }); r != nil {
		return r.index + 1
	}
	return 0
}

func (l *rows) bringNear(child drowse.Node) {
	if r := l.find(func(r *row) bool { return r.Node == child }); r != nil && !r.near && r.index >= 0 {
		l.reveal(r.index)
	}
}

func (l *rows) reveal(index int) {
	r := l.find(func(r *row) bool { return r.index == index && r.near })
	switch {
	case r != nil && r.y >= 0 && r.y+r.height <= l.size.Y:
		return
	case index <= l.top:
		l.top, l.inset = index, 0
	default: // the next row begins where the room ends
		l.top, l.inset = index+1, float64(-l.room()-l.gap)
	}
	l.atEnd = false
	l.placeNow()
}

func (l *rows) inView() (first, end int) {
	first = l.count
	for _, r := range l.rows {
		if r.near && r.y < l.size.Y && r.y+r.height > 0 {
			first, end = min(first, r.index), max(end, r.index+1)
		}
	}
	return min(first, end), end
}

// room returns the height within the padding.
func (l *rows) room() float32 { return max(l.size.Y-l.padding.Top-l.padding.Bottom, 0) }

func (l *rows) rowWidth() float32 { return max(l.size.X-l.padding.Left-l.padding.Right, 0) }

// maxRowsInView keeps a list of a huge size, or of empty rows, from making nodes without end.
const maxRowsInView = 1000

func (l *rows) Place(r geom.Rect) {
	if !l.node.Alive() {
		return
	}
	l.item.placeFrame(r)
	l.round++
	l.rows = slices.DeleteFunc(l.rows, func(r *row) bool { return !r.Alive() })
	if l.follow && l.atEnd {
		l.top = l.count
	}
	l.settle()
	l.round++
	for _, stage := range [...]func(){l.placeRows, l.retire, l.moved} {
		if l.node.Alive() { // the game's functions may remove the list
			stage()
		}
	}
}

// settle makes top the row at the top of the room, and leaves no room empty while rows are out of view.
func (l *rows) settle() {
	if l.top >= l.count {
		l.top, l.inset = l.count, min(l.inset, 0)
	}
	l.top = max(l.top, 0)
	for n := 0; l.top < l.count && l.inset >= l.strideOf(l.top) && n < 4*maxRowsInView; n++ {
		l.inset -= l.strideOf(l.top)
		l.top++
	}
	room, filled := float64(l.room()+l.gap), -l.inset
	for i := l.top; i < l.count && filled < room && i < l.top+maxRowsInView; i++ {
		filled += l.strideOf(i)
		if i == l.top+maxRowsInView-1 {
			filled = room
		}
	}
	l.inset -= max(room-filled, 0)
	for n := 0; l.inset < 0 && l.top > 0 && n < 4*maxRowsInView; n++ {
		l.top--
		l.inset += l.strideOf(l.top)
	}
	l.inset = max(l.inset, 0)
}

func (l *rows) strideOf(index int) float64 { return float64(l.rowAt(index).height + l.gap) }

// placeRows places the rows in view, and one more at each end for the focus to move to.
func (l *rows) placeRows() {
	start := l.padding.Top - l.snapped(l.inset)
	for i, y := l.top-1, start; i >= 0 && i < l.count && i > l.top-maxRowsInView; i-- {
		r := l.rowAt(i)
		y -= r.height + l.gap
		l.put(r, y)
		if y+r.height <= 0 {
			break
		}
	}
	end, y := l.top, start
	shortest, longest := math.Inf(1), 0.0
	for beyond := false; end < l.count && !beyond && end < l.top+maxRowsInView; end++ {
		r := l.rowAt(end)
		l.put(r, y)
		beyond, y = y >= l.size.Y, y+r.height+l.gap
		shortest, longest = min(shortest, float64(r.height+l.gap)), max(longest, float64(r.height+l.gap))
	}
	if longest > 0 {
		l.stride = geom.Clamp(l.stride, shortest, longest)
	}
	l.below = float64(y-start-l.gap-l.room()) - l.inset + float64(l.count-end)*l.stride
	if l.atEnd = l.below < 0.01; l.atEnd {
		l.below = 0
	}
}

func (l *rows) put(r *row, y float32) {
	r.y, r.near = y, true
	if r.Alive() && r.Parent() == l.viewport { // unless it is being dragged
		r.c.item.Place(geom.XYWH(l.padding.Left, y, l.rowWidth(), r.height))
	}
}

// retire hides the rows that were not placed. One that has the focus, or from which something is carried, waits out of view.
func (l *rows) retire() {
	spare := 0
	for _, r := range l.rows {
		switch {
		case r.round == l.round || !r.Alive():
		case l.keeps(r):
			y := l.size.Y + l.gap + l.theme.height()
			if l.rowAt(r.index); r.index < l.top {
				y = -r.height - l.gap - l.theme.height()
			}
			l.put(r, y)
			r.near = false
		case spare < len(l.rows)/2+2:
			spare++
			r.near = false
			l.setIndex(r, -1)
		default:
			r.Remove()
		}
	}
}

func (l *rows) keeps(r *row) bool {
	return r.index >= 0 && r.index < l.count && (l.region.page.FocusWithin(r.Node) || l.keys.carriesFrom(r.Node))
}

// rowAt returns the row that shows an index, and measures it.
func (l *rows) rowAt(index int) *row {
	if !l.node.Alive() { // the game has removed the list while it showed a row
		return &row{height: l.size.Y + 1}
	}
	r := l.find(func(r *row) bool { return r.index == index })
	if r == nil {
		r = l.freeRow(index)
		l.setIndex(r, index)
	}
	if r.version != l.version && r.Alive() && index < l.count {
		r.version = l.version
		if r.show != nil {
			r.show(index)
		}
		if l.keys.tooltipIn(r.Node) {
			l.keys.tooltip.rebuild()
		}
		l.item.all.collectChangesIn(r.Node)
		r.c.item.Measure()
	}
	r.round, r.height = l.round, max(r.c.item.Heights(l.rowWidth()).Want, 1)
	return r
}

// freeRow returns a spare row, or else one that is too far from an index to share the view with it, or else a new one.
func (l *rows) freeRow(index int) *row {
	reach := int(min(float64(l.size.Y)/l.stride, maxRowsInView)) + 4
	r := l.find(func(r *row) bool { return r.index < 0 })
	if r == nil {
		r = l.find(func(r *row) bool {
			return r.round != l.round && max(r.index-index, index-r.index) >= reach && !l.keeps(r)
		})
	}
	if r == nil {
		r = &row{Box: NewRow(l.viewport, l.rowLayout), index: -1}
		l.rows = append(l.rows, r)
		r.show = l.build(r.Box)
	}
	return r
}

func (l *rows) setIndex(r *row, index int) {
	if r.index == index || !r.Alive() {
		return
	}
	r.index, r.version = index, l.version-1
	// A press, a tooltip and what is carried were meant for other data.
	r.CancelClick()
	if l.keys.tooltipIn(r.Node) {
		l.keys.closeTooltip()
	}
	if l.keys.carriesFrom(r.Node) {
		l.keys.carrier.void = true
	}
	r.SetVisible(index >= 0)
	r.c.item.SetParent(&l.item.Item, index < 0)
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// ListOptions adjust a list. The zero value gives the defaults.
type ListOptions struct {
	// Layout gives the list its Size, MinSize, MaxSize, Grow, Padding, Gap, background and theme.
	Layout Layout
	// Row is the layout of each row.
	Row Layout
	// Follow keeps a list that is at its end there as rows are added, as for a chat or a log.
	Follow bool
}

// List is a scroll view of any number of rows, which has nodes only for those in view. Rows may differ in height.
// It wants room for a few rows, so give it a Size or let it Grow.
type List struct {
	drowse.Node
	sized
	l *rows
}

// MaxRows is the most rows that a list can have.
const MaxRows = 1<<31 - 1

// NewList adds a list of count rows. The name is for screen readers.
//
// The list calls build when it needs another row on the screen. Build fills the empty row, and returns
// the function that makes it show the data at an index. A row is reused for other indexes as the list scrolls,
// so show must set all that differs between them:
//
//	ui.NewList(parent, "Players", len(players), func(row ui.Box) func(int) {
//		name := text.New(row, "", style)
//		return func(i int) { name.SetText(players[i].Name) }
//	}, ui.ListOptions{})
func NewList(parent drowse.Parent, name string, count int, build func(row Box) (show func(index int)), options ListOptions) List {
	if build == nil {
		panic("drowse: ui.NewList was given a nil function")
	}
	l := &rows{build: build, rowLayout: options.Row, gap: length(options.Layout.Gap), follow: options.Follow, atEnd: true}
	l.init(parent, name, drowse.AxisY, &options.Layout, l)
	l.padding, l.stride = l.padded(options.Layout.Padding), float64(l.theme.height()+l.gap)
	list := List{l.node, sized{l.node, &l.box}, l}
	list.SetCount(count)
	return list
}

// Count returns the number of rows.
func (l List) Count() int {
	mustBeAlive(l.Node)
	return l.l.count
}

// SetCount changes the number of rows, which is clamped between 0 and MaxRows. If it differs, it also does what Refresh does.
func (l List) SetCount(count int) {
	if count = geom.Clamp(count, 0, MaxRows); count != l.Count() {
		l.l.count = count
		l.Refresh()
	}
}

// Refresh has the rows in view show their data again, before the next frame. Only what then differs is repainted.
func (l List) Refresh() {
	mustBeAlive(l.Node)
	l.l.version++
	l.l.item.Invalidate()
}

// ScrollTo scrolls just far enough to show a row.
func (l List) ScrollTo(index int) {
	l.checkedBox().settle()
	l.l.fling.stop()
	l.l.reveal(geom.Clamp(index, 0, max(l.l.count-1, 0)))
}

// InView returns the index of the first row that shows, and the one after the last.
func (l List) InView() (first, end int) {
	l.checkedBox().settle()
	return l.l.inView()
}

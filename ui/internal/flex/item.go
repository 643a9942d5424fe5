// Package flex works out layouts of rows, columns, grids and stacks. Widths are settled first, and then
// the heights for those widths. Each item remembers its measures, so a change costs only the path from the
// item to its root, and the items that move.
package flex

import "github.com/drowse-engine/drowse/geom"

// Span is the length that something wants along one axis, and the least that it can do with.
type Span struct{ Min, Want float32 }

// Exactly returns the span of something that cannot shrink.
func Exactly(length float32) Span { return Span{length, length} }

func (s Span) plus(length float32) Span { return Span{s.Min + length, s.Want + length} }

func (s Span) union(other Span) Span { return Span{max(s.Min, other.Min), max(s.Want, other.Want)} }

// Content is what an item shows.
type Content interface {
	Widths() Span
	Heights(width float32) Span
	// Place puts the content into r, which is in its parent's coordinates.
	Place(r geom.Rect)
}

// Rules limit an item's size, and say where it goes. A zero length is no rule.
type Rules struct {
	Size, Min, Max geom.Vec
	Grow           float32
	AlignX, AlignY Align
}

func limit(s Span, size, least, most float32) Span {
	if size > 0 {
		return Exactly(size)
	}
	if most > 0 {
		s = Span{min(s.Min, most), min(s.Want, most)}
	}
	return s.union(Exactly(least))
}

// Tree is the roots that wait to be laid out.
type Tree struct {
	// Visited counts the items that have been measured, placed or passed.
	Visited int

	due, spare []*Item
	running    bool
}

// Item is one node's place in a layout.
type Item struct {
	// Fills makes the item stretch both ways unless it is aligned.
	Fills bool

	tree    *Tree
	content Content
	box     *Box // the content, if that is a box
	rules   Rules
	parent  *Item
	hidden  bool

	widths, heights Span
	heightsAt       float32 // the width that heights is for, or -1
	rect            geom.Rect

	// The box around the item sets these.
	cell  geom.Rect
	index int

	touched, spare []*Item // the children that are marked
	marked         bool    // it or a descendant has changed since it was placed
	stale          bool    // it must be measured anew
	unplaced       bool    // it must be placed anew, even at the same size
}

// Init gives the item its content.
func (it *Item) Init(tree *Tree, content Content) {
	it.tree, it.content = tree, content
	it.box, _ = content.(*Box)
	it.Invalidate()
}

// Rules returns the item's rules.
func (it *Item) Rules() Rules { return it.rules }

// SetRules changes the item's rules.
func (it *Item) SetRules(rules Rules) {
	if it.rules != rules {
		it.rules = rules
		it.Invalidate()
		if it.parent != nil {
			it.parent.Invalidate()
		}
	}
}

// Size returns the size that the item was last given.
func (it *Item) Size() geom.Vec { return it.rect.Size() }

// Parent returns the item that places this one, or nil.
func (it *Item) Parent() *Item { return it.parent }

// SetParent names the item that places this one, and says whether it is left out there. An item without a
// parent is a root, which takes the size that it wants.
func (it *Item) SetParent(parent *Item, hidden bool) {
	it.parent, it.hidden, it.marked, it.unplaced = parent, hidden, false, true
	it.mark()
}

// Invalidate says that the content may want another size, or must be placed again.
func (it *Item) Invalidate() {
	it.stale = true
	it.mark()
}

// mark stops at a hidden item, whose changes wait until it is shown.
func (it *Item) mark() {
	for ; !it.marked && !it.hidden; it = it.parent {
		it.marked = true
		if it.parent == nil {
			it.tree.due = append(it.tree.due, it)
			return
		}
		it.parent.touched = append(it.parent.touched, it)
	}
}

// Measure brings the measures of the item and its marked descendants up to date.
func (it *Item) Measure() {
	it.tree.Visited++
	for _, child := range it.touched {
		if child.parent != it || child.hidden || !child.marked {
			continue
		}
		widths, heights, known := child.widths, child.heights, child.heightsAt >= 0
		child.Measure()
		it.stale = it.stale || it.box == nil || !known || !it.box.absorb(child, widths, heights)
	}
	if it.stale {
		it.stale, it.unplaced, it.heightsAt = false, true, -1
		if it.box != nil {
			it.box.measureChildren()
		}
	}
	it.widths = limit(it.content.Widths(), it.rules.Size.X, it.rules.Min.X, it.rules.Max.X)
}

// Widths returns the item's widths as of the last Measure.
func (it *Item) Widths() Span { return it.widths }

// Heights returns the item's heights at a width.
func (it *Item) Heights(width float32) Span {
	if width != it.heightsAt {
		it.heights = limit(it.content.Heights(width), it.rules.Size.Y, it.rules.Min.Y, it.rules.Max.Y)
		it.heightsAt, it.unplaced = width, true
	}
	return it.heights
}

// Place puts the item into r. It passes by what has not changed.
func (it *Item) Place(r geom.Rect) {
	if r == it.rect && !it.marked && !it.unplaced {
		return
	}
	it.tree.Visited++
	it.Heights(r.Size().X)
	whole, moved, touched := it.unplaced || r.Size() != it.rect.Size(), r != it.rect, it.touched
	// What changes from here on is marked afresh, for another round.
	it.rect, it.marked, it.unplaced, it.touched = r, false, false, it.spare
	if whole || it.box == nil {
		it.content.Place(r)
	} else {
		if moved {
			it.box.Frame(r)
		}
		for _, child := range touched {
			if child.parent == it && !child.hidden {
				it.box.placeInCell(child)
			}
		}
	}
	clear(touched)
	it.spare = touched[:0]
}

// Pending reports whether Update has something to do.
func (t *Tree) Pending() bool { return len(t.due) > 0 }

// Update lays out what has changed. Placing may change more, as when a list fills a row, so it goes on for some rounds.
func (t *Tree) Update(before func()) {
	if t.running {
		return
	}
	t.running = true
	defer func() { t.running = false }()
	const rounds = 8
	for range rounds {
		before()
		if !t.Pending() {
			return
		}
		due := t.due
		t.due = t.spare
		for _, root := range due {
			if root.parent == nil && root.marked && !root.hidden {
				root.Measure()
				width := root.widths.Want
				root.Place(geom.Rect{Max: geom.Vec{X: width, Y: root.Heights(width).Want}})
			}
		}
		clear(due)
		t.spare = due[:0]
	}
}

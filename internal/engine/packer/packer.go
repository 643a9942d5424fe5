// Package packer packs rectangles into square pages, and reuses the space of freed ones.
package packer

import "slices"

// Slot is a place in the atlas.
type Slot struct{ Page, X, Y, W, H int }

// Atlas is a stack of pages, each cut into shelves. A shelf holds rectangles of
// about its own height, which suits tiles, sprite frames and glyphs.
type Atlas struct {
	side  int
	pages [][]shelf
}

type shelf struct {
	y, height int
	used      int
	free      []gap
}

type gap struct{ x, width int }

// New returns an atlas without pages.
func New(side int) *Atlas { return &Atlas{side: side} }

// Pages returns the number of pages.
func (a *Atlas) Pages() int { return len(a.pages) }

// Grow adds a page.
func (a *Atlas) Grow() { a.pages = append(a.pages, []shelf{{height: a.side}}) }

// Place finds room for a rectangle on the pages that there are.
func (a *Atlas) Place(w, h int) (Slot, bool) {
	height := min((h+3)&^3, a.side)
	if slot, ok := a.onShelf(w, h, height+height/4); ok {
		return slot, true
	}
	if slot, ok := a.onNewShelf(w, h, height); ok {
		return slot, true
	}
	return a.onShelf(w, h, a.side)
}

func (a *Atlas) onShelf(w, h, tallest int) (Slot, bool) {
	for page, shelves := range a.pages {
		for i := range shelves {
			s := &shelves[i]
			if s.used == 0 || s.height < h || s.height > tallest {
				continue
			}
			if x, ok := s.take(w); ok {
				return Slot{page, x, s.y, w, h}, true
			}
		}
	}
	return Slot{}, false
}

func (a *Atlas) onNewShelf(w, h, height int) (Slot, bool) {
	for page, shelves := range a.pages {
		for i, s := range shelves {
			if s.used > 0 || s.height < height || w > a.side || h > height {
				continue
			}
			shelves[i] = shelf{y: s.y, height: height, used: 1, free: []gap{{w, a.side - w}}}
			if s.height > height {
				a.pages[page] = slices.Insert(shelves, i+1, shelf{y: s.y + height, height: s.height - height})
			}
			return Slot{page, 0, s.y, w, h}, true
		}
	}
	return Slot{}, false
}

func (s *shelf) take(w int) (x int, ok bool) {
	for i, g := range s.free {
		if g.width < w {
			continue
		}
		s.used++
		s.free[i] = (gap{g.x + w, g.width - w})
		if g.width == w {
			s.free = slices.Delete(s.free, i, i+1)
		}
		return g.x, true
	}
	return 0, false
}

// Free gives a slot back.
func (a *Atlas) Free(slot Slot) {
	shelves := a.pages[slot.Page]
	i := slices.IndexFunc(shelves, func(s shelf) bool { return s.y == slot.Y })
	s := &shelves[i]
	s.used--
	if s.used > 0 {
		s.give(gap{slot.X, slot.W})
		return
	}
	// Merge empty shelves, so that the space can be used for other heights.
	if i+1 < len(shelves) && shelves[i+1].used == 0 {
		s.height += shelves[i+1].height
		shelves = slices.Delete(shelves, i+1, i+2)
	}
	if i > 0 && shelves[i-1].used == 0 {
		shelves[i-1].height += s.height
		shelves = slices.Delete(shelves, i, i+1)
	}
	a.pages[slot.Page] = shelves
}

func (s *shelf) give(g gap) {
	i := 0
	for i < len(s.free) && s.free[i].x < g.x {
		i++
	}
	if i < len(s.free) && s.free[i].x == g.x+g.width {
		g.width += s.free[i].width
		s.free = slices.Delete(s.free, i, i+1)
	}
	if i > 0 && s.free[i-1].x+s.free[i-1].width == g.x {
		s.free[i-1].width += g.width
		return
	}
	s.free = slices.Insert(s.free, i, g)
}

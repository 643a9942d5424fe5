// Package damage keeps the rectangles of a picture that must be repainted.
package damage

import "github.com/drowse-engine/drowse/internal/engine/frame"

const (
	// maxBoxes bounds the draw calls of a patched frame. Beyond it, boxes that are further
	// and further apart are joined, so the area rises smoothly towards a full frame.
	maxBoxes = 128
	// freeWaste is the pixels that are always worth repainting to save a box.
	freeWaste = 16 * 16
	// hastyBoxes is the most boxes that a Hasty set tracks.
	hastyBoxes = 24
)

// Set is boxes, which may overlap. Once repainting them would cost as much as repainting the
// bounds, it becomes full, and tracks nothing more.
type Set struct {
	// Hasty makes scattered damage fill the set early. It spares a picture that is full in frame
	// after frame the work of finding that out again.
	Hasty bool

	bounds  frame.Box
	boxes   []frame.Box
	largest frame.Box
	area    int
	changes int
	slack   int // waste that is accepted beyond freeWaste, to keep to maxBoxes
	full    bool
	reason  string
}

// Resize sets the bounds, and forgets the damage.
func (s *Set) Resize(bounds frame.Box) {
	s.bounds = bounds
	s.Clear()
}

// Bounds returns the box to which damage is cut.
func (s *Set) Bounds() frame.Box { return s.bounds }

// Boxes returns the damage. It is valid until the next change.
func (s *Set) Boxes() []frame.Box { return s.boxes }

// Area returns the pixels of all the boxes.
func (s *Set) Area() int { return s.area }

// Largest returns the largest box, or an empty one.
func (s *Set) Largest() frame.Box { return s.largest }

// Empty reports whether nothing is damaged.
func (s *Set) Empty() bool { return len(s.boxes) == 0 }

// Full reports whether everything is damaged.
func (s *Set) Full() bool { return s.full }

// Scattered reports whether the damage came in more boxes than a Hasty set tracks.
func (s *Set) Scattered() bool { return s.changes > hastyBoxes }

// Clear forgets the damage.
func (s *Set) Clear() { *s = Set{Hasty: s.Hasty, bounds: s.bounds, boxes: s.boxes[:0]} }

// Fill damages everything.
func (s *Set) Fill(reason string) {
	if !s.full && !s.bounds.Empty() {
		s.boxes, s.largest, s.area = append(s.boxes[:0], s.bounds), s.bounds, s.bounds.Area()
		s.full, s.reason = true, reason
	}
}

// Explain gives the reason for a set that Add has filled, unless it has one.
func (s *Set) Explain(reason string) {
	if s.full && s.reason == "" {
		s.reason = reason
	}
}

// Reason returns why the set is full.
func (s *Set) Reason() string { return s.reason }

// Add damages b.
func (s *Set) Add(b frame.Box) {
	b = b.Intersect(s.bounds)
	if s.full || b.Empty() || b.In(s.largest) {
		return
	}
	s.changes++
	s.join(b)
	s.keepTo(maxBoxes)
	if s.cost() >= s.bounds.Area() || s.Hasty && len(s.boxes) > hastyBoxes {
		s.Fill("")
	}
}

// Rejoin is for boxes that cost more than usual, each as if it were larger by a margin. It joins those that are then
// cheaper together, and more until at most some are left. It fills the set if that is cheaper still.
func (s *Set) Rejoin(margin int32, most int) {
	s.grow(margin)
	s.joinAll()
	s.keepTo(most)
	tooDear := s.area+len(s.boxes)*(s.bounds.Area()/1024) >= s.bounds.Grow(margin).Area()
	s.grow(-margin)
	if tooDear {
		s.Fill("")
	}
}

func (s *Set) grow(margin int32) {
	s.area, s.largest = 0, s.largest.Grow(margin)
	for i, b := range s.boxes {
		s.boxes[i] = b.Grow(margin)
		s.area += s.boxes[i].Area()
	}
}

// keepTo joins boxes that are further and further apart, until at most some are left.
func (s *Set) keepTo(most int) {
	for len(s.boxes) > most {
		s.slack += s.slack/8 + freeWaste/2
		s.joinAll()
	}
}

func (s *Set) joinAll() {
	all := s.boxes
	s.boxes, s.area = all[:0], 0
	for _, old := range all { // join writes no further than it has read
		s.join(old)
	}
}

// join adds b, after growing it over each box that it is cheap to join.
func (s *Set) join(b frame.Box) {
	for at := s.partner(b); at >= 0; at = s.partner(b) {
		if b.In(s.boxes[at]) {
			return
		}
		b = b.Union(s.take(at))
	}
	s.boxes, s.area = append(s.boxes, b), s.area+b.Area()
	if b.Area() > s.largest.Area() {
		s.largest = b
	}
}

// cost estimates, in pixels of a full frame, what patching takes. A full frame may use caches, need
// not find each change's bounds, and has few draw calls.
func (s *Set) cost() int {
	const changePixels = 64
	return s.area + s.area/3 + min(s.changes*changePixels, s.area/3) + len(s.boxes)*(s.bounds.Area()/1024)
}

// partner returns the index of the box that b should join, or -1.
func (s *Set) partner(b frame.Box) int {
	// Going by the smaller box keeps a large one from swallowing all the small ones around it.
	area, free := b.Area(), freeWaste+s.slack
	gapX, gapY := int32((free+area/2)/int(b.Y1-b.Y0)), int32((free+area/2)/int(b.X1-b.X0))
	x0, y0, x1, y1 := b.X0-gapX, b.Y0-gapY, b.X1+gapX, b.Y1+gapY
	for i := len(s.boxes) - 1; i >= 0; i-- { // the newest is the likeliest: it is where a mover was
		old := &s.boxes[i]
		if old.X0 <= x1 && old.X1 >= x0 && old.Y0 <= y1 && old.Y1 >= y0 && waste(*old, b) <= free+min(area, old.Area())/2 {
			return i
		}
	}
	return -1
}

// waste is how many more pixels it takes to repaint a and b as one box than as two.
func waste(a, b frame.Box) int {
	return int(max(a.X1, b.X1)-min(a.X0, b.X0))*int(max(a.Y1, b.Y1)-min(a.Y0, b.Y0)) - int(a.X1-a.X0)*int(a.Y1-a.Y0) - int(b.X1-b.X0)*int(b.Y1-b.Y0)
}

func (s *Set) take(i int) frame.Box {
	b, last := s.boxes[i], len(s.boxes)-1
	s.boxes[i] = s.boxes[last]
	s.boxes, s.area = s.boxes[:last], s.area-b.Area()
	return b
}

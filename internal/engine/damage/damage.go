// Package damage keeps the few rectangles of a picture that must be repainted.
package damage

import "github.com/drowse-engine/drowse/internal/engine/frame"

const (
	// maxBoxes bounds the draw calls that a patched frame takes.
	maxBoxes = 8
	// drawCallPixels is the pixels that cost about as much as one more draw call.
	drawCallPixels = 64 * 64
)

// Set is a few boxes, which may overlap. Once they cover most of the bounds it
// becomes full, and tracks nothing more.
type Set struct {
	bounds frame.Box
	boxes  [maxBoxes + 1]frame.Box
	count  int
	full   bool
}

// Resize sets the bounds, keeping the damage that lies within them.
func (s *Set) Resize(bounds frame.Box) {
	old := *s
	*s = Set{bounds: bounds}
	for _, b := range old.Boxes() {
		s.Add(b)
	}
}

// Bounds returns the box to which damage is cut.
func (s *Set) Bounds() frame.Box { return s.bounds }

// Boxes returns the damage. It is valid until the next change.
func (s *Set) Boxes() []frame.Box { return s.boxes[:s.count] }

// Empty reports whether nothing is damaged.
func (s *Set) Empty() bool { return s.count == 0 }

// Full reports whether everything is damaged.
func (s *Set) Full() bool { return s.full }

// Clear forgets the damage.
func (s *Set) Clear() { s.count, s.full = 0, false }

// Fill damages everything.
func (s *Set) Fill() {
	if !s.bounds.Empty() {
		s.boxes[0], s.count, s.full = s.bounds, 1, true
	}
}

// Add damages b.
func (s *Set) Add(b frame.Box) {
	b = b.Intersect(s.bounds)
	if s.full || b.Empty() {
		return
	}
	for _, old := range s.Boxes() {
		if b.In(old) {
			return
		}
	}
	s.insert(b)
	if s.count > maxBoxes {
		s.mergeCheapest()
	}
	area := 0
	for _, b := range s.Boxes() {
		area += b.Area()
	}
	if area*5 > s.bounds.Area()*3 {
		s.Fill()
	}
}

// insert adds b, after growing it over each box that it is cheap to join.
func (s *Set) insert(b frame.Box) {
	for i := 0; i < s.count; i++ {
		if old := s.boxes[i]; waste(old, b) < drawCallPixels {
			b = b.Union(s.take(i))
			i = -1
		}
	}
	s.boxes[s.count] = b
	s.count++
}

func (s *Set) mergeCheapest() {
	first, second, least := 0, 1, waste(s.boxes[0], s.boxes[1])
	for i := range s.count {
		for j := i + 1; j < s.count; j++ {
			if w := waste(s.boxes[i], s.boxes[j]); w < least {
				first, second, least = i, j, w
			}
		}
	}
	s.insert(s.take(second).Union(s.take(first)))
}

func (s *Set) take(i int) frame.Box {
	b := s.boxes[i]
	s.count--
	s.boxes[i] = s.boxes[s.count]
	return b
}

// waste is how many more pixels it takes to repaint a and b as one box than as two.
func waste(a, b frame.Box) int { return a.Union(b).Area() - a.Area() - b.Area() }

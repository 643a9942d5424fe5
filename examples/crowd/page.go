package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

// The sizes that the game is laid out for, in CSS pixels. The phones' are what a small one's browser leaves free.
var (
	fullSize      = geom.V(560, 600)
	uprightPhone  = geom.V(320, 450)
	sidewaysPhone = geom.V(560, 260)
)

const (
	margin    = 12
	smallText = 14
)

// fit returns the scale at which a size just fits the screen.
func fit(size geom.Vec, s *drowse.Scene) float32 {
	screen := s.Screen().Size()
	return max(0.01, min(screen.X/size.X, screen.Y/size.Y))
}

// page holds text and controls, with its (0, 0) in the middle of the screen. It grows with a large screen as
// the world does. On a phone it is rearranged instead of shrunk, so that it can still be read and tapped.
type page struct{ drowse.Group }

func newPage(s *drowse.Scene) page {
	layer := s.NewLayer()
	layer.SetFixed(true)
	p := page{layer.NewGroup()}
	ui.Anchor(p, uniform(0.5), geom.Vec{})
	return p
}

// onLayout calls arrange now, and whenever the screen or the kind of device may have changed.
func (p page) onLayout(arrange func(room)) {
	s := p.Scene()
	layOut := func() {
		scale := max(fit(fullSize, s), min(1, max(fit(uprightPhone, s), fit(sidewaysPhone, s))))
		p.SetScale(uniform(scale))
		size := s.Screen().Size().Scale(1 / scale).Round()
		r := room{Rect: geom.Around(geom.Vec{}, size).Grow(-margin), narrow: size.X < fullSize.X}
		r.sideways = !r.narrow && size.Y < fullSize.Y
		arrange(r)
	}
	layOut()
	s.OnResize(layOut)
	s.OnStatus(layOut)
}

// room is a page's area inside the margin.
type room struct {
	geom.Rect
	// A phone is one or the other, and a larger screen is neither.
	narrow, sideways bool
}

// largeOrPhone returns the value for a large screen or the one for a phone.
func (r room) largeOrPhone(large, phone float32) float32 {
	if r.narrow || r.sideways {
		return phone
	}
	return large
}

// columns returns the middles of two columns, side by side if the room is sideways, and their width.
func (r room) columns() (left, right geom.Vec, width float32) {
	if !r.sideways {
		return left, right, min(r.Size().X, 520)
	}
	width = min((r.Size().X-margin)/2, 360)
	right.X = (width + margin) / 2
	return right.Scale(-1), right, width
}

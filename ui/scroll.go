package ui

import (
	"cmp"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// ScrollOptions adjust a scroll view. The zero value gives the defaults.
type ScrollOptions struct {
	// Layout is that of the content, which is a column, or a row if only AxisX scrolls. Its Size, MinSize,
	// MaxSize, Grow and background apply to the view.
	Layout Layout
	// Axes are the directions that scroll. Zero means AxisY.
	Axes drowse.Axes
}

// Scroll is a box that shows a part of its children, and scrolls by wheel, drag, fling, bar, keys and gamepad.
// It wants the size of its content, and gives way when room is short. All of its children exist and
// move together, so use a [List] for hundreds of rows. A Scroll is a drowse.Parent.
type Scroll struct {
	drowse.Node
	sized
	inside
	s *scroll
}

type scroll struct {
	scroller
	inner         Box
	offset, limit [2]float64
}

// NewScroll adds an empty scroll view. The name is for screen readers.
func NewScroll(parent drowse.Parent, name string, options ScrollOptions) Scroll {
	s, settings, kind := &scroll{}, options.Layout, flex.Column
	s.init(parent, name, cmp.Or(options.Axes&(drowse.AxisX|drowse.AxisY), drowse.AxisY), &settings, s)
	if s.axes == drowse.AxisX {
		kind = flex.Row
	}
	settings.Size, settings.MinSize, settings.MaxSize, settings.Padding = geom.Vec{}, geom.Vec{}, geom.Vec{}, s.padded(settings.Padding)
	settings.Panel, settings.Skin, settings.Background = false, Skin{}, 0
	s.inner = newBox(s.viewport.NewGroup(), kind, settings)
	s.inner.c.item.SetParent(&s.item.Item, false)
	return Scroll{s.node, sized{s.node, &s.box}, inside{s.inner.Group}, s}
}

// Children returns the nodes in the view.
func (s Scroll) Children() []drowse.Node { return s.s.inner.Children() }

// Clear removes the nodes in the view.
func (s Scroll) Clear() { s.s.inner.Clear() }

// Offset returns how far the view is scrolled from its top left corner.
func (s Scroll) Offset() geom.Vec {
	s.checkedBox().settle()
	return geom.V(s.s.offset[horizontal], s.s.offset[vertical])
}

// MaxOffset returns how far the view can scroll.
func (s Scroll) MaxOffset() geom.Vec {
	s.checkedBox().settle()
	return geom.V(s.s.limit[horizontal], s.s.limit[vertical])
}

// SetOffset scrolls the view at once, as far as it can. See also [Reveal].
func (s Scroll) SetOffset(offset geom.Vec) {
	mustBeAlive(s.Node)
	for _, a := range bothAxes {
		s.s.scrollTo(a, float64(a.of(offset)))
	}
}

func (s *scroll) Widths() flex.Span {
	widths := s.inner.c.item.Widths()
	if s.axes&drowse.AxisX != 0 {
		widths.Min = 0
	}
	return widths
}

func (s *scroll) contentWidth(room float32) float32 {
	if s.axes&drowse.AxisX != 0 {
		return max(room, s.inner.c.item.Widths().Want)
	}
	return room
}

func (s *scroll) Heights(width float32) flex.Span {
	heights := s.inner.c.item.Heights(s.contentWidth(width))
	if s.axes&drowse.AxisY != 0 {
		heights.Min = 0
	}
	return heights
}

func (s *scroll) Place(r geom.Rect) {
	if !s.inner.Alive() {
		return
	}
	s.item.placeFrame(r)
	content, size := s.inner.c.item, r.Size()
	size.X = s.contentWidth(size.X)
	if s.axes&drowse.AxisY != 0 {
		size.Y = max(size.Y, content.Heights(size.X).Want)
	}
	content.Place(geom.Rect{Max: size})
	for _, a := range bothAxes {
		s.limit[a] = float64(a.of(size) - a.of(r.Size()))
		s.offset[a] = min(s.offset[a], s.limit[a])
	}
	s.shift(vertical, 0)
}

func (s *scroll) extent(a axis) (offset, limit float64) { return s.offset[a], s.limit[a] }

func (s *scroll) shift(a axis, distance float64) {
	if !s.inner.Alive() {
		return
	}
	s.offset[a] = geom.Clamp(s.offset[a]+distance, 0, s.limit[a])
	s.inner.SetPos(geom.V(-s.snapped(s.offset[horizontal]), -s.snapped(s.offset[vertical])))
	s.moved()
}

func (*scroll) rowOf(drowse.Node) int { return 0 }

func (*scroll) bringNear(drowse.Node) {}

package ui

import (
	"cmp"
	"math"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// axis is 0 for x and 1 for y.
type axis int

const (
	horizontal axis = iota
	vertical
)

var bothAxes = [...]axis{horizontal, vertical}

func (a axis) of(v geom.Vec) float32 {
	if a == horizontal {
		return v.X
	}
	return v.Y
}

// vec returns a vector with one length along the axis, and another across it.
func (a axis) vec(along, across float32) geom.Vec {
	if a == horizontal {
		return geom.Vec{X: along, Y: across}
	}
	return geom.Vec{X: across, Y: along}
}

func (a axis) mask() drowse.Axes { return drowse.AxisX << a }

// farthest is more than anything can scroll.
const farthest = 1e18

// scrolled is what a scroller moves: the box of a scroll view, or the rows of a list.
type scrolled interface {
	flex.Content
	// extent returns how far it is scrolled, and how far it can be.
	extent(a axis) (offset, limit float64)
	// shift scrolls by a distance, or as much of it as there is room for.
	shift(a axis, distance float64)
	// rowOf returns the index of a child of the viewport.
	rowOf(child drowse.Node) int
	// bringNear gives a child of the viewport its true position, if it has none.
	bringNear(child drowse.Node)
}

// scroller is the part that a scroll view and a list share: the viewport, the bars and the input.
type scroller struct {
	box
	item     *item
	content  scrolled
	axes     drowse.Axes
	theme    Theme
	back     *backdrop // nil without a background
	hit      hitArea
	viewport drowse.Group // clips the content; its (0, 0) is the scroller's corner
	region   *control
	keys     *navigator
	ring     surface
	bars     [2]*scrollBar
	fling    fling
	takes    drowse.Axes
}

func (s *scroller) init(parent drowse.Parent, name string, axes drowse.Axes, settings *Layout, content scrolled) {
	group := parent.NewGroup()
	s.content, s.axes, s.theme = content, axes, themeFor(parent.Scene(), settings.Theme)
	if settings.hasBackground() {
		s.back = newBackdrop(group)
		s.back.style(settings)
	}
	s.hit, s.viewport = newHitArea(group), group.NewGroup()
	layout.SetOwner(s.viewport.Node, s)
	for _, a := range bothAxes {
		if axes&a.mask() != 0 {
			s.bars[a] = newScrollBar(group, s, a)
		}
	}
	s.ring = newSurface(group)
	s.fling = fling{scroller: s, shield: newHitArea(group)}
	s.redraw = s.draw
	s.item = newArea(group.Node, &s.box, Item{Size: settings.Size, MinSize: settings.MinSize, MaxSize: settings.MaxSize, Grow: settings.Grow})
	s.item.Init(&s.item.all.tree, content)
	s.item.applyRules()

	s.region = newElement(s.hit.Node, device.Traits{Role: device.Region, Name: name, Disabled: true})
	s.region.scroller, s.region.redrawRing = s, s.draw
	s.region.onState.Add(loop.Cause{}, func(State) { s.draw() })
	s.region.page.Reveal = reveal
	group.OnPointer(s.fling.handlePointer)
	group.OnWheel(s.handleWheel)
	keys := navigatorOf(parent.Scene())
	s.keys = keys
	keys.scrollers = append(keys.scrollers, s)
	group.OnRemove(func() {
		s.fling.task.Stop()
		keys.scrollers = slices.DeleteFunc(keys.scrollers, func(other *scroller) bool { return other == s })
	})
}

// gutter returns the room that a bar needs.
func (s *scroller) gutter() float32 { return length(s.theme.TextSize * 2 / 3) }

// padded returns a padding with room for the bars. They have it even while nothing scrolls, so that the content keeps its width.
func (s *scroller) padded(padding Edges) Edges {
	padding = padding.clean()
	if s.bars[vertical] != nil {
		padding.Right = max(padding.Right, s.gutter())
	}
	if s.bars[horizontal] != nil {
		padding.Bottom = max(padding.Bottom, s.gutter())
	}
	return padding
}

func (s *scroller) draw() {
	r := s.rect()
	s.back.cover(r)
	s.hit.cover(r)
	s.viewport.SetPos(r.Min)
	s.viewport.SetVisible(!r.Empty())
	s.viewport.SetClip(geom.Rect{Max: s.size})
	s.ring.clear()
	if s.region.focused {
		t := &s.theme
		s.ring.draw(r.Grow(t.RingOutset), t.Ring, shape.RoundedRect(r, t.Radius).Stroke(t.Focus, t.ringWidth()*2/3))
	}
}

// moved brings the bars, and what depends on whether there is anything to scroll, up to date.
func (s *scroller) moved() {
	var takes drowse.Axes
	for a, bar := range s.bars {
		if bar == nil {
			continue
		}
		offset, limit := s.content.extent(axis(a))
		bar.show(offset, limit)
		if limit > 0 {
			takes |= axis(a).mask()
		}
	}
	if takes != s.takes {
		s.takes = takes
		s.node.TakeDrags(takes)
		s.region.Disabled = takes == 0
		s.region.Changed()
	}
}

// snapped returns an offset on a whole pixel, so that text stays sharp.
func (s *scroller) snapped(offset float64) float32 {
	scale := cmp.Or(float64(clampTo(1e6, s.node.PixelScale())), 1)
	return float32(math.Round(offset*scale) / scale)
}

func (s *scroller) canScroll(a axis, direction float32) bool {
	offset, limit := s.content.extent(a)
	return s.axes&a.mask() != 0 && (direction < 0 && offset > 0 || direction > 0 && offset < limit)
}

// scrollBy scrolls at once, and reports whether anything moved.
func (s *scroller) scrollBy(distance geom.Vec) (moved bool) {
	s.item.layOut()
	for _, a := range bothAxes {
		if d := a.of(distance); s.node.Alive() && s.canScroll(a, d) {
			s.content.shift(a, geom.Clamp(float64(d), -farthest, farthest))
			moved = true
		}
	}
	return moved
}

// scrollTo ends a fling, and scrolls to an offset.
func (s *scroller) scrollTo(a axis, offset float64) {
	s.fling.stop()
	s.item.layOut()
	now, limit := s.content.extent(a)
	switch {
	case s.axes&a.mask() == 0:
	case !(offset > 0):
		s.content.shift(a, -farthest)
	case offset >= limit:
		s.content.shift(a, farthest)
	default:
		s.content.shift(a, offset-now)
	}
}

// mainAxis is the one that the page keys and a plain wheel move.
func (s *scroller) mainAxis() axis {
	if s.axes == drowse.AxisX {
		return horizontal
	}
	return vertical
}

// handleWheel leaves the wheel to a scroller around this one when it is at its end, but not to the game.
func (s *scroller) handleWheel(travel geom.Vec) (used bool) {
	s.fling.stop()
	if s.mainAxis() == horizontal && travel.X == 0 {
		travel = geom.Vec{X: travel.Y}
	}
	scale := ext.PlacementOf(s.node).Matrix.Y.Len()
	return scale > 0 && s.scrollBy(travel.Scale(1/scale)) || s.takes != 0 && s.outer() == nil
}

// scrollerAround returns the innermost scroller that a node is in, and the child of its viewport that holds the node.
func scrollerAround(node drowse.Node) (s *scroller, child drowse.Node) {
	for ; node.Parent().Alive(); node = node.Parent().Node {
		if s, ok := layout.OwnerOf(node.Parent().Node).(*scroller); ok {
			return s, node
		}
	}
	return nil, drowse.Node{}
}

func (s *scroller) outer() *scroller {
	outer, _ := scrollerAround(s.node)
	return outer
}

// Reveal scrolls the scroll views and lists around a node just far enough to show it. A control that gets
// the focus is revealed by itself.
func Reveal(target drowse.AnyNode) { reveal(target.AsNode()) }

func reveal(node drowse.Node) {
	layoutsOf(node.Scene()).update()
	for s, child := scrollerAround(node); s != nil; s, child = scrollerAround(s.node) {
		s.content.bringNear(child)
		r, margin := mapRect(boundsOf(node), s.viewport.FromWorld), s.theme.TextSize/2
		var distance geom.Vec
		for _, a := range bothAxes {
			room := a.of(s.size)
			margin := clampTo(margin, (room-a.of(r.Size()))/2)
			// What is larger than the viewport shows its start.
			d := min(max(a.of(r.Max)+margin-room, 0), a.of(r.Min)-margin)
			distance = distance.Add(a.vec(d, 0))
		}
		if s.scrollBy(distance) {
			s.fling.stop()
		}
		if !node.Alive() || !s.node.Alive() {
			return
		}
	}
}

// boundsOf is Node.Bounds, but gives the whole rectangle of one of this package's nodes, and nothing beyond it.
func boundsOf(node drowse.Node) geom.Rect {
	if b, ok := layout.OwnerOf(node).(*box); ok {
		return b.bounds()
	}
	return node.Bounds()
}

package ui

import (
	"math"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// This file chooses the control that the focus moves to.

// rectOnScreen returns where a node is on the screen, even if it is clipped away.
func rectOnScreen(node drowse.Node) geom.Rect {
	layer := node.Layer()
	return mapRect(boundsOf(node), func(world geom.Vec) geom.Vec { return layer.ToScreen(layer.FromWorld(world)) })
}

// innermostScroller returns the scroller that the control stands for or is in, or nil.
func (c *control) innermostScroller() *scroller {
	if c.scroller != nil {
		return c.scroller
	}
	s, _ := scrollerAround(c.Node())
	return s
}

func (s *scroller) holds(c *control) bool {
	for around, _ := scrollerAround(c.Node()); around != nil; around = around.outer() {
		if around == s {
			return true
		}
	}
	return false
}

func (c *control) inView() bool { return !ext.ReachableRect(c.Node()).Empty() }

// stops returns the controls that the focus may move to, in Tab order. A scroller is one only if it shows none of its own.
func (n *navigator) stops() (stops []*control) {
	occupied := map[*scroller]bool{}
	for _, e := range n.page.Focusable(n.scene) {
		c, ok := e.Owner.(*control)
		if !ok || !e.Node().Alive() || ext.AppearanceOf(c.Node()).Hidden || n.carrying() && !n.carrier.offers(c) {
			continue
		}
		stops = append(stops, c)
		if s, _ := scrollerAround(c.Node()); s != nil && c.inView() {
			occupied[s] = true
		}
	}
	return slices.DeleteFunc(stops, func(c *control) bool { return occupied[c.scroller] })
}

// enter gives the focus to the control that is nearest to where it last was, or else to the first. Unless the player
// has asked, that is no text field, which would take the keys and bring up a phone's keyboard.
func (n *navigator) enter(asked bool) {
	var best *control
	nearest, last := float32(math.Inf(1)), n.page.LastPlace(n.scene)
	for _, c := range n.stops() {
		r := ext.ReachableRect(c.Node())
		var distance float32
		if !last.Empty() {
			distance = r.Center().Dist(last.Center())
		}
		if distance < nearest && !r.Empty() && (asked || c.Role != device.Textbox) {
			best, nearest = c, distance
		}
	}
	if best != nil {
		n.focus(best)
	}
}

// enterSoon does so once the scene's controls are on the page, which takes a tick, unless the game has chosen one.
func (n *navigator) enterSoon() {
	tries := 0
	ext.While(n.scene, loop.Cause{What: "the focus entering a dialog"}, func(float32) bool {
		if n.page.Current() == nil {
			if n.enter(true); n.focused() != nil {
				n.entered = n.focused().Node()
			}
		}
		tries++
		return n.focused() == nil && tries < 8
	})
}

func (n *navigator) focus(c *control) {
	n.page.Focus(&c.Element)
	c.reveal()
}

// move lets the focused control use a direction, or else moves the focus. The focus goes through the scroller that
// it is in before it leaves. Where that has no control near enough, it scrolls instead.
func (n *navigator) move(current *control, d direction, mayLeave bool) {
	if current == nil {
		n.enter(true)
		return
	}
	step := d.axis.vec(d.sign, 0)
	if current.step != nil && !current.Disabled && current.step(int(step.X), int(step.Y)) {
		return
	}
	var stops []*control
	if mayLeave {
		stops = n.stops()
	}
	from, lost := rectOnScreen(current.Node()), !current.inView()
	for s := current.innermostScroller(); s != nil; s = s.outer() {
		view := rectOnScreen(s.node)
		if lost {
			from = besideView(from, view)
		}
		if !lost && s == current.scroller {
			from = entrance(view, d)
		}
		reach, canScroll := view.Grow(d.axis.of(view.Size())/2), s.canScroll(d.axis, d.sign)
		next := nearest(stops, from, d, func(c *control) bool { return (c != current || lost) && s.holds(c) })
		switch {
		case next != nil && (!canScroll || rectOnScreen(next.Node()).Overlaps(reach)):
			n.focus(next)
			return
		case canScroll:
			s.fling.stop()
			s.scrollBy(step.Scale(min(s.theme.height(), d.axis.of(s.size)/2)))
			return
		}
		if s == current.scroller {
			from = view
		}
		from = geom.Rect{Min: view.Clamp(from.Min), Max: view.Clamp(from.Max)}
		stops = slices.DeleteFunc(stops, func(c *control) bool { return c.scroller == s || s.holds(c) })
	}
	if next := nearest(stops, from, d, func(c *control) bool { return c != current && c.inView() }); next != nil {
		n.focus(next)
	}
}

// besideView moves a rectangle that has been scrolled away to just outside the view.
func besideView(r, view geom.Rect) geom.Rect {
	corner := geom.Rect{Min: view.Min.Sub(r.Size()), Max: view.Max}.Clamp(r.Min)
	return r.Add(corner.Sub(r.Min))
}

// entrance returns the edge of a view from which a direction leads into it.
func entrance(view geom.Rect, d direction) geom.Rect {
	depth := d.axis.vec(d.axis.of(view.Size()), 0)
	if d.sign > 0 {
		view.Max = view.Max.Sub(depth)
	} else {
		view.Min = view.Min.Add(depth)
	}
	return view
}

// nearest returns the control that lies best in a direction from a rectangle, or nil. One that is straight
// ahead wins over a nearer one that is off to the side.
func nearest(stops []*control, from geom.Rect, d direction, allowed func(*control) bool) (best *control) {
	a, side, lowest := d.axis, 1-d.axis, float32(math.Inf(1))
	ahead := func(r geom.Rect) (near, far float32) {
		low, high := a.of(r.Min)*d.sign, a.of(r.Max)*d.sign
		return min(low, high), max(low, high)
	}
	back, front := ahead(from)
	for _, c := range stops {
		if !allowed(c) {
			continue
		}
		r := rectOnScreen(c.Node())
		near, far := ahead(r)
		aside := max(side.of(r.Min)-side.of(from.Max), side.of(from.Min)-side.of(r.Max))
		// Overlapping controls, such as the cards of a hand, count if they are in line and reach farther.
		if far <= front || near <= back && back < front || aside >= 0 && near < front {
			continue
		}
		misaligned := side.of(r.Min) - side.of(from.Min)
		score := near - front + 4*max(aside, 0) + max(misaligned, -misaligned)/64
		if aside >= 0 {
			score += 2 * side.of(from.Size())
		}
		if score < lowest {
			best, lowest = c, score
		}
	}
	return best
}

package ui

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/shape"
)

// carrier is one scene's drop targets, and what is being carried to them.
type carrier struct {
	keys    *navigator
	targets []*dropTarget

	source    *draggable // nil while nothing is carried
	value     any
	lifted    *lifted // nil unless a pointer drags it
	returning *lifted // on its way back
	pointer   geom.Vec
	markers   []*marker
	over      *marker
	tasks     []*drowse.Task
}

// marker floats over an open target, or over a source that was picked up without a drag.
type marker struct {
	target  *dropTarget // nil for the source
	node    drowse.Node
	group   drowse.Group
	hit     hitArea
	outline shape.Shape
	control *control // nil during a drag
	rect    geom.Rect
}

func carrierOf(scene *drowse.Scene) *carrier {
	n := navigatorOf(scene)
	if n.carrier == nil {
		n.carrier = &carrier{keys: n}
	}
	return n.carrier
}

func (n *navigator) carrying() bool { return n.carrier != nil && n.carrier.source != nil }

// begin opens the targets that accept a source's value, and reports whether the source is still carried after the game's callbacks.
func (c *carrier) begin(source *draggable) bool {
	c.end(nil)
	c.returning.land()
	if !source.node.Alive() {
		return false
	}
	scene := c.keys.scene
	c.source, c.value = source, source.value
	c.keys.dismissTooltip()
	c.tasks = append(c.tasks, scene.BeforeDraw(c.follow), (*drowse.Task)(c.keys.cancels.Add(loop.Cause{}, func() { c.end(nil) })))
	for _, t := range slices.Clone(c.targets) {
		if t.node.Alive() && !isWithin(t.node, source.node) && t.accepts(c.value) && c.source == source {
			c.mark(t.node, t)
		}
	}
	// Of two that overlap, the smaller is on top.
	slices.SortStableFunc(c.markers, func(a, b *marker) int { return cmp.Compare(areaOf(b.rect), areaOf(a.rect)) })
	for _, m := range c.markers {
		m.group.Raise()
	}
	if source.options.OnCarry != nil && c.source == source {
		source.options.OnCarry(true)
	}
	return c.source == source
}

func areaOf(r geom.Rect) float32 { return r.Size().X * r.Size().Y }

func (c *carrier) mark(node drowse.Node, target *dropTarget) {
	group := popupLayer(c.keys.scene).NewGroup()
	group.SetZ(markerDepth)
	m := &marker{target: target, node: node, group: group, hit: newHitArea(group), outline: shape.New(group, shape.Figure{})}
	m.rect = shownRect(node)
	c.markers = append(c.markers, m)
}

// shownRect returns the part of a node that is on the screen.
func shownRect(node drowse.Node) geom.Rect {
	if !node.Alive() || ext.AppearanceOf(node).Hidden {
		return geom.Rect{}
	}
	r := rectOnScreen(node)
	for s, _ := scrollerAround(node); s != nil; s = s.outer() {
		r = r.Intersect(rectOnScreen(s.node))
	}
	return r
}

// pick picks a node up without a drag. The targets become buttons, and keep the arrows among themselves.
func (c *carrier) pick(source *draggable) {
	hadFocus := source.control.focused
	if !c.begin(source) {
		return
	}
	var first *marker
	for _, m := range c.markers {
		m.control = NewControl(m.group, m.target.name, func() { c.end(m) }).c
		m.control.standsFor = m.node
		if !speckOr(m.rect, m.node).Empty() && (first == nil || slices.Index(c.targets, m.target) < slices.Index(c.targets, first.target)) {
			first = m
		}
	}
	if first == nil {
		c.end(nil)
		return
	}
	c.mark(source.node, nil)
	c.follow()
	if hadFocus && c.source == source {
		c.keys.page.Focus(&first.control.Element)
	}
}

// offers reports whether the arrows may move the focus to a control.
func (c *carrier) offers(to *control) bool {
	return c.lifted != nil || slices.ContainsFunc(c.markers, func(m *marker) bool { return m.control == to })
}

func (c *carrier) drag(source *draggable) bool {
	if c.lifted != nil || !c.begin(source) {
		return false
	}
	source.node.CancelClick()
	c.lifted = lift(source.node, source.pressAt)
	c.tasks = append(c.tasks, c.keys.scene.OnUpdate(func(t drowse.Tick) { c.scrollAtEdges(t.Dt) }))
	return true
}

func (c *carrier) moveTo(pointer geom.Vec) {
	c.pointer = pointer
	c.lifted.moveTo(pointer)
	c.follow()
}

// scrollAtEdges scrolls a view that has an open target, or is one, while the pointer is near its edge.
func (c *carrier) scrollAtEdges(dt float32) {
	for _, s := range slices.Clone(c.keys.scrollers) {
		view := shownRect(s.node)
		if !view.Contains(c.pointer) || !slices.ContainsFunc(c.markers, func(m *marker) bool { return isWithin(m.node, s.node) }) {
			continue
		}
		const edgesASecond = 12
		edge := min(s.theme.height(), view.Size().X/3, view.Size().Y/3)
		s.scrollBy(c.pointer.Sub(view.Grow(-edge).Clamp(c.pointer)).Scale(edgesASecond * dt))
	}
}

// follow keeps the markers over their nodes, and tells the targets their states.
func (c *carrier) follow() {
	if c.source == nil {
		return
	}
	if !ext.StateOf(c.keys.scene).Reachable || c.source.control.Disabled || c.lifted != nil && !c.lifted.parent.Alive() {
		c.end(nil)
		return
	}
	layoutsOf(c.keys.scene).update()
	c.over = nil
	for _, m := range c.markers {
		m.rect = shownRect(m.node)
		if c.lifted != nil && m.rect.Contains(c.pointer) {
			c.over = m
		}
	}
	theme := appTheme(c.keys.scene.App())
	for _, m := range c.markers {
		over := m == c.over || m.control != nil && (m.control.hovering > 0 || m.control.focused)
		if m.draw(theme, over); m.target != nil {
			m.target.setState(DropState{Open: true, Over: over})
		}
		if c.source == nil {
			return
		}
	}
}

func (m *marker) draw(t *Theme, over bool) {
	figure := shape.RoundedRect(m.rect, t.Radius).Stroke(t.Accent, t.ringWidth()*2/3)
	switch {
	case m.target == nil:
		figure = figure.Stroke(t.Focus, t.ringWidth())
	case m.target.onState.Active():
		figure = shape.Figure{}
	case over:
		figure = figure.Fill(t.Focus.WithAlpha(0.15)).Stroke(t.Focus, t.ringWidth())
	}
	m.outline.SetFigure(figure)
	if m.control != nil {
		// A target that is scrolled away keeps a speck, so that the focus can reach it and bring it into view.
		m.hit.cover(speckOr(m.rect, m.node))
	}
}

// speckOr returns r or, if the node is scrolled out of view, a speck at the nearest point of its scroller's edge.
func speckOr(r geom.Rect, node drowse.Node) geom.Rect {
	if !r.Empty() || !node.Alive() || ext.AppearanceOf(node).Hidden {
		return r
	}
	s, _ := scrollerAround(node)
	if s == nil || shownRect(s.node).Empty() {
		return r
	}
	return geom.Around(shownRect(s.node).Grow(-1).Clamp(rectOnScreen(node).Center()), geom.V(2, 2))
}

// end drops what is carried on a target, or puts it back for nil.
func (c *carrier) end(on *marker) {
	source, value, markers, lifted := c.source, c.value, c.markers, c.lifted
	if source == nil {
		return
	}
	for _, task := range c.tasks {
		task.Stop()
	}
	*c = carrier{keys: c.keys, targets: c.targets}
	dropped := on != nil && on.node.Alive() && on.target.accepts(value)
	if dropped {
		lifted.land()
	} else {
		c.returning = lifted
		lifted.glideHome()
	}
	for _, m := range markers {
		if m.control != nil && c.keys.page.Current() == &m.control.Element && source.node.Alive() {
			c.keys.page.Focus(&source.control.Element)
		}
		m.group.Remove()
		if m.target != nil {
			m.target.setState(DropState{})
		}
	}
	if source.options.OnCarry != nil && source.node.Alive() {
		source.options.OnCarry(false)
	}
	if dropped && source.node.Alive() && on.node.Alive() {
		on.target.drop(value)
	}
}

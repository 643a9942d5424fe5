package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// carrier is one scene's drop targets, and what is being carried to them.
type carrier struct {
	keys    *navigator
	targets []*dropTarget // replaced when one goes, so that a loop over it may call the game

	source    *draggable // nil while nothing is carried
	value     any
	lifted    *lifted // nil unless a pointer drags it
	returning *lifted // on its way back
	pointer   geom.Vec
	over      *dropTarget
	picked    outline // around a source that was picked up without a drag
	void      bool    // the source's row shows other data by now
	tasks     []*drowse.Task
}

func carrierOf(scene *drowse.Scene) *carrier {
	n := navigatorOf(scene)
	if n.carrier == nil {
		n.carrier = &carrier{keys: n}
	}
	return n.carrier
}

func (n *navigator) carrying() bool { return n.carrier != nil && n.carrier.source != nil }

// carriesFrom reports whether what is carried belongs in a node, or is that node.
func (n *navigator) carriesFrom(node drowse.Node) bool {
	if !n.carrying() {
		return false
	}
	c := n.carrier
	return isWithin(c.source.node, node) || c.lifted != nil && isWithin(c.lifted.parent.Node, node)
}

// begin reports whether the source is still carried after the game's callback.
func (c *carrier) begin(source *draggable) bool {
	c.end(nil)
	c.returning.land()
	if !source.node.Alive() {
		return false
	}
	c.source, c.value = source, source.value
	c.keys.closeTooltip()
	cancel := c.keys.cancels.Add(loop.Cause{}, func() { c.end(nil) })
	c.tasks = append(c.tasks, c.keys.scene.BeforeDraw(c.follow), (*drowse.Task)(cancel))
	if source.options.OnCarry != nil {
		source.options.OnCarry(true)
	}
	return c.source == source
}

func (c *carrier) accepted(t *dropTarget, source *draggable, value any) bool {
	return t.node.Alive() && !isWithin(t.node, source.node) && !ext.AppearanceOf(t.node).Hidden && t.accepts(value)
}

// pick picks a node up without a drag. The targets become buttons, and keep the arrows among themselves.
func (c *carrier) pick(source *draggable, moveFocus bool) {
	var first *dropTarget
	for _, t := range c.targets {
		if (first == nil || t.priority > first.priority) && source.node.Alive() && c.accepted(t, source, source.value) {
			first = t
		}
	}
	if first == nil {
		c.end(nil)
		source.miss()
		return
	}
	if !c.begin(source) {
		return
	}
	c.keys.page.TakeClick = c.takeClick
	c.tasks = append(c.tasks, ext.ReadInput(c.keys.scene, loop.Cause{What: "a click beside the targets"}, func(t drowse.Tick) {
		if t.Input.Pointer().Pressed {
			c.end(nil)
		}
	}))
	if c.follow(); moveFocus && first.button != nil && first.state.Open {
		c.keys.page.Focus(&first.button.Element)
	}
}

// takeClick drops on the innermost open target around a control that is clicked, and reports whether there is one.
func (c *carrier) takeClick(node drowse.Node) bool {
	for ; c.source != nil && node.Alive() && node != c.source.node; node = node.Parent().Node {
		if at := slices.IndexFunc(c.targets, func(t *dropTarget) bool { return t.node == node && t.state.Open }); at >= 0 {
			c.end(c.targets[at])
			return true
		}
	}
	return false
}

// offers reports whether the arrows may move the focus to a control.
func (c *carrier) offers(to *control) bool {
	return c.lifted != nil || slices.ContainsFunc(c.targets, func(t *dropTarget) bool { return t.button == to })
}

func (c *carrier) drag(source *draggable) bool {
	if c.lifted != nil || !c.begin(source) {
		return false
	}
	source.node.CancelClick()
	c.lifted = lift(source.node, source.pressAt)
	c.tasks = append(c.tasks, ext.ReadInput(c.keys.scene, loop.Cause{What: "a drag near an edge"}, func(t drowse.Tick) { c.scrollAtEdges(t.Dt) }))
	return true
}

func (c *carrier) moveTo(pointer geom.Vec) {
	c.pointer = pointer
	c.lifted.moveTo(pointer)
	c.follow()
}

// scrollAtEdges scrolls a view that has a target in it while the pointer is near its edge.
func (c *carrier) scrollAtEdges(dt float32) {
	for _, s := range slices.Clone(c.keys.scrollers) {
		view := shownRect(s.node)
		if !view.Contains(c.pointer) || !slices.ContainsFunc(c.targets, func(t *dropTarget) bool { return isWithin(t.node, s.node) }) {
			continue
		}
		const edgesASecond = 12
		edge := min(s.theme.height(), view.Size().X/3, view.Size().Y/3)
		s.scrollBy(c.pointer.Sub(view.Grow(-edge).Clamp(c.pointer)).Scale(edgesASecond * dt))
	}
}

// interrupted reports whether the game has made it impossible to go on carrying.
func (c *carrier) interrupted() bool {
	from := c.source.node
	if c.lifted != nil {
		from = c.lifted.parent.Node
	}
	return c.void || !ext.StateOf(c.keys.scene).Reachable || c.source.control.Disabled ||
		!from.Alive() || ext.AppearanceOf(from).Hidden || !c.source.node.Visible()
}

// follow asks the targets again in each frame, since a list may have given their rows other data.
func (c *carrier) follow() {
	layoutsOf(c.keys.scene).update()
	source := c.source
	if source == nil || c.interrupted() {
		c.end(nil)
		return
	}
	var smallest float32
	c.over = nil
	for _, t := range c.targets {
		t.open = c.accepted(t, source, c.value)
		r := shownRect(t.node)
		if size := r.Size().X * r.Size().Y; t.open && c.lifted != nil && r.Contains(c.pointer) && (c.over == nil || size <= smallest) {
			c.over, smallest = t, size
		}
	}
	ext.CountVisited(c.keys.scene.App(), len(c.targets))
	for _, t := range c.targets {
		if c.source != source {
			return
		}
		t.show(c)
	}
	if c.source == source && c.lifted == nil {
		theme := appTheme(c.keys.scene.App())
		c.picked.draw(source.node, drowse.Transparent, theme.Text, theme.ringWidth())
	}
}

// end drops what is carried on a target, or puts it back for nil.
func (c *carrier) end(on *dropTarget) {
	source, value, lifted, page := c.source, c.value, c.lifted, c.keys.page
	if source == nil {
		return
	}
	dropped := on != nil && source.node.Alive() && !c.interrupted() && c.accepted(on, source, value)
	for _, task := range c.tasks {
		task.Stop()
	}
	c.picked.remove()
	*c = carrier{keys: c.keys, targets: c.targets}
	page.TakeClick = nil
	if dropped {
		lifted.drop()
	} else {
		c.returning = lifted
		lifted.glideHome()
	}
	current := c.keys.focused()
	refocus := current != nil && c.offers(current)
	if refocus {
		page.Focus(&source.control.Element)
	}
	for _, t := range c.targets {
		if c.source == nil {
			t.open = false
			t.show(c)
		}
	}
	if source.options.OnCarry != nil && source.node.Alive() {
		source.options.OnCarry(false)
	}
	if dropped && source.node.Alive() && on.node.Alive() {
		on.drop(value)
	}
	if refocus && (!source.node.Alive() || !source.control.TakesFocus() || ext.AppearanceOf(source.node).Hidden) {
		page.Lose(&source.control.Element)
	}
}

package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Anchor keeps a node's position at a point of the screen, even when the screen is resized, until the
// task is stopped or the node is removed. The point is a fraction of the screen's size, as in
// SetOrigin, plus an offset in screen units. This puts a button's top right corner 16 units inside the
// screen's top right corner:
//
//	button.SetOrigin(geom.V(1, 0))
//	ui.Anchor(button, geom.V(1, 0), geom.V(-16, 16))
//
// The position is set now, and again only when the anchor point moves relative to the node's parent,
// so a tween can move the node in between.
func Anchor(target drowse.AnyNode, fraction, offset geom.Vec) *drowse.Task {
	node := target.AsNode()
	last := anchorPoint(node, fraction, offset)
	node.SetPos(last)
	app := node.Scene().App()
	task := node.Scene().BeforeDraw(func() {
		ext.CountVisited(app, 1)
		// Dist is used because != would be true in every tick for NaN.
		if p := anchorPoint(node, fraction, offset); p.Dist(last) > 0 {
			last = p
			node.SetPos(p)
		}
	})
	ext.PerApp(app, func() *anchors { return &anchors{} }).stopWith(node, task)
	return task
}

// anchors is the tasks of each anchored node. A removal hook cannot be unregistered, so a node gets only one.
type anchors map[drowse.Node][]*drowse.Task

func (all anchors) stopWith(node drowse.Node, task *drowse.Task) {
	if all[node] == nil {
		node.OnRemove(func() {
			for _, task := range all[node] {
				task.Stop()
			}
			delete(all, node)
		})
	}
	all[node] = append(slices.DeleteFunc(all[node], func(old *drowse.Task) bool { return !old.Active() }), task)
}

func anchorPoint(node drowse.Node, fraction, offset geom.Vec) geom.Vec {
	p := node.Scene().Screen().At(fraction).Add(offset)
	if layer := node.Layer(); !layer.Fixed() {
		p = ext.ScreenToWorld(layer, p)
	}
	if parent := node.Parent(); parent.Alive() {
		p = parent.FromWorld(p)
	}
	return p
}

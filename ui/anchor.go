package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// Anchor keeps a node's position at a point of the screen, through resizes, until the
// task is stopped or the node removed. The point is a share of the screen's size, as in
// SetOrigin, plus an offset in screen units. So this puts a button's top right corner
// 16 units inside the screen's:
//
//	button.SetOrigin(geom.V(1, 0))
//	ui.Anchor(button, geom.V(1, 0), geom.V(-16, 16))
//
// The position is set now, and again only when that point moves in the node's parent,
// so the node can be tweened in between.
func Anchor(target drowse.AnyNode, share, offset geom.Vec) *drowse.Task {
	node := target.AsNode()
	last := anchorPoint(node, share, offset)
	node.SetPos(last)
	task := node.Scene().BeforeDraw(func() {
		// NaN differs from itself, and Dist of it is not above zero.
		if p := anchorPoint(node, share, offset); p.Dist(last) > 0 {
			last = p
			node.SetPos(p)
		}
	})
	node.OnRemove(task.Stop)
	return task
}

func anchorPoint(node drowse.Node, share, offset geom.Vec) geom.Vec {
	p := node.Scene().Screen().At(share).Add(offset)
	if layer := node.Layer(); !layer.Fixed() {
		p = ext.ScreenToWorld(layer, p)
	}
	if parent := node.Parent(); parent.Alive() {
		p = parent.FromWorld(p)
	}
	return p
}

package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// lifted is a node that has been taken out of its parent to follow a pointer. A tray carries it, which
// repeats the parent's place on the screen, so the node keeps its own position, scale and rotation.
type lifted struct {
	node   drowse.Node
	parent drowse.Group
	tray   drowse.Group
	grip   geom.Vec    // from the pointer to the tray
	gap    drowse.Node // keeps its place in a box
	item   *item       // nil unless it was laid out
	rules  Item
	glide  *drowse.Task
}

// standIn is the owner of the group that keeps a lifted node's place.
type standIn struct{ node drowse.Node }

func lift(node drowse.Node, pointer geom.Vec) *lifted {
	l := &lifted{node: node, parent: node.Parent(), tray: popupLayer(node.Scene()).NewGroup()}
	l.tray.SetZ(carriedDepth)
	const far = 1024 // measuring over a long distance keeps rounding out of the scale
	zero := l.parent.ToScreen(geom.Vec{})
	x, y := l.parent.ToScreen(geom.Vec{X: far}).Sub(zero), l.parent.ToScreen(geom.Vec{Y: far}).Sub(zero)
	l.tray.SetPos(zero)
	l.tray.SetRotation(x.Angle())
	l.tray.SetScale(geom.V(x.Len(), y.Rotate(-x.Angle()).Y).Scale(1.0 / far))
	l.grip = zero.Sub(pointer)

	all := layoutsOf(node.Scene())
	all.update()
	l.item = all.items[node]
	if it := l.item; it != nil && it.shown {
		l.rules = it.given
		fixed := Item{Size: it.Size(), AlignX: it.given.AlignX, AlignY: it.given.AlignY}
		l.gap = SetItem(l.parent.NewGroup().Node, fixed)
		layout.SetOwner(l.gap, standIn{node})
		moveBefore(l.gap, node)
		l.gap.OnRemove(l.tray.Remove) // as when the box is cleared
		SetItem(node, fixed)
	}
	node.SetParent(l.tray)
	return l
}

// moveBefore puts a group's last child before another of its children.
func moveBefore(last, sibling drowse.Node) {
	children := sibling.Parent().Children()
	for _, child := range children[slices.Index(children, sibling):] {
		if child != last {
			child.Raise()
		}
	}
}

func (l *lifted) moveTo(pointer geom.Vec) { l.tray.SetPos(pointer.Add(l.grip).Round()) }

// glideHome lets the node slide back before it lands. Like land, it does nothing for nil.
func (l *lifted) glideHome() {
	if l == nil {
		return
	}
	if !l.node.Alive() || !l.parent.Alive() || l.node.Scene().App().Status().ReducedMotion {
		l.land()
		return
	}
	const seconds = 0.15
	from, left := l.tray.Pos(), float32(1)
	l.glide = ext.While(ext.RealTime(l.node.Scene().App()), loop.Cause{What: "a dragged node going back"}, func(dt float32) bool {
		if left -= dt / seconds; left <= 0 || !l.tray.Alive() || !l.parent.Alive() {
			l.land()
			return false
		}
		l.tray.SetPos(l.parent.ToScreen(geom.Vec{}).Lerp(from, left*left))
		return true
	})
}

// drop is land, but leaves the node where it was let go until a layout or the game moves it.
func (l *lifted) drop() {
	if l == nil || !l.tray.Alive() {
		return
	}
	if l.node.Parent() == l.tray {
		l.node.SetPos(l.parent.FromScreen(l.node.ToScreen(geom.Vec{})))
	}
	l.land()
}

// land puts the node back into its parent, unless the game has moved it elsewhere. It goes with a parent that has gone.
func (l *lifted) land() {
	if l == nil || !l.tray.Alive() {
		return
	}
	l.glide.Stop()
	if l.node.Alive() && l.gap.Alive() {
		SetItem(l.node, l.rules)
	}
	if l.node.Alive() && l.node.Parent() == l.tray && l.parent.Alive() {
		l.node.SetParent(l.parent)
		if l.gap.Alive() {
			moveBefore(l.node, l.gap)
		} else if l.item != nil && l.item.Parent() != nil { // a list's row
			l.item.positioned = false
			l.item.SetParent(l.item.Parent(), !l.node.Visible())
		}
	}
	l.gap.Remove()
	l.tray.Remove()
}

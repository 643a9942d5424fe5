package light

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
)

// mount is a group that copies the place of a node elsewhere, and holds the light or box that follows it.
// The zero value follows nothing.
type mount struct {
	group  drowse.Group
	target drowse.Node
	stop   func()
}

func (m *mount) follow(l *Lighting, follower drowse.Node, node drowse.AnyNode) {
	var target drowse.Node
	if node != nil {
		target = node.AsNode()
		if target.Scene() != l.Scene() {
			panic("drowse: a light or a box cannot follow a node of another scene")
		}
	}
	if target == m.target {
		return
	}
	follower.SetParent(l.group)
	m.remove()
	if node == nil {
		return
	}
	m.group, m.target = l.group.NewGroup(), target
	follower.SetParent(m.group)
	place := func() { m.place(l) }
	stopTarget, stopOwn := lights.OnMove(target, place), lights.OnMove(m.group.Node, place)
	m.stop = func() {
		stopTarget()
		stopOwn()
	}
	place()
}

func (m *mount) place(l *Lighting) {
	if !m.target.Alive() {
		m.remove()
		return
	}
	own := lights.Matrix(l.group.Node)
	toLighting, _ := own.Inverse() // without one, nothing is drawn
	at := toLighting.Times(lights.Matrix(m.target))
	m.group.SetPos(at.T)
	m.group.SetRotation(at.X.Angle())
	m.group.SetVisible(lights.Shown(m.target))
}

// remove also removes the follower, if that is still in the mount.
func (m *mount) remove() {
	old := *m
	*m = mount{}
	if old.stop != nil {
		old.stop()
		old.group.Remove()
	}
}

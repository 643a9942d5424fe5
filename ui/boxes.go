package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/ui/internal/flex"
)

// Box is a group that lays out its children: controls, labels, sprites, groups and other boxes. Make them
// with the box as their parent, or move them there with SetParent. It follows their order, their sizes and
// whether they are visible, and works out only what has changed, before the next frame.
//
// Unlike a control, a box has its origin at its top left corner. Outside another box, it takes the size that
// its Layout or its children ask for.
type Box struct {
	drowse.Group
	sized
	c *container
}

func newBox(group drowse.Group, kind flex.Kind, settings Layout) Box {
	c := newContainer(group, kind, settings)
	return Box{group, sized{group.Node, &c.box}, c}
}

// NewColumn adds a box that puts its children below each other.
func NewColumn(parent drowse.Parent, settings Layout) Box {
	return newBox(parent.NewGroup(), flex.Column, settings)
}

// NewRow adds a box that puts its children beside each other.
func NewRow(parent drowse.Parent, settings Layout) Box {
	return newBox(parent.NewGroup(), flex.Row, settings)
}

// NewGrid adds a box that fills lines of equally wide cells. See Layout.Columns.
func NewGrid(parent drowse.Parent, settings Layout) Box {
	return newBox(parent.NewGroup(), flex.Grid, settings)
}

// NewStack adds a box that puts its children on top of each other. Their items' AlignX and AlignY
// move them to its sides and corners.
func NewStack(parent drowse.Parent, settings Layout) Box {
	return newBox(parent.NewGroup(), flex.Stack, settings)
}

// Layout returns the box's settings.
func (b Box) Layout() Layout {
	mustBeAlive(b.Node)
	return b.c.settings
}

// SetLayout changes the box's settings.
func (b Box) SetLayout(settings Layout) {
	mustBeAlive(b.Node)
	b.c.setLayout(settings)
}

// LayOut works out at once what would wait for the next frame, so that the game can read the children's positions.
func (b Box) LayOut() {
	mustBeAlive(b.Node)
	b.c.item.layOut()
}

// Bounds returns the rectangle around the box, even where its children do not fill it.
func (b Box) Bounds() geom.Rect {
	b.LayOut()
	return b.c.bounds()
}

// Children returns the nodes that the game has put into the box, even one that is being dragged.
func (b Box) Children() []drowse.Node {
	mustBeAlive(b.Node)
	nodes := b.c.nodes()
	for i, node := range nodes {
		if place, ok := layout.OwnerOf(node).(standIn); ok {
			nodes[i] = place.node
		}
	}
	return nodes
}

// Clear removes the children, and keeps the background.
func (b Box) Clear() {
	for _, child := range b.Children() {
		child.Remove()
	}
}

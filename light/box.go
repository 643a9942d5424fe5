package light

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/lights"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Box is a node that casts a shadow and shows nothing. It can be moved, rotated, scaled and hidden.
// It does not block a light that is inside it.
type Box struct {
	drowse.Node

	lighting *Lighting
	rect     geom.Rect
	number   int
	mount    mount

	// As the lights know it:
	corners [4]geom.Vec // in the layer, clockwise
	placed  entry[*Box]
}

// NewBox adds a box at (0, 0). The rectangle is in the box's own coordinates.
func (l *Lighting) NewBox(rect geom.Rect) *Box {
	l.added++
	b := &Box{Node: l.group.NewGroup().Node, lighting: l, rect: rect, number: l.added}
	b.placed.item = b
	stop := lights.OnMove(b.Node, b.place)
	b.OnRemove(func() {
		stop()
		b.leave()
		b.mount.remove()
	})
	return b
}

// Rect returns the box's rectangle, in its own coordinates.
func (b *Box) Rect() geom.Rect { return b.rect }

// SetRect changes the box's rectangle.
func (b *Box) SetRect(rect geom.Rect) {
	if rect != b.rect {
		b.rect = rect
		b.place()
	}
}

// Follow ties the box to a node, as [Light.Follow] does.
func (b *Box) Follow(node drowse.AnyNode) { b.mount.follow(b.lighting, b.Node, node) }

// place tells the lights near the box's old and new place, if it has changed.
func (b *Box) place() {
	m, r := lights.Matrix(b.Node), b.rect
	corners := [4]geom.Vec{m.Apply(r.Min), m.Apply(geom.V(r.Max.X, r.Min.Y)), m.Apply(r.Max), m.Apply(geom.V(r.Min.X, r.Max.Y))}
	if m.Det() < 0 {
		slices.Reverse(corners[:])
	}
	bounds := m.Bounds(r)
	switch {
	case r.Empty() || bounds.Empty() || !b.Visible() || !b.Parent().Visible(): // the parent may be a mount
		b.leave()
	case corners != b.corners || !b.placed.listed():
		b.leave()
		b.corners = corners
		b.lighting.boxes.put(&b.placed, bounds)
		b.lighting.changed(bounds)
	}
}

func (b *Box) leave() {
	if b.placed.listed() {
		b.lighting.boxes.remove(&b.placed)
		b.lighting.changed(b.placed.bounds)
	}
}

// block adds the boxes and tiles in an area of the layer to the horizon of a light, whose radii toLayer converts.
func (l *Lighting) block(toLayer frame.Matrix, area geom.Rect) {
	toLight, ok := toLayer.Inverse()
	if !ok {
		return
	}
	for _, t := range l.tiles {
		t.block(toLight, area)
	}
	l.nearBoxes = l.boxes.find(l.nearBoxes[:0], area, l.app)
	slices.SortFunc(l.nearBoxes, func(a, b *Box) int { return cmp.Compare(a.number, b.number) }) // so that ties always round alike
	for _, b := range l.nearBoxes {
		corners := b.corners
		for i := range corners {
			corners[i] = toLight.Apply(corners[i])
		}
		if toLight.Det() < 0 {
			slices.Reverse(corners[:])
		}
		l.horizon.addPolygon(corners[:])
	}
	clear(l.nearBoxes)
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shape"
)

// decoration is the owner of a group that this package has put into a box, and that is not laid out.
type decoration struct{}

// hitArea is a rectangle that is not drawn, and gives its group pointers and bounds.
type hitArea struct{ shape.Shape }

func newHitArea(parent drowse.Parent) hitArea {
	s := shape.New(parent, shape.Figure{})
	ext.SetPose(s.Node, frame.Pose{Tint: frame.Transparent})
	return hitArea{s}
}

func (h hitArea) cover(r geom.Rect) { h.SetFigure(shape.Rect(r)) }

// backdrop is what lies behind a box's children.
type backdrop struct {
	surface
	hit          hitArea // only for a box that takes pointers
	skin         Skin
	filled       bool
	fill, border drowse.Color
	radius, line float32
}

// newBackdrop adds a backdrop below a group's children.
func newBackdrop(group drowse.Group) *backdrop {
	children := group.Children()
	b := &backdrop{surface: newSurface(group)}
	layout.SetOwner(b.Node, decoration{})
	b.SetZ(-frame.Far)
	for _, child := range children {
		child.Raise()
	}
	return b
}

func (l *Layout) hasBackground() bool { return l.Panel || l.Skin.Image != nil || l.Background != 0 }

func (b *backdrop) style(s *Layout) {
	b.skin, b.filled, b.fill, b.radius, b.line = s.Skin, s.hasBackground(), s.Background, s.Radius, 0
	if s.Panel && s.Skin.Image == nil && s.Background == 0 {
		t := themeFor(b.Scene(), s.Theme)
		b.skin, b.fill, b.radius = t.Panel, t.PanelColor, t.Radius
		b.border, b.line = t.PanelColor.Lerp(t.Border, 0.4), t.ringWidth()/3
	}
}

// cover does nothing for nil.
func (b *backdrop) cover(r geom.Rect) {
	if b == nil || !b.Alive() {
		return
	}
	var figure shape.Figure
	if b.filled {
		figure = shape.RoundedRect(r, b.radius).Fill(b.fill).Stroke(b.border, b.line)
	}
	b.draw(r, b.skin, figure)
	if b.hit.Alive() {
		b.hit.cover(r)
	}
}

// fillForPointers lets pointers find a node between its children too, if it is a box.
func fillForPointers(node drowse.Node) {
	if b, ok := layout.OwnerOf(node).(*box); ok && b.fill != nil {
		b.fill()
	}
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/shape"
)

// outline floats around a drop target, or around what has been picked up. The zero value shows nothing.
type outline struct {
	group drowse.Group
	line  shape.Shape
}

func (o *outline) draw(around drowse.Node, fill, color drowse.Color, width float32) {
	shown := shownRect(around)
	if shown.Empty() {
		o.remove()
		return
	}
	if !o.group.Alive() {
		o.group = popupLayer(around.Scene()).NewGroup()
		o.group.SetZ(outlineDepth)
		o.line = shape.New(o.group, shape.Figure{})
	}
	o.group.SetClip(shown)
	o.line.SetFigure(shape.RoundedRect(rectOnScreen(around), appTheme(around.Scene().App()).Radius).Fill(fill).Stroke(color, width))
}

func (o *outline) remove() { o.group.Remove() }

// shownRect returns the part of a node that is on the screen and not scrolled away.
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

package overlay

import (
	"cmp"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// order is an element's place among those of its scene. The elements in a scroll view or a list follow that of
// the view itself, and those in a list go by their rows, since rows are reused.
type order struct{ holder, row, id int }

func (a order) compare(b order) int {
	return cmp.Or(cmp.Compare(a.holder, b.holder), cmp.Compare(a.row, b.row), cmp.Compare(a.id, b.id))
}

// enclosed finds the element's order, and returns its rectangle on the page. An element that is scrolled out of view
// waits in a corner of its view, so that Tab and screen readers can still reach it and scrolling writes nothing for it.
func (e *Element) enclosed(rect geom.Rect) geom.Rect {
	e.order = order{holder: e.id, id: e.id}
	if !rect.Empty() && e.place.Rect.Empty() {
		for inner := range e.waiting {
			if inner.node.Alive() {
				inner.placer.Refresh()
			}
		}
		clear(e.waiting)
	}
	if e.overlay.Enclose == nil {
		return rect
	}
	holder, row := e.overlay.Enclose(e.node)
	if holder == nil {
		return rect
	}
	e.order.holder, e.order.row = holder.id, row
	if !rect.Empty() || ext.AppearanceOf(e.node).Hidden || ext.PlacementOf(e.node.Parent().Node).Tint.Alpha() == 0 {
		return rect
	}
	view := ext.ReachableRect(holder.node)
	if view.Empty() {
		// The engine reports only what comes into view, so the holder must report the rest.
		if holder.waiting == nil {
			holder.waiting = map[*Element]bool{}
		}
		holder.waiting[e] = true
		return rect
	}
	return geom.Rect{Min: view.Min, Max: view.Min.Add(geom.V(1, 1))}
}

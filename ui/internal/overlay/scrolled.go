package overlay

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// enclosed finds the element's place in the Tab order, and returns its rectangle on the page. An element that is scrolled out of view
// waits in a corner of its view, so that Tab and screen readers can still reach it and scrolling writes nothing for it.
func (e *Element) enclosed(rect geom.Rect) geom.Rect {
	var holder *Element
	e.order = e.order[:0]
	if e.overlay.Locate != nil {
		e.order, holder = e.overlay.Locate(e.node, e.order)
	}
	e.order = append(e.order, uint32(e.id))
	if !rect.Empty() && e.place.Rect.Empty() {
		for inner := range e.waiting {
			if inner.node.Alive() {
				inner.placer.Refresh()
			}
		}
		clear(e.waiting)
	}
	if holder == nil || !rect.Empty() || ext.AppearanceOf(e.node).Hidden || ext.PlacementOf(e.node.Parent().Node).Tint.Alpha() == 0 {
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

package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// glides moves the children of boxes that have Layout.Glide to their places.
type glides struct {
	items []*item
	task  *drowse.Task
}

// glide is an item's way to its place.
type glide struct {
	from          geom.Vec
	seconds, left float32 // left is the fraction of the time that remains
	listed        bool
	// arrivedFrom is where the node was on the screen before it was moved here from another box.
	arrivedFrom geom.Vec
	arrived     bool
}

// start reports whether the item glides to it.pos. A new node appears at its place, unless the game has given it a position.
func (g *glides) start(it *item, hadPlace bool) bool {
	from, arrived := it.node.Pos(), it.glide.arrived
	it.glide.arrived, it.glide.left = false, 0
	if it.holder == nil || it.holder.settings.Glide <= 0 || it.all.app.Status().ReducedMotion {
		return false
	}
	if arrived {
		from = it.holder.group.FromScreen(it.glide.arrivedFrom)
	} else if !hadPlace && from == (geom.Vec{}) {
		return false
	}
	it.glide.from, it.glide.seconds, it.glide.left = from, float32(it.holder.settings.Glide.Seconds()), 1
	it.node.SetPos(from)
	if !it.glide.listed {
		it.glide.listed, g.items = true, append(g.items, it)
	}
	if !g.task.Active() {
		g.task = ext.While(ext.RealTime(it.all.app), loop.Cause{What: "a node gliding to its place"}, g.advance)
	}
	return true
}

func (g *glides) advance(dt float32) (again bool) {
	g.items = slices.DeleteFunc(g.items, func(it *item) bool {
		way := &it.glide
		if way.left > 0 && it.holder != nil && it.holder.holds(it) && it.shown {
			way.left = max(way.left-dt/way.seconds, 0)
			it.node.SetPos(it.pos.Lerp(way.from, way.left*way.left*way.left))
		} else if way.left > 0 {
			way.left, it.positioned = 0, false
		}
		way.listed = way.left > 0
		return !way.listed
	})
	return len(g.items) > 0
}

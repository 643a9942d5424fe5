package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// OnExpose calls fn just before a frame repaints any part of a group or of reach, which is in the group's
// own coordinates. What fn changes is drawn in the same frame. A later call replaces reach and fn,
// and repaints the new reach. A nil fn ends the calls.
func OnExpose(group drowse.Node, reach geom.Rect, fn func()) {
	core.OnExpose(scene.Ref(group), reach, fn)
}

// InView reports whether a camera of the node's scene or texture now shows any of a rectangle, which
// is in the node's own coordinates.
func InView(n drowse.Node, r geom.Rect) bool { return core.InView(scene.Ref(n), r) }

// Placer controls the calls that OnPlace makes.
type Placer struct {
	// Refresh asks for a call at the end of the tick, and Stop ends the calls.
	Refresh, Stop func()
}

// OnPlace calls place at the end of this tick, and of each in which the node may have moved on the
// page, come or gone, until the node is removed. Place reports whether the node is on the page, and
// must not change the scene.
func OnPlace(n drowse.Node, place func() (onPage bool)) Placer {
	p := core.OnPlace(scene.Ref(n), place)
	return Placer{p.Changed, p.Stop}
}

package drowse

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Parent is a [Group] or a [Layer], or what holds nodes through one, such as a box of package ui.
type Parent interface {
	NewSprite(img *Image) Sprite
	NewGroup() Group
	NewBatch(img *Image, n int) Batch
	Scene() *Scene
	container() *scene.Container
}

// Group is a node that holds other nodes. Its children move, rotate, scale and fade with it. The
// group is sorted among its siblings as a single unit.
type Group struct{ Node }

func (g Group) container() *scene.Container {
	container := scene.Ref(g.Node).Container()
	must(container != nil && !container.IsBatch(), "this node is not a group")
	return container
}

// NewSprite adds a sprite with its center at the group's (0, 0). A nil image shows nothing.
func (g Group) NewSprite(img *Image) Sprite {
	return Sprite{Node(g.container().NewSprite(img.inner()))}
}

// NewGroup adds an empty group.
func (g Group) NewGroup() Group { return Group{Node(g.container().NewGroup().Ref())} }

// Children returns a new slice of the group's nodes, in the order of insertion, whatever its Sort.
func (g Group) Children() []Node {
	refs := g.container().Children()
	nodes := make([]Node, len(refs))
	for i, ref := range refs {
		nodes[i] = Node(ref)
	}
	return nodes
}

// Clear removes all of the group's children.
func (g Group) Clear() {
	for _, child := range g.container().Children() {
		child.Remove()
	}
}

// Sort is an order for drawing. Ties always keep the order of insertion.
type Sort uint8

// The sort orders.
const (
	// SortByInsertion draws later nodes above earlier ones.
	SortByInsertion Sort = iota
	// SortByZ draws nodes with a higher Z on top.
	SortByZ
	// SortByY draws nodes that are lower on the screen on top, for a top-down view. Z is added to y.
	SortByY
)

func (order Sort) inner() scene.Sort {
	must(order <= SortByY, "there is no such Sort")
	return scene.Sort(order)
}

// Sort returns the order in which the group draws its children.
func (g Group) Sort() Sort { return Sort(g.container().Sort()) }

// SetSort chooses the order in which the group draws its children.
func (g Group) SetSort(order Sort) { g.container().SetSort(order.inner()) }

// Clip returns the rectangle that SetClip set, or the zero Rect if the group has no clip. For a
// clip that hides everything it returns an empty Rect that is not the zero Rect.
func (g Group) Clip() geom.Rect {
	switch clip := g.container().Clip(); {
	case clip == frame.Everywhere:
		return geom.Rect{}
	case clip.Empty():
		return geom.XYWH(1, 1, 0, 0)
	default:
		return clip
	}
}

// SetClip hides everything outside r, which is in the group's own coordinates. If the group is
// rotated, the axis-aligned rectangle around r is used. The zero Rect removes the clip.
func (g Group) SetClip(r geom.Rect) {
	if r == (geom.Rect{}) {
		r = frame.Everywhere
	}
	g.container().SetClip(r.Intersect(frame.Everywhere))
}

// Interpolated reports whether SetInterpolated is on.
func (g Group) Interpolated() bool { return g.container().Interpolated() }

// SetInterpolated smooths motion under a Config.FixedStep. When an update moves or rotates the group or one of
// its direct children, the frames until the next step draw it part of the way there. Pos and Rotation still return
// what was set. While a scene has such a group, its cameras are interpolated too.
//
// A change outside an update shows at once, and so does a node that is new, shown again or has another parent.
func (g Group) SetInterpolated(on bool) { core.SetInterpolated(g.container(), on) }

// Layer is a top-level group of a scene, which cameras draw. Keep content that seldom changes in
// separate layers, because the engine caches such layers.
type Layer struct{ Group }

func layerOf(l *core.StageLayer) Layer { return Layer{Group{Node(l.Root().Ref())}} }

// Parallax returns how far the layer scrolls with the camera. For a new layer it is (1, 1).
func (l Layer) Parallax() geom.Vec {
	parallax, _ := l.layer().Scrolling()
	return parallax
}

// SetParallax sets how far the layer scrolls with the camera: 1 scrolls with the world, and 0.5
// looks far away. As in Tiled, all layers line up when the camera's Pos is (0, 0).
func (l Layer) SetParallax(factor geom.Vec) { l.layer().SetScrolling(factor, l.Fixed()) }

// Fixed reports whether the layer is fixed to the screen.
func (l Layer) Fixed() bool {
	_, fixed := l.layer().Scrolling()
	return fixed
}

// SetFixed fixes the layer to the screen, as for a HUD: it does not scroll, zoom or rotate. It is still
// cut off at the viewport of the camera that draws it, unless it is an overlay.
func (l Layer) SetFixed(fixed bool) { l.layer().SetScrolling(l.Parallax(), fixed) }

// Overlay reports whether the layer is an overlay.
func (l Layer) Overlay() bool { return l.layer().Overlay() }

// SetOverlay makes the layer a fixed one that belongs to no camera. It covers the whole screen whatever the
// viewports are, and lies above all that the scene's cameras draw, including their filters and fades.
// Use it for a HUD around a viewport, or across a split screen. SetFixed(false) also ends it.
func (l Layer) SetOverlay(on bool) { l.layer().SetOverlay(on) }

// PlaceAbove puts the layer directly above another layer of the same scene.
func (l Layer) PlaceAbove(other Layer) { l.layer().Move(other.layer(), true) }

// PlaceBelow puts the layer directly below another layer of the same scene.
func (l Layer) PlaceBelow(other Layer) { l.layer().Move(other.layer(), false) }

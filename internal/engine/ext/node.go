package ext

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// SetPose sets a node's position, rotation, tint and opacity in one write.
func SetPose(n drowse.Node, pose frame.Pose) { *scene.Ref(n).EditPose() = pose }

// SetShape makes a sprite show a shape, without allocating.
func SetShape(s drowse.Sprite, shape *frame.Shape) { scene.Ref(s.Node).SetShape(shape) }

// Appearance is what a node, its ancestors and its camera do to its picture, apart from moving it.
type Appearance struct {
	// Scale is the canvas pixels per unit of the node, along each of its axes.
	// Unlike a matrix's, it stays exactly the same as the node rotates.
	Scale           geom.Vec
	Rotated, Hidden bool
	// OnCanvas is false for a node in a render texture or a hidden scene.
	OnCanvas bool
}

// AppearanceOf returns a node's appearance now.
func AppearanceOf(n drowse.Node) Appearance {
	world := scene.Ref(n).WorldTransform()
	layer := core.LayerOfTree(world.Tree)
	return Appearance{world.Scale.Scale(layer.PixelScale()), world.Rotated || layer.Rotated(), world.Hidden, layer.OnCanvas()}
}

// Placement is where a node is on the host's page, for an element that stands in for it.
// Its coordinates are CSS pixels from the canvas's corner.
type Placement struct {
	// Matrix converts the node's own coordinates.
	Matrix frame.Matrix
	// Clip and Tint combine the node's own with its ancestors'. Clip also includes the camera's viewport.
	Clip geom.Rect
	Tint frame.Color
}

// PlacementOf returns a node's placement now.
func PlacementOf(n drowse.Node) Placement {
	layer := layerOf(n)
	app := layer.Scene().App()
	const far = 1024 // measuring over a long distance keeps rounding out of the scale
	zero := app.ToElement(layer.ToScreen(geom.Vec{}))
	unit := app.ToElement(layer.ToScreen(geom.Vec{X: far})).Sub(zero).Scale(1.0 / far)
	toElement := frame.Matrix{X: unit, Y: geom.Vec{X: -unit.Y, Y: unit.X}, T: zero}

	tint, clip := scene.Ref(n).Inherited()
	viewport := layer.Camera().Viewport().Intersect(app.Screen())
	clip = toElement.Bounds(clip).Intersect(geom.Rect{Min: app.ToElement(viewport.Min), Max: app.ToElement(viewport.Max)})
	return Placement{toElement.Times(scene.Ref(n).PinnedMatrix()), clip, tint}
}

// ReachableRect returns where a pointer can reach a node as of the last tick, in CSS pixels
// from the canvas's corner. It is empty if there is no such place.
func ReachableRect(n drowse.Node) geom.Rect { return core.ReachableRect(scene.Ref(n)) }

// ScreenToWorld converts a point of the screen to the world, as a layer's parallax and camera see it.
func ScreenToWorld(l drowse.Layer, screen geom.Vec) geom.Vec {
	return layerOf(l.Node).FromScreen(screen)
}

// NewCoverLayer adds a fixed layer above the others that only this camera draws, and that is removed
// with it. It is false for a camera that has been removed, or whose texture has been freed.
func NewCoverLayer(c *drowse.Camera) (drowse.Layer, bool) {
	l := (*core.Camera)(c).NewCoverLayer()
	if l == nil {
		return drowse.Layer{}, false
	}
	return publicLayer(l), true
}

// OverrideLayer draws a layer with alpha in place of its own, and hides it unless visible is true.
// The layer's getters still return its own settings.
func OverrideLayer(layer drowse.Layer, visible bool, alpha float32) {
	layerOf(layer.Node).Override(visible, alpha)
}

package drowse

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Node is what sprites, groups, batches and layers have in common: a transform relative to their parent,
// and a tint. It is a small handle that can be copied and compared. The zero Node refers to no node.
//
// Setting a value that a node already has causes no redraw. Using a removed node panics, except for
// calling Alive and Remove.
type Node scene.Ref

// Alive reports whether n is a node that has not been removed.
func (n Node) Alive() bool { return scene.Ref(n).Alive() }

// Remove permanently removes the node and its children from the scene.
func (n Node) Remove() { scene.Ref(n).Remove() }

// OnRemove calls fn once the node, or a group or scene that contains it, has been removed.
func (n Node) OnRemove(fn func()) {
	must(fn != nil, nilCallback)
	scene.Ref(n).OnRemove(fn)
}

// Pos returns the position in the parent.
func (n Node) Pos() geom.Vec { return scene.Ref(n).Pose().Pos }

// SetPos sets the position in the parent.
func (n Node) SetPos(p geom.Vec) { scene.Ref(n).EditPose().Pos = p }

// Move adds d to the position.
func (n Node) Move(d geom.Vec) {
	p := &scene.Ref(n).EditPose().Pos
	p.X += d.X
	p.Y += d.Y
}

// Rotation returns the angle in radians, clockwise.
func (n Node) Rotation() float32 { return scene.Ref(n).Pose().Rotation }

// SetRotation rotates the node about its position.
func (n Node) SetRotation(radians float32) { scene.Ref(n).EditPose().Rotation = radians }

// SkipInterpolation has the node drawn at its position and rotation at once, even if its group is
// interpolated. Call it for a teleport, before or after SetPos in the same update.
func (n Node) SkipInterpolation() { core.SkipInterpolation(scene.Ref(n)) }

// Scale returns the scale on each axis.
func (n Node) Scale() geom.Vec { return scene.Ref(n).Look().Scale }

// SetScale scales the node about its position.
func (n Node) SetScale(scale geom.Vec) {
	if n.Scale() != scale {
		scene.Ref(n).EditLook().Scale = scale
	}
}

// Tint returns the color that the node's colors are multiplied by.
func (n Node) Tint() Color { return Color(scene.Ref(n).Pose().Tint) & White }

// SetTint multiplies the node's colors by c's red, green and blue. SetAlpha sets the opacity.
func (n Node) SetTint(c Color) {
	pose := scene.Ref(n).EditPose()
	pose.Tint = pose.Tint&frame.Transparent | frame.Color(c&White)
}

// Alpha returns the opacity.
func (n Node) Alpha() float32 { return scene.Ref(n).Alpha() }

// SetAlpha sets the opacity, from 0 to 1. A group's opacity applies to each child separately.
func (n Node) SetAlpha(alpha float32) { scene.Ref(n).SetAlpha(alpha) }

// Visible reports whether the node itself is set to be drawn.
func (n Node) Visible() bool { return scene.Ref(n).Look().Bits&frame.Hidden == 0 }

// SetVisible shows or hides the node.
func (n Node) SetVisible(visible bool) { scene.Ref(n).SetFlag(frame.Hidden, !visible) }

// Z returns the depth that SortByZ and SortByY use.
func (n Node) Z() float32 { return scene.Ref(n).Look().Z }

// SetZ sets the depth. Higher is nearer.
func (n Node) SetZ(z float32) {
	if n.Z() != z {
		scene.Ref(n).EditLook().Z = z
	}
}

// Blend returns the node's own blend mode, ignoring its parent's.
func (n Node) Blend() Blend { return Blend(scene.Ref(n).Look().Bits.Blend()) }

// SetBlend sets the blend mode. A node with BlendNormal uses its parent's mode.
func (n Node) SetBlend(mode Blend) {
	must(mode <= BlendExclusion && frame.Blend(mode) != frame.Erase || mode == BlendMask, "there is no such Blend")
	if bits := scene.Ref(n).Look().Bits; bits.Blend() != frame.Blend(mode) {
		scene.Ref(n).EditLook().Bits = bits.WithBlend(frame.Blend(mode))
	}
}

// Parent returns the group that holds the node. For a layer, the result is not Alive.
func (n Node) Parent() Group {
	if parent := scene.Ref(n).Parent(); parent != nil {
		return Group{Node(parent.Ref())}
	}
	return Group{}
}

// SetParent moves the node into another group or layer of its scene, as if it had just been added
// there. It keeps its Pos, which is now relative to the new parent.
func (n Node) SetParent(parent Parent) {
	must(parent != nil, "a node needs a parent; to take it out of the scene, use Remove")
	core.SetParent(scene.Ref(n), parent.container())
}

// Raise puts the node above its siblings, as if it had just been added.
func (n Node) Raise() {
	if parent := scene.Ref(n).Parent(); parent != nil {
		parent.Adopt(scene.Ref(n))
	} else {
		n.layer().Move(nil, true)
	}
}

func (n Node) layer() *core.StageLayer { return core.LayerOf(scene.Ref(n)) }

// Layer returns the layer that the node is in.
func (n Node) Layer() Layer { return layerOf(n.layer()) }

// Scene returns the scene that the node belongs to.
func (n Node) Scene() *Scene { return (*Scene)(n.layer().Scene()) }

// Bounds returns the node's bounding rectangle in world coordinates, or in screen coordinates if
// its layer is fixed.
func (n Node) Bounds() geom.Rect { return scene.Ref(n).Bounds() }

// ToWorld converts a point from the node's local coordinates, where (0, 0) is its position, to the
// coordinates that Bounds uses.
func (n Node) ToWorld(local geom.Vec) geom.Vec {
	matrix := scene.Ref(n).Matrix()
	return matrix.Apply(local)
}

// FromWorld is the inverse of ToWorld. It returns (0, 0) for a node that is scaled to zero.
func (n Node) FromWorld(world geom.Vec) geom.Vec {
	matrix := scene.Ref(n).Matrix()
	inverse, _ := matrix.Inverse()
	return inverse.Apply(world)
}

// ToScreen converts a point from the node's local coordinates to screen coordinates.
func (n Node) ToScreen(local geom.Vec) geom.Vec {
	matrix := scene.Ref(n).PinnedMatrix()
	return n.layer().ToScreen(matrix.Apply(local))
}

// FromScreen is the inverse of ToScreen. It returns (0, 0) for a node that is scaled to zero.
func (n Node) FromScreen(screen geom.Vec) geom.Vec {
	matrix := scene.Ref(n).PinnedMatrix()
	inverse, _ := matrix.Inverse()
	return inverse.Apply(n.layer().FromScreen(screen))
}

// PixelScale returns how many canvas pixels one of the node's local units covers. An image that is
// rendered at this scale looks sharp.
func (n Node) PixelScale() float32 {
	matrix := scene.Ref(n).Matrix()
	return n.layer().PixelScale() * float32(math.Sqrt(math.Abs(float64(matrix.Det()))))
}

// AnyNode is a [Node], or anything that embeds one: a sprite, a group, a label, a game's own type.
type AnyNode interface{ AsNode() Node }

// SetHitAlpha makes pointers and [Scene.Pick] hit a sprite only where its image has at least this alpha,
// and a shape only inside its outline. On a group, it applies to all descendants that have no threshold of their
// own. Zero, the default, removes the threshold, so that the whole rectangle is hit.
func (n Node) SetHitAlpha(threshold float32) { scene.Ref(n).SetHitAlpha(threshold) }

// AsNode returns n. It makes every type that embeds a Node an [AnyNode].
func (n Node) AsNode() Node { return n }

package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Camera shows a scene's world on the screen. Until the camera is moved, zoomed or rotated, world and screen
// coordinates are the same. It scrolls by whole pixels, so nothing shimmers.
type Camera core.Camera

func (c *Camera) inner() *core.Camera { return (*core.Camera)(c) }

// Scene returns the scene that the camera belongs to.
func (c *Camera) Scene() *Scene { return (*Scene)(c.inner().Scene()) }

// Pos returns the world point at the center of the view, clamped to the camera's bounds.
func (c *Camera) Pos() geom.Vec { return c.inner().SimulatedPos() }

// SetPos centers the view on a world point.
func (c *Camera) SetPos(p geom.Vec) { c.inner().SetPos(p) }

// Offset returns the offset that SetOffset set.
func (c *Camera) Offset() geom.Vec { return c.inner().Offset() }

// SetOffset shifts the view away from Pos, as for a shake. The offset is applied after
// Follow and the bounds.
func (c *Camera) SetOffset(d geom.Vec) { c.inner().SetOffset(d) }

// Zoom returns how many screen units one world unit covers.
func (c *Camera) Zoom() float32 { return c.inner().Zoom() }

// SetZoom zooms about the center of the view. A zoom that is not above zero is ignored.
func (c *Camera) SetZoom(zoom float32) { c.inner().SetZoom(zoom) }

// Rotation returns the camera's angle in radians.
func (c *Camera) Rotation() float32 { return c.inner().Rotation() }

// SetRotation rotates the camera clockwise about the center of the view, so the world appears rotated the
// other way, and a node with the same rotation appears upright. Fixed layers do not rotate. An angle
// that is not finite is ignored.
func (c *Camera) SetRotation(radians float32) { c.inner().SetRotation(radians) }

// SetBounds keeps the view inside a rectangle of the world, or centers the rectangle if it is
// smaller than the view. The zero Rect removes the bounds.
func (c *Camera) SetBounds(r geom.Rect) { c.inner().SetBounds(r) }

// Follow keeps a node at the center of the view, or in the dead zone. With a lag above zero, the camera
// eases toward the node, nearly catches up in that time, and comes to rest. A nil target stops following.
//
// The node is drawn at the nearest whole pixel, so at a steady speed it stands still on the screen.
func (c *Camera) Follow(target AnyNode, lag time.Duration) {
	if target == nil {
		target = Node{}
	}
	c.inner().Follow(scene.Ref(target.AsNode()), lag)
}

// SetDeadZone sets the size, in screen units, of a rectangle around the center of the view. The node that
// the camera follows moves freely in it, and scrolls the view only by pushing against its edge.
// The zone is at most as large as the view.
func (c *Camera) SetDeadZone(size geom.Vec) { c.inner().SetDeadZone(size) }

// SkipInterpolation is [Node.SkipInterpolation] for a camera's position, offset, zoom and rotation. Call it for a cut.
func (c *Camera) SkipInterpolation() { c.inner().SkipInterpolation() }

// View returns the part of the world that the camera shows. For a rotated camera it is the
// axis-aligned rectangle around that.
func (c *Camera) View() geom.Rect { return c.inner().View() }

// ToScreen converts a point from world to screen coordinates.
func (c *Camera) ToScreen(world geom.Vec) geom.Vec { return c.inner().ToScreen(world) }

// ToWorld converts a point from screen to world coordinates.
func (c *Camera) ToWorld(screen geom.Vec) geom.Vec { return c.inner().ToWorld(screen) }

// Viewport returns the part of the screen that the camera draws to.
func (c *Camera) Viewport() geom.Rect { return c.inner().Viewport() }

// SetViewport sets the part of the screen that the camera draws to. The zero Rect is the whole screen.
// The viewport also cuts off fixed layers; see [Layer.SetOverlay].
func (c *Camera) SetViewport(r geom.Rect) { c.inner().SetViewport(r) }

// SetBackground fills the viewport with an opaque color under the layers. Transparent removes the fill.
func (c *Camera) SetBackground(color Color) { c.inner().SetBackground(frame.Color(color)) }

// SetShows sets whether this camera draws a layer. It has no effect on an overlay.
func (c *Camera) SetShows(layer Layer, shows bool) { c.inner().SetShows(layer.layer(), shows) }

// Remove removes a camera that NewCamera created.
func (c *Camera) Remove() { c.inner().Remove() }

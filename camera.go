package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Camera shows a scene's world on the screen. Until it is moved or zoomed, the two
// have the same coordinates. It scrolls by whole pixels, so nothing shimmers.
type Camera core.Camera

func (c *Camera) inner() *core.Camera { return (*core.Camera)(c) }

// Scene returns the scene that the camera belongs to.
func (c *Camera) Scene() *Scene { return (*Scene)(c.inner().Scene()) }

// Pos returns the point of the world in the middle of the view, kept within the bounds.
func (c *Camera) Pos() geom.Vec { return c.inner().Pos() }

// SetPos puts a point of the world in the middle of the view.
func (c *Camera) SetPos(p geom.Vec) { c.inner().SetPos(p) }

// Offset returns what SetOffset set.
func (c *Camera) Offset() geom.Vec { return c.inner().Offset() }

// SetOffset shifts the view from Pos, past following and bounds, as a shake does.
func (c *Camera) SetOffset(d geom.Vec) { c.inner().SetOffset(d) }

// Zoom returns the screen units that one unit of the world covers.
func (c *Camera) Zoom() float32 { return c.inner().Zoom() }

// SetZoom zooms about the middle of the view. A zoom that is not above zero is ignored.
func (c *Camera) SetZoom(zoom float32) { c.inner().SetZoom(zoom) }

// SetBounds keeps the view inside a rectangle of the world, and centers one that is
// smaller than the view. The zero Rect removes the bounds.
func (c *Camera) SetBounds(r geom.Rect) { c.inner().SetBounds(r) }

// Follow keeps a node in the middle of the view. With a lag above zero the camera eases
// after it, nearly catching up in that time, and comes to rest. Nil stops it.
func (c *Camera) Follow(target AnyNode, lag time.Duration) {
	if target == nil {
		target = Node{}
	}
	c.inner().Follow(scene.Ref(target.AsNode()), lag)
}

// View returns the part of the world that the camera shows.
func (c *Camera) View() geom.Rect {
	viewport := c.Viewport()
	return geom.Rect{Min: c.ToWorld(viewport.Min), Max: c.ToWorld(viewport.Max)}
}

// ToScreen takes a point of the world to the screen.
func (c *Camera) ToScreen(world geom.Vec) geom.Vec { return c.inner().ToScreen(world) }

// ToWorld takes a point of the screen to the world.
func (c *Camera) ToWorld(screen geom.Vec) geom.Vec { return c.inner().ToWorld(screen) }

// Viewport returns the part of the screen that the camera draws to.
func (c *Camera) Viewport() geom.Rect { return c.inner().Viewport() }

// SetViewport changes it. The zero Rect is the whole screen.
func (c *Camera) SetViewport(r geom.Rect) { c.inner().SetViewport(r) }

// SetBackground fills the viewport with an opaque color under the layers, or with nothing for Transparent.
func (c *Camera) SetBackground(color Color) { c.inner().SetBackground(frame.Color(color)) }

// SetShows says whether this camera draws a layer.
func (c *Camera) SetShows(layer Layer, shows bool) { c.inner().SetShows(layer.layer(), shows) }

// Remove ends a camera that NewCamera made.
func (c *Camera) Remove() { c.inner().Remove() }

package core

import (
	"slices"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// Camera is drowse.Camera.
type Camera struct {
	cameraSettings
	stage    *stage
	shows    map[*StageLayer]bool
	cover    scene.Ref  // the root of the layer that only this camera draws
	cause    loop.Cause // of following the target
	follower follower
	pivot    pivot
	// rotate is rotatedProjection, which only a game that calls SetRotation links.
	rotate func(c *Camera, parallax, middle geom.Vec) frame.Projection
	effect *scene.Effect
	// Between two fixed steps the settings hold what is drawn. For the parts that are lagging, the game reads ahead.
	ahead   cameraPose
	lagging cameraParts
}

// cameraSettings is compared to notice changes, so no field may hold NaN.
type cameraSettings struct {
	pos        geom.Vec
	placed     bool // until then, world coordinates are screen coordinates
	offset     geom.Vec
	zoom       float32
	rotation   float32
	axis       geom.Vec // of the world's x on the screen, or zero if the camera is not rotated
	bounds     geom.Rect
	viewport   geom.Rect // empty for the whole screen
	background frame.Color
	target     scene.Ref
	lag        time.Duration
	deadZone   geom.Vec // its size on the screen
}

// Camera returns the main camera.
func (s *Scene) Camera() *Camera { return s.cameras[0] }

// Camera returns the texture's camera.
func (t *Texture) Camera() *Camera { return t.cameras[0] }

// NewCamera adds a camera that draws over the earlier ones.
func (s *Scene) NewCamera(viewport geom.Rect) *Camera {
	s.mustBeOpen()
	c := s.addCamera(&Camera{})
	c.SetViewport(viewport)
	return c
}

func (st *stage) addCamera(c *Camera) *Camera {
	*c = Camera{stage: st, cameraSettings: cameraSettings{zoom: 1, background: frame.Transparent}}
	st.cameras = append(st.cameras, c)
	if last := len(st.cameras) - 1; st.overlays != nil { // it stays on top
		st.cameras[last-1], st.cameras[last] = c, st.overlays
	}
	return c
}

// Remove ends a camera other than the main one.
func (c *Camera) Remove() {
	if at := slices.Index(c.stage.cameras, c); at == 0 {
		panic("drowse: a scene's main camera cannot be removed")
	} else if at > 0 {
		c.stage.cameras = slices.Delete(c.stage.cameras, at, at+1)
		c.cover.Remove()
	}
}

// Scene returns the scene that the camera belongs to.
func (c *Camera) Scene() *Scene { return c.stage.scene }

func finite(v geom.Vec) bool { return frame.Everywhere.Contains(v) }

// Pos returns the point in the middle of the view, within the bounds and before the offset.
func (c *Camera) Pos() geom.Vec {
	if !c.placed {
		return c.clampToBounds(c.Viewport().Center())
	}
	return c.clampToBounds(c.pos)
}

// SimulatedPos is Pos as the game has set it, which interpolation may not show yet.
func (c *Camera) SimulatedPos() geom.Vec {
	if c.lagging&partPos != 0 {
		return c.clampToBounds(c.ahead.pos)
	}
	return c.Pos()
}

func (c *Camera) clampToBounds(p geom.Vec) geom.Vec {
	if c.bounds.Empty() {
		return p
	}
	half, middle := c.Viewport().Size().Scale(0.5/c.zoom), c.bounds.Center()
	if c.axis != (geom.Vec{}) {
		m := frame.Rotation{Axis: c.axis}.Inverse()
		half = m.Bounds(geom.Rect{Min: half.Scale(-1), Max: half}).Max
	}
	free := geom.Rect{Min: c.bounds.Min.Add(half), Max: c.bounds.Max.Sub(half)}
	if free.Min.X > free.Max.X {
		free.Min.X, free.Max.X = middle.X, middle.X
	}
	if free.Min.Y > free.Max.Y {
		free.Min.Y, free.Max.Y = middle.Y, middle.Y
	}
	return free.Clamp(p)
}

// SetPos moves the camera. A position that is not finite is ignored.
func (c *Camera) SetPos(p geom.Vec) {
	if finite(p) && (p != c.pos || !c.placed || c.lagging&partPos != 0) {
		c.pos, c.placed, c.follower, c.lagging = p, true, follower{}, c.lagging&^partPos
	}
}

// Offset returns what is added to the position.
func (c *Camera) Offset() geom.Vec {
	if c.lagging&partOffset != 0 {
		return c.ahead.offset
	}
	return c.offset
}

// SetOffset changes it.
func (c *Camera) SetOffset(d geom.Vec) {
	if finite(d) {
		c.offset, c.lagging = d, c.lagging&^partOffset
	}
}

// Zoom returns the screen units per world unit.
func (c *Camera) Zoom() float32 {
	if c.lagging&partZoom != 0 {
		return c.ahead.zoom
	}
	return c.zoom
}

// SetZoom changes it. A zoom that is not positive is ignored.
func (c *Camera) SetZoom(zoom float32) {
	if zoom > 0 {
		c.zoom, c.lagging = geom.Clamp(zoom, 1e-4, 1e4), c.lagging&^partZoom
	}
}

// SetBounds keeps the view inside r.
func (c *Camera) SetBounds(r geom.Rect) {
	c.bounds = r.Intersect(frame.Everywhere)
	if c.bounds.Empty() { // also if it holds NaN
		c.bounds = geom.Rect{}
	}
}

// Viewport returns the part of the screen that the camera draws to.
func (c *Camera) Viewport() geom.Rect {
	if c.viewport.Empty() {
		return c.stage.screen.rect
	}
	return c.viewport
}

// SetViewport changes it. One that is not finite is ignored.
func (c *Camera) SetViewport(r geom.Rect) {
	if finite(r.Min) && finite(r.Max) {
		c.viewport = r
	}
}

// SetBackground fills the viewport before the layers are drawn.
func (c *Camera) SetBackground(color frame.Color) { c.background = color }

// SetShows says whether the camera draws a layer.
func (c *Camera) SetShows(l *StageLayer, shows bool) {
	if l.stage != c.stage {
		panic("drowse: a camera shows only the layers of its own scene or texture")
	}
	if c.shows == nil {
		c.shows = map[*StageLayer]bool{}
	}
	c.shows[l] = shows
}

// NewCoverLayer adds a fixed layer above the others that only this camera draws, in place of its
// last one. It returns nil for a camera that has ended.
func (c *Camera) NewCoverLayer() *StageLayer {
	if !slices.Contains(c.stage.cameras, c) || c.stage.freed {
		return nil
	}
	c.cover.Remove()
	l := c.stage.newLayer()
	c.cover = l.Root().Ref()
	l.SetScrolling(l.parallax, true)
	c.stage.cameras[0].SetShows(l, false)
	c.SetShows(l, true)
	return l
}

func (c *Camera) draws(l *StageLayer) bool {
	if l.overlay || c == c.stage.overlays {
		return l.overlay && c == c.stage.overlays
	}
	if shows, said := c.shows[l]; said {
		return shows
	}
	return !l.fixed || c == c.stage.cameras[0]
}

func (c *Camera) box() frame.Box {
	if c.viewport.Empty() {
		return c.stage.screen.box
	}
	return c.stage.screen.pixels(c.viewport)
}

// projection rounds as the renderers round a sprite's corners.
func (c *Camera) projection(parallax geom.Vec, fixed bool) frame.Projection {
	screen := c.stage.screen.projection
	if fixed {
		return screen
	}
	round := func(v geom.Vec) geom.Vec { return v.Add(geom.Vec{X: frame.SnapBias, Y: frame.SnapBias}).Floor() }
	scale, middle := screen.Scale*c.zoom, round(c.Viewport().Center().Scale(screen.Scale)).Add(screen.Offset)
	if c.axis != (geom.Vec{}) {
		return c.rotate(c, parallax, middle)
	}
	scroll := c.Pos().Add(c.offset).Mul(parallax).Scale(scale)
	if pixel, ok := c.followedPixel(frame.Rotation{}); ok {
		scroll = pixel.vec().Add(round(c.offset.Scale(scale))).Mul(parallax)
	}
	return frame.Projection{Scale: scale, Offset: middle.Sub(round(scroll))}
}

// View returns the smallest rectangle of the world around what the camera shows.
func (c *Camera) View() geom.Rect { return c.view(geom.Vec{X: 1, Y: 1}, false) }

func (c *Camera) view(parallax geom.Vec, fixed bool) geom.Rect {
	screen, r := c.stage.screen.projection, c.Viewport()
	return c.projection(parallax, fixed).RectFromDevice(geom.Rect{Min: screen.ToDevice(r.Min), Max: screen.ToDevice(r.Max)})
}

// ToScreen converts a point of the world to the screen.
func (c *Camera) ToScreen(p geom.Vec) geom.Vec {
	return c.stage.screen.projection.FromDevice(c.projection(geom.Vec{X: 1, Y: 1}, false).ToDevice(p))
}

// ToWorld undoes ToScreen.
func (c *Camera) ToWorld(p geom.Vec) geom.Vec {
	return c.projection(geom.Vec{X: 1, Y: 1}, false).FromDevice(c.stage.screen.projection.ToDevice(p))
}

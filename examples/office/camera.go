package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/pinch"
	"github.com/drowse-engine/drowse/tween"
)

const (
	defaultViewArea  = 720 * 405 // square map pixels
	minZoom, maxZoom = 0.5, 8
	surroundings     = 96  // map pixels across the square around the visitor that no panel should hide
	deadZone         = 0.5 // of the screen's width and height; steps inside it repaint only the visitor
	reframeTime      = 450 * time.Millisecond
)

// camera follows the visitor or frames an area, at the zoom that the wheel or a pinch has chosen.
type camera struct {
	*drowse.Camera
	app             *drowse.App
	body            drowse.AnyNode // the visitor's
	pixelRatioLayer drowse.Layer   // it is fixed, so its PixelScale is the screen's pixel ratio

	zoomFactor float32 // the factor by which the visitor has changed the default zoom
	pinched    bool    // the current touch was a pinch, so its end is not a tap

	bounds   geom.Rect // the map's
	insets   insets
	focus    geom.Rect
	from     geom.Vec
	fromZoom float32
	progress float32 // from 0 at from to 1 at the target or the focus
	moving   *tween.Tween
	centered bool // the last jump or glide has ended, so Follow may take over
}

func newCamera(app *drowse.App, body drowse.AnyNode) *camera {
	c := &camera{Camera: app.Camera(), app: app, body: body, pixelRatioLayer: app.NewLayer(), zoomFactor: 1}
	c.pixelRatioLayer.SetFixed(true)
	return c
}

// reset makes the next aim jump instead of glide.
func (c *camera) reset(bounds geom.Rect) {
	c.moving.Stop()
	c.progress, c.centered = 1, false
	c.bounds = bounds
}

// defaultZoom shows about as much of the map on any screen, at whole device pixels.
func (c *camera) defaultZoom() float32 {
	size, ratio := c.app.Screen().Size(), float64(c.pixelRatioLayer.PixelScale())
	zoom := max(1.5, math.Sqrt(float64(size.X*size.Y)/defaultViewArea))
	return float32(max(1, math.Round(zoom*ratio)) / ratio)
}

func (c *camera) read(in *drowse.Input) {
	gesture := pinch.Read(in)
	c.pinched = gesture.Fingers > 1 || c.pinched && gesture.Fingers > 0
	if gesture.Scale != 1 {
		usual := c.defaultZoom()
		c.zoomFactor = geom.Clamp(usual*c.zoomFactor*gesture.Scale, minZoom, max(maxZoom, usual)) / usual
		c.frame(geom.Rect{})
	}
}

// frame glides to show an area, or back to the visitor for the zero Rect.
func (c *camera) frame(area geom.Rect) {
	if area != c.focus {
		c.focus = area
		c.glide()
	}
}

// avoid records the area that the panels now cover, and glides if that moves the view.
func (c *camera) avoid(panels insets, visitor geom.Vec) {
	pos, zoom := c.target(visitor)
	c.insets = panels
	nextPos, nextZoom := c.target(visitor)
	if nextPos != pos || nextZoom != zoom || !c.centers(visitor, zoom).Grow(1).Contains(c.Pos()) {
		c.glide()
	}
}

func (c *camera) glide() {
	c.centered = false
	if c.app.Status().ReducedMotion {
		return
	}
	c.from, c.fromZoom, c.progress = c.Pos(), c.Zoom(), 0
	c.moving.Stop()
	c.moving = tween.Start(c.app.Scene,
		tween.Value(0, 1, reframeTime, func(t float32) { c.progress = t }).Ease(tween.InOut(tween.Quad)))
}

// aim follows the visitor's body, except while it glides or frames an area.
func (c *camera) aim(visitor geom.Vec) {
	pos, zoom := c.target(visitor)
	c.SetZoom(geom.Lerp(c.fromZoom, zoom, c.progress))
	if !c.centered || !c.focus.Empty() {
		c.Follow(nil, 0)
		c.SetBounds(geom.Rect{})
		c.SetPos(c.from.Lerp(pos, c.progress))
		c.centered = c.progress == 1
		return
	}
	size := c.app.Screen().Size()
	centers, half := c.centers(visitor, zoom), size.Scale(0.5/zoom)
	c.SetBounds(geom.Rect{Min: centers.Min.Sub(half), Max: centers.Max.Add(half)})
	c.SetDeadZone(size.Scale(deadZone))
	c.Follow(c.body, 0)
}

// target centers the visitor or the focus as nearly as it may.
func (c *camera) target(visitor geom.Vec) (pos geom.Vec, zoom float32) {
	pos, zoom = visitor, c.defaultZoom()*c.zoomFactor
	if !c.focus.Empty() {
		room, area := c.insets.remaining(c.app.Screen()).Size(), c.focus.Size()
		pos, zoom = c.focus.Center(), min(room.X/area.X, room.Y/area.Y, maxZoom)
	}
	return c.centers(visitor, zoom).Clamp(pos), zoom
}

// centers returns where the middle of the view may be. The view stays within the map, and then moves no
// more than it takes to clear the visitor or the focus of the panels. That may show what is beyond the map's edge.
func (c *camera) centers(visitor geom.Vec, zoom float32) geom.Rect {
	screen := c.app.Screen()
	span := func(onScreen geom.Vec) geom.Vec { return onScreen.Sub(screen.Center()).Scale(1 / zoom) }
	centers := between(c.bounds.Min.Sub(span(screen.Min)), c.bounds.Max.Sub(span(screen.Max)))
	free := c.insets.remaining(screen)
	if free == screen {
		return centers
	}
	subject := c.focus
	if subject.Empty() {
		subject = geom.Around(c.nearestPixel(visitor, zoom), geom.V(surroundings, surroundings))
	}
	subject = subject.Intersect(c.bounds)
	// Whole pixels, so that a visitor who pushes against a panel stands still on the screen.
	uncovered := between(subject.Max.Sub(c.nearestPixel(span(free.Max), zoom)), subject.Min.Sub(c.nearestPixel(span(free.Min), zoom)))
	return geom.Rect{Min: uncovered.Clamp(centers.Min), Max: uncovered.Clamp(centers.Max)}
}

// nearestPixel rounds a point of the map to a whole pixel of the screen.
func (c *camera) nearestPixel(p geom.Vec, zoom float32) geom.Vec {
	scale := zoom * c.pixelRatioLayer.PixelScale()
	return p.Scale(scale).Round().Scale(1 / scale)
}

// between returns the rectangle from low to high. On an axis where low is above high, that is only their midpoint.
func between(low, high geom.Vec) geom.Rect {
	middle := low.Lerp(high, 0.5)
	return geom.Rect{Min: geom.V(min(low.X, middle.X), min(low.Y, middle.Y)), Max: geom.V(max(high.X, middle.X), max(high.Y, middle.Y))}
}

// insets is how much of each side of the screen is under the page's panels.
type insets struct{ Left, Top, Right, Bottom float32 }

// remaining returns the rest of the screen, or all of it if the rest is too small to be of use.
func (c insets) remaining(screen geom.Rect) geom.Rect {
	free := geom.Rect{Min: screen.Min.Add(geom.V(c.Left, c.Top)), Max: screen.Max.Sub(geom.V(c.Right, c.Bottom))}
	if free.Grow(-frameSize).Empty() {
		return screen
	}
	return free
}

package main

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

const (
	usualView        = 720 * 405 // square map pixels
	minZoom, maxZoom = 0.5, 8
	zoomPerWheel     = 0.0015 // for each pixel scrolled
	surroundings     = 96     // map pixels across the square around the visitor that no panel should hide
	reframeTime      = 450 * time.Millisecond
)

// camera follows the visitor or frames an area, at the zoom that the wheel or a pinch has chosen.
type camera struct {
	*drowse.Camera
	app   *drowse.App
	ruler drowse.Layer // it is fixed, so its PixelScale is the screen's pixel ratio

	closer  float32 // the visitor's factor on the usual zoom
	spread  float32 // between two fingers at the last step, or 0
	pinched bool    // the present touch has been a pinch, so its end is no tap

	bounds   geom.Rect // the map's
	cover    cover
	focus    geom.Rect
	from     geom.Vec
	fromZoom float32
	progress float32 // from 0 at from to 1 at the target or the focus
	moving   *tween.Tween
}

func newCamera(app *drowse.App) *camera {
	c := &camera{Camera: app.Camera(), app: app, ruler: app.NewLayer(), closer: 1}
	c.ruler.SetFixed(true)
	return c
}

// reset makes the next aim a cut.
func (c *camera) reset(bounds geom.Rect) {
	c.moving.Stop()
	c.progress = 1
	c.bounds = bounds
}

// usualZoom shows about as much of the map on any screen, at whole device pixels.
func (c *camera) usualZoom() float32 {
	size, ratio := c.app.Screen().Size(), float64(c.ruler.PixelScale())
	zoom := max(1.5, math.Sqrt(float64(size.X*size.Y)/usualView))
	return float32(max(1, math.Round(zoom*ratio)) / ratio)
}

func (c *camera) read(in *drowse.Input) {
	factor := float32(math.Exp(float64(-in.Wheel().Y * zoomPerWheel)))
	var fingers [2]geom.Vec
	seen, down := 0, 0
	for touch := range in.Touches() {
		if seen++; touch.Down && !touch.Released && down < len(fingers) {
			fingers[down] = touch.Screen
			down++
		}
	}
	c.pinched = seen > 1 || c.pinched && seen > 0
	before := c.spread
	if c.spread = 0; down == 2 {
		c.spread = fingers[0].Dist(fingers[1])
	}
	if before > 0 && c.spread > 0 {
		factor *= c.spread / before
	}
	if factor != 1 {
		usual := c.usualZoom()
		c.closer = geom.Clamp(usual*c.closer*factor, minZoom, max(maxZoom, usual)) / usual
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

// avoid takes what the panels now cover, and glides if that moves the view.
func (c *camera) avoid(panels cover, visitor geom.Vec) {
	pos, zoom := c.target(visitor)
	c.cover = panels
	if nextPos, nextZoom := c.target(visitor); nextPos != pos || nextZoom != zoom {
		c.glide()
	}
}

func (c *camera) glide() {
	if c.app.Status().ReducedMotion {
		return
	}
	c.from, c.fromZoom = c.Pos(), c.Zoom()
	c.moving.Stop()
	c.moving = tween.Start(c.app.Scene,
		tween.Value(0, 1, reframeTime, func(t float32) { c.progress = t }).Ease(tween.InOut(tween.Quad)))
}

func (c *camera) aim(visitor geom.Vec) {
	pos, zoom := c.target(visitor)
	c.SetZoom(geom.Lerp(c.fromZoom, zoom, c.progress))
	c.SetPos(c.from.Lerp(pos, c.progress))
}

// target centers the visitor or the focus within the map, and then moves no more than it takes to clear the panels.
// That may show what lies beyond the map's edge, which is why the engine's own bounds are not used.
func (c *camera) target(visitor geom.Vec) (pos geom.Vec, zoom float32) {
	screen := c.app.Screen()
	free := c.cover.leaves(screen)
	subject, pos, zoom := geom.Around(visitor, geom.V(surroundings, surroundings)), visitor, c.usualZoom()*c.closer
	if !c.focus.Empty() {
		room, area := free.Size(), c.focus.Size()
		subject, pos, zoom = c.focus, c.focus.Center(), min(room.X/area.X, room.Y/area.Y, maxZoom)
	}
	span := func(onScreen geom.Vec) geom.Vec { return onScreen.Sub(screen.Center()).Scale(1 / zoom) }
	pos = between(pos, c.bounds.Min.Sub(span(screen.Min)), c.bounds.Max.Sub(span(screen.Max)))
	if free == screen {
		return pos, zoom
	}
	subject = subject.Intersect(c.bounds)
	return between(pos, subject.Max.Sub(span(free.Max)), subject.Min.Sub(span(free.Min))), zoom
}

// between clamps p. Where the limits cross, it takes their middle.
func between(p, low, high geom.Vec) geom.Vec {
	middle := low.Lerp(high, 0.5)
	return geom.V(
		geom.Clamp(p.X, min(low.X, middle.X), max(high.X, middle.X)),
		geom.Clamp(p.Y, min(low.Y, middle.Y), max(high.Y, middle.Y)))
}

// cover is how much of each side of the screen lies under the page's panels.
type cover struct{ Left, Top, Right, Bottom float32 }

// leaves returns the rest of the screen, or all of it if the rest is too small to be of use.
func (c cover) leaves(screen geom.Rect) geom.Rect {
	free := geom.Rect{Min: screen.Min.Add(geom.V(c.Left, c.Top)), Max: screen.Max.Sub(geom.V(c.Right, c.Bottom))}
	if free.Grow(-frameSize).Empty() {
		return screen
	}
	return free
}

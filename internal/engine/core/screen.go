package core

import (
	"math"
	"runtime"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Scaling is drowse.Scaling.
type Scaling uint8

// The ways to show a logical size.
const (
	Fit Scaling = iota
	Fill
	Expand
	Integer
)

// screenMap maps screen coordinates to a surface's pixels.
type screenMap struct {
	rect       geom.Rect // the part of the screen that shows
	box        frame.Box // its pixels
	projection frame.Projection
	restScale  float32 // the projection's scale while the picture is not downscaled for motion
}

type screen struct {
	device geom.Vec // the host element, in device pixels
	ratio  float32

	canvas    frame.Box
	enlarge   float32 // device pixels per canvas pixel
	pixelated bool
	mapping   screenMap
}

func (a *App) resize(e platform.Event) {
	if !(e.Pos.X >= 1 && e.Pos.Y >= 1 && e.Ratio > 0) { // the element is not displayed
		return
	}
	if e.Ratio != a.screen.ratio { // the canvas gets its new CSS size only when it is drawn
		a.planner.Canvas.Repaint("the pixel ratio changed")
	}
	before := a.screen.mapping.rect
	a.screen.device, a.screen.ratio = e.Pos, e.Ratio
	a.layOut()
	if a.screen.mapping.rect != before {
		for _, s := range a.scenes {
			call(&s.onResize)
		}
	}
}

// layOut fits the screen to the element, under the power policy.
func (a *App) layOut() {
	a.applyLimits()
	s, limits := &a.screen, &a.power.active
	scale, origin, rect := fit(s.device, s.ratio, a.config.Size, a.config.Scaling)

	atRest := max(1/limits.RenderScale, s.ratio/limits.MaxPixelRatio, max(s.device.X, s.device.Y)/float32(a.Host.MaxTexture))
	whole := float32(math.Floor(float64(scale*a.main.Camera().zoom) + 1e-3))
	s.pixelated = limits.PixelArt && whole > max(atRest, 1)
	if runtime.GOOS != "js" && s.pixelated { // a page shows text above the canvas instead
		s.pixelated = !pixelArtOf(a).stopped
	}
	if s.pixelated {
		atRest = whole
	}
	s.enlarge = atRest
	if a.power.downscaled && !s.pixelated {
		s.enlarge /= limits.MotionScale
	}
	s.canvas = frame.Box{X1: ceil(s.device.X / s.enlarge), Y1: ceil(s.device.Y / s.enlarge)}
	projection := frame.Projection{Scale: scale / s.enlarge, Offset: origin.Scale(1 / s.enlarge).Round()}
	s.mapping = screenMap{rect: rect, box: s.canvas, projection: projection, restScale: scale / atRest}
	if rect.Size() == a.config.Size {
		s.mapping.box = s.mapping.pixels(rect)
	}
}

func ceil(v float32) int32 { return max(int32(math.Ceil(float64(v)-1e-3)), 1) }

// pixels returns the box that a rectangle of the screen covers.
func (v *screenMap) pixels(r geom.Rect) frame.Box {
	bounds := v.box.Rect()
	from, to := bounds.Clamp(v.projection.ToDevice(r.Min)).Round(), bounds.Clamp(v.projection.ToDevice(r.Max)).Round()
	return frame.Box{X0: int32(from.X), Y0: int32(from.Y), X1: int32(to.X), Y1: int32(to.Y)}
}

// fit returns the device pixels per screen unit, the position of the screen's (0, 0), and the screen's visible part.
func fit(device geom.Vec, ratio float32, size geom.Vec, scaling Scaling) (scale float32, origin geom.Vec, rect geom.Rect) {
	if !(size.X > 0 && size.Y > 0 && finite(size)) {
		return ratio, geom.Vec{}, geom.Rect{Max: geom.Vec{X: device.X / ratio, Y: device.Y / ratio}}
	}
	scale = min(device.X/size.X, device.Y/size.Y)
	switch {
	case scaling == Expand:
		return scale, geom.Vec{}, geom.Rect{Max: geom.Vec{X: device.X / scale, Y: device.Y / scale}}
	case scaling == Fill:
		scale = max(device.X/size.X, device.Y/size.Y)
		rect = geom.Around(size.Scale(0.5), geom.Vec{X: device.X / scale, Y: device.Y / scale})
		return scale, rect.Min.Scale(-scale), rect
	case scaling == Integer && scale >= 1:
		scale = float32(math.Floor(float64(scale)))
	}
	return scale, device.Sub(size.Scale(scale)).Scale(0.5).Floor(), geom.Rect{Max: size}
}

// Screen returns the part of the screen's coordinates that shows.
func (a *App) Screen() geom.Rect { return a.screen.mapping.rect }

// PixelRatio returns the device pixels per CSS pixel.
func (a *App) PixelRatio() float32 { return a.screen.ratio }

// Pixelated reports whether the canvas is pixel art that the browser enlarges.
func (a *App) Pixelated() bool { return a.screen.pixelated }

// FromElement converts CSS pixels from the canvas's corner to the screen.
func (a *App) FromElement(p geom.Vec) geom.Vec {
	return a.screen.mapping.projection.FromDevice(p.Scale(a.screen.ratio / a.screen.enlarge))
}

// ToElement undoes FromElement.
func (a *App) ToElement(p geom.Vec) geom.Vec {
	return a.screen.mapping.projection.ToDevice(p).Scale(a.screen.enlarge / a.screen.ratio)
}

// CanvasToScreen converts a box of the canvas to the screen's coordinates.
func (a *App) CanvasToScreen(b frame.Box) geom.Rect {
	r, projection := b.Rect(), a.screen.mapping.projection
	return geom.Rect{Min: projection.FromDevice(r.Min), Max: projection.FromDevice(r.Max)}
}

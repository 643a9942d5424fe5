// Package pinch pans and zooms: by fingers, a mouse's drag, the wheel and a trackpad's pinch.
//
//	pinch.Control(app.Camera(), pinch.Options{MinZoom: 0.5, MaxZoom: 4})
//
// To do something else with the same gestures, use [Read].
package pinch

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
)

const (
	logScalePerWheel = -0.0015 // for each CSS pixel
	maxLogScale      = 20      // so that a scale is neither zero nor infinite
	minSpread        = 0.5     // fingers that are any closer have no meaningful distance
)

// Gesture is how the player panned and zoomed in one step.
type Gesture struct {
	// Center is the middle of the fingers, or else where the mouse is, on the screen.
	Center geom.Vec
	// Pan is how far the fingers' middle moved on the screen, or the mouse with its left or middle button held.
	Pan geom.Vec
	// Scale is the factor to zoom by: above 1 for fingers that spread, and exactly 1 without a zoom.
	Scale float32
	// Fingers is the number of fingers on the screen, including those that just lifted.
	Fingers int
}

// Read returns the gesture since the last step. It leaves out the presses that a node's handler captured.
// After the first call, the wheel and a trackpad's pinch over the game no longer scroll or zoom the page.
func Read(in *drowse.Input) Gesture { return read(in, false) }

func read(in *drowse.Input, wheelPans bool) Gesture {
	g, wheel := readFingers(in), in.Wheel()
	logScale, mouse, inside := inputs.Trackpad(in)
	if g.Fingers == 0 {
		scene, _ := inputs.SceneOf(in)
		g.Center, g.Pan = scene.Screen().Center(), inputs.Dragged(in)
		if inside {
			g.Center = mouse
		}
	}
	if wheelPans {
		g.Pan = g.Pan.Sub(wheel.Scale(1 / cssPerUnit(in)))
	} else {
		logScale += wheel.Y * logScalePerWheel
	}
	if logScale > 0 || logScale < 0 { // and not NaN
		g.Scale *= float32(math.Exp(float64(geom.Clamp(logScale, -maxLogScale, maxLogScale))))
	}
	return g
}

// readFingers compares the same fingers before and after the step, so one that lands or lifts causes no jump.
func readFingers(in *drowse.Input) Gesture {
	g := Gesture{Scale: 1}
	for finger := range in.Touches() {
		g.Center, g.Pan = g.Center.Add(finger.Screen), g.Pan.Add(finger.Delta)
		g.Fingers++
	}
	if g.Fingers < 2 {
		return g
	}
	share := 1 / float32(g.Fingers)
	g.Center, g.Pan = g.Center.Scale(share), g.Pan.Scale(share)
	var before, after float32
	for finger := range in.Touches() {
		arm := finger.Screen.Sub(g.Center)
		before += arm.Sub(finger.Delta.Sub(g.Pan)).Len()
		after += arm.Len()
	}
	if min(before, after) > minSpread {
		g.Scale = after / before
	}
	return g
}

// Apply pans and zooms a camera, so that the world stays under the fingers or the mouse. The zoom stays
// between the limits, of which 0 means none, and the view stays within the camera's bounds.
func (g Gesture) Apply(camera *drowse.Camera, minZoom, maxZoom float32) {
	zooms := g.Scale > 0 && g.Scale != 1
	if !zooms && g.Pan == (geom.Vec{}) {
		return
	}
	pos, before := camera.Pos(), camera.Zoom()
	if zooms {
		zoom := before * g.Scale
		if maxZoom > 0 {
			zoom = min(zoom, maxZoom)
		}
		if minZoom > 0 {
			zoom = max(zoom, minZoom)
		}
		camera.SetZoom(zoom)
	}
	// ToWorld rounds to whole pixels, which would add up over a slow gesture.
	arm := g.Center.Sub(camera.Viewport().Center())
	shift := arm.Sub(g.Pan).Scale(1 / before).Sub(arm.Scale(1 / camera.Zoom()))
	camera.SetPos(pos.Add(shift.Rotate(camera.Rotation())))
}

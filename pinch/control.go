package pinch

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/inputs"
)

// slop is how far, in CSS pixels, a press must travel to pan. Until then it may be a tap.
const slop = 10

// Options adjust [Control]. The zero value gives the defaults.
type Options struct {
	// MinZoom and MaxZoom limit the camera's zoom. Zero means no limit.
	MinZoom, MaxZoom float32
	// WheelPans makes the wheel, and two fingers that slide on a trackpad, pan instead of zoom.
	// Ctrl and the wheel still zoom.
	WheelPans bool
	// OnTap, if set, is called for a click or a tap that neither panned nor went to a node's handler.
	OnTap func(world geom.Vec)
}

type control struct {
	Options
	camera *drowse.Camera
	press  press
}

// press lasts from the first finger or button that goes down until the last one comes up.
type press struct {
	began, inViewport, panning bool
	withheld                   geom.Vec // its travel within the slop
}

// Control lets the player pan and zoom a camera with the gestures that begin in its viewport, until the task is
// stopped or the camera's scene closes.
//
// A drag or a pinch that begins on a node of the world passes to the camera, and the node gets no click. A node
// keeps a drag that moves it, or that it takes with TakeDrags, and so do all nodes of fixed layers.
func Control(camera *drowse.Camera, options Options) *drowse.Task {
	c := &control{Options: options, camera: camera}
	return camera.Scene().OnUpdate(c.update)
}

func (c *control) update(t drowse.Tick) {
	in := t.Input
	if _, blocked := inputs.SceneOf(in); blocked {
		c.press = press{}
		return
	}
	inputs.ReclaimDrags(c.camera)
	g, pointer := read(in, c.WheelPans), in.Pointer()
	if g.Fingers > 0 || pointer.Down || pointer.Released || in.Down(drowse.MouseMiddle) {
		c.drag(in, g, pointer)
		return
	}
	c.press = press{}
	if c.camera.Viewport().Contains(g.Center) {
		g.Apply(c.camera, c.MinZoom, c.MaxZoom)
	}
}

func (c *control) drag(in *drowse.Input, g Gesture, pointer drowse.Pointer) {
	p := &c.press
	if !p.began || pointer.Pressed && g.Fingers < 2 {
		// A press that was not seen to begin came from a node, or from under a modal scene, and is no tap.
		*p = press{began: true, panning: !pointer.Pressed, inViewport: c.camera.Viewport().Contains(g.Center.Sub(g.Pan))}
	}
	if !p.inViewport {
		return
	}
	p.withheld, g.Pan = p.withheld.Add(g.Pan), geom.Vec{}
	p.panning = p.panning || g.Fingers > 1 || p.withheld.Len()*cssPerUnit(in) >= slop
	if p.panning {
		g.Pan, p.withheld = p.withheld, geom.Vec{}
	}
	g.Apply(c.camera, c.MinZoom, c.MaxZoom)
	if pointer.Released && pointer.Inside && !p.panning && c.OnTap != nil {
		c.OnTap(c.camera.ToWorld(pointer.Screen))
	}
}

// cssPerUnit returns the CSS pixels in one unit of the screen.
func cssPerUnit(in *drowse.Input) float32 {
	scene, _ := inputs.SceneOf(in)
	return ext.ToElement(scene.App(), geom.Vec{X: 1}).Dist(ext.ToElement(scene.App(), geom.Vec{}))
}

package core

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// pivot is the point of the world that a camera last rotated about. That point lies on a whole pixel. Otherwise
// rounding the scroll would shake the picture by half a pixel while the camera rotates.
type pivot struct {
	axis geom.Vec // as in cameraSettings, when the point was chosen
	at   geom.Vec
}

// Rotation returns the camera's clockwise angle.
func (c *Camera) Rotation() float32 {
	if c.lagging&partRotation != 0 {
		return c.ahead.rotation
	}
	return c.rotation
}

// SetRotation changes it. An angle that is not finite is ignored.
func (c *Camera) SetRotation(angle float32) {
	if !finite(geom.Vec{X: angle}) {
		return
	}
	c.lagging &^= partRotation
	if angle == c.rotation {
		return
	}
	c.stage.scene.app.planner.ExpectRotation()
	c.rotation, c.axis, c.rotate = angle, axisAt(angle), (*Camera).rotatedProjection
}

// axisAt returns where the world's x axis points on the screen of a camera with an angle, or zero if it is not rotated.
// No float32 is a quarter turn, so an angle that is next to one counts as it.
func axisAt(angle float32) geom.Vec {
	axis := geom.Polar(-angle, 1)
	if math.Abs(float64(axis.X*axis.Y)) < 1e-5 {
		axis = axis.Round()
	}
	if axis == (geom.Vec{X: 1}) {
		return geom.Vec{}
	}
	return axis
}

// pivotAbout chooses the pivot, if the camera has rotated since the last call.
func (c *Camera) pivotAbout(p geom.Vec) {
	if c.pivot.axis != c.axis {
		c.pivot = pivot{c.axis, p}
	}
}

// layerRotation returns the rotation of a layer that is not fixed.
func (c *Camera) layerRotation(parallax geom.Vec) frame.Rotation {
	r := frame.Rotation{Axis: c.axis}
	if !r.Slanted() {
		return r
	}
	at, scale := c.pivot.at, c.scale()
	if c.pivot.axis != c.axis {
		at = c.Pos()
	}
	var shift point
	for axis, v := range pointOf(at.Mul(parallax)).rotated(r) {
		shift[axis] = snap(v*scale)/scale - v
	}
	r.Shift = shift.vec()
	return r
}

// rotatedProjection returns a layer's projection, given the pixel in the middle of the view.
func (c *Camera) rotatedProjection(parallax, middle geom.Vec) frame.Projection {
	world, own, scale := c.layerRotation(geom.Vec{X: 1, Y: 1}), c.layerRotation(parallax), c.scale()
	scroll := pointOf(c.Pos().Add(c.offset).Mul(parallax)).rotated(own)
	if pixel, ok := c.followedPixel(world); ok {
		offset := pointOf(c.offset).rotated(frame.Rotation{Axis: c.axis})
		center := point{(pixel[0] + snap(offset[0]*scale)) / scale, (pixel[1] + snap(offset[1]*scale)) / scale}.unrotated(world)
		scroll = point{center[0] * float64(parallax.X), center[1] * float64(parallax.Y)}.rotated(own)
	}
	return frame.Projection{Scale: float32(scale), Offset: middle.Sub(point{snap(scroll[0] * scale), snap(scroll[1] * scale)}.vec()), Rotation: own}
}

// rotated takes a point of a layer to the axes of the screen.
func (p point) rotated(r frame.Rotation) point {
	if r == (frame.Rotation{}) {
		return p
	}
	cos, sin := float64(r.Axis.X), float64(r.Axis.Y)
	return point{cos*p[0] - sin*p[1] + float64(r.Shift.X), sin*p[0] + cos*p[1] + float64(r.Shift.Y)}
}

// unrotated undoes rotated. What was a float32 rounds to the same one again, even zero.
func (p point) unrotated(r frame.Rotation) point {
	if r == (frame.Rotation{}) {
		return p
	}
	cos, sin := float64(r.Axis.X), float64(r.Axis.Y)
	x, y, length := p[0]-float64(r.Shift.X), p[1]-float64(r.Shift.Y), cos*cos+sin*sin
	p = point{(cos*x + sin*y) / length, (cos*y - sin*x) / length}
	for axis, v := range p {
		if math.Abs(v) < 1e-8 {
			p[axis] = 0
		}
	}
	return p
}

// Rotated reports whether any camera that draws the layer rotates it.
func (l *StageLayer) Rotated() bool {
	for _, c := range l.stage.cameras {
		if c.axis != (geom.Vec{}) && !l.fixed && c.draws(l) {
			return true
		}
	}
	return false
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/shape"
)

// JoystickOptions adjust a joystick. The zero value gives the defaults.
type JoystickOptions struct {
	// Radius is how far the knob travels. The default is three times the theme's text size.
	Radius float32
	// Size is the area that takes touches, with the stick in its middle. A zero width or height fits the stick.
	Size geom.Vec
	// Floating moves the stick to wherever a touch lands in the area.
	Floating bool
	// DeadZone is the fraction of the radius that counts as centered, up to 0.9. The default is 0.2,
	// and a negative value means none.
	DeadZone float32
	// Base and Knob, if set, are shown in place of the theme's circles.
	Base, Knob *drowse.Image
	// Theme is nil for the default.
	Theme *Theme
}

// Joystick is a stick on the screen, for a thumb or the mouse. Tab and screen readers skip it, so offer keys too.
type Joystick struct {
	drowse.Node
	sized
	*joystick
}

type joystick struct {
	box
	theme            Theme
	radius, deadZone float32
	options          JoystickOptions
	onMove           func(geom.Vec)
	group            drowse.Group
	area, base, knob shape.Shape
	watch            *drowse.Task // is active while the stick is held
	center, tilt     geom.Vec     // while it is held; the tilt is in radii
	value            geom.Vec
}

// NewJoystick adds a joystick centered on the parent's (0, 0). It calls onMove, which may be nil, whenever its
// Value changes. To steer actions, pass the SetValue method of an action.Vector.
func NewJoystick(parent drowse.Parent, onMove func(direction geom.Vec), options JoystickOptions) Joystick {
	group := parent.NewGroup()
	j := &joystick{theme: themeFor(parent.Scene(), options.Theme), options: options, onMove: onMove, group: group}
	j.radius, j.deadZone = clampTo(frame.Far, options.Radius), clampTo(0.9, options.DeadZone)
	if j.radius == 0 {
		j.radius = 3 * j.theme.TextSize
	}
	if options.DeadZone == 0 {
		j.deadZone = 0.2
	}
	reach := j.radius + j.knobRadius()
	fitted := geom.V(reach, reach).Round().Scale(2) // even, so that the center is the node's position
	j.box = box{size: sizeOr(options.Size, fitted), origin: centerOrigin, redraw: j.draw}
	j.join(group.Node, options.Size)
	j.area, j.base, j.knob = shape.New(group, shape.Figure{}), shape.New(group, shape.Figure{}), shape.New(group, shape.Figure{})
	group.OnPointer(j.handlePointer)
	group.TakeDrags(drowse.AxisX | drowse.AxisY)
	group.OnRemove(j.release)
	j.draw()
	return Joystick{group.Node, sized{group.Node, &j.box}, j}
}

// Value returns the stick's direction, with y downwards. Its length grows from 0 at the edge of the dead zone to 1.
func (j Joystick) Value() geom.Vec {
	mustBeAlive(j.Node)
	return j.value
}

func (j *joystick) knobRadius() float32 { return j.radius * 0.45 }

func (j *joystick) handlePointer(e drowse.PointerEvent) {
	at := j.group.FromScreen(e.Screen)
	switch {
	case e.Gesture == drowse.GesturePress:
		j.center = j.rect().Center()
		if j.options.Floating {
			j.center = at
		}
		j.watch.Stop()
		j.watch = j.group.Scene().BeforeDraw(j.releaseIfUnreachable)
		j.push(at)
	case e.Gesture == drowse.GestureDrag && j.watch.Active():
		j.push(at)
	case e.Gesture == drowse.GestureRelease:
		j.release()
	}
}

// releaseIfUnreachable keeps a thumb from steering on under a menu, where the stick gets no more events.
func (j *joystick) releaseIfUnreachable() {
	if !ext.StateOf(j.group.Scene()).Reachable || ext.AppearanceOf(j.group.Node).Hidden {
		j.release()
	}
}

func (j *joystick) release() {
	j.watch.Stop()
	j.push(j.center)
}

func (j *joystick) push(to geom.Vec) {
	arm := to.Sub(j.center)
	length := clampTo(1, arm.Len()/j.radius)
	var value geom.Vec
	j.tilt = geom.Vec{}
	if length > 0 {
		j.tilt, value = arm.Unit().Scale(length), arm.Unit().Scale(max(length-j.deadZone, 0)/(1-j.deadZone))
	}
	if j.group.Alive() {
		j.draw()
	}
	if value != j.value {
		j.value = value
		if j.onMove != nil {
			j.onMove(value)
		}
	}
}

func (j *joystick) draw() {
	t, center, knobAlpha := &j.theme, j.rect().Center(), float32(0.7)
	if j.watch.Active() {
		center, knobAlpha = j.center, 1
	}
	faded := func(c drowse.Color, alpha float32) drowse.Color { return c.WithAlpha(c.Alpha() * alpha) }
	j.area.SetFigure(shape.Rect(j.rect()).Fill(drowse.Transparent))
	edge := t.ringWidth() * 2 / 3
	show := func(part shape.Shape, img *drowse.Image, figure shape.Figure, at geom.Vec) {
		if img != nil {
			drowse.Sprite(part).SetImage(img)
		} else {
			part.SetFigure(figure)
		}
		part.SetPos(at)
	}
	show(j.base, j.options.Base, shape.Circle(j.radius).Fill(faded(t.Surface, 0.55)).Stroke(faded(t.Border, 0.9), edge), center)
	knob := shape.Circle(j.knobRadius()).Fill(t.Accent).Stroke(t.Accent.Lerp(t.AccentText, 0.4), edge)
	show(j.knob, j.options.Knob, knob, center.Add(j.tilt.Scale(j.radius)))
	j.knob.SetAlpha(knobAlpha)
}

package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
)

// SliderOptions adjust a slider. The zero value gives a slider from 0 to 1 that shows a percentage.
type SliderOptions struct {
	// Min and Max are the values at the ends. If both are zero, Max is 1.
	Min, Max float32
	// Step, if above zero, is the distance between values, counted from Min. Otherwise the pointer
	// can set any value, and a key moves a twentieth of the range.
	Step float32
	// Format returns the text that is shown and read for a value. The default is a percentage for a
	// slider from 0 to 1, and the number otherwise.
	Format func(value float32) string
	// Bare leaves out the label and the value's text. Screen readers still get both.
	Bare bool
	// Size is the width and height, with the texts. A zero width or height is taken from the theme.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Slider is a control for a number in a range: a track with a thumb, below a label and the value.
type Slider struct {
	Control
	fitted
	s *slider
}

type slider struct {
	widget
	values             valueRange
	format             func(float32) string
	changed            func(float32)
	bare               bool
	track, fill, thumb surface
	label, reading     *caption

	thumbRect   geom.Rect
	left, right float32  // where the thumb's center is at the ends
	pressedAt   geom.Vec // in the slider's own coordinates
	grip        float32  // from the pointer to the thumb's center
	// dragged is whether the present press has become a drag, and sliding whether that has gone sideways.
	dragged, sliding bool
}

// NewSlider adds a slider centered on the parent's (0, 0). A click, a sideways drag, Left, Right, Home or
// End moves it and calls changed, which may be nil.
func NewSlider(parent drowse.Parent, label string, value float32, changed func(value float32), options SliderOptions) Slider {
	s := &slider{values: newValueRange(options.Min, options.Max, options.Step), format: options.Format, changed: changed, bare: options.Bare}
	if s.format == nil {
		s.format = s.values.format
	}
	value = s.values.snap(value)
	s.begin(parent, options.Theme, options.Size)
	s.track, s.fill, s.thumb = newSurface(s.group), newSurface(s.group), newSurface(s.group)
	s.label = newCaption(s.group, label, s.theme.style(0), s.fit)
	s.reading = newCaption(s.group, s.format(value), s.theme.style(0), s.fit)
	control, size := s.finish(device.Traits{
		Role: device.Slider, Name: label, Value: value, ValueText: s.reading.text,
		Min: float32(s.values.low), Max: float32(s.values.high), Step: float32(s.values.stride),
	}, nil, s.naturalSize, s.draw)
	s.control.OnValue = s.choose
	s.control.OnStep = s.handleKey
	s.control.step = func(dx, _ int) bool {
		if dx != 0 {
			s.choose(s.values.stepped(s.control.Value, dx))
		}
		return dx != 0
	}
	s.group.OnPointer(s.handlePointer)
	s.group.TakeDrags(drowse.AxisX)
	return Slider{control, size, s}
}

// Value returns the slider's value.
func (s Slider) Value() float32 {
	mustBeAlive(s.Node)
	return s.s.control.Value
}

// SetValue moves the slider to the nearest value that it can have, without calling its callback.
func (s Slider) SetValue(value float32) {
	mustBeAlive(s.Node)
	s.s.set(value)
}

// SetText changes the label, and the name for screen readers.
func (s Slider) SetText(label string) {
	s.SetName(label)
	if s.s.label.setText(label) {
		s.s.fit()
	}
}

func (s *slider) set(value float32) (moved bool) {
	value = s.values.snap(value)
	if value == s.control.Value {
		return false
	}
	s.control.Value, s.control.ValueText = value, s.format(value)
	s.reading.setText(s.control.ValueText)
	s.redraw()
	return true
}

// choose is set for the user.
func (s *slider) choose(value float32) {
	if s.set(value) && s.changed != nil {
		s.changed(s.control.Value)
	}
}

func (s *slider) handleKey(key drowse.Key) {
	switch key {
	case drowse.KeyLeft:
		s.control.step(-1, 0)
	case drowse.KeyRight:
		s.control.step(1, 0)
	case keyHome:
		s.choose(s.control.Min)
	default:
		s.choose(s.control.Max)
	}
}

// handlePointer changes nothing at a press, which may yet become a swipe that scrolls.
func (s *slider) handlePointer(e drowse.PointerEvent) {
	if !s.group.Alive() {
		return
	}
	at := s.group.FromWorld(s.group.Parent().ToWorld(e.Pos))
	switch e.Gesture {
	case drowse.GesturePress:
		s.pressedAt, s.grip, s.dragged, s.sliding = at, 0, false, false
		if s.thumbRect.Contains(at) {
			s.grip = s.thumbRect.Center().X - at.X
		}
	case drowse.GestureDrag:
		travel := at.Sub(s.pressedAt)
		s.dragged, s.sliding = true, s.sliding || travel.X*travel.X > travel.Y*travel.Y
		if s.sliding {
			s.slideTo(at.X + s.grip)
		}
	case drowse.GestureDragEnd:
		s.sliding = false
		s.redraw()
	case drowse.GestureClick:
		if !s.dragged && !s.thumbRect.Contains(at) {
			s.slideTo(at.X)
		}
	default:
	}
}

func (s *slider) slideTo(x float32) {
	if !s.control.Disabled && s.right > s.left {
		s.choose(s.values.at((x - s.left) / (s.right - s.left)))
	}
}

func (s *slider) thumbSize() geom.Vec {
	return s.theme.Thumb.Normal.sizeOr(geom.V(1.25, 1.25).Scale(s.theme.TextSize).Round())
}

func (s *slider) naturalSize() geom.Vec {
	t := &s.theme
	size := geom.V(14*t.TextSize, s.thumbSize().Y+2*t.ringWidth())
	if !s.bare {
		size.X = max(size.X, s.label.natural.X+4*t.TextSize)
		size.Y += s.label.natural.Y + t.ringWidth()
	}
	size.Y = max(size.Y, t.height())
	return size
}

func (s *slider) draw() {
	t, state := &s.theme, s.control.state()
	if s.sliding && !state.Disabled { // even if the pointer has strayed
		state.Hovered, state.Pressed = true, true
	}
	r := s.drawTexts(s.rect()).Grow(-t.ringWidth())
	fraction := s.values.fraction(s.control.Value)
	size := shrunkAround(geom.Vec{}, s.thumbSize(), r.Size()).Size()
	s.left, s.right = r.Min.X+size.X/2, r.Max.X-size.X/2
	s.thumbRect = shrunkAround(geom.V(geom.Lerp(s.left, s.right, fraction), r.Center().Y), size, size)

	resting := State{Disabled: state.Disabled}
	trackSkin, fillSkin := t.Track.in(resting), t.Fill.in(resting)
	height := min(trackSkin.sizeOr(geom.V(0, t.TextSize/2).Round()).Y, size.Y)
	track := geom.Around(geom.V(r.Center().X, s.thumbRect.Center().Y), clampSize(geom.V(r.Size().X, height)))
	s.track.draw(track, trackSkin, t.fieldFigure(track, t.Radius, resting))

	fillColor, thumbColor := t.Accent, t.Text
	if state.Disabled {
		fillColor, thumbColor = t.Border.Lerp(t.Surface, 0.4), t.Muted
	}
	filled := columnOf(track, track.Min.X, s.thumbRect.Center().X)
	s.fill.draw(filled, fillSkin, shape.RoundedRect(filled, t.Radius).Fill(fillColor))
	radius := t.Radius * 1.25
	thumb := shape.RoundedRect(s.thumbRect, radius).Fill(shaded(thumbColor, state))
	if state.Hovered {
		thumb = thumb.Stroke(t.Accent, t.ringWidth())
	}
	s.thumb.draw(s.thumbRect, t.Thumb.in(state), thumb)
	s.ring.drawAround(s.control.focused, t, s.thumbRect, radius)
}

// drawTexts puts the label and the value at the top of r, if they leave room for a track. It returns the rest.
func (s *slider) drawTexts(r geom.Rect) (rest geom.Rect) {
	t := &s.theme
	line := max(s.label.natural.Y, s.reading.natural.Y)
	shown := !s.bare && r.Size().Y >= line+t.TextSize
	s.label.label.SetVisible(shown)
	s.reading.label.SetVisible(shown)
	if !shown {
		return r
	}
	// A slider that a layout has made higher keeps its parts together.
	spare := max(r.Size().Y-s.naturalSize().Y, 0) / 2
	r.Min.Y, r.Max.Y = r.Min.Y+spare, r.Max.Y-spare
	row := columnOf(r, r.Min.X+t.ringWidth(), r.Max.X-t.ringWidth())
	row.Max.Y = row.Min.Y + line
	split := row.Max.X - min(s.reading.natural.X, max(row.Size().X/2, row.Size().X-s.label.natural.X-t.TextSize/2))
	s.label.draw(columnOf(row, row.Min.X, split-t.TextSize/2), 0, s.textColor())
	s.reading.draw(columnOf(row, split, row.Max.X), 1, t.Muted)
	r.Min.Y = row.Max.Y
	return r
}

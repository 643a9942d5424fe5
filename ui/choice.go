package ui

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
)

// ChoiceOptions adjust a choice. The zero value gives the defaults.
type ChoiceOptions struct {
	// Bare leaves out the label. Screen readers still get it.
	Bare bool
	// Size is the width and height, with the label. A zero width or height fits the texts.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Choice is a control for one of a few options: a label, and the chosen option between two arrows.
type Choice struct {
	Control
	fitted
	c *choice
}

type choice struct {
	widget
	options       []string
	widest        float32 // of the options
	index         int
	changed       func(int)
	bare          bool
	face          surface
	label, option *caption
	arrows        [2]arrow
}

// arrow is one end of a choice. It is drawn pointing right, and its group mirrors the left one.
type arrow struct {
	group    drowse.Group
	area     shape.Shape
	mark     surface
	hovering int
}

// NewChoice adds a choice centered on the parent's (0, 0), with the option of the given index chosen. The
// left arrow or Left chooses the previous option, and any other click or Right the next; the first
// follows the last. Each change calls changed, which may be nil.
func NewChoice(parent drowse.Parent, label string, choices []string, index int, changed func(index int), options ChoiceOptions) Choice {
	c := &choice{options: slices.Clone(choices), changed: changed, bare: options.Bare}
	c.begin(parent, options.Theme, options.Size)
	c.face = newSurface(c.group)
	c.label = newCaption(c.group, label, c.theme.style(0), c.refit)
	c.label.label.SetVisible(!c.bare)
	c.option = newCaption(c.group, "", c.theme.boldStyle(), c.refit)
	for i := range c.arrows {
		a, direction := &c.arrows[i], 2*i-1
		a.group = c.group.NewGroup()
		a.group.SetScale(geom.V(direction, 1))
		a.area, a.mark = shape.New(a.group, shape.Figure{}), newSurface(a.group)
		c.onPart(a.group.Node, &a.hovering, func() { c.turn(direction) })
	}
	c.heightFor = func(width float32) float32 {
		if c.bare {
			return c.heightAround(0)
		}
		return c.heightAround(c.label.heightFor(width - c.selectorWidth(width) - c.theme.TextSize/2 - c.theme.ringWidth()))
	}
	control, size := c.finish(device.Traits{Role: device.Slider, Name: label, Step: 1}, func() { c.turn(1) }, c.naturalSize, c.draw)
	c.control.OnValue = func(value float32) { c.choose(indexAt(value, len(c.options))) }
	c.control.OnStep = func(key drowse.Key) { c.choose(indexAfterKey(key, c.index, len(c.options))) }
	c.control.step = func(dx, _ int) bool {
		c.turn(dx)
		return dx != 0
	}
	c.set(index)
	c.refit()
	return Choice{control, size, c}
}

// Index returns the index of the chosen option.
func (c Choice) Index() int {
	mustBeAlive(c.Node)
	return c.c.index
}

// SetIndex chooses an option, or the nearest one that there is, without calling the callback.
func (c Choice) SetIndex(index int) {
	mustBeAlive(c.Node)
	c.c.set(index)
}

// SetChoices replaces the options, without calling the callback. The index stays, if there is such an option.
func (c Choice) SetChoices(choices ...string) {
	mustBeAlive(c.Node)
	if !slices.Equal(c.c.options, choices) {
		c.c.options = slices.Clone(choices)
		c.c.set(c.c.index)
		c.c.refit()
	}
}

// SetText changes the label, and the name for screen readers.
func (c Choice) SetText(label string) {
	c.SetName(label)
	if c.c.label.setText(label) {
		c.c.fit()
	}
}

func (c *choice) set(index int) {
	last, text := max(len(c.options)-1, 0), ""
	c.index = geom.Clamp(index, 0, last)
	if len(c.options) > 0 {
		text = c.options[c.index]
	}
	c.control.Value, c.control.Max, c.control.ValueText = float32(c.index), float32(last), text
	c.option.setText(text)
	c.redraw()
}

// choose is set for the user.
func (c *choice) choose(index int) {
	if index == c.index {
		return
	}
	c.set(index)
	if c.changed != nil {
		c.changed(index)
	}
}

func (c *choice) turn(direction int) { c.choose(wrapIndex(c.index+direction, len(c.options))) }

func (c *choice) refit() {
	c.widest = 0
	for _, option := range c.options {
		c.widest = max(c.widest, c.option.measure(option, 0).X)
	}
	c.fit()
}

func (c *choice) arrowWidth() float32 { return 1.8 * c.theme.TextSize }

// labelWidth includes the space around the label.
func (c *choice) labelWidth() float32 { return c.label.natural.X + c.theme.TextSize }

func (c *choice) naturalSize() geom.Vec {
	width := c.widest + 2*c.arrowWidth() + 1
	if !c.bare {
		width += c.labelWidth()
	}
	return geom.V(width, 0)
}

// selectorWidth is half of the whole if both sides then have room, so that a column of choices lines up.
func (c *choice) selectorWidth(whole float32) float32 {
	if c.bare {
		return whole
	}
	needed, free := c.widest+2*c.arrowWidth(), whole-c.labelWidth()
	if needed > free { // the label wraps first, and then the options are cut
		return float32(int(min(needed+1, max(free, whole*0.6))))
	}
	return float32(int(max(needed, min(whole/2, free)) + 0.5))
}

func (c *choice) draw() {
	t, r, state := &c.theme, c.rect(), c.control.state()
	selector := columnOf(r, r.Max.X-c.selectorWidth(r.Size().X), r.Max.X)
	t.drawField(&c.face, &c.ring, selector, State{Hovered: state.Hovered, Disabled: state.Disabled}, c.control.focused)
	c.label.draw(columnOf(r, r.Min.X+t.ringWidth(), selector.Min.X-t.TextSize/2), 0, c.textColor())
	end := min(c.arrowWidth(), selector.Size().X/4)
	c.option.draw(columnOf(selector, selector.Min.X+end, selector.Max.X-end), 0.5, c.textColor())

	// Each arrow takes the clicks on a third of the selector, which is enough for a finger.
	room := geom.V(end, selector.Size().Y)
	area := geom.XYWH(end/2-selector.Size().X/3, -room.Y/2, selector.Size().X/3, room.Y)
	for i, x := range [...]float32{selector.Min.X + end/2, selector.Max.X - end/2} {
		a := &c.arrows[i]
		state := c.partState(a.hovering)
		skin, color := t.Arrow.in(state), t.Muted
		if state.Hovered {
			color = shaded(t.Text, state)
		}
		mark := shrunkAround(geom.Vec{}, skin.sizeOr(geom.V(0.35, 0.7).Scale(t.TextSize)), room.Scale(0.8))
		a.group.SetPos(geom.V(x, selector.Center().Y).Round())
		a.area.SetFigure(shape.Rect(area).Fill(drowse.Transparent))
		a.mark.draw(mark, skin, shape.Line(mark.Size().Y/5, mark.Min, mark.At(geom.V(1, 0.5)), mark.At(geom.V(0, 1))).Fill(color))
	}
}

const keyHome drowse.Key = "Home"

// indexAfterKey returns where Left, Right, Home or End goes among n things.
func indexAfterKey(key drowse.Key, index, n int) int {
	switch key {
	case drowse.KeyLeft:
		return wrapIndex(index-1, n)
	case drowse.KeyRight:
		return wrapIndex(index+1, n)
	case keyHome:
		return 0
	default:
		return max(n-1, 0)
	}
}

func wrapIndex(index, n int) int {
	n = max(n, 1)
	return (index%n + n) % n
}

// indexAt returns the index among n things that is nearest to a value.
func indexAt(value float32, n int) int { return int(clampTo(float32(max(n-1, 0)), value) + 0.5) }

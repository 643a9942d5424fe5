package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// ProgressOptions is how a progress bar differs from the usual.
type ProgressOptions struct {
	// Size is the width and height. One that is zero follows the theme.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Progress is a bar that fills from the left. It lets clicks through, and Tab passes it.
type Progress struct {
	drowse.Node
	sized
	*progress
}

type progress struct {
	box
	theme       Theme
	value       float32
	element     overlay.Element
	track, full shape.Shape
}

// NewProgress adds an empty bar with its middle at the parent's (0, 0). A screen reader
// says its name and its value in percent.
func NewProgress(parent drowse.Parent, name string, options ProgressOptions) Progress {
	group := parent.NewGroup()
	p := &progress{theme: themeOr(options.Theme)}
	p.box = box{size: orElse(options.Size, geom.V(14, 1).Scale(p.theme.TextSize)), origin: middle, redraw: p.draw}
	p.track, p.full = shape.New(group, shape.Figure{}), shape.New(group, shape.Figure{})
	p.element.Traits = device.Traits{Role: device.Progress, Name: name}
	overlay.Of(parent.Scene().App()).Add(p.track.Node, &p.element)
	p.draw()
	return Progress{group.Node, sized{group.Node, &p.box}, p}
}

// Value returns how full the bar is.
func (p Progress) Value() float32 {
	mustLive(p.Node)
	return p.value
}

// SetValue sets how full the bar is, kept between 0 and 1.
func (p Progress) SetValue(share float32) {
	mustLive(p.Node)
	if share = between0And(1, share); p.value != share {
		p.value = share
		// Only a full bar is said to be at 100.
		if p.element.Percent = int(share*100 + 0.5); share < 1 {
			p.element.Percent = min(p.element.Percent, 99)
		}
		p.draw()
	}
}

// SetName changes what a screen reader calls the bar.
func (p Progress) SetName(name string) {
	mustLive(p.Node)
	p.element.Name = name
}

func (p *progress) draw() {
	t, r := &p.theme, p.rect()
	gap := min(t.ringWidth(), min(p.size.X, p.size.Y)/6)
	p.track.SetFigure(shape.RoundedRect(r, t.Radius).Fill(t.Surface).Stroke(t.Border, gap/3))
	inside := r.Grow(-gap)
	width := inside.Size().X * p.value
	inside.Max.X = inside.Min.X + width
	// A short fill is also less high, so that it stays within the track's round end.
	radius := between0And(inside.Size().Y/2, t.Radius-gap)
	if lack := radius - width/2; lack > 0 {
		inside.Min.Y, inside.Max.Y = inside.Min.Y+lack, inside.Max.Y-lack
	}
	p.full.SetFigure(shape.RoundedRect(inside, radius).Fill(t.Accent))
}

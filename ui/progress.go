package ui

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/ui/internal/overlay"
)

// ProgressOptions adjust a progress bar. The zero value gives the defaults.
type ProgressOptions struct {
	// Size is the width and height. A zero width or height is taken from the theme.
	Size geom.Vec
	// Theme is nil for the default.
	Theme *Theme
}

// Progress is a bar that fills from the left. Clicks pass through it, and Tab skips it.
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
	track, full surface
}

// NewProgress adds an empty bar centered on the parent's (0, 0). A screen reader says its name and its
// value in percent.
func NewProgress(parent drowse.Parent, name string, options ProgressOptions) Progress {
	group := parent.NewGroup()
	p := &progress{theme: themeFor(parent.Scene(), options.Theme)}
	p.box = box{size: sizeOr(options.Size, geom.V(14, 1).Scale(p.theme.TextSize)), origin: centerOrigin, redraw: p.draw}
	p.join(group.Node, options.Size)
	p.track, p.full = newSurface(group), newSurface(group)
	p.element.Traits = device.Traits{Role: device.Progress, Name: name}
	overlay.Of(parent.Scene().App()).Add(p.track.Node, &p.element)
	p.draw()
	return Progress{group.Node, sized{group.Node, &p.box}, p}
}

// Value returns how full the bar is.
func (p Progress) Value() float32 {
	mustBeAlive(p.Node)
	return p.value
}

// SetValue sets how full the bar is. The fraction is clamped between 0 and 1.
func (p Progress) SetValue(fraction float32) {
	mustBeAlive(p.Node)
	fraction = clampTo(1, fraction)
	if p.value != fraction {
		p.value = fraction
		// Only a full bar is reported as 100 percent.
		p.element.Percent = int(fraction*100 + 0.5)
		if fraction < 1 {
			p.element.Percent = min(p.element.Percent, 99)
		}
		p.element.Changed()
		p.draw()
	}
}

// SetName changes what a screen reader calls the bar.
func (p Progress) SetName(name string) {
	mustBeAlive(p.Node)
	p.element.Name = name
	p.element.Changed()
}

func (p *progress) draw() {
	t, r := &p.theme, p.rect()
	gap := min(t.ringWidth(), min(r.Size().X, r.Size().Y)/6)
	p.track.draw(r, t.Track.Normal, shape.RoundedRect(r, t.Radius).Fill(t.Surface).Stroke(t.Border, gap/3))
	inside := r.Grow(-gap)
	width := inside.Size().X * p.value
	inside.Max.X = inside.Min.X + width
	// A short fill is also less tall, so that it stays within the track's round end.
	radius := clampTo(inside.Size().Y/2, t.Radius-gap)
	if inset := radius - width/2; inset > 0 {
		inside.Min.Y, inside.Max.Y = inside.Min.Y+inset, inside.Max.Y-inset
	}
	p.full.SetVisible(p.value > 0)
	p.full.draw(filledPart(r, t.Fill.Normal, p.value), t.Fill.Normal, shape.RoundedRect(inside, radius).Fill(t.Accent))
}

// filledPart returns the part of a track that a skin covers for a value from 0 to 1. It is never
// narrower than the skin's border, which would shrink otherwise.
func filledPart(track geom.Rect, skin Skin, value float32) geom.Rect {
	width := track.Size().X
	least := clampTo(width, float32(skin.Border.Left+skin.Border.Right)*skin.scale())
	track.Max.X = track.Min.X + geom.Lerp(least, width, value)
	return track
}

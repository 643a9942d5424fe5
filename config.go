package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
)

// Config is a game's settings. The zero value fills the page or its element, on black.
type Config struct {
	// Title names the page, if the game fills it, and the canvas to a screen reader.
	// It also keeps the game's saves apart from those of others on the same site.
	Title string
	// Size, if set, is the screen's size in the game's own units, whatever the canvas's.
	Size geom.Vec
	// Scaling says how Size is shown in a canvas of another shape.
	Scaling Scaling
	// Background is the color behind everything. Unless it is opaque here, the page shows through.
	Background Color
	// Filter is how images are scaled, unless they say otherwise.
	Filter Filter
	// FixedStep, if set, is the Dt of every update. A tick then runs as many as are due.
	// It must be at least a millisecond.
	FixedStep time.Duration
}

// Scaling is a way to show a logical size.
type Scaling uint8

// The ways. All keep the proportions.
const (
	// ScalingFit shows all of the size as large as it can, with bars of the background beside it.
	ScalingFit Scaling = iota
	// ScalingFill covers the canvas, and cuts off what sticks out on both sides.
	ScalingFill
	// ScalingExpand scales like ScalingFit, and makes the screen wider or taller instead of adding bars.
	ScalingExpand
	// ScalingInteger is ScalingFit at a whole number of device pixels to a unit, for pixel art.
	ScalingInteger
)

// Filter is how an image's pixels are mixed when it is scaled or turned.
type Filter uint8

// The filters. Neither ever mixes in a neighboring tile or frame.
const (
	// FilterLinear is smooth, and lets a sprite stand between two pixels.
	FilterLinear Filter = iota
	// FilterNearest keeps pixel art sharp.
	FilterNearest
)

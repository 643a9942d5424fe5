package drowse

import (
	"time"

	"github.com/drowse-engine/drowse/geom"
)

// Config is a game's settings. The zero value fills the page or its element, on black.
type Config struct {
	// Title is the page's title if the game fills the page, and the canvas's label for screen readers.
	// It also keeps the game's saves apart from those of other games on the same site.
	Title string
	// Size, if set, is the screen's size in the game's own units, whatever the size of the canvas.
	Size geom.Vec
	// Scaling says how Size is shown in a canvas of another shape.
	Scaling Scaling
	// Background is the color behind everything. Unless the color given here is opaque, the
	// page shows through.
	Background Color
	// Filter is how images are scaled, unless [Image.SetFilter] overrides it.
	Filter Filter
	// FixedStep, if set, is the Dt of every update. A tick then runs as many steps as are due. It must
	// be at least a millisecond. [Group.SetInterpolated] smooths the motion between steps.
	FixedStep time.Duration
}

// Scaling is a way to fit Config.Size to the canvas.
type Scaling uint8

// The scaling modes. All keep the aspect ratio.
const (
	// ScalingFit shows the whole screen as large as possible, with bars in the background color beside it.
	ScalingFit Scaling = iota
	// ScalingFill covers the canvas, and crops the excess on both sides.
	ScalingFill
	// ScalingExpand scales like ScalingFit, and makes the screen wider or taller instead of adding bars.
	ScalingExpand
	// ScalingInteger is ScalingFit at a whole number of device pixels per unit, for pixel art.
	ScalingInteger
)

// Filter is how an image's pixels are sampled when it is scaled or rotated.
type Filter uint8

// The filters. Neither ever samples a neighboring tile or frame.
const (
	// FilterLinear is smooth, and lets a sprite be positioned between two pixels.
	FilterLinear Filter = iota
	// FilterNearest keeps pixel art sharp.
	FilterNearest
)

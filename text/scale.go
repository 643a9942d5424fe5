package text

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// restTicks is how many ticks a scale must stay unchanged to count as at rest. One tick is not enough,
// because a fixed step does not run in every tick of a fast screen.
const restTicks = 8

// scaleTracker chooses the scale at which a label's glyphs are rasterized. A single change of the
// scale takes effect at once. While the scale keeps changing, glyphs are rasterized at a few fixed
// scales and stretched, so that a zoom does not rasterize in every frame.
type scaleTracker struct {
	current     screenScale
	ticksToRest int  // until the scale counts as at rest
	changing    bool // the scale changed again before it came to rest
	drawn       bool // the label has been drawn
}

// screenScale is the number of pixels per unit of a label.
type screenScale struct {
	scale float32
	// stretched is true if the pixels of a glyph image cannot match the screen's one to one.
	stretched bool
}

func screenScaleOf(a ext.Appearance) screenScale {
	x, y := max(a.Scale.X, -a.Scale.X), max(a.Scale.Y, -a.Scale.Y)
	return screenScale{clampPositive(max(x, y), maxLength), a.Rotated || x != y}
}

// rasterScale returns the scale to rasterize at, and whether the images will be stretched.
func (t *scaleTracker) rasterScale() screenScale {
	switch {
	case t.changing || t.current.scale == 0:
		step := math.Ceil(2 * math.Log2(float64(max(t.current.scale, 1.0/1024))))
		return screenScale{float32(math.Exp2(step / 2)), true}
	case t.current.stretched: // supersampling makes up for the blur of filtering
		return screenScale{1.5 * t.current.scale, true}
	}
	return t.current
}

// tick records the scale of a tick, while that is not at rest.
func (t *scaleTracker) tick(now screenScale) {
	if now.scale != t.current.scale {
		t.changing, t.ticksToRest = true, restTicks
	} else {
		t.ticksToRest--
		t.changing = t.changing && t.ticksToRest > 0
	}
	t.current = now
}

// draw records the scale at which the label is about to be drawn.
func (t *scaleTracker) draw(now screenScale) {
	if now.scale != t.current.scale && t.drawn {
		// Two changes without a tick between them, as for two snapshots, count as one.
		t.changing = t.changing || t.ticksToRest > 0 && t.ticksToRest < restTicks
		t.ticksToRest = restTicks
	}
	t.current, t.drawn = now, true
}

package text

import (
	"math"

	"github.com/drowse-engine/drowse/internal/engine/ext"
)

// restTicks is how long a scale must hold to count as at rest. It is more than one
// because a fixed step does not run in every tick of a fast screen.
const restTicks = 8

// focus chooses the scale at which a label's pictures are made. One jump of the scale
// is followed at once. While it keeps changing, pictures from a coarse ladder of scales
// are stretched, so that a zoom does not draw letters in every frame.
type focus struct {
	seen     view
	unrested int  // ticks until the scale is at rest
	moving   bool // it changed again before that
	drawn    bool // the label has been through a tick
}

// view is how a label lies on the pixels.
type view struct {
	scale float32
	// askew is true if pictures cannot match pixels one to one.
	askew bool
}

func viewOf(a ext.Appearance) view {
	x, y := max(a.Scale.X, -a.Scale.X), max(a.Scale.Y, -a.Scale.Y)
	return view{limited(max(x, y), longest), a.Rotated || x != y}
}

// wanted returns the scale for the pictures, and whether they will be stretched.
func (f *focus) wanted() view {
	switch {
	case f.moving || f.seen.scale == 0:
		rung := math.Ceil(2 * math.Log2(float64(max(f.seen.scale, 1.0/1024))))
		return view{float32(math.Exp2(rung / 2)), true}
	case f.seen.askew: // spare pixels make up for what filtering blurs
		return view{1.5 * f.seen.scale, true}
	}
	return f.seen
}

// follow takes a tick's view, and reports whether the label needs other pictures.
func (f *focus) follow(now view) (changed bool) {
	if now == f.seen && f.unrested == 0 {
		f.drawn = true
		return false
	}
	before := f.wanted()
	if now.scale != f.seen.scale && f.drawn {
		f.moving, f.unrested = f.unrested > 0, restTicks
	} else if f.unrested > 0 {
		f.unrested--
		f.moving = f.moving && f.unrested > 0
	}
	f.seen, f.drawn = now, true
	return f.wanted() != before
}

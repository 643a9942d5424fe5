package mesh

import (
	"cmp"
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

// RopeStyle says how a rope or a trail looks. The zero value is a plain white strip.
type RopeStyle struct {
	// Image lies along the rope, with its left edge at the first point. Nil shows plain colors.
	Image *drowse.Image
	// Repeat repeats the image at its own proportions. Otherwise it is stretched over the whole length.
	Repeat bool
	// Width is in the rope's own units. The default is the image's height, or else 8.
	Width float32
	// Colors, Alphas and Scales are values along the rope, evenly spaced from head to tail: Scales {1, 0}
	// tapers it to a point, and Alphas {1, 0} fades it out. Scales multiply Width.
	Colors         []drowse.Color
	Alphas, Scales []float32
}

// copyFrom checks a style and fills in its defaults. It reuses the memory of the lists.
func (s *RopeStyle) copyFrom(from RopeStyle) {
	checkImage(from.Image)
	bad := func(v float32) bool { return v < 0 || !finite(geom.Vec{X: v}) }
	if bad(from.Width) || slices.ContainsFunc(from.Scales, bad) || slices.ContainsFunc(from.Alphas, bad) {
		panic("drowse: a rope's Width, Scales and Alphas must be finite, and not negative")
	}
	if from.Image != nil {
		from.Width = cmp.Or(from.Width, from.Image.Size().Y)
	}
	from.Width = cmp.Or(from.Width, 8)
	from.Colors = append(s.Colors[:0], from.Colors...)
	from.Alphas, from.Scales = append(s.Alphas[:0], from.Alphas...), append(s.Scales[:0], from.Scales...)
	*s = from
}

// period returns the length of one repeat of the image, or 0 if that is stretched.
func (s *RopeStyle) period() float32 {
	if !s.Repeat || s.Image == nil || s.Image.Size().Y == 0 {
		return 0
	}
	return s.Width * s.Image.Size().X / s.Image.Size().Y
}

func (s *RopeStyle) halfWidthAt(fraction float32) float32 {
	return s.Width / 2 * valueAt(s.Scales, fraction, 1, geom.Lerp)
}

func (s *RopeStyle) colorAt(fraction float32) drowse.Color {
	c := valueAt(s.Colors, fraction, drowse.White, drowse.Color.Lerp)
	return c.WithAlpha(c.Alpha() * valueAt(s.Alphas, fraction, 1, geom.Lerp))
}

func valueAt[T any](values []T, fraction float32, otherwise T, lerp func(a, b T, t float32) T) T {
	if len(values) == 0 {
		return otherwise
	}
	last := len(values) - 1
	at := geom.Clamp(fraction, 0, 1) * float32(last)
	return lerp(values[int(at)], values[min(int(at)+1, last)], at-float32(int(at)))
}

// nextStop returns the first fraction of the length, clearly beyond the given one, at which a list has a value.
func (s *RopeStyle) nextStop(fraction float32) float32 {
	next := float32(2)
	for _, values := range [...]int{len(s.Colors), len(s.Alphas), len(s.Scales)} {
		if values > 2 {
			steps := float32(values - 1)
			next = min(next, float32(int(fraction*steps+0.05)+1)/steps)
		}
	}
	return next
}

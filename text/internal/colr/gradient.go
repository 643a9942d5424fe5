//go:build !js

package colr

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// shape returns how far along a gradient's colors a point is, or NaN for a point that has none of them.
type shape func(at geom.Vec) float64

func linear(g tables.PaintLinearGradient) shape {
	start := geom.V(g.X0, g.Y0)
	level := geom.V(g.X2, g.Y2).Sub(start) // the direction in which the color stays the same
	across := func(v geom.Vec) float64 { return float64(v.X*level.Y - v.Y*level.X) }
	length := across(geom.V(g.X1, g.Y1).Sub(start))
	return func(at geom.Vec) float64 { return across(at.Sub(start)) / length }
}

// radial finds the last circle through a point, of those that lead from the gradient's first circle to its second.
func radial(g tables.PaintRadialGradient) shape {
	dx, dy := float64(g.X1)-float64(g.X0), float64(g.Y1)-float64(g.Y0)
	radius, growth := float64(g.Radius0), float64(g.Radius1)-float64(g.Radius0)
	a := dx*dx + dy*dy - growth*growth
	return func(at geom.Vec) float64 {
		x, y := float64(at.X)-float64(g.X0), float64(at.Y)-float64(g.Y0)
		b, c := x*dx+y*dy+radius*growth, x*x+y*y-radius*radius
		first, last := c/(2*b), c/(2*b)
		if a != 0 {
			spread := math.Sqrt(b*b-a*c) / math.Abs(a)
			first, last = b/a-spread, b/a+spread
		}
		for _, t := range [...]float64{last, first} {
			if radius+t*growth >= 0 {
				return t
			}
		}
		return math.NaN()
	}
}

func sweep(g tables.PaintSweepGradient) shape {
	start, end := float64(number(g.StartAngle))+1, float64(number(g.EndAngle))+1 // in half turns
	return func(at geom.Vec) float64 {
		v := at.Sub(geom.V(g.CenterX, g.CenterY))
		return (math.Mod(math.Atan2(float64(v.Y), float64(v.X))/math.Pi+2, 2) - start) / (end - start)
	}
}

type stop struct {
	at    float64
	color rgba
}

func (p *painter) gradient(dst *image.RGBA, line tables.ColorLine, m frame.Matrix, along shape) {
	toFont, ok := m.Inverse()
	if !ok || len(line.ColorStops) == 0 {
		return
	}
	var stops []stop
	for _, s := range line.ColorStops {
		stops = append(stops, stop{float64(number(s.StopOffset)), p.color(s.PaletteIndex, s.Alpha)})
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.at, b.at) })
	p.spend(dst.Rect)
	layer := image.NewRGBA(dst.Rect)
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x++ {
			layer.SetRGBA(x, y, colorAt(stops, line.Extend, along(toFont.Apply(geom.V(x, y).Add(geom.V(0.5, 0.5))))).bytes())
		}
	}
	draw.Draw(dst, dst.Rect, layer, dst.Rect.Min, draw.Over)
}

func colorAt(stops []stop, extend tables.Extend, t float64) rgba {
	first, last := stops[0], stops[len(stops)-1]
	laps := (t - first.at) / (last.at - first.at)
	switch extend {
	case tables.ExtendRepeat:
		t = first.at + (laps-math.Floor(laps))*(last.at-first.at)
	case tables.ExtendReflect:
		t = first.at + math.Abs(laps-2*math.Round(laps/2))*(last.at-first.at)
	}
	switch {
	case math.IsNaN(t):
		return rgba{}
	case t <= first.at:
		return first.color
	case t >= last.at:
		return last.color
	}
	next, _ := slices.BinarySearchFunc(stops, t, func(s stop, t float64) int { return cmp.Compare(s.at, t) })
	from, to := stops[next-1], stops[next]
	part := float32((t - from.at) / (to.at - from.at))
	return mix(from.color, 1-part, to.color, part)
}

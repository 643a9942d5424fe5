package soft

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// shade returns the color of the shape in entries[0] at a point of it.
func shade(entries []frame.Entry, p geom.Vec, density float32) color {
	params := &frame.Cast[frame.ShapeParams](entries)[frame.ShapeParamsAt]
	distance := frame.ShapeDistance(entries, p)
	outer := clamp(0.5-distance*density, 0, 1)
	inner := clamp(0.5-(distance+params.StrokeWidth)*density, 0, 1)
	return color{}.plus(params.Fill.Premultiplied(), inner).plus(params.Stroke.Premultiplied(), outer-inner)
}

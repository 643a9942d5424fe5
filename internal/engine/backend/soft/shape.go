package soft

import (
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// shade returns the color of the shape in entries[0] at a point of it.
func shade(entries []frame.Entry, p geom.Vec, density float32) color {
	params := &frame.Cast[frame.ShapeParams](entries)[frame.ShapeParamsAt]
	half := entries[0].Size.Scale(0.5)
	var distance float32
	kind := entries[0].Kind
	switch kind {
	case frame.KindBox:
		distance = boxDistance(p.Sub(half), half, params.Radius)
	case frame.KindArc:
		distance = arcDistance(p.Sub(half), half.X, params)
	default:
		points := frame.Cast[geom.Vec](entries[frame.ShapePointsAt:])[:int(params.Middle.X)]
		distance = pathDistance(p, points, kind == frame.KindPolygon) - params.Radius
	}
	outer := clamp(0.5-distance*density, 0, 1)
	inner := clamp(0.5-(distance+params.StrokeWidth)*density, 0, 1)
	return color{}.plus(params.Fill.Premultiplied(), inner).plus(params.Stroke.Premultiplied(), outer-inner)
}

func boxDistance(p, half geom.Vec, radius float32) float32 {
	radius = min(radius, half.X, half.Y)
	x, y := abs(p.X)-half.X+radius, abs(p.Y)-half.Y+radius
	if x <= 0 || y <= 0 || radius == 0 {
		return max(x, y) - radius
	}
	return geom.Vec{X: x, Y: y}.Len() - radius
}

func arcDistance(p geom.Vec, radius float32, params *frame.ShapeParams) float32 {
	distance := p.Len() - radius
	if params.Radius < radius {
		distance = max(distance, -distance-params.Radius)
	}
	edge := params.Half
	if edge.X != frame.FullCircle {
		// Mirrored about the middle direction, the wedge has one edge.
		q := geom.Vec{X: p.Dot(params.Middle), Y: abs(p.X*params.Middle.Y - p.Y*params.Middle.X)}
		toEdge := q.Dist(edge.Scale(max(q.Dot(edge), 0)))
		if edge.X*q.Y < edge.Y*q.X {
			toEdge = -toEdge
		}
		distance = max(distance, toEdge)
	}
	return distance
}

func pathDistance(p geom.Vec, points []geom.Vec, closed bool) float32 {
	if len(points) == 0 {
		return frame.Far
	}
	nearest, inside, a := float32(frame.Far), false, points[0]
	if closed {
		a = points[len(points)-1]
	}
	for _, b := range points {
		edge, to := b.Sub(a), p.Sub(a)
		nearest = min(nearest, to.Dist(edge.Scale(clamp(to.Dot(edge)/max(edge.Dot(edge), 1e-12), 0, 1))))
		if (a.Y > p.Y) != (b.Y > p.Y) && to.X < edge.X*to.Y/edge.Y {
			inside = !inside
		}
		a = b
	}
	if inside && closed {
		return -nearest
	}
	return nearest
}

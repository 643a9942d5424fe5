package frame

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// ShapeDistance returns how far a point is outside the shape in entries[0]. It is negative inside.
func ShapeDistance(entries []Entry, p geom.Vec) float32 {
	params := &Cast[ShapeParams](entries)[ShapeParamsAt]
	half := entries[0].Size.Scale(0.5)
	switch kind := entries[0].Kind; kind {
	case KindBox:
		return boxDistance(p.Sub(half), half, params.Radius)
	case KindArc:
		return arcDistance(p.Sub(half), half.X, params)
	default:
		points := Cast[geom.Vec](entries[ShapePointsAt:])[:int(params.Middle.X)]
		return pathDistance(p, points, kind == KindPolygon) - params.Radius
	}
}

func boxDistance(p, half geom.Vec, radius float32) float32 {
	radius = min(radius, half.X, half.Y)
	x, y := abs(p.X)-half.X+radius, abs(p.Y)-half.Y+radius
	if x <= 0 || y <= 0 || radius == 0 {
		return max(x, y) - radius
	}
	return geom.Vec{X: x, Y: y}.Len() - radius
}

func arcDistance(p geom.Vec, radius float32, params *ShapeParams) float32 {
	distance := p.Len() - radius
	if params.Radius < radius {
		distance = max(distance, -distance-params.Radius)
	}
	edge := params.Half
	if edge.X != FullCircle {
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
		return Far
	}
	nearest, inside, a := float32(Far), false, points[0]
	if closed {
		a = points[len(points)-1]
	}
	for _, b := range points {
		edge, to := b.Sub(a), p.Sub(a)
		nearest = min(nearest, to.Dist(edge.Scale(geom.Clamp(to.Dot(edge)/max(edge.Dot(edge), 1e-12), 0, 1))))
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

func abs(v float32) float32 { return float32(math.Abs(float64(v))) }

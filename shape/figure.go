package shape

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Figure is a geometric shape with its colors. Its methods return a changed copy. The zero Figure
// draws nothing.
type Figure struct {
	kind         frame.Kind
	box          geom.Rect // of a rectangle or an arc
	points       []geom.Vec
	offset       geom.Vec
	radius       float32 // as in frame.Shape
	start, sweep float32

	fill, stroke    drowse.Color
	strokeWidth     float32
	filled, stroked bool
}

// Rect returns a rectangle.
func Rect(r geom.Rect) Figure { return RoundedRect(r, 0) }

// RoundedRect returns a rectangle with round corners. A radius of half the shorter side
// or more makes a pill.
func RoundedRect(r geom.Rect, radius float32) Figure {
	return Figure{kind: frame.KindBox, box: r, radius: radius}
}

// Circle returns a circle around (0, 0). Scale its node for an ellipse.
func Circle(radius float32) Figure { return RoundedRect(square(radius), radius) }

// Arc returns a part of a ring around (0, 0), which extends inwards from radius by width. It begins at
// the angle start and spans the angle sweep, in radians. Zero points to the right, and a positive
// sweep goes clockwise.
func Arc(radius, width, start, sweep float32) Figure {
	return Figure{kind: frame.KindArc, box: square(radius), radius: width, start: start, sweep: sweep}
}

// Pie returns a slice of a circle around (0, 0), with angles as for [Arc].
func Pie(radius, start, sweep float32) Figure { return Arc(radius, radius, start, sweep) }

// Line returns a thick polyline through the points, with round caps and joins. Fill sets its color. A
// single point is a dot.
//
// If there are more than 1024 points, only 1024 evenly spaced points are used. The points are read
// when the figure is shown, and are not kept after that.
func Line(width float32, points ...geom.Vec) Figure {
	return Figure{kind: frame.KindLine, radius: width / 2, points: points}
}

// Polygon returns the area inside three or more points, which are treated as for [Line]. The polygon
// may be concave. If it crosses itself, an area that is covered twice becomes a hole.
func Polygon(points ...geom.Vec) Figure { return Figure{kind: frame.KindPolygon, points: points} }

// Fill returns the figure filled with a color.
func (f Figure) Fill(c drowse.Color) Figure {
	f.fill, f.filled = c, true
	return f
}

// Stroke returns the figure with a border inside its edge, so that its size does not change.
func (f Figure) Stroke(c drowse.Color, width float32) Figure {
	f.stroke, f.strokeWidth, f.stroked = c, width, true
	return f
}

// At returns the figure with its (0, 0) at p.
func (f Figure) At(p geom.Vec) Figure {
	f.offset = p
	return f
}

func square(radius float32) geom.Rect {
	return geom.Rect{Min: geom.Vec{X: -radius, Y: -radius}, Max: geom.Vec{X: radius, Y: radius}}
}

const fullTurn = 2 * math.Pi

package physics

import (
	"errors"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// Shape is the outline of a body or a tile within its box. The zero Shape is the whole box.
type Shape struct{ def *shapeDef }

type shapeKind uint8

const (
	boxShape shapeKind = iota
	circleShape
	polygonShape
)

type shapeDef struct {
	kind    shapeKind
	corners []vec // clockwise on the screen, as fractions of the box
	// A world gets its solver from its first shape, so that a program without shapes does not link one.
	newSolver func(*World) shapeSolver
}

// shapeSolver does the parts of a step or a query that involve a circle or a polygon.
type shapeSolver interface {
	reserve()
	setShape(slot int32, def *shapeDef)
	resize(slot int32)
	setTiles(shapes []TileShape)

	slide(m *state, d xy) (handled bool)
	leaveSolid(m, o *state)
	collide(a, b *state)
	settleStacks()
	disturbs(m, sleeper *state) bool
	held(m *state) bool
	stopTrembling()

	touches(m, o *state) bool
	overlaps(m *state, area box) bool
	raycastBody(r ray, m *state) ray
	raycastTile(r ray, t Tile, cell box) ray
}

var circle = shapeDef{kind: circleShape, newSolver: newSolver}

// Circle returns the shape of a ball. Its diameter is the smaller side of its size.
func Circle() Shape { return Shape{&circle} }

// Slope returns the shape of a ramp, from its heights at the left and right edges of its box, as
// fractions from 0 to 1, not both 0. Slope(0, 1) rises to the right. A dynamic body cannot be a slope.
func Slope(left, right float32) Shape {
	require(left >= 0 && left <= 1 && right >= 0 && right <= 1, "the heights of a Slope must be from 0 to 1")
	s, err := Polygon(geom.V(0, 1-left), geom.V(1, 1-right), geom.V(1, 1), geom.V(0, 1))
	require(err == nil, "a Slope needs a height above zero")
	return s
}

const maxCorners = 32

// Polygon returns a convex shape, such as a slanted ceiling. Its corners are fractions of the box, from
// (0, 0) at the top left to (1, 1), in order around it. A dynamic body cannot be a polygon.
func Polygon(corners ...geom.Vec) (Shape, error) {
	if len(corners) > maxCorners {
		return Shape{}, errors.New("physics: a polygon has at most 32 corners")
	}
	var points []vec
	for _, c := range corners {
		if !(c.X >= 0 && c.X <= 1 && c.Y >= 0 && c.Y <= 1) {
			return Shape{}, errors.New("physics: a polygon's corners must lie from (0, 0) to (1, 1)")
		}
		points = append(points, toVec(toXY(c)))
	}
	points = slices.Compact(points)
	if n := len(points); n > 1 && points[0] == points[n-1] {
		points = points[:n-1]
	}
	var area float64
	for i, p := range points {
		area += p.cross(points[(i+1)%len(points)])
	}
	if area < 0 {
		slices.Reverse(points)
	}
	if area > -1e-6 && area < 1e-6 {
		return Shape{}, errors.New("physics: a polygon must have an area")
	}
	for i, p := range points {
		along := points[(i+1)%len(points)].sub(p).unit()
		if slices.ContainsFunc(points, func(q vec) bool { return along.cross(q.sub(p)) < -1e-5 }) {
			return Shape{}, errors.New("physics: a polygon must be convex")
		}
	}
	return Shape{&shapeDef{polygonShape, points, newSolver}}, nil
}

func (s Shape) kind() shapeKind {
	if s.def == nil {
		return boxShape
	}
	return s.def.kind
}

// use gives the world a solver for a shape that is not a box.
func (w *World) use(s Shape) shapeSolver {
	if w.shapes == nil {
		w.shapes = s.def.newSolver(w)
		w.shapes.reserve()
	}
	return w.shapes
}

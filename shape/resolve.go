package shape

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// resolve returns the shape that the renderers draw, which holds only finite numbers, and the position
// of its top left corner. Points are appended to buffer. If there is nothing to draw, the shape has no
// size.
func (f *Figure) resolve(buffer []geom.Vec) (s frame.Shape, corner geom.Vec, ok bool) {
	box := f.box
	s.Kind = f.kind
	switch f.kind {
	case frame.KindBox:
		s.Radius, ok = clampPositive(f.radius, frame.Far), true
	case frame.KindArc:
		s.Radius = clampPositive(f.radius, box.Max.X)
		s.Start = float32(math.Mod(float64(f.start), fullTurn))
		s.Sweep = geom.Clamp(f.sweep, -fullTurn, fullTurn)
		ok = s.Radius > 0 && finite(geom.Vec{X: f.start, Y: f.sweep}) && s.Sweep != 0
	case frame.KindLine:
		s.Radius = f.radius
		s.Points, box, ok = enclose(buffer, f.points, f.radius)
		ok = ok && f.radius > 0
	case frame.KindPolygon:
		s.Points, box, ok = enclose(buffer, f.points, 0)
		ok = ok && !collinear(s.Points)
	default:
	}
	s.Size, corner = box.Size(), box.Min.Add(f.offset)
	if !ok || !finite(s.Size) || !finite(corner) || s.Size.X < minSize || s.Size.Y < minSize {
		return frame.Shape{Kind: frame.KindBox}, geom.Vec{}, false
	}
	s.Fill, s.Stroke = frame.Transparent, frame.Transparent
	if f.filled {
		s.Fill = frame.Color(f.fill)
	} else if !f.stroked {
		s.Fill = frame.Color(drowse.White)
	}
	s.StrokeWidth = clampPositive(f.strokeWidth, s.Size.X)
	if s.StrokeWidth > 0 {
		s.Stroke = frame.Color(f.stroke)
	}
	return s, corner, true
}

// minSize is the smallest size of a figure. The origin is a fraction of the size, and would overflow below it.
const minSize = 1e-12

// enclose returns the points' bounding box with a margin, and the points relative to its corner.
func enclose(buffer, points []geom.Vec, margin float32) (local []geom.Vec, box geom.Rect, ok bool) {
	if len(points) == 0 {
		return nil, box, false
	}
	box = geom.Rect{Min: points[0], Max: points[0]}
	for _, p := range points {
		if !finite(p) {
			return nil, box, false
		}
		box.Min = geom.Vec{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}
		box.Max = geom.Vec{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
	}
	box = box.Grow(margin)
	kept := min(len(points), frame.MaxPoints)
	for i := range kept {
		from := int64(i) * int64(len(points)-1) / int64(max(kept-1, 1))
		buffer = append(buffer, points[from].Sub(box.Min))
	}
	return buffer, box, true
}

// collinear reports whether all the points are on one line.
func collinear(points []geom.Vec) bool {
	var along geom.Vec
	for _, p := range points {
		d := p.Sub(points[0])
		if along == (geom.Vec{}) {
			along = d
		} else if along.X*d.Y != along.Y*d.X {
			return false
		}
	}
	return true
}

func finite(v geom.Vec) bool { return frame.Everywhere.Contains(v) }

// clampPositive clamps v between 0 and limit. NaN gives 0.
func clampPositive(v, limit float32) float32 {
	if v > 0 {
		return min(v, limit)
	}
	return 0
}

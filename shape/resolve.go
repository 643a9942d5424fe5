package shape

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// resolve returns what the renderers draw, which holds only finite numbers, and where
// its top left corner lies. Points are appended to buffer. If there is nothing to draw,
// the shape has no size.
func (f *Figure) resolve(buffer []geom.Vec) (s frame.Shape, corner geom.Vec, ok bool) {
	box := f.box
	s.Kind = f.kind
	switch f.kind {
	case frame.KindBox:
		s.Radius, ok = atMost(f.radius, frame.Far), true
	case frame.KindArc:
		s.Radius = atMost(f.radius, box.Max.X)
		s.Start = float32(math.Mod(float64(f.start), fullTurn))
		s.Sweep = geom.Clamp(f.sweep, -fullTurn, fullTurn)
		ok = s.Radius > 0 && finite(geom.Vec{X: f.start, Y: f.sweep}) && s.Sweep != 0
	case frame.KindLine:
		s.Radius = f.radius
		s.Points, box, ok = enclose(buffer, f.points, f.radius)
		ok = ok && f.radius > 0
	case frame.KindPolygon:
		s.Points, box, ok = enclose(buffer, f.points, 0)
		ok = ok && !flat(s.Points)
	default:
	}
	s.Size, corner = box.Size(), box.Min.Add(f.offset)
	if !ok || !finite(s.Size) || !finite(corner) || s.Size.X < speck || s.Size.Y < speck {
		return frame.Shape{Kind: frame.KindBox}, geom.Vec{}, false
	}
	s.Fill, s.Stroke = frame.Transparent, frame.Transparent
	if f.filled {
		s.Fill = frame.Color(f.fill)
	} else if !f.stroked {
		s.Fill = frame.Color(drowse.White)
	}
	if s.StrokeWidth = atMost(f.strokeWidth, s.Size.X); s.StrokeWidth > 0 {
		s.Stroke = frame.Color(f.stroke)
	}
	return s, corner, true
}

// speck is the least size of a figure. Its origin is a share of the size, and would overflow.
const speck = 1e-12

// enclose returns the rectangle around the points with a margin, and the points counted
// from its corner.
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

// flat reports whether all the points lie on one line.
func flat(points []geom.Vec) bool {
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

// atMost keeps v between 0 and limit. NaN gives 0.
func atMost(v, limit float32) float32 {
	if v > 0 {
		return min(v, limit)
	}
	return 0
}

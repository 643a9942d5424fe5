package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// MaxPoints is the most points in a polygon or line. Each pixel visits them all.
const MaxPoints = 1024

// Shape is a figure that the shader draws from its distance field. It must lie within
// (0, 0) to Size; the renderers add the margin for its smooth edge.
type Shape struct {
	Kind         frame.Kind
	Size         geom.Vec
	Fill, Stroke frame.Color
	StrokeWidth  float32 // inside the edge
	// Radius is that of a box's corners, an arc's thickness, or half a line's width.
	// An arc is centered, and its outer radius is half of Size.X.
	Radius       float32
	Start, Sweep float32    // of an arc
	Points       []geom.Vec // of a polygon or line
}

// encode returns the entries that describe the shape, in a buffer that the next call reuses.
func (l *imageTable) encode(shape *Shape) []frame.Entry {
	if len(shape.Points) > MaxPoints {
		panic("drowse: a polygon or line has at most 1024 points")
	}
	n := 2 + (len(shape.Points)+frame.PointsPerEntry-1)/frame.PointsPerEntry
	l.encoded = grow2x(l.encoded[:0], n)[:n]
	clear(l.encoded)
	l.encoded[0] = frame.Entry{Size: shape.Size, Kind: shape.Kind}
	params := frame.ShapeParams{Fill: shape.Fill, Stroke: shape.Stroke, StrokeWidth: shape.StrokeWidth, Radius: shape.Radius}
	if shape.Kind == frame.KindArc {
		const halfTurn = 3.14159
		params.Middle = geom.Polar(shape.Start+shape.Sweep/2, 1)
		params.Half = geom.Vec{X: -2} // a full circle
		if half := max(shape.Sweep, -shape.Sweep) / 2; half < halfTurn {
			params.Half = geom.Polar(half, 1)
		}
	} else {
		params.Middle.X = float32(len(shape.Points))
	}
	frame.Cast[frame.ShapeParams](l.encoded)[1] = params
	copy(frame.Cast[geom.Vec](l.encoded[2:]), shape.Points)
	return l.encoded
}

func (l *imageTable) shows(id uint32, shape *Shape) bool {
	have := l.entries.records[id:][:l.uses[id].length]
	return l.uses[id].image == nil && slices.Equal(frame.Words(have), frame.Words(l.encode(shape)))
}

// addShape returns a new entry. Entries never change, so a record that shows another
// shape has another look, and Sync needs to know nothing of shapes.
func (l *imageTable) addShape(shape *Shape) uint32 {
	encoded := l.encode(shape)
	id := l.newEntry(len(encoded), frame.HasShapes)
	for i, entry := range encoded {
		*l.entries.edit(id + uint32(i)) = entry
	}
	return id
}

package scene

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// encode returns the entries that describe the shape, in a buffer that the next call reuses.
func (it *imageTable) encode(shape *frame.Shape) []frame.Entry {
	if len(shape.Points) > frame.MaxPoints {
		panic("drowse: a polygon or line has at most 1024 points")
	}
	n := frame.ShapePointsAt + (len(shape.Points)+frame.PointsPerEntry-1)/frame.PointsPerEntry
	it.encoded = reserve(it.encoded[:0], n)[:n]
	clear(it.encoded)
	it.encoded[0] = frame.Entry{Size: shape.Size, Kind: shape.Kind}
	params := frame.ShapeParams{Fill: shape.Fill, Stroke: shape.Stroke, StrokeWidth: shape.StrokeWidth, Radius: shape.Radius}
	if shape.Kind == frame.KindArc {
		const halfTurn = 3.14159
		params.Middle = geom.Polar(shape.Start+shape.Sweep/2, 1)
		params.Half = geom.Vec{X: frame.FullCircle}
		if half := max(shape.Sweep, -shape.Sweep) / 2; half < halfTurn {
			params.Half = geom.Polar(half, 1)
		}
	} else {
		params.Middle.X = float32(len(shape.Points))
	}
	frame.Cast[frame.ShapeParams](it.encoded)[frame.ShapeParamsAt] = params
	copy(frame.Cast[geom.Vec](it.encoded[frame.ShapePointsAt:]), shape.Points)
	return it.encoded
}

func (it *imageTable) shows(id uint32, shape *frame.Shape) bool {
	have := it.entries.records[id:][:it.uses[id].length]
	return it.uses[id].image == nil && slices.Equal(frame.Words(have), frame.Words(it.encode(shape)))
}

// addShape returns a new entry. Entries never change, so a record that shows another
// shape has another look, and Sync needs to know nothing of shapes.
func (it *imageTable) addShape(shape *frame.Shape) uint32 {
	encoded := it.encode(shape)
	id := it.newEntry(len(encoded), frame.HasShapes)
	for i, entry := range encoded {
		*it.entries.edit(id + uint32(i)) = entry
	}
	return id
}

package frame

import "github.com/drowse-engine/drowse/geom"

// MaxPoints is the most points in a polygon or line. Each pixel visits them all.
const MaxPoints = 1024

// Shape is drawn by the shader from its distance field. It must lie within
// (0, 0) to Size; the renderers add the margin for its smooth edge.
type Shape struct {
	Kind         Kind
	Size         geom.Vec
	Fill, Stroke Color
	StrokeWidth  float32 // inside the edge
	// Radius is that of a box's corners, an arc's thickness, or half a line's width.
	// An arc is centered, and its outer radius is half of Size.X.
	Radius       float32
	Start, Sweep float32    // of an arc
	Points       []geom.Vec // of a polygon or line
}

package frame

import "github.com/drowse-engine/drowse/geom"

// PageSize is the side of one layer of the texture array, the least that WebGL2 promises.
const PageSize = 2048

// Entry says what a record shows: a rectangle of the atlas, or a shape.
// A shape's parameters and points follow it in the table.
type Entry struct {
	Size    geom.Vec // of the whole picture
	Offset  geom.Vec // of the stored rectangle, in a trimmed or split picture
	X, Y    uint16
	W, H    uint16
	Page    uint8
	Kind    Kind
	Linear  bool
	Gutter  uint8    // sides (left, top, right, bottom) beyond which lies a neighboring piece's texel
	Margins [4]uint8 // margins that a turned quad may leave out
}

// Kind tells pictures and shapes apart.
type Kind uint8

// The kinds of entry.
const (
	KindImage Kind = iota
	KindBox
	KindArc
	KindPolygon
	KindLine
)

// ShapeParams fills the entry after a shape's own. The stroke lies inside the edge.
type ShapeParams struct {
	Fill, Stroke Color
	StrokeWidth  float32
	Radius       float32  // a box's corners, an arc's thickness, or half a line's width
	Middle       geom.Vec // an arc's direction; X is the point count of a polygon or line
	Half         geom.Vec // cosine and sine of half an arc's sweep
}

// PointsPerEntry is how many points of a polygon or line fit in one entry.
const PointsPerEntry = 4

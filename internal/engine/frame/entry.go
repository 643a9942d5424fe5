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
	Gutter  uint8    // a bit for each side where a texel of the neighboring piece is stored too; above those, the Sampling
	Margins [4]uint8 // transparent pixels at the left, top, right and bottom, which a rotated quad may skip
}

// The positions of the bits in Entry.Gutter.
const (
	GutterLeft = iota
	GutterTop
	GutterRight
	GutterBottom
)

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

// Where a shape's data starts, counted in entries from its own.
const (
	ShapeParamsAt = 1
	ShapePointsAt = 2
)

// ShapeParams takes the place of one entry. The stroke lies inside the edge.
type ShapeParams struct {
	Fill, Stroke Color
	StrokeWidth  float32
	Radius       float32  // a box's corners, an arc's thickness, or half a line's width
	Middle       geom.Vec // an arc's direction; X is the point count of a polygon or line
	Half         geom.Vec // cosine and sine of half an arc's sweep
}

// FullCircle is the Half.X of an arc without ends. No cosine has this value.
const FullCircle = -2

// PointsPerEntry is how many points of a polygon or line fit in one entry.
const PointsPerEntry = 4

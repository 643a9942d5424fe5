package tiled

import (
	"image/color"
	"math"

	"github.com/drowse-engine/drowse/geom"
)

// ObjectKind says what an object is.
type ObjectKind string

// The kinds of object.
const (
	Rectangle  ObjectKind = "rectangle"
	Ellipse    ObjectKind = "ellipse"
	Capsule    ObjectKind = "capsule"
	Point      ObjectKind = "point"
	Polygon    ObjectKind = "polygon"
	Polyline   ObjectKind = "polyline"
	TextObject ObjectKind = "text"
	TileObject ObjectKind = "tile"
)

// An Object is a shape, a text or a tile placed freely. What it inherits from
// its template and its tile is filled in.
type Object struct {
	Kind     ObjectKind
	ID       int
	Name     string
	Class    string
	Pos      geom.Vec // in object coordinates; see [Object.ToWorld]
	Size     geom.Vec
	Rotation float32 // about Pos
	Opacity  float32
	Visible  bool

	GID    GID        // of a tile object
	Points []geom.Vec // of a polygon or polyline, from Pos; shared with its template
	Text   Text       // of a text object

	Properties Properties
	Template   string // the template's path, if it has one
	Layer      *Layer // nil for a tile's collision shape
}

// Text is the content and style of a text object.
type Text struct {
	Content   string
	Font      string
	PixelSize int
	Color     color.NRGBA
	Align     geom.Vec // on each axis 0 is the start, 0.5 the middle and 1 the end

	Justify, Wrap, Bold, Italic, Underline, Strikeout, Kerning bool
}

// ToWorld returns the world point of a point given relative to the object's
// position. It applies the map's projection, the object's rotation and the
// layer's offset. Tiles and texts stand upright, and are not projected. For a
// collision shape the result is in the pixels of its tile.
func (o *Object) ToWorld(p geom.Vec) geom.Vec {
	if o.Layer == nil {
		return o.Pos.Add(rotate(p, o.Rotation))
	}
	m := o.Layer.Map
	if o.Kind != TileObject && o.Kind != TextObject {
		p = m.ToWorld(p).Sub(m.ToWorld(geom.Vec{}))
	}
	return m.ToWorld(o.Pos).Add(rotate(p, o.Rotation)).Add(o.Layer.Effective().Offset)
}

// Outline returns the object's corners as world points: the points of a
// polygon or polyline, the one of a point, and for the rest the four of its
// box, clockwise from the top left.
func (o *Object) Outline() []geom.Vec {
	var points []geom.Vec
	switch o.Kind {
	case Polygon, Polyline:
		points = append(points, o.Points...)
	case Point:
		points = []geom.Vec{{}}
	default:
		points = corners(o.box(o.Size))
	}
	for i, p := range points {
		points[i] = o.ToWorld(p)
	}
	return points
}

// Bounds returns the box around [Object.Outline].
func (o *Object) Bounds() geom.Rect { return enclose(o.Outline()) }

// box returns a box of the size, relative to Pos and before rotation.
func (o *Object) box(size geom.Vec) geom.Rect {
	var corner geom.Vec
	if o.Kind == TileObject && o.Layer != nil {
		anchor := o.Layer.Map.defaultAnchor()
		if set := o.Layer.Map.tileset(o.GID); set != nil {
			anchor = set.Origin
		}
		corner = corner.Sub(size.Mul(anchor))
	}
	return geom.Rect{Min: corner, Max: corner.Add(size)}
}

func (m *Map) defaultAnchor() geom.Vec {
	if m.Orientation == Isometric {
		return geom.V(0.5, 1)
	}
	return geom.V(0, 1)
}

// rotate is exact for multiples of 90 degrees, which keeps rotated tiles on whole pixels.
func rotate(p geom.Vec, degrees float32) geom.Vec {
	if degrees == 0 {
		return p
	}
	turn := math.Mod(float64(degrees), 360)
	sin, cos := math.Sincos(turn * math.Pi / 180)
	if math.Mod(turn, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	x, y := float64(p.X), float64(p.Y)
	return geom.V(x*cos-y*sin, x*sin+y*cos)
}

func corners(r geom.Rect) []geom.Vec {
	return []geom.Vec{r.Min, geom.V(r.Max.X, r.Min.Y), r.Max, geom.V(r.Min.X, r.Max.Y)}
}

func enclose(points []geom.Vec) geom.Rect {
	if len(points) == 0 {
		return geom.Rect{}
	}
	r := geom.Rect{Min: points[0], Max: points[0]}
	for _, p := range points[1:] {
		r.Min = geom.V(min(r.Min.X, p.X), min(r.Min.Y, p.Y))
		r.Max = geom.V(max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

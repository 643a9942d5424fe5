package tiled

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/drowse-engine/drowse/geom"
)

// LayerKind says what a layer holds.
type LayerKind string

// The kinds of layer.
const (
	TileLayer   LayerKind = "tilelayer"
	ObjectLayer LayerKind = "objectgroup"
	ImageLayer  LayerKind = "imagelayer"
	GroupLayer  LayerKind = "group"
)

// Blend is how a layer mixes with what lies below it.
type Blend string

// The blend modes. All but BlendAdd are those of CSS.
const (
	BlendNormal     Blend = "normal"
	BlendAdd        Blend = "add"
	BlendMultiply   Blend = "multiply"
	BlendScreen     Blend = "screen"
	BlendOverlay    Blend = "overlay"
	BlendDarken     Blend = "darken"
	BlendLighten    Blend = "lighten"
	BlendColorDodge Blend = "color-dodge"
	BlendColorBurn  Blend = "color-burn"
	BlendHardLight  Blend = "hard-light"
	BlendSoftLight  Blend = "soft-light"
	BlendDifference Blend = "difference"
	BlendExclusion  Blend = "exclusion"
)

// Look holds the settings that a group passes on to its members.
type Look struct {
	Visible  bool
	Opacity  float32
	Offset   geom.Vec
	Parallax geom.Vec    // (1, 1) moves with the map
	Tint     color.NRGBA // opaque white changes nothing
}

// A Layer holds cells, objects, an image or other layers, as Kind says.
type Layer struct {
	Kind       LayerKind
	ID         int
	Name       string
	Class      string
	Look       // its own; see [Layer.Effective]
	Blend      Blend
	Properties Properties

	Map    *Map
	Parent *Layer   // nil at the top level
	Layers []*Layer // a group's members, from bottom to top

	Objects []*Object   // in the file's order; see [Layer.DrawOrder]
	TopDown bool        // objects are drawn by y, not in the file's order
	Color   color.NRGBA // of object outlines in the editor; transparent if unset

	Image            *Image // nil if an image layer has none
	RepeatX, RepeatY bool

	reads readTracker
	cells grid
}

// Path returns the names of the layer's groups and its own, joined by slashes.
func (l *Layer) Path() string {
	if l.Parent == nil {
		return l.Name
	}
	return l.Parent.Path() + "/" + l.Name
}

// Effective returns the layer's look combined with that of its groups:
// offsets add up, and the rest multiplies.
func (l *Layer) Effective() Look {
	look := l.Look
	for g := l.Parent; g != nil; g = g.Parent {
		look.Visible = look.Visible && g.Visible
		look.Opacity *= g.Opacity
		look.Offset = look.Offset.Add(g.Offset)
		look.Parallax = look.Parallax.Mul(g.Parallax)
		a, b := look.Tint, g.Tint
		look.Tint = color.NRGBA{R: multiply(a.R, b.R), G: multiply(a.G, b.G), B: multiply(a.B, b.B), A: multiply(a.A, b.A)}
	}
	return look
}

func multiply(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }

// DrawOrder returns the layer's objects from back to front.
func (l *Layer) DrawOrder() []*Object {
	objects := slices.Clone(l.Objects)
	if l.TopDown {
		slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.Pos.Y, b.Pos.Y) })
	}
	return objects
}

package tiled

import (
	"image"
	"image/color"
	"iter"
	"sort"

	"github.com/drowse-engine/drowse/geom"
)

// Orientation is the shape of a map's grid.
type Orientation string

// The orientations.
const (
	Orthogonal Orientation = "orthogonal"
	Isometric  Orientation = "isometric"
	Staggered  Orientation = "staggered"
	Hexagonal  Orientation = "hexagonal"
	Oblique    Orientation = "oblique"
)

// RenderOrder is the order of cells on orthogonal and oblique maps.
type RenderOrder string

// The render orders: first along a row, then from row to row.
const (
	RightDown RenderOrder = "right-down"
	RightUp   RenderOrder = "right-up"
	LeftDown  RenderOrder = "left-down"
	LeftUp    RenderOrder = "left-up"
)

// A Map is a loaded map, with its tilesets and templates resolved.
type Map struct {
	Path        string // in the file system
	Class       string
	Orientation Orientation
	RenderOrder RenderOrder
	Size        image.Point // in cells; see also [Map.Area]
	TileSize    image.Point // of a cell, in pixels
	Infinite    bool

	StaggerX    bool        // columns are shifted, not rows
	StaggerEven bool        // the even ones are shifted, not the odd ones
	HexSide     int         // length of a hexagon's straight side
	Skew        image.Point // oblique maps: X is added per row, and Y per column

	ParallaxOrigin geom.Vec
	Background     color.NRGBA // transparent if the map has none
	Properties     Properties

	Tilesets []*Tileset // by FirstGID
	Layers   []*Layer   // the top level, from bottom to top
	Warnings []*Error
}

// Tile returns the tile that a gid names, whatever its flip bits. As in Tiled,
// it belongs to the last tileset that starts at or before it, even if ranges
// overlap. A sheet's number of tiles depends on its image's real size: see [Tile.Source].
func (m *Map) Tile(gid GID) (Tile, bool) {
	set := m.tileset(gid)
	if set == nil {
		return Tile{}, false
	}
	return set.Tile(int(gid.Plain() - set.FirstGID))
}

func (m *Map) tileset(gid GID) *Tileset {
	gid = gid.Plain()
	i := sort.Search(len(m.Tilesets), func(i int) bool { return m.Tilesets[i].FirstGID > gid })
	if i == 0 {
		return nil
	}
	return m.Tilesets[i-1]
}

// AllLayers yields every layer from bottom to top, a group before its members.
func (m *Map) AllLayers() iter.Seq[*Layer] {
	return func(yield func(*Layer) bool) { walk(m.Layers, yield) }
}

func walk(layers []*Layer, yield func(*Layer) bool) bool {
	for _, l := range layers {
		if !yield(l) || !walk(l.Layers, yield) {
			return false
		}
	}
	return true
}

// AllObjects yields the objects of every layer, in the file's order.
func (m *Map) AllObjects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for l := range m.AllLayers() {
			for _, o := range l.Objects {
				if !yield(o) {
					return
				}
			}
		}
	}
}

// Layer returns the lowest layer with the path ("group/name"), or else the
// lowest with that name in any group, or nil.
func (m *Map) Layer(name string) *Layer {
	if l := first(m.AllLayers(), func(l *Layer) bool { return l.Path() == name }); l != nil {
		return l
	}
	return first(m.AllLayers(), func(l *Layer) bool { return l.Name == name })
}

// LayersOfClass returns the layers of a class, from bottom to top.
func (m *Map) LayersOfClass(class string) []*Layer {
	return every(m.AllLayers(), func(l *Layer) bool { return l.Class == class })
}

// Object returns the first object with the name, or nil.
func (m *Map) Object(name string) *Object {
	return first(m.AllObjects(), func(o *Object) bool { return o.Name == name })
}

// ObjectByID returns the object that a property of type object names, or nil.
func (m *Map) ObjectByID(id int) *Object {
	return first(m.AllObjects(), func(o *Object) bool { return id != 0 && o.ID == id })
}

// ObjectsOfClass returns the objects of a class, in the file's order.
func (m *Map) ObjectsOfClass(class string) []*Object {
	return every(m.AllObjects(), func(o *Object) bool { return o.Class == class })
}

func first[T any](all iter.Seq[*T], match func(*T) bool) *T {
	for v := range all {
		if match(v) {
			return v
		}
	}
	return nil
}

func every[T any](all iter.Seq[*T], match func(*T) bool) (found []*T) {
	for v := range all {
		if match(v) {
			found = append(found, v)
		}
	}
	return found
}

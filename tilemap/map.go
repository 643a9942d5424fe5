package tilemap

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

// Map is a map in a scene. It ends by [Map.Remove], or with the scene.
type Map struct {
	// Data has the map's properties, objects and geometry. Change cells through
	// [Layer.SetCell]; other changes to it are not drawn.
	Data *tiled.Map

	scene   *drowse.Scene
	options Options
	files   files
	name    string
	layers  []*Layer
	byData  map[*tiled.Layer]*Layer
	nodes   map[*tiled.Object]drowse.Node

	sources   map[sourceKey]*source
	parts     map[partKey]*drowse.Image
	resampled []*drowse.Image
	first     []*source // fetched, until the map is shown
	pictures  map[tiled.GID]*tiles.Picture
	tiles     map[tiled.GID]*tiles.Tile
	short     map[*tiled.Tileset]bool // a tile is missing, and that was said
	hidden    []hiddenNode
	waiting   []waiter
	watch     *drowse.Task // calls reveal
	nodeWatch *drowse.Task // calls readNodes, if any layer inherits something
	removed   bool
}

func newMap(s *drowse.Scene, path string, options Options) *Map {
	if options.Warn == nil {
		options.Warn = func(err error) { println("drowse:", err.Error()) }
	}
	root, name := split(path)
	return &Map{
		scene: s, options: options, files: files{s, root}, name: name,
		byData: map[*tiled.Layer]*Layer{}, nodes: map[*tiled.Object]drowse.Node{}, sources: map[sourceKey]*source{},
		parts: map[partKey]*drowse.Image{}, pictures: map[tiled.GID]*tiles.Picture{}, tiles: map[tiled.GID]*tiles.Tile{}, short: map[*tiled.Tileset]bool{},
	}
}

// show adds the layers of a map that has been fetched.
func (m *Map) show() {
	for _, warning := range m.Data.Warnings {
		m.options.Warn(warning)
	}
	m.arrived(m.first)
	m.first = nil
	for _, l := range m.layers {
		l.add()
	}
	for _, l := range m.layers {
		if members := l.Data.Layers; len(members) > 0 { // a group stands above its members
			for len(members[len(members)-1].Layers) > 0 {
				members = members[len(members)-1].Layers
			}
			l.PlaceAbove(m.byData[members[len(members)-1]].Layer)
		}
	}
	m.reveal()
	if len(m.hidden) > 0 {
		m.watch = m.scene.BeforeDraw(m.reveal)
	}
}

// Layer returns the lowest layer with the path ("group/name"), or else the lowest with that
// name in any group, or nil.
func (m *Map) Layer(name string) *Layer { return m.byData[m.Data.Layer(name)] }

// LayerOf returns the layer that shows one of Data's, or nil for another map's.
func (m *Map) LayerOf(data *tiled.Layer) *Layer { return m.byData[data] }

// Layers returns every layer from bottom to top, a group before its members.
func (m *Map) Layers() []*Layer { return slices.Clone(m.layers) }

// Node returns the sprite of a tile object, or the group of a text object. For the other
// kinds, which are not drawn, it is not Alive.
func (m *Map) Node(object *tiled.Object) drowse.Node { return m.nodes[object] }

// Bounds returns the part of the world that the map's cells cover, as a camera's bounds.
func (m *Map) Bounds() geom.Rect { return m.Data.Bounds(m.Data.Area()).Add(m.options.Pos) }

// Remove takes the map's layers out of the scene, with all that they hold, and frees its images.
func (m *Map) Remove() {
	m.removed = true
	m.watch.Stop()
	m.nodeWatch.Stop()
	for _, l := range m.layers {
		l.Remove()
	}
	m.freeSources()
	m.nodes, m.sources, m.parts, m.pictures, m.tiles, m.hidden, m.waiting = nil, nil, nil, nil, nil, nil, nil
}

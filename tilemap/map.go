package tilemap

import (
	"slices"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

// Map is a map in a scene. It is freed by [Map.Remove], or when the scene closes.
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

	sources     map[sourceKey]*source
	parts       map[partKey]*drowse.Image
	resampled   []*drowse.Image
	preloaded   []*source // fetched, until the map is shown
	pictures    map[tiled.GID]*tiles.Picture
	tiles       map[tiled.GID]*tiles.Tile
	warnedSmall map[*tiled.Tileset]bool // the tileset's image is too small, and a warning was given
	hidden      []hiddenNode
	waiting     []waiter
	revealTask  *drowse.Task // calls loadShown
	inheritTask *drowse.Task // calls inherit, if any layer inherits something
	removed     bool

	prepareImage func(*drowse.Image) // is given each image that comes later; nil until SetMipmaps
}

func newMap(s *drowse.Scene, path string, options Options) *Map {
	if options.Warn == nil {
		options.Warn = func(err error) { println("drowse:", err.Error()) }
	}
	root, name := split(path)
	return &Map{
		scene: s, options: options, files: files{s, root}, name: name,
		byData: map[*tiled.Layer]*Layer{}, nodes: map[*tiled.Object]drowse.Node{}, sources: map[sourceKey]*source{},
		parts: map[partKey]*drowse.Image{}, pictures: map[tiled.GID]*tiles.Picture{}, tiles: map[tiled.GID]*tiles.Tile{},
		warnedSmall: map[*tiled.Tileset]bool{},
	}
}

// show adds the layers of a map that has been fetched.
func (m *Map) show() {
	for _, warning := range m.Data.Warnings {
		m.options.Warn(warning)
	}
	m.finishLoading(m.preloaded)
	m.preloaded = nil
	for _, l := range m.layers {
		l.add()
	}
	for _, l := range m.layers {
		if members := l.Data.Layers; len(members) > 0 { // a group's layer goes above its members
			for len(members[len(members)-1].Layers) > 0 {
				members = members[len(members)-1].Layers
			}
			l.PlaceAbove(m.byData[members[len(members)-1]].Layer)
		}
	}
	m.loadShown()
	if len(m.hidden) > 0 {
		m.revealTask = m.scene.BeforeDraw(m.loadShown)
	}
}

// Layer returns the lowest layer with a path, such as "group/name". If there is none, it returns the
// lowest layer with that name in any group, or nil.
func (m *Map) Layer(name string) *Layer { return m.byData[m.Data.Layer(name)] }

// LayerOf returns the layer that shows one of the layers in Data, or nil for a layer of another map.
func (m *Map) LayerOf(data *tiled.Layer) *Layer { return m.byData[data] }

// Layers returns every layer from bottom to top, a group before its members.
func (m *Map) Layers() []*Layer { return slices.Clone(m.layers) }

// Node returns the sprite of a tile object, or the group of a text object. Other kinds of object are
// not drawn, and their node is not Alive.
func (m *Map) Node(object *tiled.Object) drowse.Node { return m.nodes[object] }

// Bounds returns the part of the world that the map's cells cover, for use as a camera's bounds.
func (m *Map) Bounds() geom.Rect { return m.Data.Bounds(m.Data.Area()).Add(m.options.Pos) }

// SetMipmaps switches [drowse.Image.SetMipmaps] on or off for all the map's images, and for those that it loads later.
func (m *Map) SetMipmaps(on bool) {
	m.prepareImage = func(img *drowse.Image) { img.SetMipmaps(on) }
	for _, src := range m.sources {
		if src.fetched {
			m.prepare(src.image)
		}
	}
	for _, img := range m.resampled {
		m.prepare(img)
	}
}

func (m *Map) prepare(img *drowse.Image) {
	if m.prepareImage != nil && img != nil {
		m.prepareImage(img)
	}
}

// Remove removes the map's layers and their children from the scene, and frees the map's images.
func (m *Map) Remove() {
	m.removed = true
	m.revealTask.Stop()
	m.inheritTask.Stop()
	for _, l := range m.layers {
		l.Remove()
	}
	m.freeSources()
	m.nodes, m.sources, m.parts, m.pictures, m.tiles, m.hidden, m.waiting = nil, nil, nil, nil, nil, nil, nil
}

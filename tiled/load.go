package tiled

import (
	"image"
	"image/color"
	"io/fs"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// Load reads a map, and the tilesets and templates that it names, each once.
// A faulty map loads if Tiled would open it, and its faults are listed in
// [Map.Warnings]. Any error is an [*Error].
func Load(fsys fs.FS, name string, options Options) (*Map, error) {
	f, root := newLoader(fsys, options).start(name)
	if root != nil && f.checkKind(root, "map", "layers") {
		f.readMap(root)
	}
	if f.err != nil {
		return nil, f.err
	}
	f.m.Warnings = f.warnings
	noteLoad(fsys, name)
	return f.m, nil
}

func (f file) readMap(n *tree.Node) {
	m := &Map{
		Path:           f.name,
		Class:          text(n, "class", ""),
		Orientation:    Orientation(text(n, "orientation", string(Orthogonal))),
		RenderOrder:    choice(f, n, "renderorder", RightDown, RightUp, LeftDown, LeftUp),
		Size:           f.size(n, ""),
		TileSize:       f.size(n, "tile"),
		Infinite:       f.flag(n, "infinite", false),
		StaggerX:       choice(f, n, "staggeraxis", "y", "x") == "x",
		StaggerEven:    choice(f, n, "staggerindex", "odd", "even") == "even",
		HexSide:        f.integer(n, "hexsidelength"),
		Skew:           f.point(n, "skewx", "skewy"),
		ParallaxOrigin: f.vec(n, "parallaxoriginx", "parallaxoriginy", geom.Vec{}),
		Background:     f.color(n, "backgroundcolor", color.NRGBA{}),
	}
	f.m = m
	m.Properties = f.properties(n).over(f.defaults(m.Class))
	switch m.Orientation {
	case Orthogonal, Isometric, Staggered, Hexagonal, Oblique:
	default:
		field := n.Get("orientation")
		f.fail(field, wrongValue(field, "orthogonal, isometric, staggered, hexagonal or oblique"))
	}
	if m.TileSize.X == 0 || m.TileSize.Y == 0 {
		f.fail(n, "the map's tiles are "+sizeText(m.TileSize)+"; tilewidth and tileheight must be at least 1")
	}
	if !m.Infinite {
		f.hasRoom(n, m.Size)
	}
	f.tilesets(n)
	m.Layers = f.layers(n, nil, 0)
	f.checkGIDs()
}

func (f file) layers(n *tree.Node, parent *Layer, depth int) (layers []*Layer) {
	items := f.list(n, "layers")
	for i := 0; i < len(items) && f.err == nil; i++ {
		item := &items[i]
		l := f.layer(item, parent)
		switch l.Kind {
		case TileLayer:
			f.tileLayer(item, l)
		case ObjectLayer:
			l.TopDown = choice(f, item, "draworder", "topdown", "index") == "topdown"
			l.Color = f.color(item, "color", color.NRGBA{})
			l.Objects = f.objects(item, l)
		case ImageLayer:
			l.Image = f.image(item)
			l.RepeatX, l.RepeatY = f.flag(item, "repeatx", false), f.flag(item, "repeaty", false)
		case GroupLayer:
			if !f.tooDeep(item, depth+1, "groups") {
				l.Layers = f.layers(item, l, depth+1)
			}
		default:
			f.fail(item, "layer "+quote(l.Name)+" has the type "+quote(string(l.Kind))+", which is not tilelayer, objectgroup, imagelayer or group")
		}
		layers = append(layers, l)
	}
	return layers
}

// layer reads what all kinds of layer have.
func (f file) layer(n *tree.Node, parent *Layer) *Layer {
	l := &Layer{
		Kind:  LayerKind(text(n, "type", "")),
		ID:    f.integer(n, "id"),
		Name:  text(n, "name", ""),
		Class: text(n, "class", ""),
		Look: Look{
			Visible:  f.flag(n, "visible", true),
			Opacity:  f.opacity(n, 1),
			Offset:   f.vec(n, "offsetx", "offsety", geom.Vec{}),
			Parallax: f.vec(n, "parallaxx", "parallaxy", geom.V(1, 1)),
			Tint:     f.color(n, "tintcolor", color.NRGBA{R: 255, G: 255, B: 255, A: 255}),
		},
		Blend: choice(f, n, "mode", BlendNormal, BlendAdd, BlendMultiply, BlendScreen, BlendOverlay, BlendDarken,
			BlendLighten, BlendColorDodge, BlendColorBurn, BlendHardLight, BlendSoftLight, BlendDifference, BlendExclusion),
		Map:    f.m,
		Parent: parent,
	}
	l.Properties = f.properties(n).over(f.defaults(l.Class))
	return l
}

func (f file) tileLayer(n *tree.Node, l *Layer) {
	f.toCheck = append(f.toCheck, layerSource{layer: l, file: f.name, line: n.Line})
	area := f.rect(n)
	shift := area.Min
	if n.Get("width") == nil && n.Get("height") == nil {
		area.Max = shift.Add(f.m.Size)
	}
	area = area.Add(f.point(n, "startx", "starty"))
	chunks := f.list(n, "chunks")
	data := n.Get("data")
	if data != nil && len(data.Text) == 0 && len(data.Kids) == 0 && (f.m.Infinite || len(chunks) > 0) {
		data = nil
	}

	if !f.m.Infinite && len(chunks) == 0 {
		if !f.hasRoom(n, area.Size()) {
			return
		}
		f.cells += area.Dx() * area.Dy()
		l.cells = grid{area: area, dense: make([]GID, area.Dx()*area.Dy())}
		if data != nil {
			f.decode(n, data, l.cells.dense)
		}
		return
	}
	l.cells.chunks = map[image.Point]*chunk{}
	if data != nil {
		f.chunk(n, data, l, area)
	}
	for i := range chunks {
		if data := chunks[i].Get("data"); data != nil {
			f.chunk(n, data, l, f.rect(&chunks[i]).Add(shift))
		}
	}
}

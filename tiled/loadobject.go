package tiled

import (
	"image/color"
	"path"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// objects reads a layer's objects, or a tile's collision shapes if l is nil.
func (f file) objects(n *tree.Node, l *Layer) (objects []*Object) {
	items := f.list(n, "objects")
	for i := 0; i < len(items) && f.err == nil; i++ {
		o := f.object(&items[i], func(gid GID) GID { return gid })
		o.Layer = l
		var tile Tile
		if o.Kind == TileObject && l != nil {
			tile, _ = f.m.Tile(o.GID)
			o.Size = sizeOr(o.Size, tile.size())
		}
		if o.Class == "" {
			o.Class = tile.Class
		}
		inherited := tile.Properties
		if o.Class != tile.Class {
			inherited = inherited.without(f.defaults(tile.Class)).over(f.defaults(o.Class))
		}
		o.Properties = o.Properties.over(inherited)
		objects = append(objects, o)
	}
	if l != nil {
		f.toCheck = append(f.toCheck, layerSource{layer: l, file: f.name, line: n.Line})
	}
	return objects
}

// object reads an object, with its template's values as defaults. toMap converts a gid that
// the object itself sets to the map's numbering.
func (f file) object(n *tree.Node, toMap func(GID) GID) *Object {
	o := Object{Kind: Rectangle, Opacity: 1, Visible: true}
	if ref := scalar(n, "template"); ref != nil {
		if template := f.template(ref); template != nil {
			o = *template
		}
		o.Template, _ = resolve(path.Dir(f.name), ref.String())
	}
	o.ID = f.integer(n, "id")
	o.Name = text(n, "name", o.Name)
	o.Class = className(n, o.Class)
	o.Pos = f.vec(n, "x", "y", geom.Vec{})
	// Tiled takes a size as overridden only if both sides are set.
	if size := f.vec(n, "width", "height", geom.Vec{}); size.X > 0 && size.Y > 0 || o.Size == (geom.Vec{}) {
		o.Size = size
	}
	o.Rotation = f.float(n, "rotation", o.Rotation)
	o.Opacity = f.opacity(n, o.Opacity)
	o.Visible = f.flag(n, "visible", o.Visible)
	o.Properties = f.properties(n).over(o.Properties)
	f.shape(n, &o)
	if field := scalar(n, "gid"); field != nil {
		gid, ok := parseGID(field.String())
		if !ok {
			f.fail(field, wrongValue(field, "a tile number"))
		}
		if gid.Plain() != 0 {
			o.Kind, o.GID = TileObject, toMap(gid)
		}
	}
	return &o
}

func (f file) shape(n *tree.Node, o *Object) {
	for _, kind := range [...]ObjectKind{Ellipse, Capsule, Point} {
		if f.flag(n, string(kind), false) {
			o.Kind = kind
		}
	}
	for _, kind := range [...]ObjectKind{Polygon, Polyline} {
		if n.Get(string(kind)) == nil {
			continue
		}
		o.Kind, o.Points = kind, nil
		for _, p := range f.list(n, string(kind)) {
			o.Points = append(o.Points, f.vec(&p, "x", "y", geom.Vec{}))
		}
	}
	if t := n.Get("text"); t != nil {
		o.Kind, o.Text = TextObject, f.textStyle(t)
	}
}

func (f file) textStyle(n *tree.Node) Text {
	share := map[string]float32{"center": 0.5, "right": 1, "bottom": 1}
	across := choice(f, n, "halign", "left", "center", "right", "justify")
	return Text{
		Content:   text(n, "text", ""),
		Font:      text(n, "fontfamily", "sans-serif"),
		PixelSize: int(f.number(n, "pixelsize", 16, -maxInteger, maxInteger)),
		Color:     f.color(n, "color", color.NRGBA{A: 255}),
		Align:     geom.V(share[across], share[choice(f, n, "valign", "top", "center", "bottom")]),
		Justify:   across == "justify",
		Wrap:      f.flag(n, "wrap", false),
		Bold:      f.flag(n, "bold", false),
		Italic:    f.flag(n, "italic", false),
		Underline: f.flag(n, "underline", false),
		Strikeout: f.flag(n, "strikeout", false),
		Kerning:   f.flag(n, "kerning", true),
	}
}

// template returns a template's object, or nil if its file is missing.
func (f file) template(ref *tree.Node) (template *Object) {
	f.follow(ref, "template", func(t file, root *tree.Node) {
		template = t.templates[t.name]
		if template != nil || !t.checkKind(root, "template", "object") {
			return
		}
		if root.Get("object") == nil {
			t.fail(root, "the template has no object")
			return
		}
		template = t.object(root.Get("object"), func(gid GID) GID { return t.templateGID(root, gid) })
		t.templates[t.name] = template
	})
	return template
}

// templateGID converts a template's gid to the map's numbering. A tileset that the map does not
// list is added, far above the map's own gids, so that none of those falls into its range.
func (f file) templateGID(template *tree.Node, gid GID) GID {
	const firstAdded, room = 1 << 27, 1 << 16
	ref := template.Get("tileset")
	if ref == nil || gid.Plain() < f.firstGID(ref) {
		f.warn(template, "the template's gid is in no tileset")
		return 0
	}
	id, flips := gid.Plain()-f.firstGID(ref), gid&^lastGID
	name, _ := resolve(path.Dir(f.name), text(ref, "source", ""))
	for _, set := range f.m.Tilesets {
		if set.Path == name && f.m.tileset(set.FirstGID+id) == set {
			return flips | (set.FirstGID + id).Plain()
		}
	}
	set := f.tileset(ref)
	set.FirstGID = firstAdded
	if n := len(f.m.Tilesets); n > 0 {
		last := f.m.Tilesets[n-1]
		set.FirstGID = max(firstAdded, last.FirstGID+GID(geom.Clamp(last.Count, room, int(lastGID))))
	}
	if set.FirstGID+id > lastGID {
		f.fail(ref, "the map has no gids left for the template's tileset")
	}
	f.m.Tilesets = append(f.m.Tilesets, set)
	return flips | (set.FirstGID + id)
}

package tiled

import (
	"cmp"
	"image/color"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

const lastGID = Rotate120 - 1

func (f file) tilesets(n *tree.Node) {
	items := f.list(n, "tilesets")
	var sets []*Tileset
	for i := 0; i < len(items) && f.err == nil; i++ {
		set := f.tileset(&items[i])
		set.FirstGID = f.firstGID(&items[i])
		sets = append(sets, set)
	}
	// Stable, since of two that start at the same gid the later one wins.
	slices.SortStableFunc(sets, func(a, b *Tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	f.m.Tilesets = sets
}

func (f file) firstGID(n *tree.Node) GID { return GID(f.number(n, "firstgid", 1, 1, float64(lastGID))) }

// tileset reads a tileset or a reference to one.
func (f file) tileset(n *tree.Node) *Tileset {
	source := scalar(n, "source")
	if source == nil {
		return f.embeddedTileset(n)
	}
	// A missing tileset keeps its range, so its gids do not show other tiles.
	name, _ := resolve(path.Dir(f.name), source.String())
	set := &Tileset{Name: strings.TrimSuffix(path.Base(name), path.Ext(name)), Origin: f.m.defaultAnchor(), missing: true}
	f.follow(source, "tileset", func(other file, root *tree.Node) {
		if other.checkKind(root, "tileset", "source", "image", "tiles", "tilecount") && other.checkListings(root) {
			set = other.tileset(root)
		}
	})
	set.Path = name
	return set
}

// checkListings refuses a map that lists one tileset file too often, since each
// listing builds all of its tiles again.
func (f file) checkListings(root *tree.Node) bool {
	got := f.files[f.name]
	got.listings++
	f.files[f.name] = got
	if got.listings > f.limits.Depth {
		f.fail(root, "the map lists this tileset more than the limit of "+strconv.Itoa(f.limits.Depth)+" times (Limits.Depth)")
	}
	return f.err == nil
}

func (f file) embeddedTileset(n *tree.Node) *Tileset {
	s := &Tileset{
		Name:       text(n, "name", ""),
		Class:      text(n, "class", ""),
		Image:      f.image(n),
		TileSize:   f.size(n, "tile"),
		Margin:     f.count(n, "margin"),
		Spacing:    f.count(n, "spacing"),
		Count:      f.count(n, "tilecount"),
		Offset:     f.vec(n.Get("tileoffset"), "x", "y", geom.Vec{}),
		Origin:     f.anchor(n),
		FitGrid:    choice(f, n, "tilerendersize", "tile", "grid") == "grid",
		KeepAspect: choice(f, n, "fillmode", "stretch", "preserve-aspect-fit") != "stretch",
		tiles:      map[int]*Tile{},
	}
	s.Properties = f.properties(n).over(f.defaults(s.Class))
	if grid := n.Get("grid"); text(grid, "orientation", "") == string(Isometric) {
		s.IsometricGrid = f.size(grid, "")
	}
	if s.Image != nil && (s.TileSize.X == 0 || s.TileSize.Y == 0) {
		f.fail(n, "tileset "+quote(s.Name)+" has tiles of "+sizeText(s.TileSize)+"; tilewidth and tileheight must be at least 1")
	}
	f.tiles(n, s)
	if s.Count == 0 && s.Image != nil {
		columns, rows := s.sheet(s.Image.Size)
		s.Count = columns * rows
	} else if s.Count == 0 {
		s.Count = len(s.tiles)
	}
	return s
}

func (f file) anchor(n *tree.Node) geom.Vec {
	names := []string{"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}
	i := slices.Index(names, choice(f, n, "objectalignment", names...)) - 1
	if i < 0 {
		return f.m.defaultAnchor()
	}
	return geom.V(i%3, i/3).Scale(0.5)
}

// tiles reads a list of tiles, or the tables by ID that came before Tiled 1.2.
func (f file) tiles(n *tree.Node, s *Tileset) {
	tile := func(at *tree.Node, id string) *Tile {
		gid, ok := parseGID(id)
		if !ok || gid > lastGID {
			f.fail(at, quote(id)+" is not a tile ID")
		}
		if s.tiles[int(gid)] == nil {
			s.tiles[int(gid)] = &Tile{Tileset: s, ID: int(gid), Image: s.Image}
		}
		return s.tiles[int(gid)]
	}
	if table := n.Get("tiles"); table != nil && table.Kind == tree.Object {
		for _, item := range table.Kids {
			f.tile(&item, tile(&item, string(item.Key)))
		}
	} else {
		for _, item := range f.list(n, "tiles") {
			f.tile(&item, tile(&item, text(&item, "id", "0")))
		}
	}
	types := byKey(n.Get("tilepropertytypes"))
	if table := n.Get("tileproperties"); table != nil && table.Kind == tree.Object {
		for _, item := range table.Kids {
			t := tile(&item, string(item.Key))
			t.Properties = f.propertyTable(&item, types[string(item.Key)], "", 0).over(t.Properties)
		}
	}
}

func (f file) tile(n *tree.Node, t *Tile) {
	t.Class = className(n, "")
	if own := f.image(n); own != nil {
		t.Image, t.part = own, f.rect(n)
	}
	for _, frame := range f.list(n, "animation") {
		t.Animation = append(t.Animation, Frame{f.count(&frame, "tileid"), time.Duration(f.integer(&frame, "duration")) * time.Millisecond})
	}
	shapes := n.Get("objectgroup")
	t.Collision = f.objects(shapes, nil)
	// Before Tiled 1.1 the collision layer could have properties too.
	t.Properties = f.properties(n).over(f.properties(shapes)).over(f.defaults(t.Class))
}

// image reads the image of a tileset, a tile or a layer, if it has one.
func (f file) image(n *tree.Node) *Image {
	ref, data := scalar(n, "image"), scalar(n, "imagedata")
	if ref == nil && data == nil {
		return nil
	}
	img := &Image{Transparent: f.color(n, "transparentcolor", color.NRGBA{})}
	// Tiled saves -1 for an image that it could not open.
	if size := f.point(n, "imagewidth", "imageheight"); size.X > 0 && size.Y > 0 {
		img.Size = size
	}
	if ref != nil {
		header, encoded, found := strings.Cut(ref.String(), ";base64,")
		if !found || !strings.HasPrefix(header, "data:") {
			var problem string
			img.Path, problem = resolve(path.Dir(f.name), ref.String())
			if problem != "" {
				fault := f.errorAt(ref, "image "+quote(img.Path)+" "+problem)
				img.Err = fault
				f.report(fault)
			}
			return img
		}
		data = &tree.Node{Line: ref.Line, Text: []byte(encoded)}
	}
	var err error
	if img.Data, err = decodeBase64(data.Text); err != nil {
		f.fail(data, "embedded image: "+err.Error())
	}
	return img
}

func byKey(table *tree.Node) map[string]*tree.Node {
	if table == nil {
		return nil
	}
	index := make(map[string]*tree.Node, len(table.Kids))
	for i := range table.Kids {
		index[string(table.Kids[i].Key)] = &table.Kids[i]
	}
	return index
}

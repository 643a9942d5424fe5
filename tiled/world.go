package tiled

import (
	"image"
	"io/fs"
	"path"
	"strconv"

	"github.com/drowse-engine/drowse/internal/engine/format/tree"
)

// A World places several maps side by side. It loads none of them.
type World struct {
	Path         string
	Maps         []WorldMap // those listed, then those that patterns match
	OnlyAdjacent bool       // Tiled shows only the neighbors of the open map
	Properties   Properties
	Warnings     []*Error
}

// A WorldMap is the place of one map in a world.
type WorldMap struct {
	Path string          // for [Load]
	Rect image.Rectangle // in pixels; Min is the map's world point (0, 0), and the size may be zero
}

// LoadWorld reads a .world file. Patterns need patterns.Format() in the
// options, and a file system that can list the world's folder.
func LoadWorld(fsys fs.FS, name string, options Options) (*World, error) {
	f, root := newLoader(fsys, options).start(name)
	if root == nil || !f.checkKind(root, "world", "maps", "patterns") {
		return nil, f.err
	}
	w := &World{Path: f.name, OnlyAdjacent: f.flag(root, "onlyShowAdjacentMaps", false), Properties: f.properties(root)}
	for _, item := range f.list(root, "maps") {
		ref := text(&item, "fileName", "")
		name, problem := resolve(path.Dir(f.name), ref)
		if ref == "" {
			problem = "has no fileName"
		}
		if problem != "" {
			f.warn(&item, "map "+quote(ref)+" "+problem)
			continue
		}
		w.Maps = append(w.Maps, WorldMap{name, f.rect(&item)})
	}
	w.Maps = append(w.Maps, f.patterns(root)...)
	if f.err != nil {
		return nil, f.err
	}
	w.Warnings = f.warnings
	return w, nil
}

func (f file) patterns(world *tree.Node) (maps []WorldMap) {
	patterns := f.list(world, "patterns")
	if len(patterns) == 0 {
		return nil
	}
	if f.formats.Pattern == nil {
		f.fail(&patterns[0], "the world has patterns: "+howToAdd("patterns"))
		return nil
	}
	entries, err := fs.ReadDir(f.fsys, path.Dir(f.name))
	if err != nil {
		f.warn(&patterns[0], "patterns match nothing, as the folder cannot be listed ("+reason(err)+`); list the maps under "maps"`)
	}
	for i := range patterns {
		maps = append(maps, f.matches(&patterns[i], entries)...)
	}
	return maps
}

func (f file) matches(n *tree.Node, entries []fs.DirEntry) (maps []WorldMap) {
	expr := text(n, "regexp", "")
	match, err := f.formats.Pattern(expr)
	if err != nil {
		f.warn(n, "pattern "+quote(expr)+": "+err.Error())
		return nil
	}
	whole := func(key string, fallback int) int {
		return int(f.number(n, key, float64(fallback), -maxInteger, maxInteger))
	}
	step := image.Pt(whole("multiplierX", 1), whole("multiplierY", 1))
	size := image.Pt(whole("mapWidth", max(step.X, -step.X)), whole("mapHeight", max(step.Y, -step.Y)))
	offset := f.point(n, "offsetX", "offsetY")
	if step.X == 0 || step.Y == 0 || size.X <= 0 || size.Y <= 0 {
		f.warn(n, "pattern "+quote(expr)+": its multipliers must not be 0, and its map size must be positive")
		return nil
	}
	for _, entry := range entries {
		groups := match(entry.Name())
		if groups == nil || entry.IsDir() {
			continue
		}
		x, errX := strconv.ParseInt(groups[1], 10, 32)
		y, errY := strconv.ParseInt(groups[2], 10, 32)
		if errX != nil || errY != nil {
			f.warn(n, "pattern "+quote(expr)+" finds no whole numbers in "+quote(entry.Name()))
			continue
		}
		corner := image.Pt(int(x)*step.X, int(y)*step.Y).Add(offset)
		maps = append(maps, WorldMap{path.Join(path.Dir(f.name), entry.Name()), image.Rectangle{Min: corner, Max: corner.Add(size)}})
	}
	return maps
}

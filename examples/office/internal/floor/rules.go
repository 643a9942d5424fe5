package floor

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// rule is a property with its value already parsed, so that At allocates nothing.
type rule struct {
	name   string
	text   string
	on     bool
	number float32
	exit   Exit
}

type area struct {
	*tiled.Object
	bounds geom.Rect
	rules  []rule
}

type exitArea struct {
	bounds geom.Rect
	exit   Exit
}

type layer struct {
	*tiled.Layer
	rules   []rule
	patches map[image.Point]geom.Rect // for each focusable cell, the box around its connected cells
}

func (f *Floor) readRules(properties tiled.Properties) []rule {
	var rules []rule
	for name, property := range properties.All() {
		if name == "collides" {
			continue
		}
		r := rule{name: name, on: properties.Bool(name), number: float32(properties.Float(name))}
		if off := property.Value == false; !off {
			r.text = strings.TrimSpace(f.expand(properties.String(name)))
		}
		if name == "audioVolume" && r.text == "" || math.IsNaN(float64(r.number)) {
			r.number = 1
		}
		ref := reference{text: r.text, from: f.m.Path, resolved: property.Type == "file"}
		switch name {
		case "exitUrl", "exitSceneUrl":
			r.exit = ref.exit()
		case "openWebsite", "openTab":
			r.text = ref.website()
		case "playAudio", "playAudioLoop":
			r.text = ref.sound()
		}
		rules = append(rules, r)
	}
	return rules
}

// expand replaces {{{ name }}} and {{ name }} with the default value of the map's variable of that name.
func (f *Floor) expand(text string) string {
	var done strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{{")
		name, after, found := strings.Cut(rest, "}}")
		if !found {
			return done.String() + text
		}
		done.WriteString(before)
		done.WriteString(f.variables[strings.Trim(name, "{ ")])
		text = strings.TrimPrefix(after, "}")
	}
}

func (f *Floor) readAreas() {
	for o := range f.m.AllObjects() {
		if o.Class == "area" || o.Class == "zone" {
			f.areas = append(f.areas, area{o, o.Bounds(), f.readRules(o.Properties)})
		}
	}
	for _, a := range f.areas {
		var d draft
		d.apply(a.rules, a.bounds)
		if d.Exit != (Exit{}) && !a.bounds.Empty() {
			f.exitAreas = append(f.exitAreas, exitArea{a.bounds, d.Exit})
		}
	}
}

// readLayers finds the walls and the rules of all tile layers, visible or not.
func (f *Floor) readLayers() {
	collides := map[tiled.GID]bool{}
	for source := range f.m.AllLayers() {
		if source.Kind != tiled.TileLayer {
			continue
		}
		l := layer{Layer: source, rules: f.readRules(source.Properties)}
		matters := len(l.rules) > 0
		focusable := map[image.Point]bool{}
		for cell, gid := range source.Cells(f.cells) {
			gid = gid.Plain()
			wall, known := collides[gid]
			if !known {
				tile, _ := f.m.Tile(gid)
				wall = tile.Properties.Bool("collides")
				collides[gid] = wall
				if rules := f.readRules(tile.Properties); rules != nil {
					f.tiles[gid] = rules
				}
			}
			if wall {
				f.walls[f.index(cell)] = true
			}
			matters = matters || f.tiles[gid] != nil
			if focuses(l.rules) || focuses(f.tiles[gid]) {
				focusable[cell] = true
			}
		}
		if matters {
			l.patches = f.patches(focusable)
			f.layers = append(f.layers, l)
		}
	}
}

func focuses(rules []rule) bool {
	return slices.ContainsFunc(rules, func(r rule) bool { return r.name == "focusable" && r.on })
}

// patches returns, for each cell, the box around the cells that are connected to it. It
// empties the cells map.
func (f *Floor) patches(cells map[image.Point]bool) map[image.Point]geom.Rect {
	boxes := map[image.Point]geom.Rect{}
	for first := range cells {
		delete(cells, first)
		patch := connected(first, func(cell image.Point) bool {
			found := cells[cell]
			delete(cells, cell)
			return found
		})
		box := f.box(patch)
		for _, cell := range patch {
			boxes[cell] = box
		}
	}
	return boxes
}

package floor

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

// Start returns a random place where a body fits, in the start that entry names.
// If entry is empty or names none, it uses the map's default start.
func (f *Floor) Start(entry string) geom.Vec {
	places := f.startPlaces(entry)
	if len(places) == 0 {
		return f.middle
	}
	rand.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	var onExit []geom.Vec
	for _, place := range places {
		anywhere := place.At(geom.V(0.25+rand.Float32()/2, 0.25+rand.Float32()/2)).Round()
		for _, p := range []geom.Vec{anywhere, place.Center()} {
			if !f.Fits(p) {
				continue
			}
			if f.At(p).Exit == (Exit{}) {
				return p
			}
			onExit = append(onExit, p)
		}
	}
	if len(onExit) > 0 {
		return onExit[0]
	}
	p, _ := f.nearestFree(places[0].Center())
	return p
}

// Destination returns the place that the moveTo of an address names: "x,y" in pixels, a random cell of
// a tile layer, or an object.
func (f *Floor) Destination(moveTo string) (p geom.Vec, found bool) {
	if moveTo == "" {
		return p, false
	}
	left, right, _ := strings.Cut(moveTo, ",")
	x, errX := strconv.ParseFloat(left, 32)
	y, errY := strconv.ParseFloat(right, 32)
	if errX == nil && errY == nil {
		return geom.V(x, y), f.Bounds().Contains(geom.V(x, y))
	}
	if places := f.namedLayerPlaces(moveTo); len(places) > 0 {
		return places[rand.IntN(len(places))].Center(), true
	}
	if o := f.m.Object(moveTo); o != nil {
		return o.Bounds().Center(), true
	}
	return p, false
}

// startPlaces returns the cells, or parts of cells, of the first kind of start that the map has.
func (f *Floor) startPlaces(entry string) []geom.Rect {
	startTile := func(values ...string) func(rule) bool {
		return func(r rule) bool { return r.name == "start" && slices.Contains(values, r.text) }
	}
	kinds := []func() []geom.Rect{
		func() []geom.Rect {
			return f.areaPlaces(func(a area) bool { return a.Name == entry && a.Properties.Bool("start") })
		},
		func() []geom.Rect { return f.namedLayerPlaces(entry) },
		func() []geom.Rect { return f.tilePlaces(startTile(entry)) },
	}
	if entry == "" {
		kinds = nil
	}
	kinds = append(kinds,
		func() []geom.Rect { return f.areaPlaces(func(a area) bool { return a.Name == "start" }) },
		func() []geom.Rect { return f.tilePlaces(startTile("true", "start")) },
		func() []geom.Rect { return f.layerPlaces(func(l *tiled.Layer) bool { return l.Name == "start" }) },
		func() []geom.Rect {
			return f.layerPlaces(func(l *tiled.Layer) bool { return l.Properties.Bool("startLayer") })
		},
		func() []geom.Rect { // a tile for a named entry is still better than the map's center
			return f.tilePlaces(func(r rule) bool { return r.name == "start" && r.text != "" && r.text != "false" })
		},
	)
	for _, kind := range kinds {
		if places := kind(); len(places) > 0 {
			return places
		}
	}
	return nil
}

func (f *Floor) areaPlaces(match func(area) bool) (places []geom.Rect) {
	i := slices.IndexFunc(f.areas, match)
	if i < 0 {
		return nil
	}
	bounds := f.areas[i].bounds
	cells := f.m.CellsIn(bounds.Intersect(f.Bounds())).Intersect(f.cells)
	anyCell(cells, func(cell image.Point) bool {
		if part := f.rect(cell).Intersect(bounds); !part.Empty() {
			places = append(places, part)
		}
		return false
	})
	if len(places) == 0 { // it is a point, or off the map
		return []geom.Rect{bounds}
	}
	return places
}

func (f *Floor) namedLayerPlaces(name string) []geom.Rect {
	return f.layerPlaces(func(l *tiled.Layer) bool { return l.Name == name || l.Path() == name })
}

func (f *Floor) layerPlaces(match func(*tiled.Layer) bool) (places []geom.Rect) {
	for l := range f.m.AllLayers() {
		if l.Kind != tiled.TileLayer || len(places) > 0 || !match(l) {
			continue
		}
		for cell := range l.Cells(f.cells) {
			places = append(places, f.rect(cell))
		}
	}
	return places
}

func (f *Floor) tilePlaces(match func(rule) bool) (places []geom.Rect) {
	for _, l := range f.layers {
		for cell, gid := range l.Cells(f.cells) {
			if slices.ContainsFunc(f.tiles[gid.Plain()], match) {
				places = append(places, f.rect(cell))
			}
		}
	}
	return places
}

// nearestFree returns the cell center nearest to p where a body fits, if there is one.
func (f *Floor) nearestFree(p geom.Vec) (nearest geom.Vec, found bool) {
	for i, wall := range f.walls {
		if wall {
			continue
		}
		if center := f.center(f.cellOf(i)); (!found || center.Dist(p) < nearest.Dist(p)) && f.Fits(center) {
			nearest, found = center, true
		}
	}
	return nearest, found
}

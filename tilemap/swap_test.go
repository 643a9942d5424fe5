//go:build !js

package tilemap_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
)

// draft is a map in an editor.
type draft struct {
	top, stones, talls, ground, group, leaves, hidden, walls, things, thing fields
	more                                                                    []fields // tilesets
}

func newDraft() *draft {
	return &draft{
		top:    fields{"parallaxoriginx": 16},
		stones: fields{"image": "stones.png", "tilewidth": 8, "tileheight": 8},
		talls:  fields{"firstgid": tall, "image": "tall.png", "tilewidth": 13, "tileheight": 20},
		ground: mapcases.Layer("ground", 12, 12, stone, brick),
		group:  fields{"type": "group", "name": "above"},
		leaves: mapcases.Layer("leaves", 12, 12, 0, leaves, glass),
		hidden: mapcases.Layer("hidden", 12, 12, 0, brick).With(fields{"visible": false}),
		walls:  mapcases.Layer("walls", 12, 12, 0, 0, 0, brick),
		things: fields{"type": "objectgroup"},
		thing:  fields{"gid": tall, "x": 120, "y": 40, "width": 13, "height": 20},
	}
}

func (d *draft) files() fstest.MapFS {
	sets := append([]fields{{"firstgid": stone, "source": "stones.tsj"}, d.talls}, d.more...)
	files := mapcases.Files(12, 12, d.top.With(fields{"tilesets": sets}),
		d.ground, d.group.With(fields{"layers": []fields{d.leaves, d.hidden}}), d.walls, d.things.With(fields{"objects": []fields{d.thing}}))
	stones, _ := json.Marshal(d.stones)
	files["stones.tsj"] = &fstest.MapFile{Data: stones}
	files["other.png"] = files["tall.png"]
	return files
}

// saveDraft tells the game of each file that differs, and reports whether it asked for a reload.
func saveDraft(g *game, next fstest.MapFS) (reloads bool) {
	last := g.files.(fstest.MapFS)
	g.files = next
	for _, name := range slices.Sorted(maps.Keys(next)) {
		if !bytes.Equal(last[name].Data, next[name].Data) {
			g.engine.Handle(platform.Event{Kind: platform.AssetChanged, Name: name})
		}
	}
	g.engine.Host.Scheduler.Wake()
	g.AssertAsleep()
	return g.engine.Host.Window.(*headless.Host).Settings[platform.SetReload] != ""
}

func TestASavedMapLooksAsIfLoadedAfresh(t *testing.T) {
	tilemap.EnableSwapping(t)
	for name, change := range map[string]func(*draft){
		"tiles":          func(d *draft) { d.ground["data"] = mapcases.Layer("x", 12, 12, 0, stone, tall)["data"] },
		"hiding":         func(d *draft) { d.walls["visible"] = false },
		"showing":        func(d *draft) { d.hidden["visible"] = true },
		"group opacity":  func(d *draft) { d.group["opacity"] = 0.5 },
		"group tint":     func(d *draft) { d.group["tintcolor"] = "#c0ff8040" },
		"group offset":   func(d *draft) { d.group["offsetx"] = 5 },
		"parallax":       func(d *draft) { d.leaves["parallaxx"] = 0.5 },
		"blend":          func(d *draft) { d.leaves["mode"] = "add" },
		"objects' alpha": func(d *draft) { d.things["opacity"] = 0.5 },
		"tileset offset": func(d *draft) { d.stones["tileoffset"] = fields{"x": 3, "y": -2} },
		"tileset image":  func(d *draft) { d.stones["image"], d.stones["tilewidth"] = "other.png", 4 },
		"a new tileset": func(d *draft) {
			d.more = []fields{d.talls.With(fields{"firstgid": 50, "image": "other.png"})}
			d.ground["data"] = mapcases.Layer("x", 12, 12, stone, 50)["data"]
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDraft()
			g := play(t, d.files())
			first := g.Picture()
			change(d)
			if saveDraft(g, d.files()) {
				t.Fatal("the page was reloaded")
			}
			if picture.Compare(g.Picture(), first, 0).Off == 0 {
				t.Fatal("nothing changed")
			}
			assertAlike(t, "after the save", g.Picture(), play(t, d.files()).Picture(), 0)
			if d.more != nil {
				return // a tileset cannot be taken out again
			}
			if saveDraft(g, newDraft().files()) {
				t.Fatal("undoing it reloaded the page")
			}
			assertAlike(t, "after undoing it", g.Picture(), first, 0)
		})
	}
}

func TestASavedMapReloadsWhatTheGameBuiltOn(t *testing.T) {
	tilemap.EnableSwapping(t)
	property := []fields{{"name": "solid", "type": "bool", "value": true}}
	for name, change := range map[string]func(*draft, *game){
		"cells that it reads":   func(d *draft, g *game) { d.walls["data"] = d.ground["data"]; g.m.Layer("walls").Cell(0, 0) },
		"their offset":          func(d *draft, g *game) { d.walls["offsetx"] = 8; g.m.Layer("walls").Cell(0, 0) },
		"an object":             func(d *draft, _ *game) { d.thing["x"] = 100 },
		"the objects' offset":   func(d *draft, _ *game) { d.things["offsetx"] = 8 },
		"an object's tile":      func(d *draft, _ *game) { d.talls["image"] = "other.png" },
		"the map's properties":  func(d *draft, _ *game) { d.top["properties"] = property },
		"a layer's properties":  func(d *draft, _ *game) { d.leaves["properties"] = property },
		"a tile's properties":   func(d *draft, _ *game) { d.stones["tiles"] = []fields{{"id": 0, "properties": property}} },
		"a layer's name":        func(d *draft, _ *game) { d.ground["name"] = "floor" },
		"the order of layers":   func(d *draft, _ *game) { d.ground, d.leaves = d.leaves, d.ground },
		"the size":              func(d *draft, _ *game) { d.top["width"] = 13 },
		"a fault":               func(d *draft, _ *game) { d.top["tilewidth"] = 0 },
		"a setting that it set": func(d *draft, g *game) { d.leaves["opacity"] = 0.5; g.m.Layer("leaves").SetAlpha(0.2) },
		"one set on the node":   func(d *draft, g *game) { d.group["opacity"] = 0.5; g.m.Layer("above").Node.SetAlpha(0.2) },
		"a map that it removed": func(d *draft, g *game) { d.leaves["opacity"] = 0.5; g.m.Remove() },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDraft()
			g := play(t, d.files())
			change(d, g)
			if !saveDraft(g, d.files()) {
				t.Error("the page was not reloaded")
			}
		})
	}
}

func TestOnlyCellsThatTheGameHasReadReload(t *testing.T) {
	readAll := func(l *tiled.Layer) { _ = maps.Collect(l.Cells(l.Area())) }
	for name, c := range map[string]struct {
		use     func(*game, *tilemap.Layer)
		reloads bool
	}{
		"drawing":       {func(g *game, _ *tilemap.Layer) { g.Picture() }, false},
		"SetCell":       {func(g *game, l *tilemap.Layer) { l.SetCell(0, 0, tall); g.Settle() }, false},
		"Bounds":        {func(g *game, _ *tilemap.Layer) { g.m.Bounds() }, false},
		"another layer": {func(g *game, _ *tilemap.Layer) { readAll(g.m.Data.Layer("ground")) }, false},
		"Cell":          {func(_ *game, l *tilemap.Layer) { l.Cell(0, 0) }, true},
		"Data.Cell":     {func(_ *game, l *tilemap.Layer) { l.Data.Cell(0, 0) }, true},
		"Data.Cells":    {func(_ *game, l *tilemap.Layer) { readAll(l.Data) }, true},
		"a copy":        {func(_ *game, l *tilemap.Layer) { data := *l.Data; data.Cell(0, 0) }, true},
		"goroutines": {func(_ *game, l *tilemap.Layer) {
			var readers sync.WaitGroup
			for range 4 {
				readers.Go(func() { readAll(l.Data) })
			}
			readers.Wait()
		}, true},
		"tiled.Load": {func(g *game, _ *tilemap.Layer) { _, _ = tiled.Load(g.App.Files(), "map.tmj", tiled.Options{}) }, true},
		"Prepare": {func(g *game, _ *tilemap.Layer) {
			g.m.Remove()
			tilemap.LoadAsync(g.App.Scene, "map.tmj", tilemap.Options{Prepare: func(m *tiled.Map) error {
				readAll(m.Layer("walls"))
				return nil
			}}, func(m *tilemap.Map, _ error) { g.m = m })
			g.Settle()
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			tilemap.EnableSwapping(t)
			d := newDraft()
			g := play(t, d.files())
			c.use(g, g.m.Layer("walls"))
			for _, gid := range []uint32{stone, glass} { // a swap does not count as a read either
				d.walls["data"] = mapcases.Layer("x", 12, 12, gid)["data"]
				if reloads := saveDraft(g, d.files()); reloads != c.reloads {
					t.Fatalf("it reloads: %t", reloads)
				}
			}
		})
	}
}

func TestAnInfiniteLayerGrowsInASwap(t *testing.T) {
	tilemap.EnableSwapping(t)
	withChunksAt := func(columns ...int) fstest.MapFS {
		layer := func(name string, columns ...int) fields {
			var chunks []fields
			for _, x := range columns {
				chunks = append(chunks, fields{"x": x, "y": 0, "width": 1, "height": 1, "data": []uint32{stone}})
			}
			return fields{"type": "tilelayer", "name": name, "chunks": chunks}
		}
		return mapcases.Files(1, 1, fields{"infinite": true}, layer("ground", 0, 20), layer("walls", columns...))
	}
	g := play(t, withChunksAt(1))
	g.m.Bounds()
	if saveDraft(g, withChunksAt(1, 18)) {
		t.Fatal("the page was reloaded")
	}
	assertAlike(t, "after the save", g.Picture(), play(t, withChunksAt(1, 18)).Picture(), 0)
	g.m.Layer("walls").Data.Area()
	if !saveDraft(g, withChunksAt(1)) {
		t.Error("the page was not reloaded, though the game has read the layer's area")
	}
}

func TestASaveThatMayFixAWarningReloads(t *testing.T) {
	tilemap.EnableSwapping(t)
	for name, spoil := range map[string]func(*draft){
		"a missing image": func(d *draft) { d.stones["image"], d.stones["imagewidth"], d.stones["imageheight"] = "gone.png", 56, 8 },
		"a missing tile":  func(d *draft) { d.ground["data"].([]uint32)[0] = 9999 },
		"a short image": func(d *draft) {
			d.stones["image"], d.stones["imagewidth"], d.stones["imageheight"] = "other.png", 56, 8
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDraft()
			spoil(d)
			g := play(t, d.files())
			d.leaves["opacity"] = 0.5
			if saveDraft(g, d.files()) {
				t.Fatal("a save that mends nothing reloaded the page")
			}
			if !saveDraft(g, newDraft().files()) {
				t.Error("the page was not reloaded")
			}
		})
	}
}

func TestASavedMapKeepsWhatTheGameChanged(t *testing.T) {
	tilemap.EnableSwapping(t)
	d := newDraft()
	g := play(t, d.files())
	ground := g.m.Layer("ground")
	ground.SetCell(0, 0, glass)
	ground.Node.SetAlpha(0.25)
	d.ground["data"].([]uint32)[1], d.ground["offsety"] = leaves, 4
	if saveDraft(g, d.files()) || ground.Cell(0, 0) != glass || ground.Cell(1, 0) != leaves || ground.Alpha() != 0.25 {
		t.Errorf("it reloaded, or the cells are %d and %d at alpha %g", ground.Cell(0, 0), ground.Cell(1, 0), ground.Alpha())
	}
}

func TestAnAnimationTakenOutOfATilesetStops(t *testing.T) {
	tilemap.EnableSwapping(t)
	d := newDraft()
	d.stones["tiles"] = []fields{{"id": 0, "animation": []fields{{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 100}}}}
	g := play(t, d.files())
	g.Step()
	if g.Asleep() {
		t.Fatal("the tiles are not animated")
	}
	if saveDraft(g, newDraft().files()) {
		t.Error("the page was reloaded")
	}
}

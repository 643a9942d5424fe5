//go:build !js

package tilemap_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/scene"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

func TestImagesAreFetchedOnlyOnceDrawn(t *testing.T) {
	ground, hidden := mapcases.Layer("ground", 4, 4, stone), fields{"name": "late", "visible": false}
	object := fields{"name": "tree", "gid": tall, "x": 8, "y": 24}
	showLayer := func(g *game) { g.m.Layer("late").SetVisible(true) }
	for name, c := range map[string]struct {
		late fields
		show func(*game)
	}{
		"a cell":       {mapcases.Layer("late", 4, 4, 0), func(g *game) { g.m.Layer("late").SetCell(1, 2, tall) }},
		"a tile layer": {mapcases.Layer("", 4, 4, tall).With(hidden), showLayer},
		"a group":      {hidden.With(fields{"type": "group", "layers": []fields{mapcases.Layer("", 4, 4, tall)}}), showLayer},
		"an image":     {hidden.With(fields{"type": "imagelayer", "image": "tall.png"}), showLayer},
		"objects":      {hidden.With(fields{"type": "objectgroup", "objects": []fields{object}}), showLayer},
		"one object": {
			fields{"type": "objectgroup", "objects": []fields{object.With(fields{"visible": false})}},
			func(g *game) { g.m.Node(g.m.Data.Object("tree")).SetVisible(true) },
		},
		"a cell set while hidden": {mapcases.Layer("", 4, 4, 0).With(hidden), func(g *game) {
			g.m.Layer("late").SetCell(1, 2, tall)
			showLayer(g)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g := play(t, mapcases.Files(4, 4, nil, ground, c.late))
			g.Settle()
			if want := []string{"map.tmj", "stones.png"}; !slices.Equal(g.fetched, want) {
				t.Errorf("fetched %v, want %v", g.fetched, want)
			}
			c.show(g)
			g.Settle()
			if want := []string{"map.tmj", "stones.png", "tall.png"}; !slices.Equal(g.fetched, want) {
				t.Errorf("fetched %v, want %v", g.fetched, want)
			}
			if c := g.Picture().RGBAAt(10, 15); c.G != 200 {
				t.Errorf("the tall tile is not drawn: %v", c)
			}
		})
	}
}

func TestMissingArtWarnsOrFails(t *testing.T) {
	files := mapcases.Files(4, 4, nil, mapcases.Layer("a", 4, 4, stone), mapcases.Layer("b", 4, 4, tall))
	delete(files, "tall.png")
	g := play(t, files)
	g.m.Layer("a").SetCell(3, 3, tall)
	g.Settle()
	if len(g.warnings) != 1 || !strings.Contains(g.warnings[0], "tall.png") || g.Picture().RGBAAt(1, 1).A != 255 {
		t.Errorf("warnings: %q", g.warnings)
	}
	if _, err := tilemap.Load(g.App.Scene, "map.tmj", tilemap.Options{File: tiled.Options{Strict: true}}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a strict load gave %v", err)
	}
	g = play(t, mapcases.Files(4, 4, nil, mapcases.Layer("a", 4, 4, tall+1, tall+2)))
	if len(g.warnings) != 1 || !strings.Contains(g.warnings[0], "outside the image tall.png") {
		t.Errorf("warnings: %q", g.warnings)
	}
}

func TestRemoveFreesEverything(t *testing.T) {
	g := play(t, mapcases.Files(30, 30, nil, mapcases.Layer("a", 30, 30, stone, water),
		fields{"type": "objectgroup", "objects": []fields{{"name": "it", "gid": brick}}}))
	bitmap := scene.Ref(g.m.Node(g.m.Data.Object("it"))).Image().Bitmap()
	g.m.Layer("a").SetCell(0, 0, tall) // its image is still loading
	g.m.Remove()
	g.m.Remove()
	g.Settle()
	g.AssertAsleep()
	if !bitmap.Freed() || len(g.engine.Store.Trees()) > 0 || tiles.Count(g.App.Scene) != (tiles.Counts{}) || g.engine.BeforeSync.Active() {
		t.Errorf("left: image %v, %d layers, %+v", !bitmap.Freed(), len(g.engine.Store.Trees()), tiles.Count(g.App.Scene))
	}
	if slices.Max(g.Picture().Pix) != 0 {
		t.Error("something is still drawn")
	}
}

func TestLoadAsyncFromAFolder(t *testing.T) {
	inner := mapcases.Files(4, 4, nil, mapcases.Layer("a", 4, 4, stone, tall))
	files := fstest.MapFS{"map.tmj": mapcases.Files(1, 1, nil, mapcases.Layer("", 1, 1, 0))["map.tmj"]}
	for name, file := range inner {
		files["été 1/"+name] = file
	}
	want := play(t, inner).Picture()
	for _, path := range []string{"été 1/map.tmj", "./été 1/map.tmj", "/été 1/map.tmj"} {
		g, err := play(t, files), errors.New("done was not called")
		g.App.Post(func() {
			tilemap.LoadAsync(g.App.Scene, path, tilemap.Options{}, func(_ *tilemap.Map, e error) { err = e })
		})
		g.Settle()
		if err != nil {
			t.Fatal(err)
		}
		assertAlike(t, path, g.Picture(), want, 0)
	}
}

func TestSpritesOnATileLayerAreAMistake(t *testing.T) {
	g := play(t, mapcases.Files(4, 4, nil, mapcases.Layer("a", 4, 4, stone)))
	defer func() {
		if text, _ := recover().(string); !strings.Contains(text, "PlaceAbove") {
			t.Errorf("the panic is %q", text)
		}
	}()
	drowse.Parent(g.m.Layer("a")).NewSprite(nil)
	g.Step()
}

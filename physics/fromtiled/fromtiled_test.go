package fromtiled_test

import (
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/physics"
	"github.com/drowse-engine/drowse/physics/fromtiled"
	"github.com/drowse-engine/drowse/tiled"
)

// triangle rises to the right, to half of its tile's height. It is drawn a little off, as by hand.
const triangle = `{"x":0.2,"y":16,"polygon":[{"x":0,"y":0},{"x":17,"y":-8},{"x":15.6,"y":-0.3}]}`

// layer returns an infinite layer whose only cell, at (-16, -16), holds a tile with collision shapes.
func layer(t *testing.T, gid tiled.GID, shapes string) *tiled.Layer {
	t.Helper()
	data := `{"orientation":"orthogonal","infinite":true,"tilewidth":16,"tileheight":16,
		"layers":[{"type":"tilelayer","name":"ground","offsetx":256,"offsety":256,
			"chunks":[{"x":-16,"y":-16,"width":1,"height":1,"data":[` + strconv.FormatUint(uint64(gid), 10) + `]}]}],
		"tilesets":[{"firstgid":1,"name":"hills","image":"t.png","tilewidth":16,"tileheight":16,"imagewidth":32,"imageheight":16,
			"tiles":[{"id":0,"objectgroup":{"type":"objectgroup","objects":[` + shapes + `]}}]}]}`
	m, err := tiled.Load(fstest.MapFS{"a.tmj": {Data: []byte(data)}}, "a.tmj", tiled.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m.Layer("ground")
}

func TestShapesAreWhereTiledDrawsThem(t *testing.T) {
	const miss = -1
	oneWay := func(tiled.Tile) physics.Tile { return physics.OneWayTile }
	for name, c := range map[string]struct {
		gid         tiled.GID
		shapes      string
		kind        func(tiled.Tile) physics.Tile
		top, bottom float32 // at x = 4
	}{
		"a slope":         {1, triangle, nil, 14, 16},
		"mirrored":        {1 | tiled.FlipX, triangle, nil, 10, 16},
		"a ceiling":       {1 | tiled.FlipY, triangle, nil, 0, 2},
		"rotated":         {1 | tiled.FlipDiagonal | tiled.FlipX, triangle, nil, 8, 16},
		"one-way":         {1, triangle, oneWay, 14, miss},
		"a half tile":     {1, `{"y":8,"width":16,"height":8}`, nil, 8, 16},
		"a whole tile":    {1, `{"width":16,"height":16}`, nil, 0, 16},
		"an ellipse":      {1, `{"y":2,"width":8,"height":10,"ellipse":true}`, nil, 2, 12},
		"no shape":        {2, triangle, nil, miss, miss},
		"no shape, ledge": {2, triangle, oneWay, 0, miss},
		"open":            {1, `{"point":true}`, func(tiled.Tile) physics.Tile { return physics.OpenTile }, miss, miss},
		"empty":           {0, triangle, oneWay, miss, miss},
	} {
		tiles, err := fromtiled.Tiles(layer(t, c.gid, c.shapes), c.kind)
		w := physics.NewWorld(physics.Config{})
		if err == nil {
			err = w.SetTiles(tiles)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for from, want := range map[float32]float32{-50: c.top, 50: c.bottom} {
			if hit, ok := w.Raycast(geom.V(4, from), geom.V(4, -from), 0); ok != (want != miss) || ok && hit.Pos.Dist(geom.V(4, want)) > 0.001 {
				t.Errorf("%s: a ray from y = %v ends at %v, %v; want y = %v", name, from, hit.Pos, ok, want)
			}
		}
		if name == "a whole tile" && len(tiles.Shapes) > 0 {
			t.Error("a whole tile has a shape")
		}
	}
}

func TestErrorsNameTheTile(t *testing.T) {
	for want, shapes := range map[string]string{
		"only one":        triangle + "," + triangle,
		"not a point":     `{"point":true}`,
		"within its cell": `{"width":40,"height":16}`,
		"have an area":    `{"x":3,"y":3}`,
		"convex":          `{"polygon":[{"x":0,"y":0},{"x":16,"y":0},{"x":4,"y":4},{"x":0,"y":16}]}`,
	} {
		_, err := fromtiled.Tiles(layer(t, 1, shapes), nil)
		const place = `a.tmj: layer "ground": cell (-16,-16): the collision shape of tile 0 in tileset "hills": `
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	slanted := layer(t, 1, triangle)
	slanted.Map.Orientation = tiled.Isometric
	for _, bad := range []*tiled.Layer{nil, slanted} {
		if _, err := fromtiled.Tiles(bad, nil); err == nil {
			t.Error("a missing or isometric layer was accepted")
		}
	}
}

package tiled_test

import (
	"flag"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tiled"
)

func TestGrids(t *testing.T) {
	for fields, want := range map[string]struct {
		center, foot geom.Vec // of cell (1, 1)
		bounds       geom.Rect
	}{
		`"orthogonal"`:                   {geom.V(48, 24), geom.V(32, 32), geom.XYWH(0, 0, 64, 32)},
		`"isometric"`:                    {geom.V(32, 24), geom.V(16, 32), geom.XYWH(0, 0, 64, 32)},
		`"oblique","skewx":-8,"skewy":2`: {geom.V(36, 27), geom.V(16, 34), geom.XYWH(-16, 0, 80, 36)},
		`"staggered"`:                    {geom.V(64, 16), geom.V(48, 24), geom.XYWH(0, 0, 80, 24)},
		`"hexagonal","hexsidelength":8,"staggeraxis":"x","staggerindex":"even"`: {geom.V(36, 24), geom.V(20, 32), geom.XYWH(0, 0, 52, 40)},
		`"hexagonal","hexsidelength":7,"tileheight":17`:                         {geom.V(64, 20.5), geom.V(48, 29), geom.XYWH(0, 0, 80, 29)},
	} {
		m := load(t, jsonMap(`"tilewidth":32,"orientation":`+fields))
		size := image.Pt(16, 16)
		same(t, fields+" center", m.CellCenter(1, 1), want.center)
		same(t, fields+" foot", m.Place(image.Pt(1, 1), 1, size, size).ToWorld(geom.V(0, 16)), want.foot)
		same(t, fields+" bounds", m.Bounds(m.Area()), want.bounds)
	}
}

// check runs a property with a fixed seed, unless -rapid.seed gives another.
func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func anyGrid(t *rapid.T, m *tiled.Map) {
	m.Orientation = rapid.SampledFrom([]tiled.Orientation{tiled.Orthogonal, tiled.Isometric, tiled.Staggered, tiled.Hexagonal, tiled.Oblique}).Draw(t, "orientation")
	m.RenderOrder = rapid.SampledFrom([]tiled.RenderOrder{tiled.RightDown, tiled.RightUp, tiled.LeftDown, tiled.LeftUp}).Draw(t, "order")
	m.TileSize = image.Pt(rapid.IntRange(12, 65).Draw(t, "width"), rapid.IntRange(12, 65).Draw(t, "height"))
	m.Skew = image.Pt(rapid.IntRange(-8, 8).Draw(t, "skewx"), rapid.IntRange(-8, 8).Draw(t, "skewy"))
	m.HexSide = rapid.IntRange(0, 11).Draw(t, "side")
	m.StaggerX, m.StaggerEven = rapid.Bool().Draw(t, "x"), rapid.Bool().Draw(t, "even")
}

func TestConversionsAgree(t *testing.T) {
	m := load(t, jsonMap(`"layers":[]`))
	check(t, func(t *rapid.T) {
		anyGrid(t, m)
		whole := rapid.IntRange(-300, 300)
		x, y := whole.Draw(t, "column"), whole.Draw(t, "row")
		center := m.CellCenter(x, y)
		if gotX, gotY := m.CellAt(center); gotX != x || gotY != y {
			t.Fatalf("the center is in cell %d, %d", gotX, gotY)
		}
		if back := m.ToWorld(m.FromWorld(center)); back.Dist(center) > 0.05 {
			t.Fatalf("%v came back as %v", center, back)
		}
		p := geom.V(x, y)
		x, y = m.CellAt(p)
		if !m.Bounds(image.Rect(x, y, x+1, y+1)).Grow(0.01).Contains(p) || !image.Pt(x, y).In(m.CellsIn(geom.Around(p, geom.V(90, 50)))) {
			t.Fatalf("%v is not in cell %d, %d", p, x, y)
		}
	})
}

func TestCellsComeInDrawOrder(t *testing.T) {
	m := load(t, jsonMap(`"infinite":true,`+tileLayer(`"chunks":[]`)))
	l := m.Layers[0]
	for i := range 400 {
		l.SetCell(i%20-10, i/20-10, 1)
	}
	check(t, func(t *rapid.T) {
		anyGrid(t, m)
		edge := rapid.IntRange(-10, 10)
		area := image.Rect(edge.Draw(t, "x0"), edge.Draw(t, "y0"), edge.Draw(t, "x1"), edge.Draw(t, "y1"))
		var cells []image.Point
		for cell := range l.Cells(area) {
			cells = append(cells, cell)
		}
		if !slices.IsSortedFunc(cells, m.CompareCells) || len(slices.Compact(cells)) != area.Dx()*area.Dy() {
			t.Fatalf("got %v", cells)
		}
		behind := func(a, b image.Point) int { return int(2 * (m.CellCenter(a.X, a.Y).Y - m.CellCenter(b.X, b.Y).Y)) }
		if m.Orientation != tiled.Orthogonal && m.Orientation != tiled.Oblique && !slices.IsSortedFunc(cells, behind) {
			t.Fatalf("not from back to front: %v", cells)
		}
	})
}

func TestFlips(t *testing.T) {
	m := load(t, jsonMap(`"layers":[]`))
	size := image.Pt(16, 32)
	for flips, want := range map[tiled.GID]geom.Vec{ // where pixel (1, 2) lands
		0:                                {X: 1, Y: -14},
		tiled.FlipX:                      {X: 15, Y: -14},
		tiled.FlipY:                      {X: 1, Y: 14},
		tiled.FlipDiagonal:               {X: 2, Y: 1},
		tiled.FlipDiagonal | tiled.FlipX: {X: 30, Y: 1},
		tiled.FlipDiagonal | tiled.FlipY: {X: 2, Y: 15},
		tiled.Rotate120:                  {X: 1, Y: -14},
	} {
		same(t, "point", m.Place(image.Point{}, 1|flips, size, size).ToWorld(geom.V(1, 2)), want)
	}
	m.Orientation = tiled.Hexagonal
	same(t, "hexagon", m.Place(image.Point{}, 1|tiled.FlipDiagonal|tiled.Rotate120, size, size).Rotation, 180)
}

func TestRenderSizeAndFillMode(t *testing.T) {
	eachTown(t, func(t *testing.T, m *tiled.Map) {
		size := image.Pt(32, 16)
		same(t, "fitted", m.Place(image.Pt(1, 1), 24, size, size), tiled.Placement{Center: geom.V(24, 24), Size: geom.V(32, 16), Scale: geom.V(0.5, 0.5)})
		m.Tilesets[1].KeepAspect = false
		same(t, "stretched", m.Place(image.Pt(1, 1), 24, size, size).Scale, geom.V(0.5, 1))
		chest := m.Object("chest")
		chest.Size, chest.Rotation = geom.V(32, 32), 90
		same(t, "object", chest.Place(image.Pt(16, 16), image.Pt(16, 16)),
			tiled.Placement{Center: geom.V(28, 50), Size: geom.V(16, 16), Scale: geom.V(2, -2), Rotation: 90})
	})
}

func TestIsometricObjects(t *testing.T) {
	m := load(t, jsonMap(`"orientation":"isometric","tilewidth":32,`+objectLayer(`{"x":16,"width":16,"height":16},{"gid":1,"x":16,"y":16}`)))
	objects := m.Layers[0].Objects
	same(t, "diamond", objects[0].Outline(), []geom.Vec{{X: 48, Y: 8}, {X: 64, Y: 16}, {X: 48, Y: 24}, {X: 32, Y: 16}})
	same(t, "upright tile", objects[1].Bounds(), geom.XYWH(24, 0, 16, 16))
}

//go:build !js

package tilemap_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/scene"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tiled"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tilemap/internal/tiles"
)

func twoLayers(t *testing.T, columns, rows int, off string) *game {
	return playWith(t, mapcases.Files(columns, rows, nil,
		mapcases.Layer("ground", columns, rows, stone, brick), mapcases.Layer("things", columns, rows, 0, leaves, brick)), pixels, off)
}

// tilesDrawn counts the tiles that a layer would draw in an area.
func tilesDrawn(l *tilemap.Layer, area geom.Rect, pass scene.Pass) int {
	return len(scene.Ref(l.Node).Container().Source().Collect(nil, area, pass))
}

func TestOneTileCostsOneChunkAndOnePatch(t *testing.T) {
	g := twoLayers(t, 100, 100, "")
	g.Settle()
	for _, gid := range []tiled.GID{stone, leaves, 0, brick} {
		before, visited := tiles.Count(g.App.Scene), g.engine.Store.Visited
		work := g.Count(func() {
			g.m.Layer("things").SetCell(9, 9, gid)
			g.Settle()
		})
		built := tiles.Count(g.App.Scene).Built - before.Built
		visited = g.engine.Store.Visited - visited
		if built != 1 || work.Frames != 1 || work.Pixels > 10*10 || visited > 2*9 {
			t.Errorf("gid %d: %d chunks built, %d tiles listed, %+v", gid, built, visited, work)
		}
	}
}

func TestHiddenAndClearTilesAreSkipped(t *testing.T) {
	layer := func(name string, gid uint32) fields { return mapcases.Layer(name, 8, 8, gid) }
	files := mapcases.Files(8, 8, nil, layer("under", glass), layer("floor", stone), layer("clear", nothing), layer("over", leaves))
	all := geom.XYWH(0, 0, 64, 64)
	for off, want := range map[string][4][2]int{"": {{0, 0}, {64, 0}, {0, 0}, {0, 64}}, "opaque": {{0, 64}, {0, 64}, {0, 64}, {0, 64}}} {
		var got [4][2]int
		for i, l := range playWith(t, files, pixels, off).m.Layers() {
			got[i] = [2]int{tilesDrawn(l, all, scene.OpaquePass), tilesDrawn(l, all, scene.BlendedPass)}
		}
		if got != want {
			t.Errorf("off %q: the layers have %v tiles of ground and other, want %v", off, got, want)
		}
	}
}

func TestCullingIsRedoneOnlyBetweenChunks(t *testing.T) {
	for off, redone := range map[string]bool{"caches,sliding": false, "caches,sliding,cached-culling": true} {
		g := twoLayers(t, 100, 100, off)
		g.scroll(geom.V(70, 70), 1)
		before := tiles.Count(g.App.Scene)
		g.scroll(geom.V(1, 1), 5)
		if after := tiles.Count(g.App.Scene); (after.Culled > before.Culled) != redone || after.Built != before.Built {
			t.Errorf("off %q: %+v became %+v", off, before, after)
		}
	}
}

func TestChunksAreEvicted(t *testing.T) {
	g := twoLayers(t, 1200, 80, "caches")
	first := g.Picture()
	for row := range 3 {
		for column := range 50 {
			g.App.Camera().SetPos(geom.V(100+column*190, 100+row*200))
			g.Step()
		}
	}
	if counts := tiles.Count(g.App.Scene); counts.Built < 2000 || counts.Kept > 1100 {
		t.Errorf("%+v", counts)
	}
	g.App.Camera().SetPos(screen.Scale(0.5))
	g.Step()
	assertAlike(t, "back at the start", g.Picture(), first, 0)
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	g := twoLayers(t, 100, 100, "")
	now, step := time.Second, geom.V(7, 5)
	toAndFro := func() {
		for range 2 {
			for range 30 {
				g.App.Camera().SetPos(g.App.Camera().Pos().Add(step))
				now += time.Second / 60
				g.engine.Tick(now)
			}
			step = step.Scale(-1)
		}
	}
	toAndFro()
	if n := testing.AllocsPerRun(2, toAndFro); n != 0 {
		t.Errorf("%v allocations in 60 frames", n)
	}
}

func TestAnimationsWakeOnlyWhileSeen(t *testing.T) {
	g := play(t, mapcases.Files(60, 8, nil, mapcases.Layer("pool", 60, 8, 0), mapcases.Layer("lid", 60, 8, 0)))
	frames := func() int {
		g.Advance(time.Second)
		return g.Count(func() { g.Advance(2 * time.Second) }).Ticks
	}
	g.m.Layer("pool").SetCell(50, 2, water)
	offscreen := frames()
	g.m.Layer("pool").SetCell(2, 2, water)
	seen := frames()
	g.m.Layer("lid").SetCell(2, 2, stone)
	if covered := frames(); offscreen != 0 || seen != 8 || covered != 0 {
		t.Errorf("ticks in 2 s: %d off the screen, %d on it, %d covered", offscreen, seen, covered)
	}
}

func TestFarChunksOfAnInfiniteMapCostNothing(t *testing.T) {
	chunk := func(at int) fields { return fields{"x": at, "y": at, "width": 1, "height": 1, "data": []int{stone}} }
	g := playWith(t, mapcases.Files(1, 1, fields{"infinite": true},
		fields{"type": "tilelayer", "name": "a", "chunks": []fields{chunk(-500000), chunk(0), chunk(500000)}}), pixels, "culling")
	g.m.Layer("a").SetCell(20, 1, brick)
	g.Step()
	if got := g.Picture(); tiles.Count(g.App.Scene).Kept != 4 || got.RGBAAt(1, 1).A != 255 || got.RGBAAt(161, 9).A != 255 {
		t.Errorf("%+v", tiles.Count(g.App.Scene))
	}
}

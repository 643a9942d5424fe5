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

// visited returns the records that a layer tests to find those of an area, and how many it finds.
func (g *game) visited(layer string, area geom.Rect, pass scene.Pass) (tested, found int) {
	before := g.engine.Store.Visited
	found = tilesDrawn(g.m.Layer(layer), area, pass)
	return g.engine.Store.Visited - before, found
}

func TestAnimatedTilesAreFoundWithoutTheOthers(t *testing.T) {
	all := geom.XYWH(-1000, -1000, 2000, 2000)
	for name, orientation := range mapcases.Orientations() {
		g := play(t, mapcases.Files(40, 40, orientation, mapcases.Layer("ground", 40, 40, stone, brick)))
		for want, p := range [][2]int{{3, 3}, {4, 3}, {39, 30}} { // the last is in a chunk that has not been drawn
			if tested, found := g.visited("ground", all, scene.LivePass); tested != want || found != want {
				t.Errorf("%s: %d tiles tested and %d found, want %d", name, tested, found, want)
			}
			g.m.Layer("ground").SetCell(p[0], p[1], water)
			g.Step()
		}
		g.m.Layer("ground").SetCell(3, 3, stone)
		g.Step()
		if tested, found := g.visited("ground", all, scene.LivePass); tested != 2 || found != 2 {
			t.Errorf("%s: %d tiles tested and %d found, want 2", name, tested, found)
		}
	}
}

func TestALargeTileCostsOnlyNearItAndWhileItIsThere(t *testing.T) {
	g := twoLayers(t, 100, 100, "")
	patch, all := geom.XYWH(137, 97, 6, 6), geom.XYWH(0, 0, 64, 64)
	opaque := tilesDrawn(g.m.Layer("ground"), all, scene.OpaquePass)
	g.m.Layer("ground").SetCell(17, 12, stone)
	g.m.Layer("things").SetCell(17, 12, 0)
	old := g.m.Layer("ground").Cell(2, 2)
	g.m.Layer("ground").SetCell(2, 2, tall)
	g.Settle()
	if tested, found := g.visited("ground", patch, scene.SinglePass); tested != 1 || found != 1 {
		t.Errorf("a patch within one cell tests %d tiles, and finds %d", tested, found)
	}
	if got := tilesDrawn(g.m.Layer("ground"), all, scene.OpaquePass); got != 0 {
		t.Errorf("%d tiles are drawn out of order, though one overlaps others", got)
	}
	g.m.Layer("ground").SetCell(2, 2, old)
	g.Settle()
	if got := tilesDrawn(g.m.Layer("ground"), all, scene.OpaquePass); got != opaque || got == 0 {
		t.Errorf("%d tiles are drawn without blending, and %d were before", got, opaque)
	}
}

func TestAnEmptiedLayerHasNoBounds(t *testing.T) {
	g := play(t, mapcases.Files(30, 30, nil, mapcases.Layer("marks", 30, 30, 0)))
	l := g.m.Layer("marks")
	for _, gid := range []tiled.GID{stone, 0} {
		l.SetCell(0, 0, gid)
		l.SetCell(29, 29, gid)
		g.Settle()
	}
	l.SetCell(1, 1, stone)
	g.Settle()
	if got, want := l.Bounds(), geom.XYWH(8, 8, 8, 8); got != want {
		t.Errorf("the bounds are %v, want %v", got, want)
	}
}

func TestChunksAreDroppedAfterZoomingIn(t *testing.T) {
	g := playWith(t, mapcases.Files(400, 400, nil, mapcases.Sparse(400, 400)), pixels, "caches")
	for _, step := range []struct {
		zoom     float32
		from, to int
	}{{0.02, 2500, 2500}, {1, 1, 30}} {
		g.App.Camera().SetZoom(step.zoom)
		g.Settle()
		if kept := tiles.Count(g.App.Scene).Kept; kept < step.from || kept > step.to {
			t.Errorf("%d chunks are kept at zoom %v", kept, step.zoom)
		}
	}
}

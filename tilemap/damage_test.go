//go:build !js

package tilemap_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tiled"
)

// TestSkippingAndPatchesChangeNoPixel plays one seeded script in three games: a plain one
// that draws every tile in every frame, one with all but layer caches, and one with all.
func TestSkippingAndPatchesChangeNoPixel(t *testing.T) {
	const side = 30
	layer := func(name string, gids ...uint32) fields { return mapcases.Layer(name, side, side, gids...) }
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			files := mapcases.Files(side, side, nil,
				layer("0", stone, brick, water), layer("1", 0, leaves, glass, brick|uint32(tiled.FlipDiagonal)), layer("2", glass, leaves, stone),
				fields{"type": "objectgroup", "name": "people", "objects": []fields{{"gid": tall, "x": 60, "y": 70}}},
				fields{"type": "group", "name": "4", "layers": []fields{layer("3", 0, stone, blink, nothing, water)}},
			)
			config := drowse.Config{Filter: drowse.Filter(seed % 2), Background: 0x203040}
			games := []*game{playWith(t, files, config, "opaque,culling,partial,caches"), playWith(t, files, config, "caches"), playWith(t, files, config, "")}
			for step := range uint64(30) {
				var what string
				for _, g := range games {
					what = fmt.Sprintf("step %d, %s", step, mutate(g, rand.New(rand.NewPCG(seed, step))))
					g.Step()
				}
				assertAlike(t, what, games[1].Picture(), games[0].Picture(), 0)
				assertAlike(t, what+", with caches", games[2].Picture(), games[0].Picture(), 3)
			}
			patched := games[2].Picture()
			games[2].engine.Redraw(true)
			assertAlike(t, "drawn afresh", patched, games[2].Picture(), 0)
		})
	}
}

func mutate(g *game, r *rand.Rand) string {
	l, other, camera := g.m.Layer(fmt.Sprint(r.IntN(5))), g.m.Layer(fmt.Sprint(r.IntN(5))), g.App.Camera()
	if !l.Alive() || !other.Alive() {
		return "nothing"
	}
	back := r.IntN(2) == 0 // to a state in which layers hide each other
	either := func(plain, other float32) float32 {
		if back {
			return plain
		}
		return other
	}
	setCells := func() {
		for range 12 {
			l.SetCell(r.IntN(22), r.IntN(18), tiled.GID(r.IntN(tall))|tiled.GID(r.IntN(8))<<29)
		}
	}
	scroll := func() { // long enough to be cached, while a sprite splits the layers in two
		for range 6 {
			g.m.Layer("people").Move(geom.V(0.25, 0))
			g.scroll(geom.V(r.IntN(9)-4, 1), 1)
		}
	}
	mutators := []struct {
		name string
		run  func()
	}{
		{"SetCell", setCells}, {"SetCell", setCells}, {"scroll", scroll}, {"scroll", scroll}, {"scroll", scroll},
		{"a tall tile", func() { l.SetCell(r.IntN(22), r.IntN(18), tall); g.Step() }},
		{"SetVisible", func() { l.SetVisible(!l.Visible()) }},
		{"SetAlpha", func() { l.SetAlpha(either(1, r.Float32())) }},
		{"SetTint", func() { l.SetTint(drowse.Color(r.Uint32N(1 << 24))) }},
		{"SetPos", func() { l.SetPos(geom.V(either(0, 3.5), 0)) }},
		{"SetScale", func() { l.SetScale(geom.V(either(1, 2), 1)) }},
		{"SetParallax", func() { l.SetParallax(geom.V(either(1, 0.5), 1)) }},
		{"SetBlend", func() { l.SetBlend(drowse.Blend(either(0, float32(drowse.BlendMultiply)))) }},
		{"SetClip", func() { l.SetClip(geom.XYWH(0, 0, either(0, 70), either(0, 90))) }},
		{"PlaceAbove", func() { l.PlaceAbove(other.Layer) }},
		{"SetShows", func() { camera.SetShows(l.Layer, back) }},
		{"SetZoom", func() { camera.SetZoom(either(1, 0.7+r.Float32())) }},
		{"time", func() { g.Advance(150 * time.Millisecond) }},
		{"a minimap", func() { g.App.NewCamera(geom.XYWH(100, 0, 60, 50)).SetShows(l.Layer, false) }},
		{"Remove", func() {
			if r.IntN(3) == 0 {
				l.Remove()
			}
		}},
		{"a late callback", func() {
			var task *drowse.Task
			task = g.App.BeforeDraw(func() { l.SetVisible(back); task.Stop() })
		}},
	}
	m := mutators[r.IntN(len(mutators))]
	m.run()
	return m.name + " on " + l.Data.Name
}

func TestACacheFollowsATileAboveIt(t *testing.T) {
	files := mapcases.Files(30, 30, nil, mapcases.Layer("a", 30, 30, glass), mapcases.Layer("b", 30, 30, glass),
		fields{"type": "objectgroup", "name": "people", "objects": []fields{{"gid": tall, "x": 9, "y": 30}}}, mapcases.Layer("roof", 30, 30, 0))
	plain, cached := playWith(t, files, pixels, "opaque,caches,sliding"), playWith(t, files, pixels, "sliding")
	for _, g := range []*game{plain, cached} {
		g.m.Layer("roof").SetCell(9, 9, brick)
		for range 6 {
			g.m.Layer("people").Move(geom.V(1, 0))
			g.scroll(geom.V(1, 1), 1)
		}
		g.m.Layer("roof").SetCell(9, 9, 0)
		g.Step()
	}
	if cached.TextureBytes() == plain.TextureBytes() {
		t.Fatal("no cache was made")
	}
	assertAlike(t, "under the roof", cached.Picture(), plain.Picture(), 3)
}

func TestALayerIsEmptiedAsTheCameraMoves(t *testing.T) {
	g := play(t, mapcases.Files(30, 30, nil, mapcases.Layer("marks", 30, 30, 0)))
	blank := g.Picture()
	g.m.Layer("marks").SetCell(9, 9, stone)
	g.Settle()
	g.m.Layer("marks").SetCell(9, 9, 0)
	g.scroll(geom.V(20, 0), 1)
	assertAlike(t, "emptied", g.Picture(), blank, 0)
}

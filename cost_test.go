//go:build !js

package drowse_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// scatter adds n sprites on a square grid, 20 units apart.
func scatter(parent drowse.Parent, n int) []drowse.Sprite {
	frames, side := traffic(parent.Scene()), int(math.Sqrt(float64(n)))
	sprites := make([]drowse.Sprite, n)
	for i := range sprites {
		sprites[i] = parent.NewSprite(frames[i%len(frames)])
		sprites[i].SetPos(geom.V(i%side*20, i/side*20))
	}
	return sprites
}

func TestOneSpriteAmongAHundredThousand(t *testing.T) {
	for _, order := range []drowse.Sort{drowse.SortByInsertion, drowse.SortByY} {
		for _, zoom := range []float32{1, 0.11} { // a few are in view, or all
			t.Run(fmt.Sprintf("sort=%d,zoom=%v", order, zoom), func(t *testing.T) {
				g := startLarge(t)
				g.layer.SetSort(order)
				hero := scatter(g.layer, 100_000)[50_000]
				g.app.Camera().SetPos(geom.V(3160, 3160))
				g.app.Camera().SetZoom(zoom)
				hero.SetPos(geom.V(3160, 3160))
				g.Settle()
				step := func() { hero.Move(geom.V(3, 7)) }
				for i := range 20 {
					visited := g.engine().Store.Visited
					work := g.after(step)
					within(t, "bytes", work.Bytes, 16, 16_000)
					within(t, "pixels", work.Pixels, 1, 500)
					if i >= 5 { // a layer that stays calm gets a grid
						within(t, "records visited", g.engine().Store.Visited-visited, 1, 500)
					}
				}
			})
		}
	}
}

func TestManyImagesAndLayersAreOneDrawCall(t *testing.T) {
	g := startLarge(t)
	for i := range 12 {
		layer := g.app.NewLayer()
		layer.SetParallax(geom.V(1, float32(i)/10))
		box(layer.NewGroup(), 700, drowse.Color(i), 300, 300).Image().SetFilter(drowse.Filter(i % 2))
	}
	equal(t, "draw calls", g.Count(g.Settle).DrawCalls, 1)
}

func TestMovingAGroupOrTheCameraUploadsNoSprites(t *testing.T) {
	g := startLarge(t)
	g.off("sliding")
	group := g.layer.NewGroup()
	scatter(group, 1000)
	g.Settle()
	within(t, "bytes for the group", g.after(func() { group.Move(geom.V(1, 1)) }).Bytes, 1, 2000)
	equal(t, "bytes for the camera", g.after(func() { g.app.Camera().SetPos(geom.V(630, 350)) }).Bytes, 0)
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	wander := func(sprites []drowse.Sprite) func(geom.Vec) {
		return func(d geom.Vec) {
			for i, s := range sprites {
				s.Move(d.Scale(float32(i%3 - 1)))
			}
		}
	}
	for name, build := range map[string]func(g game) func(d geom.Vec){
		"one sprite": func(g game) func(geom.Vec) { return scatter(g.layer, 5000)[500].Move },
		"sprites":    func(g game) func(geom.Vec) { return wander(scatter(g.layer, 5000)) },
		"sorted": func(g game) func(geom.Vec) {
			g.layer.SetSort(drowse.SortByY)
			return wander(scatter(g.layer, 5000))
		},
		"groups": func(g game) func(geom.Vec) {
			g.layer.SetSort(drowse.SortByY)
			g.layer.SetPos(geom.V(300, 300))
			var groups []drowse.Group
			for range 100 {
				groups = append(groups, g.layer.NewGroup())
				scatter(groups[len(groups)-1], 4)
			}
			return func(d geom.Vec) {
				for _, group := range groups {
					group.Move(d)
					group.SetRotation(d.X)
				}
			}
		},
		"looks": func(g game) func(geom.Vec) {
			s := box(g.layer, 10, red, 50, 50)
			return func(d geom.Vec) { s.SetScale(d); s.SetAlpha(0.5 + d.X/9); s.SetFlip(d.X > 0, false) }
		},
		"batch": func(g game) func(geom.Vec) {
			b := g.layer.NewBatch(traffic(g.app.Scene)[0], 5000)
			b.SetSort(drowse.SortByY)
			return func(d geom.Vec) {
				b.Edit(func(poses []drowse.Pose) {
					for i := range poses {
						poses[i].Pos = geom.V(i%100*12, i/100*12).Add(d.Scale(float32(i % 7)))
					}
				})
			}
		},
		"animations": func(g game) func(geom.Vec) {
			sprites, walk := scatter(g.layer, 200), traffic(g.app.Scene).Animation(60)
			return func(geom.Vec) { sprites[0].Play(walk); sprites[199].Play(walk) }
		},
		"scrolling": func(g game) func(geom.Vec) {
			scatter(g.layer, 20_000)
			hero := box(g.app.NewLayer(), 10, red, 1400, 1400)
			g.app.Camera().Follow(hero.Node, time.Second)
			return func(d geom.Vec) { hero.Move(d.Scale(9)) }
		},
		"scrolling with one of a crowd": func(g game) func(geom.Vec) {
			hero := scatter(g.layer, 20_000)[10_000]
			g.app.Camera().Follow(hero, time.Second)
			return func(d geom.Vec) { hero.Move(d.Scale(9)) }
		},
		"hover, keys and timers": func(g game) func(geom.Vec) {
			s := box(g.layer, 100, red, 50, 50)
			s.OnClick(func() {})
			g.MoveMouse(geom.V(50, 50))
			g.Press(drowse.KeyLeft)
			g.app.Every(refresh, func() {})
			return s.Move
		},
	} {
		t.Run(name, func(t *testing.T) {
			const lap = 60
			g := startLarge(t)
			move, frame := build(g), 0
			g.app.OnUpdate(func(t drowse.Tick) {
				frame++
				move(geom.Polar(float64(frame%lap)*2*math.Pi/lap, 2).Add(t.Input.Arrows().Scale(0)))
				t.KeepAwake()
			})
			g.Advance(3 * lap * refresh)
			var work drowsetest.Counts
			equal(t, "allocations in a lap", testing.AllocsPerRun(1, func() { work = g.over(lap * refresh) }), 0)
			within(t, "frames", work.Frames, lap-2, lap)
		})
	}
}

func TestAPatchDoesNotGrowWithTheCanvas(t *testing.T) {
	for _, size := range []geom.Vec{{X: 640, Y: 360}, {X: 4800, Y: 2600}} {
		g := startWith(t, drowse.Config{}, drowsetest.Options{Size: size})
		a, b := box(g.layer, 32, red, 100, 100), box(g.layer, 32, red, 600, 300)
		g.Settle()
		equal(t, "one", g.after(func() { a.Move(geom.V(2, 0)) }).Pixels, 36*34)
		equal(t, "two far apart", g.after(func() { a.Remove(); b.SetTint(green) }).Pixels, 2*34*34)
	}
}

func TestABusySceneIsOneFullFrame(t *testing.T) {
	g := startLarge(t)
	sprites := scatter(g.layer, 4096)
	g.Settle()
	work := g.after(func() {
		for _, s := range sprites {
			s.Move(geom.V(1, 0))
		}
	})
	equal(t, "draw calls and pixels", [2]int{work.DrawCalls, work.Pixels}, [2]int{1, 1280 * 720})
}

func TestReorderingASmallLayerRepaintsOnlyWhatItShows(t *testing.T) {
	g := start(t)
	box(g.layer, 300, blue, 100, 50)
	small, top := g.app.NewLayer(), g.app.NewLayer()
	box(small, 10, red, 50, 50)
	box(top, 300, green.WithAlpha(0.5), 100, 50)
	g.Settle()
	for _, move := range []func(){small.Raise, func() { small.PlaceBelow(g.layer) }, func() { small.PlaceAbove(g.layer) }} {
		equal(t, "pixels", g.after(move).Pixels, 12*12)
		g.wantFresh()
	}
}

func TestAMovingCrowdForgetsABlendModeThatHasGone(t *testing.T) {
	g := startLarge(t)
	crowd := scatter(g.layer, 4096)
	g.app.OnUpdate(func(drowse.Tick) {
		for _, s := range crowd {
			s.SetRotation(s.Rotation() + 0.1)
		}
	})
	hasBlend := func() bool { return core.LayerOf(scene.Ref(g.layer.Node)).Features()&scene.HasBlend != 0 }
	g.Advance(time.Second)
	crowd[7].SetBlend(drowse.BlendScreen)
	g.Advance(2 * time.Second)
	equal(t, "while a sprite has one", hasBlend(), true)
	crowd[7].SetBlend(drowse.BlendNormal)
	g.Advance(2 * time.Second)
	equal(t, "afterwards", hasBlend(), false)
}

func TestScatteredPatchesAreClearedTogether(t *testing.T) {
	g := start(t)
	var movers []drowse.Sprite
	for i := range 6 {
		movers = append(movers, box(g.layer, 4, red.WithAlpha(0.5), float32(10+35*i), float32(10+70*(i%2))))
	}
	bar, post := box(g.layer, 2, green.WithAlpha(0.5), 100, 45), box(g.layer, 2, blue.WithAlpha(0.5), 100, 45)
	bar.SetScale(geom.V(60, 1))
	post.SetScale(geom.V(1, 30))
	g.Settle()
	r := &recorder{Renderer: g.engine().Host.Renderer}
	g.engine().Host.Renderer = r
	work := g.after(func() {
		for _, s := range append(movers, bar, post) {
			s.Move(geom.V(1, 1))
		}
	})
	within(t, "draw calls", work.DrawCalls, 8, 10)
	equal(t, "clears after a draw", r.lateClears, 0)
	g.wantFresh()
}

//go:build !js

package drowse_test

import (
	"image"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
)

// town is a game with two still layers of tiles, and a hero between them and a still roof.
type town struct {
	game
	ground *tilegrid.Layer
	hero   drowse.Sprite
	frames drowse.Sheet
}

func startTown(t *testing.T, size geom.Vec, drawAll bool, switches string) town {
	g := startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: size, DrawAll: drawAll})
	g.layer.Remove()
	w := town{game: g}
	side := int(size.X) / 10
	for _, c := range []drowse.Color{red, green, blue.WithAlpha(0.5), drowse.White.WithAlpha(0.2)} {
		w.frames = append(w.frames, g.app.NewImage(plain(side, side, c)))
	}
	w.ground = w.tiles(0)
	w.tiles(2)
	w.hero = box(g.app.NewLayer(), 8, drowse.White, size.X, size.Y)
	g.app.Camera().Follow(w.hero.Node, 0)
	g.Settle()
	g.off(switches)
	return w
}

// tiles adds a layer of two frames.
func (w town) tiles(first int) *tilegrid.Layer {
	cells := make([]int, 61*61)
	for i := range cells {
		cells[i] = first + i%2
	}
	return tilegrid.New(w.app.Scene, w.frames, 61, cells)
}

// walk moves the hero, and so the camera, in each of so many frames.
func (w town) walk(frames int, by geom.Vec) {
	for range frames {
		w.hero.Move(by)
		w.Step()
	}
}

func (g game) cacheBytes() int {
	_, targets := g.engine().TextureBytes()
	return targets
}

// recorder passes frames on to a renderer, and counts the pixels that are baked into caches.
type recorder struct {
	frame.Renderer
	baked, unblended int
	lateClears       int // that follow a draw in their frame
}

func (r *recorder) Render(f *frame.Frame) bool {
	for i := 1; i < len(f.Commands); i++ {
		if f.Commands[i].Op == frame.OpClear && f.Commands[i-1].Op == frame.OpDraw {
			r.lateClears++
		}
	}
	for _, c := range f.Commands {
		if c.Op == frame.OpClear && c.Target != frame.Canvas {
			r.baked += c.Box.Area()
		}
		if c.Op == frame.OpDraw && c.Blend == frame.Replace {
			r.unblended++
		}
	}
	return r.Renderer.Render(f)
}

func (g game) record() *recorder {
	r := &recorder{Renderer: g.engine().Host.Renderer}
	g.engine().Host.Renderer = r
	return r
}

// paintless makes a game skip all drawing, for a canvas that is too large to paint in a test.
type paintless struct{ frame.Renderer }

func (paintless) Render(*frame.Frame) bool { return true }

func TestScrollingBakesOnlyTheStripsThatComeIn(t *testing.T) {
	w := startTown(t, geom.V(320, 200), true, "sliding")
	equal(t, "cache bytes before any scrolling", w.cacheBytes(), 0)
	w.walk(5, geom.V(4, 0))
	const cached = (320 + 128) * (200 + 128)
	equal(t, "cache bytes", w.cacheBytes(), 4*cached)
	r := w.record()
	equal(t, "draw calls", w.Count(func() { w.walk(1, geom.V(4, 0)) }).DrawCalls, 2)
	w.walk(60, geom.V(8, 0)) // the cache wraps around
	within(t, "pixels baked", r.baked, (480-96)*328, (480+96)*328)
	w.walk(20, geom.V(-7, 9))
	w.wantFresh()
}

func TestOneAnimatedTileDoesNotCostTheCache(t *testing.T) {
	w := startTown(t, geom.V(320, 200), true, "sliding")
	w.ground.Animate(3, 4, 0, 1)
	w.ground.SetCell(10, 6, 3)
	w.walk(5, geom.V(1, 0))
	w.Settle()
	r, bytes := w.record(), w.cacheBytes()
	work := w.over(time.Second)
	equal(t, "ticks, frames and pixels", [3]int{work.Ticks, work.Frames, work.Pixels}, [3]int{4, 4, 4 * 34 * 34})
	equal(t, "pixels baked", r.baked, 4*34*34)
	w.walk(40, geom.V(1, 0))
	within(t, "cache bytes", w.cacheBytes(), max(bytes, 1), bytes)
	w.wantFresh()

	w.walk(1, geom.V(900, 0))
	w.AssertAsleep()
}

func TestACacheIsDroppedWhereItDoesNotPay(t *testing.T) {
	for name, spoil := range map[string]func(w town){
		"little is left in view": func(w town) { w.hero.SetPos(geom.V(-130, 300)) },
		"the zoom changes": func(w town) {
			w.app.OnUpdate(func(drowse.Tick) { w.app.Camera().SetZoom(w.app.Camera().Zoom() + 0.01) })
		},
		"it is switched off": func(w town) { w.off("caches,sliding") },
	} {
		t.Run(name, func(t *testing.T) {
			w := startTown(t, geom.V(320, 200), false, "sliding,partial")
			w.walk(5, geom.V(1, 0))
			within(t, "cache bytes before", w.cacheBytes(), 1, 1<<20)
			spoil(w)
			w.walk(40, geom.V(0, 1))
			equal(t, "cache bytes", w.cacheBytes(), 0)
		})
	}
}

func TestStillSpritesAreCachedUntilTheyMove(t *testing.T) {
	g := start(t)
	g.off("sliding")
	pile := []drowse.Sprite{box(g.layer, 400, red, 100, 50), box(g.layer, 400, blue.WithAlpha(0.5), 100, 50)}
	w := town{game: g, hero: box(g.app.NewLayer(), 4, green, 100, 50)}
	g.app.Camera().Follow(w.hero.Node, 0)
	w.walk(70, geom.V(1, 0))
	within(t, "cache bytes", g.cacheBytes(), 1, 1<<20)
	pile[1].Move(geom.V(200, 0))
	w.walk(1, geom.V(1, 0))
	equal(t, "cache bytes", g.cacheBytes(), 0)
	g.wantPixel(0, 0, red)
}

func TestCachesSpanTexturesAndKeepToTheBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws a 4800x2600 canvas in software")
	}
	w := startTown(t, geom.V(4800, 2600), false, "sliding")
	w.walk(4, geom.V(40, 0))
	const one = 4 * (4800 + 128) * (2600 + 128)
	equal(t, "cache bytes", w.cacheBytes(), one)
	w.walk(3, geom.V(-70, 50))
	cached := w.Picture()
	w.off("caches,sliding")
	equal(t, "pixels off", picture.Compare(cached, w.Picture(), 2).Off, 0)

	w.off("sliding")
	w.engine().Host.Renderer = paintless{w.engine().Host.Renderer}
	for i := range 3 { // each pair could have a cache of its own
		for range 2 {
			w.tiles(2).SetParallax(geom.V(0.9-float32(i)/10, 1))
		}
	}
	w.walk(40, geom.V(1, 0))
	equal(t, "cache bytes", w.cacheBytes(), 2*one)
}

func TestSlidingRepaintsOnlyWhatComesIn(t *testing.T) {
	w := startTown(t, geom.V(320, 200), true, "caches")
	w.walk(4, geom.V(1, 0))
	within(t, "pixels", w.Count(func() { w.walk(1, geom.V(2, 0)) }).Pixels, 2*200, 2*200+2*12*10)
	for _, by := range []geom.Vec{{X: 3}, {X: -2, Y: 3}, {Y: -1}} { // past the canvas's edges
		within(t, "pixels a frame", w.Count(func() { w.walk(30, by) }).Pixels/30, 320, 320*200/4)
		w.wantFresh()
	}
	w.AssertAsleep()
	equal(t, "size", w.Picture().Rect.Size(), image.Pt(320, 200))
}

func TestSlidingComesBackSoonAfterWhatStoppedIt(t *testing.T) {
	const pixels = 400 * 300
	for name, disturb := range map[string]func(w town) (stop func()){
		"a crowd": func(w town) func() {
			layer := w.app.NewLayer()
			layer.SetFixed(true)
			crowd := scatter(layer, 900)
			task := w.app.OnUpdate(func(drowse.Tick) {
				for _, s := range crowd {
					s.SetRotation(s.Rotation() + 1)
				}
			})
			return func() { task.Stop(); layer.Remove() }
		},
		"fast scrolling": func(w town) func() {
			step := geom.V(60, 0)
			return w.app.OnUpdate(func(drowse.Tick) { step = step.Scale(-1); w.hero.Move(step) }).Stop
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := startTown(t, geom.V(400, 300), false, "")
			stop := disturb(w)
			w.walk(500, geom.V(1, 0))
			within(t, "while it lasts", w.Count(func() { w.walk(10, geom.V(1, 0)) }).Pixels, 10*pixels, 10*pixels)
			stop()
			w.walk(20, geom.V(1, 0))
			within(t, "afterwards", w.Count(func() { w.walk(30, geom.V(1, 0)) }).Pixels, 1, 2*pixels)
		})
	}
}

func TestACacheFollowsATextureThatChangedInItsMargin(t *testing.T) {
	w := startTown(t, geom.V(400, 300), true, "sliding")
	texture, _ := w.app.NewTexture(20, 20)
	inner, signs := box(texture.NewLayer(), 20, red, 10, 10), w.app.NewLayer()
	signs.PlaceBelow(w.hero.Layer())
	signs.NewSprite(texture.Image()).SetPos(w.hero.Pos().Add(geom.V(280, 50)))
	r := &recorder{Renderer: w.engine().Host.Renderer}
	w.engine().Host.Renderer = r
	w.walk(120, geom.V(1, 0))
	w.wantPixel(360, 200, red)
	w.walk(60, geom.V(-1, 0))
	inner.SetImage(w.app.NewImage(plain(20, 20, blue)))
	w.walk(30, geom.V(1, 0))
	w.wantPixel(390, 200, blue)
	baked := r.baked
	inner.SetAlpha(0.5)
	w.walk(1, geom.V(0, 1))
	within(t, "pixels baked for the change", r.baked-baked, 20*20, 50*400)
}

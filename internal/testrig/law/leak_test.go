//go:build !js

package law

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/particle"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tilemap/tilegrid"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

// TestNothingGathers makes and ends each thing that a package keeps a list of, in a scene and on
// a layer that both live on.
func TestNothingGathers(t *testing.T) {
	const moment = 20 * time.Millisecond
	box := geom.XYWH(0, 0, 9, 9)
	for name, round := range map[string]func(app *drowse.App, l drowse.Layer, img *drowse.Image) (end func()){
		"stopped anchor": func(_ *drowse.App, l drowse.Layer, _ *drowse.Image) func() {
			return ui.Anchor(l, geom.V(1, 0), geom.Vec{}).Stop
		},
		"anchored node": func(_ *drowse.App, l drowse.Layer, _ *drowse.Image) func() {
			g := l.NewGroup()
			ui.Anchor(g, geom.V(1, 0), geom.Vec{})
			return g.Remove
		},
		"tweened camera": func(app *drowse.App, _ drowse.Layer, _ *drowse.Image) func() {
			c := app.NewCamera(box)
			tween.Start(app.Scene, tween.Zoom(c, 2, moment), tween.Shake(c, 2, moment))
			return c.Remove
		},
		"covered camera": func(app *drowse.App, _ drowse.Layer, _ *drowse.Image) func() {
			c := app.NewCamera(box)
			tween.Start(app.Scene, tween.FadeOut(c, drowse.White, moment))
			return c.Remove
		},
		"camera removed in a fade": func(app *drowse.App, _ drowse.Layer, _ *drowse.Image) func() {
			c := app.NewCamera(box)
			tween.Start(app.Scene, tween.FadeOut(c, drowse.White, 3*moment))
			return c.Remove
		},
		"texture freed in a fade": func(app *drowse.App, _ drowse.Layer, _ *drowse.Image) func() {
			texture, _ := app.NewTexture(4, 4)
			tween.Start(app.Scene, tween.FadeOut(texture.Camera(), drowse.White, 3*moment))
			return texture.Free
		},
		"tweens of one node": func(app *drowse.App, l drowse.Layer, _ *drowse.Image) func() {
			return tween.Start(app.Scene, tween.Pos(l, geom.V(1, 1), time.Hour)).StopWith(l).Stop
		},
		"scene": func(app *drowse.App, _ drowse.Layer, _ *drowse.Image) func() {
			s := app.NewScene()
			tween.Start(s, tween.Wait(time.Hour), tween.Zoom(app.Camera(), 2, moment))
			text.New(s.NewLayer(), "a", text.Style{})
			return s.Close
		},
		"controls": func(_ *drowse.App, l drowse.Layer, _ *drowse.Image) func() {
			g := l.NewGroup()
			ui.NewButton(g, "a", func() {}, ui.ButtonOptions{})
			ui.NewField(g, "a", ui.FieldOptions{})
			ui.NewTabs(g, []string{"a"}, 0, nil, ui.TabsOptions{})
			ui.MakeReadable(text.New(g, "a", text.Style{}))
			ui.NewPaint(g, func(p *ui.Painter) { p.Shape(shape.Circle(3).Fill(drowse.White)) })
			return g.Remove
		},
		"layouts": func(_ *drowse.App, l drowse.Layer, img *drowse.Image) func() {
			row := ui.NewRow(l, ui.Layout{ColumnIfUpright: true})
			card := ui.NewScroll(row, "", ui.ScrollOptions{}).NewGroup()
			ui.NewTooltip(ui.NewDraggable(card, "a", 1, ui.DragOptions{}), "b", ui.TooltipOptions{})
			ui.NewDropTarget(row, "c", nil, func(int) {})
			ui.NewList(row, "", 2, func(row ui.Box) func(int) { row.NewSprite(img); return nil }, ui.ListOptions{})
			return row.Remove
		},
		"dialog": func(app *drowse.App, _ drowse.Layer, _ *drowse.Image) func() {
			d := ui.NewDialog(app.Scene, "", ui.DialogOptions{})
			d.AddButton("a", nil)
			return d.Close
		},
		"particles": func(_ *drowse.App, l drowse.Layer, img *drowse.Image) func() {
			e := particle.New(l, img, particle.Config{})
			e.Stream(geom.V(5, 5), 100)
			return e.Remove
		},
		"motion": func(_ *drowse.App, l drowse.Layer, img *drowse.Image) func() {
			b := l.NewBatch(img, 1)
			b.SetMotion(0, drowse.Motion{Animation: drowse.Sheet{img, nil}.Animation(9)})
			return b.Remove
		},
		"animated tiles": func(app *drowse.App, _ drowse.Layer, img *drowse.Image) func() {
			grid := tilegrid.New(app.Scene, drowse.Sheet{img, nil}, 1, []int{0})
			grid.Animate(0, 9, 0, 1)
			return grid.Remove
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := drowsetest.Run(t, drowse.Config{Size: geom.V(16, 16)}, func(*drowse.App) error { return nil }, drowsetest.Options{})
			layer, img := g.App.NewLayer(), g.App.NewImage(&image.Gray{Pix: []uint8{9}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})
			heapAfter := func(rounds int) int {
				for range rounds {
					end := round(g.App, layer, img)
					g.Advance(2 * moment)
					end()
					g.Advance(2 * moment)
				}
				var m runtime.MemStats
				runtime.GC()
				runtime.GC() // empties the pools
				runtime.ReadMemStats(&m)
				return int(m.HeapAlloc)
			}
			const rounds = 1000
			before := heapAfter(100)
			if each := (heapAfter(rounds) - before) / rounds; each > 12 {
				t.Errorf("each round keeps %d bytes", each)
			}
			runtime.KeepAlive(g)
		})
	}
}

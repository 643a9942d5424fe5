package pictures

import (
	"fmt"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/text"
)

// walker has a small translucent hero on ground that is smooth, slanted, blended and, in places, missing.
func walker(app *drowse.App) error {
	images, err := app.LoadImages("ramp.png", "veil.png")
	if err != nil {
		return err
	}
	limits := map[string]drowse.Limits{"pixelart": {PixelArt: true}, "render": {RenderScale: 0.5}, "motion": {MotionScale: 0.5}}
	app.SetPower(drowse.Power{Always: limits[app.Param("limit")]})
	if app.Param("limit") == "pixelart" {
		app.Camera().SetZoom(3)
		app.Camera().SetPos(geom.V(200, 130))
	}
	layer := app.NewLayer()
	images[0].SetFilter(drowse.FilterLinear)
	ground := put(layer, images[0], 20, 10)
	ground.SetScale(geom.V(4.3, 2.3))
	ground.SetRotation(0.1)
	put(layer, images[1], 130, 120).SetBlend(drowse.BlendOverlay)
	put(layer, images[1], 290, 130)
	hero := put(layer, images[1].Sub(20, 20, 20, 20), 100, 130)
	serveStroll(app, hero)
	app.OnMessage("label", func(string) {
		text.New(layer, "Name", text.Style{Size: 8, Color: drowse.White}).SetPos(hero.Pos())
		app.Send("answer", "")
	})
	return nil
}

// serveStroll answers each of its messages in the tick that makes the message's last change.
func serveStroll(app *drowse.App, hero drowse.Sprite) {
	repeat := func(name string, step func(by geom.Vec)) {
		app.OnMessage(name, func(data string) {
			var frames int
			var by geom.Vec
			_, _ = fmt.Sscan(data, &frames, &by.X, &by.Y)
			app.While(name, func(drowse.Tick) bool {
				step(by)
				frames--
				if frames == 0 {
					app.Send("answer", "")
				}
				return frames > 0
			})
		})
	}
	repeat("stroll", func(by geom.Vec) { hero.Move(by) })
	repeat("pan", func(by geom.Vec) { app.Camera().SetPos(app.Camera().Pos().Add(by)) })
	// This repaints everything as it is drawn now: with the same caches, on the same canvas.
	app.OnMessage("redraw", func(string) {
		(*core.Scene)(app.Scene).App().Redraw(true)
		app.Send("answer", "")
	})
}

// The game that the overlay's tests look at.
package main

import (
	"image"
	"image/draw"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect/overlay"
	"github.com/drowse-engine/drowse/tween"
)

func main() { drowse.Run(drowse.Config{Background: 0x2f5d50}, setup) }

func setup(app *drowse.App) error {
	white := image.NewRGBA(image.Rect(0, 0, 24, 24))
	draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
	box := app.NewLayer().NewSprite(app.NewImage(white))
	box.SetPos(geom.V(40, 200))
	var sway *tween.Tween
	app.OnUpdate(func(t drowse.Tick) {
		switch in := t.Input; {
		case in.Pointer().Pressed:
			box.SetPos(in.Pointer().World)
		case in.Pressed(drowse.KeyT):
			sway = tween.Start(app.Scene, tween.Pos(box, geom.V(200, 260), time.Second).Yoyo().Repeat(tween.Forever))
		case in.Pressed(drowse.KeyX):
			sway.Stop()
		case in.Pressed(drowse.KeyA):
			app.After(time.Hour, func() {})
		case in.Pressed(drowse.KeyW):
			app.While("<b>saving</b>", func(drowse.Tick) bool { return true })
		case in.Pressed(drowse.KeyB):
			app.SetBackground(drowse.Black)
		case in.Pressed(drowse.KeyS):
			overlay.Show(app)
		case in.Pressed(drowse.KeyH):
			overlay.Hide(app)
		}
	})
	overlay.Show(app)
	return nil
}

// Scenes opens a menu over a paused game. Pausing stops the scene's clock, and with it its
// tweens, animations and timers, so the page sleeps. Click or press any key to pause and resume.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/tween"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Scenes", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "mouse.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))
	mouse := app.NewLayer().NewSprite(nil)
	mouse.Play(images[1].Sheet(48, 48).Animation(12, 1, 2, 3, 4))
	mouse.SetPos(geom.V(-24, 272))
	tween.Start(app.Scene, tween.Pos(mouse, geom.V(664, 272), 4*time.Second).Repeat(tween.Forever))

	app.OnUpdate(func(t drowse.Tick) {
		if t.Input.AnyPressed() {
			pause(app.Scene)
		}
	})
	return nil
}

func pause(game *drowse.Scene) {
	game.SetPaused(true)
	menu := game.App().NewScene()
	menu.SetModal(true)
	menu.OnClose(func() { game.SetPaused(false) })
	menu.OnUpdate(func(t drowse.Tick) {
		if t.Input.AnyPressed() {
			menu.Close()
		}
	})

	layer := menu.NewLayer()
	shape.New(layer, shape.Rect(menu.Screen()).Fill(drowse.Color(0x1f1d3d).WithAlpha(0.5)))
	card := layer.NewGroup()
	shape.New(card, shape.RoundedRect(geom.XYWH(-120, -80, 240, 160), 18).Fill(0x35315e).Stroke(0xb9aef0, 2))
	text.New(card, "Paused", text.Style{Size: 36, Bold: true, Color: 0xfff4dc}).SetPos(geom.V(0, -30))
	theme := ui.DefaultTheme()
	theme.Accent, theme.AccentText = 0xffcb57, 0x1f1d3d
	ui.NewButton(card, "Resume", menu.Close, ui.ButtonOptions{Theme: &theme}).SetPos(geom.V(0, 35))

	card.SetPos(geom.V(320, -80)) // the menu's own clock keeps running
	tween.Start(menu, tween.Pos(card, geom.V(320, 150), time.Second/2).Ease(tween.Out(tween.Back)))
}

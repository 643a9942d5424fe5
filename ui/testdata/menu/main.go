// Menu is the game of the browser tests. It prints the events that it receives.
package main

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/shape"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func main() { drowse.Run(drowse.Config{Background: 0x10131c}, setup) }

func setup(app *drowse.App) error {
	hud := app.NewLayer()
	hud.SetFixed(true)
	if app.Param("panels") != "" {
		panels(app, hud)
		return nil
	}
	if app.Param("shop") != "" {
		shop(app)
		return nil
	}
	if app.Param("settings") != "" {
		settings(app, hud)
		return nil
	}
	bar := ui.NewProgress(hud, "Health", ui.ProgressOptions{})
	ui.Anchor(bar, geom.V(0.5, 1), geom.V(0, -20))
	var heal ui.Button
	heal = ui.NewButton(hud, "Heal", func() {
		bar.SetValue(bar.Value() + 0.25)
		heal.SetDisabled(bar.Value() == 1)
		fmt.Println("heal")
	}, ui.ButtonOptions{})
	heal.SetPos(geom.V(60, 40))
	locked := ui.NewButton(hud, "Locked", nil, ui.ButtonOptions{Name: `<b>"Locked"</b>`})
	locked.SetPos(geom.V(170, 40))
	locked.SetDisabled(true)

	theme := ui.DefaultTheme()
	theme.TextSize, theme.Font = 14, text.Family("serif")
	chat := ui.NewField(hud, "Chat", ui.FieldOptions{Placeholder: "Say something", MaxLength: 12, Keyboard: ui.KeyboardURL, Theme: &theme})
	chat.SetPos(geom.V(160, 100))
	chat.OnSubmit(func(s string) {
		fmt.Println("said " + s)
		chat.SetText("")
		chat.SetDisabled(s == "")
	})

	card := hud.NewGroup()
	card.SetPos(geom.V(160, 165))
	shape.New(card, shape.RoundedRect(geom.XYWH(-60, -25, 120, 50), 8).Fill(0x2a9d8f))
	text.New(card, "Pause", text.Style{Color: drowse.White})
	ui.NewControl(card, "Pause", func() { pause(app) })

	app.OnUpdate(func(t drowse.Tick) {
		for _, key := range []drowse.Key{drowse.KeySpace, drowse.KeyW, drowse.KeyT, drowse.MouseLeft} {
			if t.Input.Pressed(key) {
				fmt.Println("game", key)
			}
		}
		if t.Input.Pressed(drowse.KeyT) {
			chat.Focus()
		}
	})
	return nil
}

func pause(app *drowse.App) {
	menu := app.NewScene()
	menu.SetModal(true)
	resume := ui.NewButton(menu.NewLayer(), "Resume", menu.Close, ui.ButtonOptions{})
	resume.SetPos(geom.V(160, 120))
	resume.Focus()
	menu.OnUpdate(func(t drowse.Tick) {
		if t.Input.Pressed(drowse.KeyEscape) {
			menu.Close()
		}
	})
}

// panels fills each 20 by 20 cell with a half-transparent panel of another size and scale.
func panels(app *drowse.App, layer drowse.Layer) {
	app.SetBackground(drowse.Black)
	red := image.NewRGBA(image.Rect(0, 0, 9, 7))
	draw.Draw(red, red.Rect, image.NewUniform(drowse.Color(0xff0000).WithAlpha(0.5)), image.Point{}, draw.Src)
	images := [2]*drowse.Image{app.NewImage(red), app.NewImage(red)}
	images[1].SetFilter(drowse.FilterNearest)
	for i := range 16 * 12 {
		sixths := func(n int) float32 { return float32(i%n) / 6 }
		panel := ui.NewNineSlice(layer, images[i%2], ui.Insets{Left: 3, Top: 2, Right: 3, Bottom: 2}, geom.V(6+sixths(23), 6+sixths(19)))
		panel.SetScale(geom.V(0.5+sixths(7), 0.5+sixths(5)))
		panel.SetPos(geom.V(10+20*float32(i%16)+sixths(3), 10+20*float32(i/16)+sixths(4)))
	}
}

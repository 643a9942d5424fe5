package main

import (
	"fmt"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

// shop has a slider 60 high above a list of rows 40 high. A row asks before it sells.
func shop(app *drowse.App) {
	screen := ui.NewScreen(app.Scene, ui.Layout{})
	ui.NewSlider(screen, "Amount", 1, func(v float32) { fmt.Println("amount", v) }, ui.SliderOptions{Min: 1, Max: 9, Step: 1, Size: geom.V(0, 60)})
	ui.NewList(screen, "Wares", 100_000, func(row ui.Box) func(int) {
		name := ""
		buy := ui.NewButton(row, "", func() {
			ui.NewDialog(app.Scene, name, ui.DialogOptions{}).AddButton("Buy", func() { fmt.Println("bought", name) })
		}, ui.ButtonOptions{Size: geom.V(0, 40)})
		ui.SetItem(buy, ui.Item{Grow: 1})
		return func(i int) {
			name = fmt.Sprint("Ware ", i)
			buy.SetText(name)
		}
	}, ui.ListOptions{Layout: ui.Layout{Grow: 1}})
	ui.Navigate(app.Scene)
}

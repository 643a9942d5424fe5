// Lists lays out a larder of 100,000 shelves, with nodes only for those in view. Scroll it by wheel, swipe,
// keys or gamepad. On an upright screen the two panes go below each other.
package main

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Layout and lists", Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

const shelves = 100_000

var (
	names = []string{"Acorns", "Apples", "Mushrooms", "Gems", "Fond memories"}
	plain = text.Style{Size: 17, Color: 0xfff4dc}
	faint = text.Style{Size: 13, Color: 0xb9aef0}
)

func setup(app *drowse.App) error {
	img, err := app.LoadImage("treats.png")
	if err != nil {
		return err
	}
	treats := img.Sheet(48, 48)
	ui.SetTheme(app, ui.Theme{TextSize: 16, Accent: 0xffcb57, AccentText: 0x1f1d3d, Surface: 0x1f1d3d, Border: 0x7d76b8, PanelColor: 0x35315e, Focus: 0xfff4dc})
	ui.Navigate(app.Scene)
	panes := ui.NewRow(ui.NewScreen(app.Scene, ui.Layout{Padding: ui.Pad(14)}), ui.Layout{Grow: 1, Gap: 6, ColumnIfUpright: true})

	var taken ui.Box
	ui.NewList(panes, "Larder", shelves, func(row ui.Box) func(int) {
		kind := 0
		icon, words := ui.NewImage(row, nil, geom.V(48, 48)), ui.NewColumn(row, ui.Layout{Grow: 1, AlignY: ui.Center})
		name, shelf := text.New(words, "", plain), text.New(words, "", faint)
		take := ui.NewButton(row, "Take", func() {
			ui.Reveal(ui.NewImage(taken, treats[kind], geom.V(48, 48)))
		}, ui.ButtonOptions{})
		tip := ui.NewTooltip(take, "", ui.TooltipOptions{})
		return func(i int) {
			kind = i * 3 % len(names)
			icon.SetImage(treats[kind])
			name.SetText(names[kind])
			shelf.SetText("Shelf " + strconv.Itoa(i+1))
			tip.SetText(names[kind] + " keep all winter")
		}
	}, ui.ListOptions{Layout: ui.Layout{Grow: 3, Gap: 6}, Row: ui.Layout{Panel: true, Padding: ui.PadXY(10, 6), Gap: 10}})

	side := ui.NewColumn(panes, ui.Layout{Grow: 2, Panel: true, Padding: ui.Pad(12), Gap: 8})
	text.New(side, "Your basket", text.Style{Size: 22, Bold: true, Color: 0xffcb57})
	basket := ui.NewScroll(side, "Basket", ui.ScrollOptions{Layout: ui.Layout{Grow: 1}})
	taken = ui.NewGrid(basket, ui.Layout{ColumnWidth: 48, Gap: 2})
	ui.NewButton(side, "Empty it", func() {
		ask := ui.NewDialog(app.Scene, "Empty the basket?", ui.DialogOptions{Text: "All of it goes back on the shelves."})
		ask.AddButton("Empty", taken.Clear)
		ask.AddButton("Keep", nil)
	}, ui.ButtonOptions{Quiet: true})
	return nil
}

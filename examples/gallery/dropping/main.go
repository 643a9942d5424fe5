// Dropping sorts a hand of cards onto two piles, each of which takes only its own kind. Drag a card, or choose
// it and then a pile, by click, keys or gamepad.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

var config = drowse.Config{Title: "Drag and drop", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

const glide = 200 * time.Millisecond

type card struct {
	name   string
	edible bool
	face   ui.Box
}

func setup(app *drowse.App) error {
	img, err := app.LoadImage("treats.png")
	if err != nil {
		return err
	}
	ui.SetTheme(app, ui.Theme{Accent: 0x7fdca4, Focus: 0xffcb57, PanelColor: 0x35315e})
	ui.Navigate(app.Scene)
	table := ui.NewScreen(app.Scene, ui.Layout{Padding: ui.Pad(18), Gap: 18})
	piles := ui.NewRow(table, ui.Layout{Grow: 1, Gap: 18})
	hand := ui.NewRow(table, ui.Layout{Gap: 10, AlignX: ui.Center, Size: geom.V(0, 120), Glide: glide})

	for i, c := range []*card{{name: "Acorn", edible: true}, {name: "Apple", edible: true}, {name: "Toadstool", edible: true}, {name: "Gem"}, {name: "Heart"}} {
		c.face = ui.NewColumn(hand, ui.Layout{Size: geom.V(88, 120), Background: 0xfff4dc, Radius: 10, AlignY: ui.Center, Gap: 10})
		ui.NewImage(c.face, img.Sheet(48, 48)[i], geom.V(48, 48))
		text.New(c.face, c.name, text.Style{Size: 15, Bold: true, Color: 0x1f1d3d, Align: text.Center})
		ui.NewDraggable(c.face, c.name, c, ui.DragOptions{})
	}
	ui.NewDropTarget(hand, "Hand", func(c *card) bool { return c.face.Parent() != hand.Group }, func(c *card) { c.face.SetParent(hand) })
	for i, name := range []string{"To eat", "To keep"} {
		pile := ui.NewColumn(piles, ui.Layout{Grow: 1, Panel: true, Padding: ui.PadXY(6, 12), Gap: 8})
		text.New(pile, name, text.Style{Size: 22, Bold: true, Color: 0xb9aef0, Align: text.Center})
		cards := ui.NewRow(pile, ui.Layout{Gap: 6, AlignX: ui.Center, Glide: glide})
		ui.NewDropTarget(pile, name, func(c *card) bool { return c.edible == (i == 0) }, func(c *card) { c.face.SetParent(cards) })
	}
	return nil
}

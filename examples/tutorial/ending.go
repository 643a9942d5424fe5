package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

func (g *game) addEnding() {
	began := g.app.Now()
	g.onWin = func() {
		took := (g.app.Now() - began).Round(100 * time.Millisecond)
		ending := g.app.NewScene()
		ending.SetModal(true)
		layer := ending.NewLayer()

		title := text.New(layer, "All caught in "+took.String(), text.Style{Size: 36, Color: drowse.White})
		title.SetPos(geom.V(320, 140))
		again := ui.NewButton(layer, "Play again", func() {
			ending.Close()
			g.app.Close() // empties the main scene
			start(g.app)
		}, ui.ButtonOptions{})
		again.SetPos(geom.V(320, 220))
		again.Focus()
	}
}

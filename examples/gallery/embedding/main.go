// Embedding puts a game into a page of your own, and passes messages both ways. The page's buttons
// send treats; click a treat in the game, and the page receives a message.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Embedding", Size: geom.V(640, 360), Scaling: drowse.ScalingFill, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

var treats = map[string]int{"acorn": 0, "apple": 1, "mushroom": 2}

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "dormouse.png", "treats.png")
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	layer.NewSprite(images[0]).SetPos(geom.V(320, 180))
	layer.NewSprite(images[1]).SetPos(geom.V(110, 250))

	served := 0
	app.OnMessage("serve", func(name string) {
		frame, known := treats[name]
		if !known {
			return
		}
		treat := layer.NewSprite(images[2].Sheet(48, 48)[frame])
		treat.SetPos(geom.V(210+56*(served%7), 274-52*(served/7%5)))
		served++
		treat.OnClick(func() {
			treat.Remove()
			app.Send("eaten", name)
		})
	})
	return nil
}

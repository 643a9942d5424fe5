// Atlas takes named frames and animations from one image and the JSON that Aseprite or
// TexturePacker writes. Click the chest.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/atlas"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Atlas", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	backdrop, err := app.LoadImage("landscape.png")
	if err != nil {
		return err
	}
	camp, err := atlas.Load(app.Scene, "camp.json")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(backdrop).SetPos(geom.V(320, 180))

	layer := app.NewLayer()
	add := func(frame string, x int) drowse.Sprite {
		sprite := camp.NewSprite(layer, frame) // its pivot is at its feet
		sprite.SetPos(geom.V(x, 300))
		sprite.SetScale(geom.V(3, 3))
		return sprite
	}
	add("tree", 60)
	add("tent", 190)
	add("mouse", 305)
	add("tree", 590)
	camp.Play(add("fire 0", 390), "burn") // this tag loops
	chest := add("chest 0", 490)
	chest.OnClick(func() { camp.Play(chest, "open") }) // and this one plays once
	return nil
}

// Sprites shows one image eight times: scaled, rotated, flipped, tinted and faded. Nothing changes
// after the first frame, so no code runs after it.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

var config = drowse.Config{Title: "Sprites", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	img, err := app.LoadImage("dormouse.png")
	if err != nil {
		return err
	}
	layer := app.NewLayer()
	add := func(caption string, column, row int) drowse.Sprite {
		sprite := layer.NewSprite(img)
		sprite.SetPos(geom.V(95+150*column, 76+172*row))
		label := text.New(layer, caption, text.Style{Color: 0xb9aef0})
		label.SetPos(sprite.Pos().Add(geom.V(0, 72)))
		return sprite
	}
	add("NewSprite", 0, 0)
	add("SetScale", 1, 0).SetScale(geom.V(0.5, 0.5))
	add("SetRotation", 2, 0).SetRotation(0.4)
	add("SetFlip", 3, 0).SetFlip(true, false)
	add("SetTint", 0, 1).SetTint(0xf5a3c7)
	add("SetAlpha", 1, 1).SetAlpha(0.35)
	add("SetOrigin", 2, 1).SetOrigin(geom.V(0.5, 0.75))
	add("SetImage, Sub", 3, 1).SetImage(img.Sub(0, 0, 96, 64))
	return nil
}

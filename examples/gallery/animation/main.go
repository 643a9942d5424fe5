// Animation cuts images into frames and plays them. Run with the left and right arrows, or press
// where to go. The coins change frame eight times a second, and the game wakes only that often.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Animation", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "coin.png", "mouse.png")
	if err != nil {
		return err
	}
	coins, frames := images[1].Sheet(32, 32), images[2].Sheet(48, 48)
	spin, run := coins.Animation(8), frames.Animation(12, 1, 2, 3, 4)

	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))
	layer := app.NewLayer()
	for i := range 5 {
		coin := layer.NewSprite(nil)
		coin.SetPos(geom.V(200+60*i, 190))
		coin.Play(spin)
		coin.SetFrame(i) // each starts one frame later in the spin
	}
	mouse := layer.NewSprite(frames[0])
	mouse.SetPos(geom.V(200, 296))
	mouse.SetOrigin(geom.V(0.5, 1))
	mouse.SetScale(geom.V(1.5, 1.5))

	app.OnUpdate(func(t drowse.Tick) {
		from := mouse.Pos()
		goal := from.Add(geom.V(100*t.Input.Arrows().X, 0))
		if pointer := t.Input.Pointer(); pointer.Down {
			goal.X = pointer.World.X
		}
		if goal == from {
			mouse.SetImage(frames[0])
			return
		}
		mouse.Play(run) // this does nothing if the animation is already playing
		mouse.SetFlip(goal.X < from.X, false)
		mouse.SetPos(app.Screen().Clamp(from.Toward(goal, 220*t.Dt)))
	})
	return nil
}

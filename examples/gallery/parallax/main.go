// Parallax scrolls five layers at different speeds. Each layer is one sprite that repeats
// endlessly. Travel with the left and right arrows, or drag.
package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Parallax", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("sky.png", "peaks.png", "hills.png", "pines.png", "turf.png")
	if err != nil {
		return err
	}
	for i, speed := range []float32{0.02, 0.15, 0.3, 0.6, 1} {
		layer := app.NewLayer()
		layer.SetParallax(geom.V(speed, 1))
		strip := layer.NewSprite(images[i])
		strip.SetOrigin(geom.V(0.5, 1))
		strip.SetPos(geom.V(0, 360))
		strip.SetRepeat(true, false)
	}

	camera := app.Camera()
	app.OnUpdate(func(t drowse.Tick) {
		step := t.Input.Arrows().X * 400 * t.Dt
		if pointer := t.Input.Pointer(); pointer.Down {
			step -= pointer.Delta.X
		}
		camera.SetPos(camera.Pos().Add(geom.V(step, 0)))
	})
	return nil
}

// Particles sets off a firework wherever you click. When the last spark dies, the game sleeps.
package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/particle"
)

var config = drowse.Config{Title: "Particles", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

func setup(app *drowse.App) error {
	images, err := app.LoadImages("landscape.png", "spark.png")
	if err != nil {
		return err
	}
	app.NewLayer().NewSprite(images[0]).SetPos(geom.V(320, 180))

	sparks := particle.New(app.NewLayer(), images[1], particle.Config{
		Life:    time.Second,
		MaxLife: 2 * time.Second,
		Speed:   particle.Between(30, 260),
		Gravity: geom.V(0, 70),
		Drag:    2,
		Size:    particle.Between(0.4, 1),
		Palette: []drowse.Color{0xffcb57, 0xff7f73, 0x7fdca4, 0x6fc3f7},
		Alphas:  []float32{1, 1, 1, 0},
		Scales:  []float32{1, 1, 0.3},
		Max:     5000,
	})
	sparks.Burst(geom.V(200, 130), 250)
	app.OnUpdate(func(t drowse.Tick) {
		if pointer := t.Input.Pointer(); pointer.Pressed {
			sparks.Burst(pointer.World, 250)
		}
	})
	return nil
}

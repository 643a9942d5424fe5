package particle_test

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/particle"
)

// Each click throws sparks. The game sleeps again once they have burned out.
func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) error {
		img, err := app.LoadImage("spark.png")
		if err != nil {
			return err
		}
		sparks := particle.New(app.NewLayer(), img, particle.Config{
			Life: 400 * time.Millisecond, MaxLife: time.Second,
			Speed: particle.Between(60, 240), Gravity: geom.V(0, 300), Drag: 2,
			Colors: []drowse.Color{0xffffcc, 0xff6600}, Alphas: []float32{1, 1, 0},
			Blend: drowse.BlendAdd,
		})
		app.OnUpdate(func(t drowse.Tick) {
			if p := t.Input.Pointer(); p.Pressed {
				sparks.Burst(p.World, 80)
			}
		})
		return nil
	})
}

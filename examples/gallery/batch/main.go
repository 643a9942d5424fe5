// Batch moves 10,000 seeds through one slice, without a handle for each seed. They flee the
// pointer. Poses that do not change cause no redraw, so the game sleeps when the seeds are still.
package main

import (
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var config = drowse.Config{Title: "Batch", Size: geom.V(640, 360), Background: 0x1f1d3d, Filter: drowse.FilterNearest}

func main() { drowse.Run(config, setup) }

const count, reach = 10_000, 70

func setup(app *drowse.App) error {
	img, err := app.LoadImage("seed.png")
	if err != nil {
		return err
	}
	seeds := app.NewLayer().NewBatch(img, count)
	homes := make([]geom.Vec, count)
	colors := []drowse.Color{0xffcb57, 0xff7f73, 0xf5a3c7, 0xb9aef0, 0x6fc3f7, 0x7fdca4}
	seeds.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			turn := math.Mod(float64(i)*math.Pi*(3-math.Sqrt(5)), 2*math.Pi) // the golden angle
			homes[i] = geom.V(320, 180).Add(geom.Polar(turn, 3.7*math.Sqrt(float64(i))))
			poses[i].Pos = homes[i]
			poses[i].Tint = colors[i%34*len(colors)/34]
		}
	})

	app.OnUpdate(func(t drowse.Tick) {
		pointer := t.Input.Pointer()
		seeds.Edit(func(poses []drowse.Pose) {
			for i, goal := range homes {
				if away := goal.Sub(pointer.World); pointer.Inside && away.Len() < 2*reach {
					goal = pointer.World.Add(away.Unit().Scale(reach + away.Len()/2))
				}
				poses[i].Pos = poses[i].Pos.Toward(goal, 200*t.Dt)
			}
		})
	})
	return nil
}
